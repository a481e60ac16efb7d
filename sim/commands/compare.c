#include "sim/commands/commands.h"

#include "analysis/compare/standings.h"
#include "analysis/json_build.h"
#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/sprt_flags.h"
#include "sim/commands/run_job.h"

#include <inttypes.h>

enum { DEFAULT_BLOCKS = 500, DEFAULT_TEST_BLOCKS = 50000, OPENING_MOVES_PER_SEAT = 2 };

static const pt_flag games_flag = {
    "--games", "N",
    "how many games in all, rounded up to whole blocks (default: 1k a pairing; with --sprt, at "
    "most 100k a pairing)",
    false};
static const pt_flag opening_moves_flag = {
    "--opening-moves", "N",
    "in a game without chance, start each block with N random moves (default: 2 a seat)", false};
static const pt_flag openings_flag = {
    "--openings", "FILE", "start from these openings instead: one a line, as actions' texts",
    false};

typedef struct {
    pt_run_job run;
    bool has_test;
    pt_sprt_plan test;
    pt_openings openings;
    pt_standings standings;
} compare_job;

static bool read_games(compare_job *job, pt_error *error)
{
    uint64_t block = (uint64_t)pt_schedule_block_games(&job->run.match.lineup.schedule);
    uint64_t asked = block * (job->has_test ? DEFAULT_TEST_BLOCKS : DEFAULT_BLOCKS);
    if (!pt_flag_count(job->run.arguments, &games_flag, 1, PT_MAX_GAMES / block * block, &asked,
                       error))
        return false;
    job->run.plan.games = (asked + block - 1) / block * block;
    if (job->run.plan.games != asked)
        pt_say("Rounding %" PRIu64 " up to %" PRIu64 " games, to make whole blocks of %" PRIu64,
               asked, job->run.plan.games, block);
    return true;
}

static bool read_openings(compare_job *job, pt_error *error)
{
    const pt_arguments *arguments = job->run.arguments;
    const pt_match *match = &job->run.match;
    const char *path = pt_flag_value(arguments, &openings_flag);
    const char *moves = pt_flag_value(arguments, &opening_moves_flag);
    if (path && moves)
        return pt_fail(error, "give --openings or --opening-moves, not both");
    if (!match->rules->no_chance)
        return (!path && !moves) ||
               pt_fail(error, "%s is for games without chance; in %s, each block has its own deal",
                       path ? openings_flag.name : opening_moves_flag.name,
                       match->rules->game->name);
    job->run.batch.openings = &job->openings;
    if (path)
        return pt_openings_read(&job->openings, path, match, error);
    job->openings.random_moves = OPENING_MOVES_PER_SEAT * match->rules->seats;
    return pt_flag_int(arguments, &opening_moves_flag, 0, PT_MAX_OPENING_MOVES,
                       &job->openings.random_moves, error);
}

static json_t *settings_json(const compare_job *job)
{
    const char *path = pt_flag_value(job->run.arguments, &openings_flag);
    json_t *settings = json_object();
    if (path)
        pt_json_put(&settings, "openings", pt_argument_json(path));
    else if (job->run.batch.openings)
        pt_json_put(&settings, "opening_moves", json_integer(job->openings.random_moves));
    if (job->has_test)
        pt_json_put(&settings, "sprt", pt_sprt_plan_json(&job->test));
    return settings;
}

static bool set_up(compare_job *job, pt_error *error)
{
    pt_run_job *run = &job->run;
    job->has_test = pt_flag_value(run->arguments, &pt_flag_sprt) != NULL;
    if (!pt_run_job_read_flags(run, error) ||
        !pt_sprt_from_arguments(&job->test, run->arguments, error) ||
        !pt_comparison_from_arguments(&run->match, run->arguments, error) ||
        !read_openings(job, error) || !read_games(job, error))
        return false;
    run->plan.comparison = settings_json(job);
    run->batch.contest = pt_contest_create(&run->match.lineup.schedule, run->match.rules->no_chance,
                                           job->has_test ? &job->test : NULL);
    return (run->plan.comparison && run->batch.contest) || pt_fail_memory(error);
}

static bool summarise(compare_job *job, pt_error *error)
{
    pt_contest_standings(job->run.batch.contest, &job->standings);
    json_t *json =
        pt_standings_json(&job->standings, (const char *const *)job->run.match.lineup.specs);
    bool written = json ? pt_run_job_summarise(&job->run, json, error) : pt_fail_memory(error);
    json_decref(json);
    return written;
}

static bool report(const compare_job *job, pt_error *error)
{
    pt_text text = {0};
    pt_standings_add_report(&job->standings, job->run.summary, pt_wants_color(), &text);
    if (!pt_run_job_report(&job->run, &text, error))
        return false;
    const pt_sprt *test = job->standings.test;
    return !test || test->verdict == PT_SPRT_H1 ||
           pt_fail_as(error, PT_CHECK_FAILED, "the sequential test's verdict is %s, not h1",
                      pt_sprt_verdict_names[test->verdict]);
}

static bool compare(const pt_arguments *arguments, pt_error *error)
{
    compare_job job = {.run.arguments = arguments};
    bool done = set_up(&job, error) && pt_run_job_play(&job.run, error) && summarise(&job, error) &&
                report(&job, error);
    pt_contest_destroy(job.run.batch.contest);
    pt_openings_free(&job.openings);
    pt_run_job_free(&job.run);
    return done;
}

static const pt_flag *const flags[] = {&pt_flag_rival,      &games_flag,
                                       &pt_flag_gauntlet,   PT_SPRT_FLAGS,
                                       &opening_moves_flag, &openings_flag,
                                       &pt_flag_seed,       &pt_flag_rival_seats,
                                       &pt_flag_set,        &pt_flag_patch,
                                       &pt_flag_max_turns,  &pt_flag_move_timeout,
                                       PT_RUN_JOB_FLAGS,    NULL};

const pt_command pt_compare_command = {
    .name = "compare",
    .summary = "rate agents, or test one against another",
    .operand = "a game or a rule pack",
    .usage = "Usage: playtest compare GAME --agent A --agent B [--agent C ...] [FLAGS]\n\n"
             "Plays the agents against each other in blocks that share a deal, with the seats\n"
             "swapped, and prints their ratings and a cross table. With --sprt it stops as\n"
             "soon as it can, and exits with 0 only if the first agent proves the stronger.\n",
    .flags = flags,
    .examples = "  playtest compare talisman --agent heuristic --agent heuristic:style=rusher\n"
                "  playtest compare pig --agent hold:at=15 --agent hold:at=25 --agent random\n"
                "  playtest compare connect4 --agent greedy --agent random --sprt 0,10\n",
    .run = compare,
};
