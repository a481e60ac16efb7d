/* The root of the search. It shares out the iterations by sequential halving: all actions that are
 * still in the race meet the same samples and luck, and after each heat the worse half drops out.
 * Only the last choice counts at the root, and equal luck makes small differences show early. */
#include "agents/search/mcts.h"

#include "agents/search/simulation.h"

#include <stdlib.h>

/* The head start of the rollout agent's own choice, as a share of the span of results. It keeps
 * noise, and the evaluation's blind spots, from overruling an agent that knows the game. */
static const float TRUST = 0.003F;

typedef struct {
    pt_simulator simulator;
    pt_state *sample;
    pt_tree_node *roots; /* by the index of the action */
    int *field;          /* the indexes that are still in the race */
    int advised;         /* the index that the rollout agent chose, or -1 */
} mcts;

void pt_mcts_destroy(void *instance)
{
    mcts *self = instance;
    if (!self)
        return;
    pt_state_destroy(self->simulator.context, self->sample);
    pt_simulator_free(&self->simulator);
    free(self->field);
    free(self);
}

static bool check_plan(const pt_simulation_plan *plan, const pt_rules *rules, pt_error *error)
{
    const char *game = rules->game->name;
    if (plan->for_points && !rules->has_points)
        return pt_fail(error, "mcts cannot aim for points: %s has none; use aim=wins", game);
    if (plan->depth > 0 && plan->for_points)
        return pt_fail(error, "mcts cannot aim for points with a depth, because they are paid only "
                              "at the end; use depth=0 or aim=wins");
    if (plan->depth > 0 && !rules->game->evaluate)
        return pt_fail(error, "mcts cannot stop at a depth: %s has no evaluation; use depth=0",
                       game);
    return true;
}

void *pt_mcts_create(pt_context *context, const pt_options *options, pt_error *error)
{
    pt_simulation_plan plan = {
        .iterations = (int)options->values[PT_MCTS_ITERATIONS],
        .exploration = (float)options->values[PT_MCTS_EXPLORATION],
        .rollout = options->agent,
        .depth = (int)options->values[PT_MCTS_DEPTH],
        .for_points = (int)options->values[PT_MCTS_AIM] == PT_MCTS_FOR_POINTS,
    };
    if (!check_plan(&plan, context->rules, error))
        return NULL;
    mcts *self = calloc(1, sizeof *self);
    if (self && pt_simulator_init(&self->simulator, context, &plan, error)) {
        self->sample = pt_state_create(context);
        self->field = calloc((size_t)context->rules->max_actions, sizeof *self->field);
        if (self->sample && self->field)
            return self;
    }
    pt_mcts_destroy(self);
    pt_fail_memory(error);
    return NULL;
}

/* In random order, which settles ties and who runs if not all can. The advised action leads. */
static void line_up(mcts *self, const pt_decision *decision)
{
    pt_simulator *simulator = &self->simulator;
    self->advised = simulator->rolls_at_random
                        ? -1
                        : simulator->plan.rollout->choose(simulator->rollout, decision);
    for (int i = 0; i < decision->count; i++) {
        int place = (int)pt_rng_below(decision->rng, (uint32_t)i + 1);
        self->field[i] = self->field[place];
        self->field[place] = i;
    }
    for (int i = 1; i < decision->count; i++) {
        if (self->field[i] == self->advised) {
            self->field[i] = self->field[0];
            self->field[0] = self->advised;
        }
    }
}

static void run_lap(mcts *self, const pt_decision *decision, int runners)
{
    pt_seat_sample(decision->knowledge, decision->rng, self->sample);
    uint64_t high = pt_rng_next(decision->rng);
    uint64_t luck = high << 32 | pt_rng_next(decision->rng);
    for (int i = 0; i < runners; i++)
        pt_simulate(&self->simulator, self->sample, &self->roots[self->field[i]], luck);
}

static float merit(const mcts *self, int index)
{
    return self->roots[index].mean + (index == self->advised ? TRUST * self->simulator.span : 0);
}

/* Best first. Unlike qsort, this leaves ties in the same order everywhere. */
static void rank_field(mcts *self, int runners)
{
    for (int i = 1; i < runners; i++) {
        int moving = self->field[i];
        int at = i;
        for (; at > 0 && merit(self, self->field[at - 1]) < merit(self, moving); at--)
            self->field[at] = self->field[at - 1];
        self->field[at] = moving;
    }
}

static int heats_for(int runners)
{
    int heats = 1;
    for (; runners > 2; runners = (runners + 1) / 2)
        heats++;
    return heats;
}

int pt_mcts_choose(void *instance, const pt_decision *decision)
{
    mcts *self = instance;
    pt_simulator *simulator = &self->simulator;
    simulator->span = 1;
    self->roots =
        pt_tree_plant(&simulator->tree, decision->seat, decision->actions, decision->count);
    line_up(self, decision);

    int budget = simulator->plan.iterations;
    int runners = pt_min(decision->count, budget);
    for (; runners > 1 && runners <= budget; runners = (runners + 1) / 2) {
        int laps = pt_max(budget / heats_for(runners) / runners, 1);
        for (int lap = 0; lap < laps && !pt_seat_is_abandoned(decision->knowledge); lap++)
            run_lap(self, decision, runners);
        budget -= laps * runners;
        rank_field(self, runners);
    }
    return self->field[0];
}
