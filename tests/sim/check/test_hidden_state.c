/* A check finds what a game keeps outside its state, also when it runs on one thread. */
#include "tests/sim/check/planted.h"

#include <stdatomic.h>

static void start_keeping_last_game(pt_context *context, pt_state *state, pt_chance *chance,
                                    const pt_sink *sink)
{
    int position = ((toy_state *)state)->runners[0].position;
    pt_toy_game.start(context, state, chance, sink);
    ((toy_state *)state)->runners[0].position = position / 2;
}

static void apply_rolling_for_sink(pt_context *context, pt_state *state, pt_action action,
                                   pt_chance *chance, const pt_sink *sink)
{
    if (sink)
        pt_chance_die(chance, 0, 6);
    pt_toy_game.apply(context, state, action, chance, sink);
}

/* Moves the mover on by `extra`, and then plays the action. */
static void apply_with_extra(pt_context *context, pt_state *state, pt_action action,
                             pt_chance *chance, const pt_sink *sink, bool extra)
{
    ((toy_state *)state)->runners[state->mover].position += extra;
    pt_toy_game.apply(context, state, action, chance, sink);
}

static void apply_by_a_global(pt_context *context, pt_state *state, pt_action action,
                              pt_chance *chance, const pt_sink *sink)
{
    static atomic_int waits;
    bool extra = action == TOY_WAIT && atomic_fetch_add(&waits, 1) % 7 == 0;
    apply_with_extra(context, state, action, chance, sink, extra);
}

/* These two never change once they are set, so only a new thread or context shows them. */
static _Thread_local bool thread_has_started;
enum { CONTEXT_MARK = 77, SPARE_SLOT = 5 };

static void start_leaving_marks(pt_context *context, pt_state *state, pt_chance *chance,
                                const pt_sink *sink)
{
    thread_has_started = true;
    context->scratch[SPARE_SLOT] = CONTEXT_MARK;
    pt_toy_game.start(context, state, chance, sink);
}

static void apply_by_the_thread(pt_context *context, pt_state *state, pt_action action,
                                pt_chance *chance, const pt_sink *sink)
{
    apply_with_extra(context, state, action, chance, sink, thread_has_started);
}

static void apply_by_the_context(pt_context *context, pt_state *state, pt_action action,
                                 pt_chance *chance, const pt_sink *sink)
{
    bool extra = context->scratch[SPARE_SLOT] == CONTEXT_MARK;
    apply_with_extra(context, state, action, chance, sink, extra);
}

static void a_global_is_found(void **unused)
{
    (void)unused;
    ASSERT_FOUND(apply, apply_by_a_global, "determinism", "goes otherwise");
}

static void state_in_a_thread_or_a_context_is_found(void **unused)
{
    (void)unused;
    pt_game broken = pt_toy_game;
    broken.start = start_leaving_marks;
    broken.apply = apply_by_the_thread;
    assert_found(&broken, &pt_toy_game, "{}", "determinism", "on another thread");
    broken.apply = apply_by_the_context;
    assert_found(&broken, &pt_toy_game, "{}", "determinism", "with a new context");
}

static void what_is_left_of_the_last_game_is_found(void **unused)
{
    (void)unused;
    ASSERT_FOUND(start, start_keeping_last_game, "determinism", "the start goes otherwise");
}

static void a_listener_that_changes_the_game_is_found(void **unused)
{
    (void)unused;
    ASSERT_FOUND(apply, apply_rolling_for_sink, "determinism", "without a sink");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_global_is_found),
        scratch_test(state_in_a_thread_or_a_context_is_found),
        scratch_test(what_is_left_of_the_last_game_is_found),
        scratch_test(a_listener_that_changes_the_game_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
