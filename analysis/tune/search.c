#include "analysis/tune/search.h"

#include "analysis/tune/chooser.h"

#include <math.h>
#include <string.h>

enum {
    PLANNED_ROUNDS = 16,
    MOST_ROUNDS = 40,
    SURVEY_ROUNDS = 3, /* at first, which only play around the best */
    CHALLENGERS = 6,
    STEADY_WHEN_SURE = 3, /* rounds with no better edit, after which the search ends */
    STEADY_ANYWAY = 8,
    LEAST_BATCHES = 12,
    LEAST_GAMES_PER_GAUGE = 8, /* in a batch */
    LEAST_JUDGING_GAMES = 2000,
    MOST_REDRAWS = 8,
};

typedef struct {
    const pt_tune_search *search;
    const pt_tune_problem *problem;
    pt_arena arena;
    pt_chooser chooser;
    pt_rng rng;
    pt_gauge_reading *readings;
    pt_choice choice;
    uint64_t games_left;
    uint64_t least_batch;
    int round;
} searcher;

uint64_t pt_tune_games_to_judge(const pt_tune_problem *problem)
{
    double games = LEAST_JUDGING_GAMES;
    for (int i = 0; i < problem->gauge_count; i++) {
        double ratio = 10 * problem->gauges[i].spread / problem->gauges[i].above;
        games = fmax(games, ratio * ratio);
    }
    return (uint64_t)fmin(games, 1e12);
}

static uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static bool play(searcher *self, const pt_knob_levels *setting, uint64_t games, pt_error *error)
{
    const pt_tune_search *search = self->search;
    if (games == 0)
        return true;
    self->games_left -= games;
    return search->play(search->user, setting, games, self->readings, error) &&
           pt_tune_model_observe(self->chooser.model, setting, self->readings, error);
}

/* The first round looks over each knob's whole range, and later ones ever closer to the best. */
static int draw_nearby_level(searcher *self, const pt_knob *knob, int level)
{
    int radius = knob->levels;
    if (knob->ordered)
        radius = pt_max(pt_knob_reach(knob) / pt_min(1 + self->round, 8), 1);
    int low = pt_max(level - radius, 0);
    int high = pt_min(level + radius, knob->levels - 1);
    return low + (int)pt_rng_below(&self->rng, (uint32_t)(high - low + 1));
}

/* After each refusal it turns fewer knobs, and in the end none. */
static pt_knob_levels draw_nearby(searcher *self)
{
    for (uint32_t odds = 1; odds <= MOST_REDRAWS; odds++) {
        pt_knob_levels setting = self->choice.hopeful;
        for (int i = 0; i < self->problem->knob_count; i++) {
            if (pt_rng_below(&self->rng, odds * odds) == 0)
                setting.levels[i] =
                    (int16_t)draw_nearby_level(self, &self->problem->knobs[i], setting.levels[i]);
        }
        if (self->search->allows(self->search->user, &setting))
            return setting;
    }
    return self->choice.hopeful;
}

/* Into how many batches some games can be cut, if `wanted` would make them too small. */
static uint64_t count_batches(const searcher *self, uint64_t games, int wanted)
{
    uint64_t batches = smaller((uint64_t)wanted, games / self->least_batch);
    return batches > 0 ? batches : 1;
}

static bool survey(searcher *self, uint64_t games, pt_error *error)
{
    int wanted = pt_max(self->problem->knob_count, LEAST_BATCHES);
    uint64_t batches =
        count_batches(self, games, self->round < SURVEY_ROUNDS ? wanted : wanted / 2);
    for (uint64_t batch = 0; batch < batches; batch++) {
        pt_knob_levels setting = draw_nearby(self);
        if (!play(self, &setting, games / batches, error))
            return false;
    }
    return true;
}

static bool challenge(searcher *self, uint64_t games, pt_error *error)
{
    uint64_t batches = count_batches(self, games, CHALLENGERS);
    for (uint64_t batch = 0; batch < batches; batch++) {
        pt_knob_levels setting =
            pt_chooser_challenger(&self->chooser, &self->rng, &self->choice.hopeful);
        if (!play(self, &setting, games / batches, error))
            return false;
    }
    return true;
}

static bool play_round(searcher *self, uint64_t games, pt_error *error)
{
    if (self->round < SURVEY_ROUNDS)
        return survey(self, games, error);
    return survey(self, games / 4, error) && challenge(self, games / 4, error) &&
           play(self, &self->choice.hopeful, games / 2, error);
}

/* A large budget buys more rounds, not larger ones than the knobs and the bands call for. */
static uint64_t size_of_round(const searcher *self)
{
    uint64_t knobs = (uint64_t)self->problem->knob_count;
    uint64_t useful = pt_tune_games_to_judge(self->problem) * (knobs + 20) / 200;
    uint64_t games = smaller(self->search->games / PLANNED_ROUNDS, useful);
    uint64_t least = 4 * self->least_batch;
    return smaller(games > least ? games : least, self->search->games);
}

static bool run_rounds(searcher *self, pt_error *error)
{
    uint64_t games = size_of_round(self);
    int steady = 0;
    for (; self->round < MOST_ROUNDS && self->games_left >= games; self->round++) {
        if (!play_round(self, games, error))
            return false;
        pt_choice before = {self->choice.best, self->choice.best};
        pt_tune_model_fit(self->chooser.model, &self->choice.best);
        pt_chooser_improve(&self->chooser, &self->rng, &self->choice);

        bool held = memcmp(&before, &self->choice, sizeof before) == 0;
        steady = held && self->round >= SURVEY_ROUNDS ? steady + 1 : 0;
        if (steady >= STEADY_ANYWAY ||
            (steady >= STEADY_WHEN_SURE && pt_chooser_is_sure(&self->chooser, &self->choice.best)))
            break;
    }
    return true;
}

bool pt_tune_search_run(const pt_tune_search *search, pt_knob_levels *best, pt_error *error)
{
    const pt_tune_problem *problem = search->problem;
    *best = pt_levels_unedited(problem);
    pt_tune_model *model = pt_tune_model_create(problem, error);
    searcher self = {
        .search = search,
        .problem = problem,
        .chooser = {.problem = problem,
                    .model = model,
                    .confirming_games = search->confirming_games,
                    .allows = search->allows,
                    .user = search->user},
        .rng = pt_rng_seeded(search->seed, 0),
        .choice = {*best, *best},
        .games_left = search->games,
        .least_batch = (uint64_t)problem->gauge_count * LEAST_GAMES_PER_GAUGE,
    };
    self.readings =
        pt_arena_take(&self.arena, (size_t)problem->gauge_count, sizeof *self.readings, error);
    bool done = pt_chooser_init(&self.chooser, &self.arena, error) &&
                pt_tune_model_observe(model, best, search->unedited, error) &&
                run_rounds(&self, error);
    *best = self.choice.best;
    pt_tune_model_destroy(model);
    pt_arena_free(&self.arena);
    return done;
}
