#include "agents/pig/hold.h"

#include "engine/pig/pig.h"

#include <stdlib.h>

enum { OPTION_AT };

static const pt_option hold_options[] = {
    [OPTION_AT] = {.name = "at",
                   .help = "the turn total at which it holds",
                   .low = 1,
                   .high = 10000,
                   .whole = true,
                   .fallback = 20},
};

typedef struct {
    int at;
    int goal;
} holder;

static void *create(pt_context *context, const pt_options *options, pt_error *error)
{
    holder *self = malloc(sizeof *self);
    if (self)
        *self = (holder){.at = (int)options->values[OPTION_AT], .goal = pig_goal(context)};
    else
        pt_fail_memory(error);
    return self;
}

static int choose(void *instance, const pt_decision *decision)
{
    const holder *self = instance;
    pig_state state;
    pt_seat_conceal(decision->knowledge, &state.header);
    int enough = pt_min(self->at, self->goal - state.scores[decision->seat]);
    return state.turn_total >= enough ? PIG_HOLD : PIG_ROLL;
}

const pt_agent_type pt_pig_hold = {
    .name = "hold",
    .summary = "rolls until its turn total reaches a number, or would win",
    .options = hold_options,
    .option_count = PT_COUNT(hold_options),
    .create = create,
    .destroy = free,
    .choose = choose,
};
