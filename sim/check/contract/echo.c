#include "sim/check/contract/echo.h"

#include "sim/check/guard.h"

#include <stdlib.h>

void pt_echo_forget(pt_echo *echo)
{
    json_decref(echo->state);
    json_decref(echo->luck);
    echo->state = echo->luck = NULL;
    echo->step_count = 0;
}

void pt_echo_free(pt_echo *echo)
{
    pt_echo_forget(echo);
    free(echo->steps);
}

void pt_echo_begin(pt_echo *echo, json_t *state, json_t *luck, bool listens)
{
    pt_echo_forget(echo);
    echo->state = json_incref(state);
    echo->luck = json_incref(luck);
    echo->listens = listens;
}

bool pt_echo_add(pt_echo *echo, pt_action action)
{
    if (echo->step_count == echo->capacity) {
        int capacity = 2 * echo->capacity + 64;
        pt_echo_step *steps = realloc(echo->steps, (size_t)capacity * sizeof *steps);
        if (!steps)
            return false;
        echo->steps = steps;
        echo->capacity = capacity;
    }
    echo->steps[echo->step_count++] = (pt_echo_step){.action = action};
    return true;
}

static uint64_t mark_of(const pt_echo *echo, pt_context *context, const pt_state *state,
                        const pt_heard *heard)
{
    uint64_t mark = pt_mix(pt_hash(context, state), (uint64_t)pt_who(state));
    mark = pt_mix(pt_mix(mark, (uint64_t)pt_turn(state)), (uint64_t)pt_round(state));
    return echo->listens ? pt_mix(mark, pt_heard_digest(heard, UINT32_MAX)) : mark;
}

void pt_echo_mark(pt_echo *echo, pt_context *context, const pt_state *state, const pt_heard *heard)
{
    pt_echo_step *step = &echo->steps[echo->step_count - 1];
    step->marked = true;
    step->mark = mark_of(echo, context, state, heard);
}

/* The other thread's things. */
typedef struct {
    const pt_echo *echo;
    const pt_rules *rules;
    pt_context *context;
    pt_state *state;
    pt_chance *chance;
    pt_heard heard;
    bool same;
} stranger;

static bool repeat_step(stranger *other, int index)
{
    const pt_echo *echo = other->echo;
    const pt_echo_step *step = &echo->steps[index];
    pt_sink listener = pt_listen(&other->heard, other->rules, NULL);
    const pt_sink *sink = echo->listens ? &listener : NULL;
    if (index == 0 && !echo->state)
        pt_start(other->context, other->state, other->chance, sink);
    else if (pt_is_legal(other->context, other->state, step->action))
        pt_apply(other->context, other->state, step->action, other->chance, sink);
    else
        return false;
    return !step->marked ||
           step->mark == mark_of(echo, other->context, other->state, &other->heard);
}

static bool repeat_stretch(stranger *other)
{
    const pt_echo *echo = other->echo;
    pt_error refusal = {0};
    bool same = pt_chance_load(other->chance, echo->luck, &refusal) &&
                (!echo->state || pt_load(other->context, echo->state, other->state, &refusal));
    for (int i = 0; same && i < echo->step_count; i++)
        same = repeat_step(other, i);
    return same;
}

/* Returns false when out of memory. */
static bool run_stranger(void *user)
{
    stranger *other = user;
    other->context = pt_context_create(other->rules);
    other->state = other->context ? pt_state_create(other->context) : NULL;
    other->chance = pt_rules_create_chance(other->rules);
    bool equipped = other->state && other->chance;
    other->same = equipped && repeat_stretch(other);
    pt_heard_free(&other->heard);
    pt_chance_destroy(other->chance);
    pt_state_destroy(other->context, other->state);
    pt_context_destroy(other->context);
    return equipped && !other->heard.out_of_memory;
}

bool pt_echo_play(pt_echo *echo, const pt_rules *rules, bool *same, pt_error *error)
{
    stranger other = {.echo = echo, .rules = rules, .same = true};
    bool played = echo->step_count == 0 || pt_guard_on_new_thread(run_stranger, &other) ||
                  pt_fail_as(error, PT_SYSTEM_FAILED, "cannot play a game on another thread");
    *same = other.same;
    pt_echo_forget(echo);
    return played;
}
