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

static void forget_latest(pt_tuner *self)
{
    pt_match_free(&self->latest);
    self->latest = (pt_match){0};
}

static bool make_latest(pt_tuner *self, const pt_knob_levels *setting, pt_error *error)
{
    if (self->latest.rules && memcmp(&self->latest_setting, setting, sizeof *setting) == 0)
        return true;
    forget_latest(self);
    self->latest_setting = *setting;
    if (pt_dials_create_variant(self->dials, setting, &self->latest, error))
        return true;
    forget_latest(self);
    return false;
}

static bool allows(void *user, const pt_knob_levels *setting)
{
    pt_tuner *self = user;
    uint64_t hash = 0;
    for (int knob = 0; knob < self->dials->count; knob++)
        hash = pt_mix(hash, (uint64_t)setting->levels[knob]);
    int verdict = pt_known_find(&self->verdicts, hash);
    if (verdict < 0) {
        verdict = make_latest(self, setting, &(pt_error){0});
        pt_known_add(&self->verdicts, hash, verdict);
    }
    return verdict;
}

static bool play(void *user, const pt_knob_levels *setting, uint64_t games,
                 pt_gauge_reading *readings, pt_error *error)
{
    pt_tuner *self = user;
    bool played =
        make_latest(self, setting, error) && play_new_games(self, &self->latest, games, error);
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
    pt_match_free(&tuner->latest);
    pt_known_free(&tuner->verdicts);
    pt_match_free(&tuner->tuned);
    pt_arena_free(&tuner->arena);
}
