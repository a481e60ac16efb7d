#include "sim/experiments/tune/tuner.h"

#include "analysis/tune/search.h"
#include "sim/experiments/experiment.h"

/* The first look takes a fiftieth of the budget, and each side of the confirmation up to an eighth.
 */
enum { LOOK_PARTS = 50, LEAST_LOOK = 200, MOST_LOOK = 10000, CONFIRMING_PARTS = 8 };

static void take_result(void *meters, const pt_result *result)
{
    pt_meters_add(meters, result);
}

static bool play_new_games(pt_tuner *self, const pt_match *match, uint64_t count, pt_error *error)
{
    pt_games games = {PT_MOST_TUNE_GAMES + 1 + self->searched, count};
    self->searched += count;
    return pt_trial_each(self->runner, match, games, take_result, &self->meters, error);
}

static bool allows(void *user, const pt_knob_levels *setting)
{
    const pt_tuner *self = user;
    pt_match variant = {0};
    bool allowed = pt_dials_create_variant(self->dials, setting, &variant, &(pt_error){0});
    pt_match_free(&variant);
    return allowed;
}

static bool play(void *user, const pt_knob_levels *setting, uint64_t games,
                 pt_gauge_reading *readings, pt_error *error)
{
    pt_tuner *self = user;
    pt_match variant = {0};
    bool played = pt_dials_create_variant(self->dials, setting, &variant, error) &&
                  play_new_games(self, &variant, games, error);
    pt_match_free(&variant);
    if (played)
        pt_meters_read(&self->meters, readings);
    return played;
}

/* Returns readings of the unedited rules, or NULL. */
static const pt_gauge_reading *look(pt_tuner *self, pt_error *error)
{
    const pt_match *match = self->dials->base->match;
    uint64_t games = self->games / LOOK_PARTS;
    games = games < MOST_LOOK ? (uint64_t)pt_max((int)games, LEAST_LOOK) : MOST_LOOK;
    if (!pt_meters_init(&self->meters, self->goal, match->rules, &self->arena, error) ||
        !play_new_games(self, match, games, error))
        return NULL;
    pt_meters_calibrate(&self->meters);
    pt_gauge_reading *readings =
        pt_arena_take(&self->arena, (size_t)self->meters.count, sizeof *readings, error);
    if (readings)
        pt_meters_read(&self->meters, readings);
    return readings;
}

static void search_from(pt_tuner *tuner, const pt_gauge_reading *unedited, pt_error *error)
{
    pt_dials *dials = tuner->dials;
    pt_dials_find_owners(dials, &tuner->meters);
    pt_tune_problem problem = {dials->knobs, dials->count, tuner->meters.gauges,
                               tuner->meters.count};
    uint64_t enough = pt_tune_games_to_judge(&problem);
    uint64_t most = tuner->games / CONFIRMING_PARTS;
    tuner->confirming_games = enough < most ? enough : most;
    pt_tune_search search = {
        .problem = &problem,
        .seed = dials->base->match->seed,
        .games = tuner->games - tuner->searched - 2 * tuner->confirming_games,
        .confirming_games = tuner->confirming_games,
        .unedited = unedited,
        .allows = allows,
        .play = play,
        .user = tuner,
    };
    pt_tune_search_run(&search, &tuner->best, error);
}

bool pt_tuner_search(pt_tuner *tuner, pt_error *error)
{
    const pt_dials *dials = tuner->dials;
    tuner->best =
        pt_levels_unedited(&(pt_tune_problem){.knobs = dials->knobs, .knob_count = dials->count});
    const pt_gauge_reading *unedited = look(tuner, error);
    if (unedited)
        search_from(tuner, unedited, error);
    return pt_experiment_outlive_stop(error) &&
           pt_dials_create_variant(dials, &tuner->best, &tuner->tuned, error);
}

pt_contrast *pt_tuner_confirm(pt_tuner *tuner, pt_error *error)
{
    pt_runner *runner = tuner->runner;
    /* An edit that broke the rules and was passed over is no fault in the answer. */
    runner->faults = 0;
    runner->progress.total = runner->played + 2 * tuner->confirming_games;
    return pt_pair_play(runner, tuner->dials->base->match, &tuner->tuned,
                        (pt_games){1, tuner->confirming_games}, error);
}

void pt_tuner_free(pt_tuner *tuner)
{
    pt_match_free(&tuner->tuned);
    pt_arena_free(&tuner->arena);
}
