#include "sim/verify/damage.h"

#include "sim/cli/match_flags.h"
#include "sim/load/files.h"
#include "sim/load/json.h"
#include "sim/log/manifest.h"
#include "sim/log/run_folder.h"

#include <inttypes.h>

pt_damage pt_damage_start(const char *path, const pt_run_plan *plan)
{
    uint64_t skipped = pt_plan_skipped(plan);
    return (pt_damage){.path = path,
                       .skipped = skipped,
                       .most_games = skipped + pt_plan_share(plan),
                       .list = json_array(),
                       .previous = skipped,
                       .highest = skipped};
}

/* `line` is 0 if no line is to blame. */
static void note(pt_damage *damage, long long line, const char *text)
{
    if (damage->count++ >= PT_MOST_DAMAGE_LISTED)
        return;
    json_t *item = json_pack("{so* so}", "line", line ? json_integer(line) : NULL, "text",
                             pt_argument_json(text));
    damage->failed |= json_array_append_new(damage->list, item) != 0;
}

static void note_at(pt_damage *damage, long long line, pt_error *fault)
{
    pt_error_place(fault, "%s:%lld", damage->path, line);
    note(damage, line, fault->message);
}

static bool fail_missing(uint64_t first, uint64_t last, pt_error *fault)
{
    if (first == last)
        return pt_fail(fault, "game %" PRIu64 " is missing", first);
    return pt_fail(fault, "games %" PRIu64 " to %" PRIu64 " are missing", first, last);
}

/* A line that cannot be read may have held any one game. A line that has moved should not make all
 * later ones look wrong, so a game may follow the one before it or the highest so far. */
static bool check_order(const pt_damage *damage, uint64_t game, pt_error *fault)
{
    uint64_t previous = damage->previous;
    if (game <= damage->skipped)
        return pt_fail(fault, "game %" PRIu64 " is of an earlier shard", game);
    if (game > damage->most_games)
        return pt_fail(fault, "game %" PRIu64 " is not of this run, which has at most %" PRIu64,
                       game, damage->most_games);
    if (game == previous)
        return pt_fail(fault, "game %" PRIu64 " is in the log twice", game);
    if (game < previous)
        return pt_fail(fault,
                       "game %" PRIu64 " comes after game %" PRIu64
                       ": the line is out of order, or is there twice",
                       game, previous);
    uint64_t due = (game > damage->highest ? damage->highest : previous) + damage->unreadable + 1;
    if (game <= due)
        return true;
    fail_missing(due, game - 1, fault);
    return pt_error_add(fault, " before this line, or out of order");
}

bool pt_damage_add_line(pt_damage *damage, long long line, pt_line_verdict *verdict)
{
    damage->line = line;
    if (verdict->status == PT_LINE_DAMAGED) {
        damage->unreadable++;
        note(damage, line, pt_text_string(&verdict->text));
        return false;
    }
    uint64_t game = verdict->game;
    bool is_repeated = game == damage->previous;
    pt_error fault = {0};
    if (!check_order(damage, game, &fault))
        note_at(damage, line, &fault);
    damage->previous = game;
    damage->highest = game > damage->highest ? game : damage->highest;
    damage->unreadable = 0;
    damage->digest += pt_mix(verdict->hash, game);
    damage->digest_is_unknown |= verdict->hash == 0;
    return !is_repeated;
}

static void check_length(pt_damage *damage, uint64_t games, const char *witness)
{
    uint64_t last = damage->skipped + games;
    uint64_t reached = damage->highest + damage->unreadable;
    pt_error fault = {0};
    if (reached >= last)
        return;
    fail_missing(reached + 1, last, &fault);
    pt_error_add(&fault, ": the log ends here, and %s has %" PRIu64 " game%s", witness, games,
                 games == 1 ? "" : "s");
    note_at(damage, damage->line + 1, &fault);
}

static bool check_summary(pt_damage *damage, const pt_node *summary)
{
    pt_error *fault = summary->error;
    pt_check_summary_format(summary->json, fault);
    uint64_t games = (uint64_t)pt_read_count(summary, "games", 1, PT_MAX_GAMES);
    const char *stored = pt_read_string(summary, "digest", NULL);
    if (pt_failed(fault))
        return false;
    check_length(damage, games, PT_SUMMARY_FILE);
    if (damage->highest > damage->skipped + games)
        return pt_fail(fault, "it has %" PRIu64 " games, and the log goes on to game %" PRIu64,
                       games, damage->highest);

    /* Any damage so far is reason enough for another digest. */
    char digest[sizeof "0123456789abcdef"];
    snprintf(digest, sizeof digest, "%016" PRIx64, damage->digest);
    return damage->count > 0 || damage->digest_is_unknown || pt_name_equal(stored, digest) ||
           pt_fail(fault,
                   "its digest is %.40s, and that of the log's games %s: one of the two files was "
                   "edited, or is from another run",
                   stored, digest);
}

void pt_damage_end(pt_damage *damage, const char *folder, const pt_run_plan *plan)
{
    if (!pt_folder_has(folder, PT_SUMMARY_FILE)) {
        bool may_end_early = plan->precision > 0 || plan->has_test;
        check_length(damage, may_end_early ? 1 : pt_plan_share(plan), "the run");
        return;
    }
    pt_text path = {0};
    pt_error fault = {0};
    pt_file_path(&path, folder, PT_SUMMARY_FILE);
    pt_node summary = {.json = pt_json_read(pt_text_string(&path), &fault), .error = &fault};
    if (summary.json && !check_summary(damage, &summary))
        pt_error_place(&fault, "%s", pt_text_string(&path));
    if (pt_failed(&fault))
        note(damage, 0, fault.message);
    json_decref(summary.json);
    pt_text_free(&path);
}
