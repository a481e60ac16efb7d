#include "agents/greedy.h"

#include <stdlib.h>

enum { OPTION_SAMPLES };
enum { MAX_FORCED_STEPS = 32 };

static const pt_option option_list[] = {
    [OPTION_SAMPLES] = {.name = "samples",
                        .help = "how many guesses at hidden cards and luck each action is tried on",
                        .low = 1,
                        .high = 100000,
                        .whole = true,
                        .budget = true,
                        .fallback = 4},
};

typedef struct {
    pt_context *context;
    int samples;
    pt_state *sampled;
    pt_state *trial;
    pt_chance *chance;
    pt_action *actions; /* of the trial */
    double *totals;     /* of standings, for each action of the decision */
} greedy;

static void destroy(void *instance)
{
    greedy *self = instance;
    if (!self)
        return;
    pt_state_destroy(self->context, self->sampled);
    pt_state_destroy(self->context, self->trial);
    pt_chance_destroy(self->chance);
    free(self->actions);
    free(self->totals);
    free(self);
}

static void *create(pt_context *context, const pt_options *options, pt_error *error)
{
    size_t max_actions = (size_t)context->rules->max_actions;
    greedy *self = malloc(sizeof *self);
    if (self) {
        *self = (greedy){
            .context = context,
            .samples = (int)options->values[OPTION_SAMPLES],
            .sampled = pt_state_create(context),
            .trial = pt_state_create(context),
            .chance = pt_rules_create_chance(context->rules),
            .actions = calloc(max_actions, sizeof *self->actions),
            .totals = calloc(max_actions, sizeof *self->totals),
        };
        if (self->sampled && self->trial && self->chance && self->actions && self->totals)
            return self;
    }
    destroy(self);
    pt_fail_memory(error);
    return NULL;
}

/* An action's worth often shows only after the steps that it forces, such as a fight's roll. Later
 * turns are left alone: they would add other seats' luck and nothing about this action. */
static void play_forced_steps(greedy *self)
{
    int turn = pt_turn(self->sampled);
    for (int step = 0; step < MAX_FORCED_STEPS; step++) {
        if (pt_turn(self->trial) != turn ||
            pt_actions(self->context, self->trial, self->actions) != 1)
            return;
        pt_apply(self->context, self->trial, self->actions[0], self->chance, NULL);
    }
}

/* `luck` is a copy, so that every action meets the same dice and draws. */
static double standing_after(greedy *self, int seat, pt_action action, pt_rng luck)
{
    pt_state_copy(self->context, self->trial, self->sampled);
    pt_chance_seed_cheap(self->chance, &luck);
    pt_apply(self->context, self->trial, action, self->chance, NULL);
    play_forced_steps(self);

    double standings[PT_MAX_SEATS];
    pt_evaluate(self->context, self->trial, standings);
    return standings[seat];
}

static pt_rng split(pt_rng *rng)
{
    uint64_t high = pt_rng_next(rng);
    return pt_rng_stream(high << 32 | pt_rng_next(rng), 0);
}

static int best_of(const double *totals, int count, pt_rng *rng)
{
    int best = 0;
    uint32_t tied = 1;
    for (int i = 1; i < count; i++) {
        if (totals[i] > totals[best]) {
            best = i;
            tied = 1;
        } else if (totals[i] == totals[best] && pt_rng_below(rng, ++tied) == 0) {
            best = i;
        }
    }
    return best;
}

static int choose(void *instance, const pt_decision *decision)
{
    greedy *self = instance;
    for (int i = 0; i < decision->count; i++)
        self->totals[i] = 0;

    for (int sample = 0; sample < self->samples; sample++) {
        pt_seat_sample(decision->knowledge, decision->rng, self->sampled);
        pt_rng luck = split(decision->rng);
        for (int i = 0; i < decision->count; i++)
            self->totals[i] += standing_after(self, decision->seat, decision->actions[i], luck);
    }
    return best_of(self->totals, decision->count, decision->rng);
}

const pt_agent_type pt_greedy_agent = {
    .name = "greedy",
    .summary = "looks one step ahead on the game's evaluation",
    .options = option_list,
    .option_count = PT_COUNT(option_list),
    .create = create,
    .destroy = destroy,
    .choose = choose,
};
