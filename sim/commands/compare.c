#include "sim/commands/commands.h"

#include "analysis/json_build.h"
#include "sim/cli/console.h"
#include "sim/cli/ladder_flags.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/opening_flags.h"
#include "sim/cli/plugin_flag.h"
#include "sim/cli/sprt_flags.h"
#include "sim/commands/run_job.h"

#include <inttypes.h>

enum { DEFAULT_BLOCKS = 500, DEFAULT_TEST_BLOCKS = 50000, OPENING_MOVES_PER_SEAT = 2 };

static const pt_flag games_flag = {
    "--games", "N",
    "how many games in all, rounded up to whole blocks (default: 1k a pairing; with --sprt, at "
    "most 100k a pairing; with --ladder, 200 to 1k a rung)",
    false};

typedef struct {
    pt_run_job job;
    pt_openings openings;
} comparison;

static bool read_games(pt_run *run, const pt_arguments *arguments, uint64_t default_blocks,
                       pt_error *error)
{
    uint64_t block = (uint64_t)pt_schedule_block_games(&run->match.lineup.schedule);
    uint64_t asked = block * default_blocks;
    if (!pt_flag_count(arguments, &games_flag, 1, PT_MAX_GAMES / block * block, &asked, error))
        return false;
    run->plan.games = (asked + block - 1) / block * block;
    if (run->plan.games != asked)
        pt_say("Rounding %" PRIu64 " up to %" PRIu64 " games, to make whole blocks of %" PRIu64,
               asked, run->plan.games, block);
    return true;
}

static bool read_openings(comparison *self, pt_error *error)
{
    const pt_match *match = &self->job.run.match;
    self->job.batch.openings = match->rules->no_chance ? &self->openings : NULL;
    return pt_openings_from_arguments(&self->openings, match,
                                      OPENING_MOVES_PER_SEAT * match->rules->seats,
                                      self->job.arguments, error);
}

/* So that --resume can tell whether the file has been edited. */
static json_t *hash_json(const pt_openings *openings)
{
    uint64_t hash = 0;
    for (uint32_t i = 0; i < openings->count; i++) {
        const pt_opening *opening = &openings->listed[i];
        hash = pt_mix(hash, opening->length);
        for (uint32_t move = 0; move < opening->length; move++)
            hash = pt_mix(hash, openings->actions[opening->start + move]);
    }
    return json_sprintf("%016" PRIx64, hash);
}

static json_t *openings_json(const comparison *self)
{
    const char *path = pt_flag_value(self->job.arguments, &pt_flag_openings);
    json_t *settings = json_object();
    if (path) {
        pt_json_put(&settings, "openings", pt_argument_json(path));
        pt_json_put(&settings, "openings_hash", hash_json(&self->openings));
    } else if (self->job.batch.openings) {
        pt_json_put(&settings, "opening_moves", json_integer(self->openings.random_moves));
    }
    return settings;
}

static bool read_agents(pt_run *run, const pt_arguments *arguments, uint64_t *default_blocks,
                        pt_error *error)
{
    run->plan.has_test = pt_flag_value(arguments, &pt_flag_sprt) != NULL;
    *default_blocks = run->plan.has_test ? DEFAULT_TEST_BLOCKS : DEFAULT_BLOCKS;
    if (!pt_sprt_from_arguments(&run->plan.test, arguments, error))
        return false;
    if (pt_wants_ladder(arguments))
        return pt_ladder_from_arguments(&run->plan.ladder, &run->match, arguments, default_blocks,
                                        error);
    return pt_comparison_from_arguments(&run->match, arguments, error);
}

static bool set_up(comparison *self, pt_error *error)
{
    const pt_arguments *arguments = self->job.arguments;
    pt_run *run = &self->job.run;
    uint64_t default_blocks;
    if (!read_agents(run, arguments, &default_blocks, error) ||
        !pt_run_job_read_flags(&self->job, "compare", error) || !read_openings(self, error) ||
        !read_games(run, arguments, default_blocks, error))
        return false;
    run->plan.comparison = openings_json(self);
    return run->plan.comparison || pt_fail_memory(error);
}

static bool check_verdict(const pt_sprt *test, pt_error *error)
{
    return !test || test->verdict == PT_SPRT_H1 ||
           pt_fail_as(error, PT_CHECK_FAILED, "the sequential test's verdict is %s, not h1",
                      pt_sprt_verdict_names[test->verdict]);
}

static bool compare(const pt_arguments *arguments, pt_error *error)
{
    if (!pt_check_has_game(arguments, "compare", error))
        return false;
    comparison self = {.job.arguments = arguments};
    pt_run_job *job = &self.job;
    bool done = set_up(&self, error) && pt_run_job_open(job, error) &&
                pt_run_job_play(job, error) && pt_run_job_write(job, error) &&
                pt_run_job_print(job, error) && pt_run_job_review(job, error) &&
                check_verdict(job->run.standings.test, error);
    pt_resume_advise(arguments, "compare", job->run.match.seed, &job->folder, error);
    pt_openings_free(&self.openings);
    pt_run_job_free(job);
    return done;
}

static const pt_flag *const flags[] = {&pt_flag_rival,
                                       &games_flag,
                                       &pt_flag_gauntlet,
                                       PT_SPRT_FLAGS,
                                       PT_LADDER_FLAGS,
                                       &pt_flag_opening_moves,
                                       &pt_flag_openings,
                                       &pt_flag_seed,
                                       &pt_flag_rival_seats,
                                       &pt_flag_set,
                                       &pt_flag_patch,
                                       &pt_flag_max_turns,
                                       &pt_flag_move_timeout,
                                       &pt_flag_from,
                                       PT_RUN_JOB_FLAGS,
                                       &pt_flag_plugin,
                                       NULL};

const pt_command pt_compare_command = {
    .name = "compare",
    .summary = "rate agents, or test one against another",
    .operand = "a game or a rule pack",
    .operand_is_optional = true,
    .usage = "Usage: playtest compare GAME --agent A --agent B [--agent C ...] [FLAGS]\n"
             "       playtest compare GAME --ladder [--agent A] [FLAGS]\n\n"
             "Plays the agents against each other in blocks that share a deal, with the seats\n"
             "swapped, and prints their ratings and a cross table. With --sprt it stops as\n"
             "soon as it can, and exits with 0 only if the first agent proves the stronger.\n"
             "With --ladder it plays one agent against itself at half the search budget, over\n"
             "a range of budgets, and says whether the game is luck or skill.\n",
    .flags = flags,
    .examples = "  playtest compare talisman --agent heuristic --agent heuristic:style=rusher\n"
                "  playtest compare pig --agent hold:at=15 --agent hold:at=25 --agent random\n"
                "  playtest compare connect4 --agent greedy --agent random --sprt 0,10\n"
                "  playtest compare connect4 --ladder\n",
    .run = compare,
};
