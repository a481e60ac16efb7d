#include "sim/commands/commands.h"

#include "analysis/experiments/diff.h"
#include "analysis/json_build.h"
#include "sim/cli/console.h"
#include "sim/cli/plugin_flag.h"
#include "sim/cli/shell.h"
#include "sim/experiments/experiment.h"
#include "sim/experiments/pair.h"

#include <inttypes.h>

enum { DEFAULT_GAMES = 10000 };

static const pt_flag games_flag = {"--games", "N", "how many games on each side (default: 10k)",
                                   false};

/* Each side has the arguments that `run` would take for it. */
typedef struct {
    pt_experiment experiment; /* its match is the side before */
    pt_match after;
    pt_arguments before_arguments, after_arguments;
    uint64_t games;
    double min_effect;
} diff_job;

static bool is_edit(const pt_given *given)
{
    return given->flag == &pt_flag_set || given->flag == &pt_flag_patch;
}

/* With one game the edits are the change. With two, they are conditions that both sides share. */
static bool split_arguments(diff_job *job, pt_error *error)
{
    const pt_arguments *arguments = job->experiment.arguments;
    pt_arguments *before = &job->before_arguments;
    *before = job->after_arguments = *arguments;
    if (arguments->operand_count == 2) {
        job->after_arguments.operand = arguments->operands[1];
        return true;
    }
    before->count = 0;
    before->given = pt_arena_take(&job->experiment.arena, (size_t)arguments->count + 1,
                                  sizeof(pt_given), error);
    for (int i = 0; before->given && i < arguments->count; i++) {
        if (!is_edit(&arguments->given[i]))
            before->given[before->count++] = arguments->given[i];
    }
    if (before->count == arguments->count)
        pt_fail(error, "diff needs a change: --set PATH=VALUE, --patch FILE, or a second pack to "
                       "compare with; see: playtest diff --help");
    return !pt_failed(error);
}

static bool read_sides(diff_job *job, pt_error *error)
{
    pt_match *before = &job->experiment.match;
    if (!split_arguments(job, error) ||
        !pt_match_from_arguments(before, &job->before_arguments, error) ||
        !pt_match_from_arguments(&job->after, &job->after_arguments, error))
        return false;
    pt_variant_share_bots(&job->after.lineup, &before->lineup);
    if (!pt_packs_are_akin(&before->pack, &job->after.pack))
        return pt_fail(error, "diff compares two versions of one game, and these are %s and %s",
                       before->rules->game->name, job->after.rules->game->name);
    if (before->rules->seats != job->after.rules->seats)
        return pt_fail(error, "these games have %d and %d players by default; give --players",
                       before->rules->seats, job->after.rules->seats);
    return true;
}

/* The caller owns the result. */
static json_t *describe(const pt_arguments *side)
{
    pt_text text = {0};
    const char *position = pt_flag_value(side, &pt_flag_from);
    pt_text_add(&text, side->operand ? side->operand : position);
    if (side->operand && position)
        pt_text_printf(&text, " from %s", position);
    int edits = 0;
    for (const pt_given *given = side->given; given < side->given + side->count; given++) {
        if (is_edit(given))
            pt_text_printf(&text, "%s %s%s", edits++ == 0 ? " with" : ",",
                           given->flag == &pt_flag_patch ? "the patch " : "", given->value);
    }
    json_t *json = pt_argument_json(pt_text_string(&text));
    pt_text_free(&text);
    return json;
}

static bool open_folder(diff_job *job, pt_error *error)
{
    job->after.seed = job->experiment.match.seed;
    json_t *after = json_object();
    json_t *asked = json_pack("{so sf so}", "games", pt_json_whole(job->games), "min_effect",
                              job->min_effect, "after", after);
    if (asked && pt_match_save(&job->after, after, error))
        return pt_experiment_open(&job->experiment, asked, 2 * job->games, error);
    json_decref(asked);
    return pt_fail_memory(error);
}

/* Without its --game. */
static void add_replay(const diff_job *job, const pt_arguments *side, pt_text *out)
{
    pt_shell_add(out, side->program);
    pt_text_add(out, " replay");
    pt_match_add_arguments(&job->after, side, out);
}

static void add_replays(const diff_job *job, const pt_changes *changes, pt_text *out)
{
    if (changes->example == 0)
        return;
    pt_text_printf(out, "\nReplay a game that %s, before and after:\n",
                   changes->new_winners > 0 ? "had another winner" : "went differently");
    const pt_arguments *sides[] = {&job->before_arguments, &job->after_arguments};
    for (int i = 0; i < PT_COUNT(sides); i++) {
        pt_text_add_char(out, ' ');
        add_replay(job, sides[i], out);
        pt_text_printf(out, " --game %" PRIu64 "\n", changes->example);
    }
}

static void add_side(pt_page *page, json_t **summary, const char *key, const pt_arguments *side)
{
    json_t *words = describe(side);
    pt_text_printf(page->out, "  %-7s ", key);
    pt_page_prose(page, "%s", words ? json_string_value(words) : "");
    pt_page_end_prose(page, 10, PT_INK_PLAIN);
    pt_json_put(summary, key, words);
}

static bool report(diff_job *job, const pt_changes *changes, pt_error *error)
{
    pt_experiment *experiment = &job->experiment;
    const pt_rules *rules = job->after.rules;
    pt_text text = {0};
    pt_page page = {.out = &text, .color = pt_wants_color()};
    json_t *summary = pt_experiment_summary(experiment, changes->games);
    pt_page_prose(&page, "%s: %s game%s a side, %d player%s, seed %" PRIu64, rules->game->name,
                  pt_figure_count(changes->games).text, changes->games == 1 ? "" : "s",
                  rules->seats, rules->seats == 1 ? "" : "s", job->after.seed);
    pt_page_end_prose(&page, 0, PT_INK_BOLD);
    add_side(&page, &summary, "before", &job->before_arguments);
    add_side(&page, &summary, "after", &job->after_arguments);

    pt_outline outline = {.agents = experiment->agents};
    pt_diff_outline(&outline, changes, pt_variant_is_same(&experiment->match, &job->after));
    pt_outline_put(&outline, &summary);
    pt_outline_add_report(&outline, &page);
    pt_outline_free(&outline);
    pt_diff_put(changes, &summary);
    if (changes->different_games > 0)
        pt_changes_add_tables(&page, changes);
    pt_text_free(&page.line);
    add_replays(job, changes, &text);

    pt_text replay = {0};
    add_replay(job, &job->after_arguments, &replay);
    bool done = pt_experiment_finish(experiment, summary, &text, pt_text_string(&replay), error);
    pt_text_free(&replay);
    return done;
}

/* From a position, no win rate is the fair one. */
static void forget_fair_rates(pt_changes *changes)
{
    for (int i = 0; i < changes->count; i++)
        changes->items[i].before.fair = changes->items[i].after.fair = NAN;
}

static bool play(diff_job *job, pt_error *error)
{
    pt_experiment *experiment = &job->experiment;
    pt_contrast *contrast = pt_pair_play(&experiment->runner, &experiment->match, &job->after,
                                         (pt_games){1, job->games}, error);
    if (!contrast)
        return pt_experiment_give_up(experiment, error);
    pt_changes changes = pt_contrast_changes(contrast);
    if (job->after.start)
        forget_fair_rates(&changes);
    bool done = pt_experiment_outlive_stop(error) &&
                pt_changes_judge(&changes, 1, job->min_effect, error) &&
                report(job, &changes, error);
    pt_contrast_destroy(contrast);
    return done;
}

static bool run(const pt_arguments *arguments, pt_error *error)
{
    diff_job job = {.experiment = {.arguments = arguments, .command = "diff"},
                    .games = DEFAULT_GAMES};
    bool done = pt_check_has_game(arguments, "diff", error) &&
                pt_flag_count(arguments, &games_flag, 1, PT_MAX_GAMES, &job.games, error) &&
                pt_experiment_read_min_effect(arguments, &job.min_effect, error) &&
                read_sides(&job, error) && pt_experiment_read(&job.experiment, error) &&
                open_folder(&job, error) && play(&job, error);
    pt_match_free(&job.after);
    pt_experiment_free(&job.experiment, error);
    return done;
}

static const pt_flag *const flags[] = {
    &games_flag,         &pt_flag_min_change, &pt_flag_from, PT_MATCH_FLAGS,
    PT_EXPERIMENT_FLAGS, &pt_flag_plugin,     NULL};

const pt_command pt_diff_command = {
    .name = "diff",
    .summary = "measure what a change to the rules does",
    .operand = "a game or a rule pack",
    .operand_is_optional = true,
    .more_operands = 1,
    .usage = "Usage: playtest diff GAME --set PATH=VALUE... | --patch FILE... [FLAGS]\n"
             "       playtest diff GAME OTHER [FLAGS]\n\n"
             "Plays the same seeds with and without a change, and reports the paired\n"
             "differences. With one game, --set and --patch are the change. With two, the\n"
             "change is from GAME to OTHER, and --set and --patch apply to both.\n",
    .flags = flags,
    .examples = "  playtest diff talisman --set characters.wizard.craft=6\n"
                "  playtest diff talisman --patch fix.json --games 50k --json\n"
                "  playtest diff talisman --patch fix.json --games 200k --resume\n"
                "  playtest diff --from position.json --set rules.carry=3\n"
                "  playtest diff talisman my-talisman --players 6\n",
    .run = run,
};
