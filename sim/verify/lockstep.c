#include "sim/verify/lockstep.h"

#include "engine/script/script.h"
#include "sim/log/choices.h"
#include "sim/verify/changes.h"

#include <inttypes.h>

/* The option that the record takes next, or -1 at its end, which for a forfeit is early. */
static int take_option(const pt_side *side, const char **choices)
{
    pt_action action;
    if (side->options == 1)
        return 0;
    if (!pt_choices_next(choices, &action))
        return -1;
    for (int i = 0; i < side->options; i++) {
        if (side->table->actions[i] == action)
            return i;
    }
    return -1;
}

void pt_lockstep_move(const pt_lockstep *pair, int option)
{
    pt_side_move(pair->new, pt_side_find_option(pair->new, pair->old, option));
    pt_side_move(pair->old, option);
}

/* Returns whether the sides agree where it stops, and in `next` the option that comes then. */
static bool play(const pt_lockstep *pair, uint64_t last_step, int *next)
{
    const pt_record *record = pair->record;
    const char *choices = record->choices;
    pt_side_start(pair->old, record->result.game, record->deal);
    pt_side_start(pair->new, record->result.game, record->deal);
    for (uint64_t step = 0;; step++) {
        *next = take_option(pair->old, &choices);
        if (pt_side_failed(pair->old) || pt_side_failed(pair->new))
            return pt_fail_memory(pair->error);
        if (!pt_sides_agree(pair->old, pair->new))
            return false;
        if (step == last_step || *next < 0)
            return true;
        pt_lockstep_move(pair, *next);
    }
}

static bool states_agree(const pt_lockstep *pair)
{
    json_t *old = pt_save(pair->old->table->context, pair->old->table->state);
    json_t *new = pt_save(pair->new->table->context, pair->new->table->state);
    bool agree =
        old && new ? !pt_has_changes(old, new, PT_CHANGES_BUT_LAYOUT) : pt_fail_memory(pair->error);
    json_decref(old);
    json_decref(new);
    return agree;
}

bool pt_lockstep_agrees_at(const pt_lockstep *pair, uint64_t step)
{
    int next;
    return play(pair, step, &next) && states_agree(pair);
}

/* The states may have parted long before anything showed it. To save both at every step would cost
 * many times what play does, so the step is found by halving. */
static uint64_t trace_back(const pt_lockstep *pair, uint64_t differs)
{
    if (differs == 0 || pt_lockstep_agrees_at(pair, differs - 1))
        return differs;
    differs--;
    for (uint64_t earliest = 0; earliest < differs;) {
        uint64_t middle = earliest + (differs - earliest) / 2;
        if (pt_lockstep_agrees_at(pair, middle))
            earliest = middle + 1;
        else
            differs = middle;
    }
    return differs;
}

bool pt_lockstep_find_difference(const pt_lockstep *pair, uint64_t *step)
{
    if (pt_lockstep_agrees_at(pair, UINT64_MAX))
        return false;
    const char *failure = pt_script_failure(pair->new->table->context);
    if (failure)
        return pt_fail_as(pair->error, PT_CHECK_FAILED,
                          "today's script fails in game %" PRIu64 ", at step %" PRIu64 ": %s",
                          pair->record->result.game, pair->new->table->result.steps, failure);
    *step = trace_back(pair, pair->old->table->result.steps);
    return !pt_failed(pair->error);
}

int pt_lockstep_play_up_to(const pt_lockstep *pair, uint64_t step)
{
    int next;
    play(pair, step - 1, &next);
    return next;
}
