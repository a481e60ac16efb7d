/* A check finds each way of losing or leaking a secret, also where one fault would hide another. */
#include "engine/kuhn/kuhn.h"
#include "tests/sim/check/planted.h"

static int actions_by_secret(pt_context *context, const pt_state *state, pt_action *out)
{
    int count = pt_toy_game.actions(context, state, out);
    bool first_card_in_pile = ((const toy_state *)state)->places[0] == TOY_IN_PILE;
    return count > 1 && first_card_in_pile ? count - 1 : count;
}

static void sample_the_truth(pt_context *context, const pt_state *state, int seat, pt_rng *rng,
                             pt_state *out)
{
    (void)seat;
    (void)rng;
    pt_state_copy(context, out, state);
}

static void sample_for_next_seat(pt_context *context, const pt_state *state, int seat, pt_rng *rng,
                                 pt_state *out)
{
    pt_toy_game.sample(context, state, (seat + 1) % context->rules->seats, rng, out);
}

static void sample_without_dealing(pt_context *context, const pt_state *state, int seat,
                                   pt_rng *rng, pt_state *out)
{
    (void)rng;
    pt_toy_game.conceal(context, state, seat, out);
}

static json_t *observe_everything(pt_context *context, const pt_state *state, int seat)
{
    (void)seat;
    return pt_toy_game.save(context, state);
}

static void conceal_nothing(pt_context *context, const pt_state *state, int seat, pt_state *out)
{
    (void)seat;
    pt_state_copy(context, out, state);
}

static json_t *observe_kuhn_openly(pt_context *context, const pt_state *state, int seat)
{
    (void)seat;
    return pt_kuhn.save(context, state);
}

static void tell_everyone(void *user, const pt_event *event)
{
    const pt_sink *sink = user;
    pt_event open = *event;
    open.audience = UINT32_MAX;
    if (!event->stand_in)
        sink->event(sink->user, &open);
}

static void pass_count_on(void *user, int seat, int count, int where)
{
    const pt_sink *sink = user;
    if (sink->count)
        sink->count(sink->user, seat, count, where);
}

static pt_sink open_sink(const pt_sink *sink)
{
    if (!pt_wants_events(sink))
        return sink ? *sink : (pt_sink){0};
    return (pt_sink){.event = tell_everyone, .count = pass_count_on, .user = (void *)sink};
}

static void apply_drawing_openly(pt_context *context, pt_state *state, pt_action action,
                                 pt_chance *chance, const pt_sink *sink)
{
    pt_sink open = open_sink(sink);
    pt_toy_game.apply(context, state, action, chance, &open);
}

static void start_dealing_openly(pt_context *context, pt_state *state, pt_chance *chance,
                                 const pt_sink *sink)
{
    pt_sink open = open_sink(sink);
    pt_kuhn.start(context, state, chance, &open);
}

/* A seat that waits lets slip the first card of its hand. */
static void apply_telling_a_hand(pt_context *context, pt_state *state, pt_action action,
                                 pt_chance *chance, const pt_sink *sink)
{
    const uint8_t *places = ((toy_state *)state)->places;
    const uint8_t *first = memchr(places, TOY_IN_HAND + state->mover, TOY_MAX_CARDS);
    if (action == TOY_WAIT && first && pt_wants_events(sink))
        sink->event(sink->user,
                    &(pt_event){.cause = 1, .audience = ~0U, .values = {(int)(first - places)}});
    pt_toy_game.apply(context, state, action, chance, sink);
}

static void faults_in_sampling_are_found(void **unused)
{
    (void)unused;
    ASSERT_FOUND(sample, sample_the_truth, "sample", "a sample depends on what seat");
    ASSERT_FOUND(sample, sample_for_next_seat, "sample", "a sample ");
    ASSERT_FOUND(sample, sample_without_dealing, "sample", "a sample is unsound");
}

static void secrets_in_what_a_seat_is_shown_are_found(void **unused)
{
    (void)unused;
    ASSERT_FOUND(observe, observe_everything, "secrets", "observation shows at places.");
    ASSERT_FOUND(conceal, conceal_nothing, "secrets", "'s concealed state");
    ASSERT_FOUND(actions, actions_by_secret, "secrets", "legal actions");
}

static void secrets_in_events_are_found(void **unused)
{
    (void)unused;
    ASSERT_FOUND(apply, apply_drawing_openly, "secrets", "the event \"draw\" shows seat");
    ASSERT_FOUND(apply, apply_telling_a_hand, "secrets", "the event \"turn\" shows seat");
}

static void faults_that_agree_do_not_hide_each_other(void **unused)
{
    (void)unused;
    pt_game broken = pt_toy_game;
    broken.sample = sample_the_truth;
    broken.conceal = conceal_nothing;
    assert_found(&broken, &pt_toy_game, "{}", "secrets", "'s concealed state");
    broken.observe = observe_everything;
    assert_found(&broken, &pt_toy_game, "{}", "secrets", "observation shows");
}

static void secrets_of_the_deal_are_held_without_conceal(void **unused)
{
    (void)unused;
    pt_game broken = pt_kuhn;
    broken.start = start_dealing_openly;
    assert_found(&broken, &pt_kuhn, "{}", "secrets", "the event \"deal\" shows seat");
    broken = pt_kuhn;
    broken.sample = sample_the_truth;
    assert_found(&broken, &pt_kuhn, "{}", "sample", "a sample depends on what seat");
    broken.observe = observe_kuhn_openly;
    assert_found(&broken, &pt_kuhn, "{}", "secrets", "observation shows at cards.");
    broken.sample = pt_kuhn.sample;
    assert_found(&broken, &pt_kuhn, "{}", "secrets", "observation shows at cards.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(faults_in_sampling_are_found),
        scratch_test(secrets_in_what_a_seat_is_shown_are_found),
        scratch_test(secrets_in_events_are_found),
        scratch_test(faults_that_agree_do_not_hide_each_other),
        scratch_test(secrets_of_the_deal_are_held_without_conceal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
