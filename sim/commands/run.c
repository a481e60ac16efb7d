#include "sim/commands/commands.h"

#include "analysis/report.h"
#include "sim/batch/batch.h"
#include "sim/cli/console.h"
#include "sim/cli/interrupt.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/progress.h"
#include "sim/cli/shell.h"
#include "sim/log/manifest.h"
#include "sim/log/run_folder.h"

#include <inttypes.h>

enum { DEFAULT_GAMES = 10000 };

static const pt_flag games_flag = {"--games", "N", "how many games to play (default: 10k)", false};
static const pt_flag threads_flag = {
    "--threads", "N", "how many threads (default: OMP_NUM_THREADS, or all cores)", false};
static const pt_flag out_flag = {"--out", "DIR", "the run's folder (default: results/GAME-SEED)",
                                 false};
static const pt_flag force_flag = {"--force", NULL, "replace a run that is already in the folder",
                                   false};
static const pt_flag log_flag = {
    "--log", "LEVEL", "what to keep of each game: none, moves (the default) or events", false};
static const pt_flag json_flag = {"--json", NULL, "print the summary as JSON", false};

typedef struct {
    const pt_arguments *arguments;
    pt_match match;
    pt_run_plan plan;
    int threads;
    pt_text default_path;
    pt_run_folder folder;
    pt_progress progress;
    pt_batch_totals totals;
    pt_summary *summary;
} run_job;

static bool read_flags(run_job *job, pt_error *error)
{
    const pt_arguments *arguments = job->arguments;
    int log = PT_LOG_MOVES;
    job->plan.games = DEFAULT_GAMES;
    pt_flag_count(arguments, &games_flag, 1, PT_MAX_GAMES, &job->plan.games, error);
    pt_flag_int(arguments, &threads_flag, 1, PT_MAX_THREADS, &job->threads, error);
    if (pt_failed(error) || !pt_flag_word(arguments, &log_flag, pt_log_level_names, &log, error))
        return false;
    job->plan.log = (pt_log_level)log;
    return pt_match_from_arguments(&job->match, arguments, error);
}

static bool open_folder(run_job *job, pt_error *error)
{
    const char *out = pt_flag_value(job->arguments, &out_flag);
    pt_text_printf(&job->default_path, "results/%s-%" PRIu64, job->match.rules->game->name,
                   job->match.seed);
    job->folder.path = out ? out : pt_text_string(&job->default_path);

    bool force = pt_flag_value(job->arguments, &force_flag) != NULL;
    json_t *settings = pt_match_settings(job->arguments);
    pt_text manifest = {0};
    bool opened = pt_manifest_print(&job->match, &job->plan, settings, &manifest, error) &&
                  pt_run_folder_open(&job->folder, &manifest, force, error);
    pt_text_free(&manifest);
    json_decref(settings);
    return opened;
}

static bool take_games(void *user, const pt_text *records, const pt_batch_totals *totals,
                       pt_error *error)
{
    run_job *job = user;
    pt_progress_update(&job->progress, pt_tally_games(totals->tally));
    return pt_run_folder_add_games(&job->folder, records, error);
}

static bool play(run_job *job, const atomic_bool *stop, pt_error *error)
{
    pt_batch batch = {
        .match = &job->match,
        .first_game = 1,
        .games = job->plan.games,
        .threads = job->threads,
        .log = job->plan.log,
        .stop = stop,
        .deliver = take_games,
        .user = job,
    };
    pt_say("Playing %s with seed %" PRIu64 " into %s", job->match.rules->game->name,
           job->match.seed, job->folder.path);
    job->progress = pt_progress_start(batch.games);
    bool played = pt_batch_run(&batch, &job->totals, error);
    pt_progress_end(&job->progress);
    if (!played || pt_tally_games(job->totals.tally) > 0)
        return played;
    pt_run_folder_clear(&job->folder, error);
    return pt_fail_as(error, PT_INTERRUPTED, "interrupted before any game ended");
}

static bool write_summary(run_job *job, pt_error *error)
{
    pt_run_label label = {
        .game = job->match.rules->game->name,
        .seed = job->match.seed,
        .agents = (const char *const *)job->match.lineup.specs,
    };
    job->summary = pt_summary_create(job->totals.tally, &label, error);
    if (!job->summary)
        return false;
    pt_text json = {0};
    pt_summary_add_json(job->summary, &json);
    bool written = pt_run_folder_finish(&job->folder, &json, error);
    pt_text_free(&json);
    return written;
}

static void add_replay_command(const run_job *job, uint64_t game, pt_text *out)
{
    pt_text_add_char(out, ' ');
    pt_shell_add(out, job->arguments->program);
    pt_text_add(out, " replay");
    if (job->plan.log == PT_LOG_NONE)
        pt_match_add_arguments(&job->match, job->arguments, out);
    else
        pt_shell_add_path(out, job->folder.path);
    pt_text_printf(out, " --game %" PRIu64 "\n", game);
}

static void add_next_steps(const run_job *job, pt_text *out)
{
    pt_text_add(out, "Replay the longest game:\n");
    add_replay_command(job, pt_summary_longest_game(job->summary), out);
    if (job->totals.faults > 0) {
        pt_text_add(out, "Replay the first rules error:\n");
        add_replay_command(job, job->totals.first_fault, out);
    }
}

static bool print_results(const run_job *job, pt_error *error)
{
    pt_text out = {0};
    if (pt_flag_value(job->arguments, &json_flag)) {
        add_next_steps(job, &out);
        fputs(pt_text_string(&out), stderr);
        pt_text_clear(&out);
        pt_summary_add_json(job->summary, &out);
    } else {
        pt_report_add(job->summary, pt_wants_color(), &out);
        pt_text_add_char(&out, '\n');
        add_next_steps(job, &out);
    }
    return pt_print(&out, error);
}

static bool check_complete(const run_job *job, pt_error *error)
{
    const pt_batch_totals *totals = &job->totals;
    uint64_t games = pt_tally_games(totals->tally);
    if (games < job->plan.games)
        return pt_fail_as(error, PT_INTERRUPTED,
                          "interrupted; kept the first %" PRIu64 " of %" PRIu64 " games in %s",
                          games, job->plan.games, job->folder.path);
    if (totals->faults > 0)
        return pt_fail_as(error, PT_CHECK_FAILED,
                          "%" PRIu64 " of %" PRIu64
                          " games ended in a rules error; in game %" PRIu64 ": %s",
                          totals->faults, games, totals->first_fault, totals->fault);
    return true;
}

static bool run(const pt_arguments *arguments, pt_error *error)
{
    run_job job = {.arguments = arguments};
    bool done = read_flags(&job, error);
    if (done) {
        const atomic_bool *stop = pt_catch_interrupts();
        done = open_folder(&job, error) && play(&job, stop, error) && write_summary(&job, error) &&
               print_results(&job, error) && check_complete(&job, error);
    }
    pt_summary_destroy(job.summary);
    pt_tally_destroy(job.totals.tally);
    pt_run_folder_close(&job.folder);
    pt_text_free(&job.default_path);
    pt_match_free(&job.match);
    return done;
}

static const pt_flag *const flags[] = {&games_flag, PT_MATCH_FLAGS, &threads_flag, &out_flag,
                                       &force_flag, &log_flag,      &json_flag,    NULL};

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
