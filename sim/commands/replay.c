#include "sim/commands/commands.h"

#include "engine/script/script.h"
#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/opening_flags.h"
#include "sim/cli/plugin_flag.h"
#include "sim/cli/script_care.h"
#include "sim/commands/replay_files.h"
#include "sim/commands/replay_html.h"
#include "sim/commands/replay_view.h"
#include "sim/load/files.h"
#include "sim/log/manifest.h"
#include "sim/log/run_folder.h"
#include "sim/replay/replay.h"
#include "sim/replay/story.h"

#include <inttypes.h>

static const pt_flag game_flag = {"--game", "N", "the game's number, from 1", false};
static const pt_flag deal_flag = {
    "--deal", "N", "for a game of a comparison, its block (default: the game's number)", false};
static const pt_flag json_flag = {
    "--json", NULL, "print the game's record with all its events, or with --until the position",
    false};

typedef struct {
    const pt_arguments *arguments;
    uint64_t game;
    uint64_t deal;
    uint64_t until;
    pt_openings openings;
    pt_match match;
    pt_run_plan plan; /* empty without a run's folder */
    pt_table *table;
    pt_record record; /* empty if the agents play the game afresh */
} replay_job;

static void tell_story(pt_excerpt *excerpt, pt_text *out)
{
    pt_story story;
    pt_story_begin(&story, excerpt->table, pt_wants_color());
    pt_excerpt_play(excerpt);
    if (!excerpt->ended && excerpt->table->result.steps == excerpt->until)
        pt_story_pause(&story);
    pt_story_end(&story, excerpt->ended, out);
}

/* A record is of a whole game, so part of one is shown as the position that it leads to. */
static void tell_json(pt_excerpt *excerpt, pt_text *out, pt_error *error)
{
    if (excerpt->until != PT_WHOLE_GAME) {
        pt_excerpt_play(excerpt);
        pt_saved_game_text(excerpt, out, error);
        return;
    }
    pt_recorder *recorder = pt_recorder_create(excerpt->table, PT_LOG_EVENTS, error);
    if (recorder)
        pt_excerpt_play(excerpt);
    if (excerpt->ended)
        pt_recorder_write(recorder, out);
    pt_recorder_destroy(recorder);
}

static bool check_reached(const pt_excerpt *excerpt, pt_error *error)
{
    uint64_t steps = excerpt->table->result.steps;
    if (steps > excerpt->until)
        return pt_fail(error, "--until %" PRIu64 " is within the opening, of %" PRIu64 " steps",
                       excerpt->until, steps);
    return excerpt->until == PT_WHOLE_GAME || steps == excerpt->until ||
           pt_fail(error,
                   "--until %" PRIu64 " is past the end: game %" PRIu64 " has %" PRIu64 " step%s",
                   excerpt->until, excerpt->game, steps, steps == 1 ? "" : "s");
}

static void tell_view(pt_excerpt *excerpt, const pt_arguments *arguments, pt_text *out,
                      pt_error *error)
{
    pt_excerpt_play(excerpt);
    if (!pt_script_failure(excerpt->table->context) && check_reached(excerpt, error))
        pt_replay_view(excerpt->table, arguments, pt_flag_value(arguments, &json_flag) != NULL, out,
                       error);
}

/* A run's pack counts only if it is still where the run's command says. */
static const char *pack_name(const replay_job *job)
{
    if (!job->record.json)
        return job->arguments->operand;
    const char *typed = json_string_value(json_array_get(job->plan.command, 1));
    bool is_there =
        typed && (pt_main_file_in(typed) || (pt_is_script_file(typed) && pt_file_exists(typed)));
    return is_there ? typed : NULL;
}

/* `error` may already hold a difference from the record. Then only the story is told. */
static bool tell(const replay_job *job, pt_error *error)
{
    pt_excerpt excerpt = {.table = job->table,
                          .record = job->record.json ? &job->record : NULL,
                          .game = job->game,
                          .deal = job->deal,
                          .openings = job->match.rules->no_chance ? &job->openings : NULL,
                          .until = job->until};
    bool differs = pt_failed(error);
    bool wants_page = !differs && pt_flag_value(job->arguments, &pt_flag_html);
    pt_text out = {0};
    pt_text page = {0};
    if (wants_page)
        pt_replay_html_make(&excerpt, &page, error);
    else if (!differs && pt_replay_wants_view(job->arguments))
        tell_view(&excerpt, job->arguments, &out, error);
    else if (!pt_flag_value(job->arguments, &json_flag))
        tell_story(&excerpt, &out);
    else if (!differs)
        tell_json(&excerpt, &out, error);
    if (differs || pt_script_failure(job->table->context))
        pt_print(&out, error);
    else if (!pt_failed(error) && check_reached(&excerpt, error) &&
             (wants_page ? pt_replay_html_write(&page, job->arguments, error)
                         : pt_print(&out, error)))
        pt_replay_files_write(&excerpt, job->arguments, pack_name(job), error);
    pt_text_free(&out);
    pt_text_free(&page);
    pt_excerpt_free(&excerpt);
    pt_check_script(job->table->context, error);
    return !pt_failed(error);
}

static bool replay_seed(replay_job *job, pt_error *error)
{
    const char *game = job->arguments->operand;
    if (!pt_flag_value(job->arguments, &pt_flag_seed)) {
        if (pt_flag_value(job->arguments, &pt_flag_from))
            return pt_fail(error, "replay --from needs the --seed S of the run from that position");
        if (pt_is_shipped(game) || pt_main_file_in(game) ||
            (pt_file_exists(game) && !pt_is_folder(game)))
            return pt_fail(error, "%s is not a run's folder; give that, or for a game add --seed S",
                           game);
        return pt_fail(error, "there is no run in %s: it needs a %s", game, PT_MANIFEST_FILE);
    }
    if (!pt_match_from_arguments(&job->match, job->arguments, error) ||
        !pt_openings_from_arguments(&job->openings, &job->match, 0, job->arguments, error))
        return false;
    job->table = pt_table_create(&job->match, error);
    return job->table && tell(job, error);
}

static bool open_run(replay_job *job, pt_error *error)
{
    const pt_arguments *arguments = job->arguments;
    for (int i = 0; i < arguments->count; i++) {
        const pt_flag *flag = arguments->given[i].flag;
        if (pt_is_match_flag(flag) || flag == &deal_flag || flag == &pt_flag_opening_moves ||
            flag == &pt_flag_openings)
            return pt_fail(error, "%s does not go with a run's folder, which has its own settings",
                           flag->name);
    }
    if (!pt_manifest_read(arguments->operand, pt_catalogue, &job->match, &job->plan, error))
        return false;
    bool has_log = job->plan.log != PT_LOG_NONE;
    if (!has_log && pt_lineup_compares(&job->match.lineup))
        return pt_fail(error,
                       "%s was run with --log none and has no records; compare again with "
                       "--seed %" PRIu64 " and a log",
                       arguments->operand, job->match.seed);
    if (!has_log)
        return pt_fail(error,
                       "%s was run with --log none and has no records; use: playtest replay GAME "
                       "--seed %" PRIu64 " --game %" PRIu64 ", with the run's agents and settings",
                       arguments->operand, job->match.seed, job->game);
    job->table = pt_table_create(&job->match, error);
    return job->table != NULL;
}

static void verify(const replay_job *job, const pt_lines *lines, pt_error *error)
{
    if (pt_replay_verify(job->table, &job->record, error))
        return;
    pt_error_place(error, "%s:%lld: game %" PRIu64 " replays differently", lines->path,
                   lines->number, job->game);
    int version = job->match.rules->game->version;
    if (job->match.rules_version != version)
        pt_error_add(error, " (the run has rules version %d, and this program %d)",
                     job->match.rules_version, version);
}

static bool replay_run(replay_job *job, pt_error *error)
{
    pt_text path = {0};
    pt_lines lines = {0};
    pt_games_path(&path, job->arguments->operand);
    if (open_run(job, error) && pt_lines_open_log(&lines, pt_text_string(&path), error) &&
        pt_record_find(&job->record, &lines, &job->match, job->game, error)) {
        /* The story up to a difference helps to find its cause, so it is told all the same. */
        verify(job, &lines, error);
        tell(job, error);
    }
    pt_lines_close(&lines);
    pt_text_free(&path);
    return !pt_failed(error);
}

static bool names_a_run(const pt_arguments *arguments)
{
    const char *path = arguments->operand;
    if (!path)
        return false;
    bool names_a_game = pt_is_shipped(path) || pt_main_file_in(path);
    if (names_a_game && pt_flag_value(arguments, &pt_flag_seed))
        return false;
    return pt_folder_has(path, PT_MANIFEST_FILE);
}

static bool replay(const pt_arguments *arguments, pt_error *error)
{
    replay_job job = {.arguments = arguments, .until = PT_WHOLE_GAME};
    if (!arguments->operand && !pt_flag_value(arguments, &pt_flag_from))
        return pt_fail(error, "replay needs a run's folder or a game; see: playtest replay --help");
    if (!pt_flag_value(arguments, &game_flag))
        return pt_fail(error, "replay needs the game's number, such as --game 1");
    if (!pt_flag_count(arguments, &game_flag, 1, PT_MAX_GAMES, &job.game, error) ||
        !pt_flag_count(arguments, &deal_flag, 1, PT_MAX_GAMES, &job.deal, error) ||
        !pt_flag_count(arguments, &pt_flag_until, 0, PT_MAX_ACTIONS, &job.until, error) ||
        !pt_replay_files_check(arguments, error) ||
        !pt_replay_html_check(arguments, pt_flag_value(arguments, &json_flag) != NULL, error))
        return false;
    bool done = names_a_run(arguments) ? replay_run(&job, error) : replay_seed(&job, error);
    pt_openings_free(&job.openings);
    pt_record_free(&job.record);
    pt_table_destroy(job.table);
    pt_run_plan_free(&job.plan);
    pt_match_free(&job.match);
    return done;
}

static const pt_flag *const flags[] = {
    &game_flag,           &pt_flag_html,   PT_REPLAY_FILE_FLAGS,
    PT_REPLAY_VIEW_FLAGS, &json_flag,      &pt_flag_from,
    PT_MATCH_FLAGS,       &deal_flag,      &pt_flag_opening_moves,
    &pt_flag_openings,    &pt_flag_plugin, NULL};

const pt_command pt_replay_command = {
    .name = "replay",
    .summary = "tell the story of one game",
    .operand = "a run's folder or a game",
    .operand_is_optional = true,
    .usage = "Usage: playtest replay DIR --game N [--html FILE] [--until STEP] [FLAGS]\n"
             "       playtest replay GAME --seed S --game N [FLAGS]\n\n"
             "Tells the story of one game. The first form follows the choices in a run's log,\n"
             "under the rules that the run kept, and checks that all turns out the same. The\n"
             "second lets the agents play the game again; give it the flags that the run had.\n\n"
             "The story numbers each choice by its step, as in [12]. --until 11 stops just\n"
             "before that choice, and --until 12 just after it.\n",
    .flags = flags,
    .examples = "  playtest replay results/talisman-7 --game 12\n"
                "  playtest replay results/talisman-7 --game 12 --html game-12.html\n"
                "  playtest replay talisman --seed 7 --game 12 --agent random\n"
                "  playtest replay results/talisman-7 --game 12 --until 200 --save position.json\n"
                "  playtest replay results/talisman-7 --game 12 --until 57 --scenario fight.json\n"
                "  playtest replay results/talisman-7 --game 12 --until 200 --picture board.svg\n"
                "  playtest replay results/talisman-7 --game 12 --json | jq '.events[].text'\n",
    .run = replay,
};
