#include "engine/perft.h"

#include <stdlib.h>

/* Each remaining depth has its own state and list of actions. */
typedef struct {
    pt_context *context;
    pt_state *states[PT_MAX_PERFT_DEPTH];
    pt_action *actions;
} walk;

static uint64_t count_from(const walk *self, const pt_state *state, int depth)
{
    pt_action *actions = self->actions + (ptrdiff_t)(depth - 1) * self->context->rules->max_actions;
    int options = pt_actions(self->context, state, actions);
    if (depth == 1)
        return (uint64_t)options;
    pt_state *next = self->states[depth - 1];
    uint64_t count = 0;
    for (int i = 0; i < options; i++) {
        pt_state_copy(self->context, next, state);
        pt_apply(self->context, next, actions[i], NULL, NULL);
        count += count_from(self, next, depth - 1);
    }
    return count;
}

bool pt_perft(pt_context *context, const pt_state *state, int depth, uint64_t *count,
              pt_error *error)
{
    const pt_rules *rules = context->rules;
    if (!rules->no_chance) {
        pt_fail(error,
                "perft needs a game without chance: in %s, what is legal depends on the dice or "
                "cards, so there is no one count",
                rules->game->name);
        return rules->chance_off &&
               pt_error_add(error, "; turn it off with --set %s", rules->chance_off);
    }
    if (depth < 0 || depth > PT_MAX_PERFT_DEPTH)
        return pt_fail(error, "the depth must be from 0 to %d", PT_MAX_PERFT_DEPTH);
    *count = 1;
    if (depth == 0)
        return true;

    walk self = {.context = context};
    self.actions = calloc((size_t)depth * (size_t)rules->max_actions, sizeof *self.actions);
    bool ready = self.actions != NULL;
    for (int i = 0; i < depth && ready; i++) {
        self.states[i] = pt_state_create(context);
        ready = self.states[i] != NULL;
    }
    if (ready)
        *count = count_from(&self, state, depth);
    for (int i = 0; i < depth; i++)
        pt_state_destroy(context, self.states[i]);
    free(self.actions);
    return ready || pt_fail_memory(error);
}
