#include "sim/commands/commands.h"

#include "analysis/report.h"
#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/commands/run_job.h"

enum { DEFAULT_GAMES = 10000 };

static const pt_flag games_flag = {"--games", "N", "how many games to play (default: 10k)", false};

static bool report(const pt_run_job *job, pt_error *error)
{
    pt_text text = {0};
    pt_report_add(job->summary, pt_wants_color(), &text);
    return pt_run_job_report(job, &text, error);
}

static bool run(const pt_arguments *arguments, pt_error *error)
{
    pt_run_job job = {.arguments = arguments, .plan.games = DEFAULT_GAMES};
    bool done = pt_flag_count(arguments, &games_flag, 1, PT_MAX_GAMES, &job.plan.games, error) &&
                pt_run_job_read_flags(&job, error) &&
                pt_match_from_arguments(&job.match, arguments, error) &&
                pt_run_job_play(&job, error) && pt_run_job_summarise(&job, NULL, error) &&
                report(&job, error);
    pt_run_job_free(&job);
    return done;
}

static const pt_flag *const flags[] = {&games_flag, PT_MATCH_FLAGS, PT_RUN_JOB_FLAGS, NULL};

const pt_command pt_run_command = {
    .name = "run",
    .summary = "play many games, and report what is unbalanced",
    .operand = "a game or a rule pack",
    .usage = "Usage: playtest run GAME [FLAGS]\n\n"
             "Plays many games, prints the win rates, and keeps the run in a folder. GAME is\n"
             "a shipped game's name or the path of a rule pack. Without --seed, a fresh seed\n"
             "is chosen. Ctrl-C keeps the games that have ended.\n",
    .flags = flags,
    .examples = "  playtest run talisman --games 10k --seed 7\n"
                "  playtest run talisman --set characters.wizard.craft=6\n"
                "  playtest run talisman --agent heuristic --agent random\n"
                "  playtest run my-talisman --players 6 --games 1e6 --log none --json\n",
    .run = run,
};
