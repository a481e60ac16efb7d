#include "sim/commands/commands.h"

#include "analysis/checks/cross_check.h"
#include "analysis/checks/requirement.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/percent.h"
#include "sim/cli/plugin_flag.h"
#include "sim/cli/shard_flag.h"
#include "sim/commands/cross_check_job.h"

enum { DEFAULT_GAMES = 10000, DEFAULT_PRECISION_GAMES = 1000000 };

static const pt_flag games_flag = {
    "--games", "N", "how many games to play (default: 10k; with --precision, at most 1M)", false};
static const pt_flag precision_flag = {
    "--precision", "P",
    "stop once the win rates of seats, agents and dealt categories are known to within P, such as "
    "0.5%",
    false};

typedef struct {
    pt_run_job first;
    pt_run_job second; /* the cross-check */
} run_jobs;

static bool read_games(pt_run_plan *plan, const pt_arguments *arguments, pt_error *error)
{
    if (!pt_flag_percent(arguments, &precision_flag, PT_LEAST_GAP, PT_LARGEST_GAP, &plan->precision,
                         error))
        return false;
    plan->games = plan->precision > 0 ? DEFAULT_PRECISION_GAMES : DEFAULT_GAMES;
    return pt_flag_count(arguments, &games_flag, 1, PT_MAX_GAMES, &plan->games, error);
}

static bool set_up(run_jobs *jobs, pt_error *error)
{
    pt_run_job *job = &jobs->first;
    return read_games(&job->run.plan, job->arguments, error) &&
           pt_shard_from_arguments(&job->run.plan, job->arguments, error) &&
           pt_match_from_arguments(&job->run.match, job->arguments, error) &&
           pt_run_read_analysis_flags(&job->run, job->arguments, error) &&
           pt_run_read_requirements(&job->run, job->arguments, error) &&
           pt_run_job_read_flags(job, "run", error) &&
           pt_cross_check_set_up(&jobs->second, job, error);
}

/* The first run is kept and reported whatever becomes of the second. */
static bool conclude(run_jobs *jobs, pt_error *error)
{
    pt_run_job *job = &jobs->first;
    pt_error checking = {0};
    bool checks = job->run.plan.cross_check && pt_run_is_complete(&job->run);
    bool checked = checks && pt_cross_check_play(&jobs->second, job, &checking);
    if (checked && !(pt_cross_check_mark(job->run.json, jobs->second.run.json,
                                         job->run.plan.min_effect, error) &&
                     pt_run_job_write(job, error)))
        return false;
    if (!pt_run_job_print(job, error) || !pt_run_job_review(job, error))
        return false;
    if (!checks || (checked && pt_run_job_review(&jobs->second, &checking)))
        return true;
    *error = checking;
    return pt_error_place(error, "the cross-check");
}

static bool run(const pt_arguments *arguments, pt_error *error)
{
    if (!pt_check_has_game(arguments, "run", error))
        return false;
    run_jobs jobs = {.first.arguments = arguments, .second.arguments = arguments};
    bool done = set_up(&jobs, error) && pt_run_job_open(&jobs.first, error) &&
                pt_run_job_play(&jobs.first, error) && pt_run_job_write(&jobs.first, error) &&
                conclude(&jobs, error) && pt_requirements_hold(jobs.first.run.json, error);
    pt_resume_advise(arguments, "run", jobs.first.run.match.seed, &jobs.first.folder, error);
    pt_run_job_free(&jobs.second);
    pt_run_job_free(&jobs.first);
    return done;
}

static const pt_flag *const flags[] = {&games_flag,         &precision_flag,  &pt_flag_shard,
                                       &pt_flag_from,       PT_MATCH_FLAGS,   &pt_flag_metrics,
                                       &pt_flag_min_effect, &pt_flag_require, PT_CROSS_CHECK_FLAGS,
                                       PT_RUN_JOB_FLAGS,    &pt_flag_plugin,  NULL};

const pt_command pt_run_command = {
    .name = "run",
    .summary = "play many games, and report what is unbalanced",
    .operand = "a game or a rule pack",
    .operand_is_optional = true,
    .usage = "Usage: playtest run GAME [FLAGS]\n"
             "       playtest run [GAME] --from FILE [FLAGS]\n\n"
             "Plays many games, prints the win rates, and keeps the run in a folder. GAME is a\n"
             "shipped game's name, or the path of a pack, a Lua script or a plugin. Without\n"
             "--seed, a fresh seed is chosen. Ctrl-C keeps the games that have ended, and\n"
             "--resume goes on.\n\n"
             "With --from it asks who wins from a saved position, under the rules and agents\n"
             "that the file has, unless GAME or --agent gives others.\n",
    .flags = flags,
    .examples = "  playtest run talisman --games 10k --seed 7\n"
                "  playtest run talisman --set characters.wizard.craft=6\n"
                "  playtest run talisman --agent heuristic --agent random\n"
                "  playtest run talisman --precision 0.5% --metrics\n"
                "  playtest run talisman --cross-check heuristic:style=rusher\n"
                "  playtest run talisman --require 'character=20%..30%' --require 'length=..60'\n"
                "  playtest run talisman --games 1M --seed 7 --compress --resume\n"
                "  playtest run talisman --games 1M --seed 7 --shard 2/8\n"
                "  playtest run --from position.json\n"
                "  playtest run my-talisman --players 6 --games 1e6 --log none --json\n",
    .run = run,
};
