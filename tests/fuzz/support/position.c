#include "tests/fuzz/support/position.h"

#include "tests/fuzz/support/findings.h"

#include <stdlib.h>

void fuzz_require_saving(pt_context *context, const pt_state *state)
{
    pt_error error = {0};
    pt_state *loaded = pt_state_create(context);
    json_t *saved = pt_save(context, state);
    fuzz_require(loaded && saved, "a state cannot be saved");
    pt_load(context, saved, loaded, &error);
    fuzz_require_no_error(&error, "loading a state that was just saved");
    json_t *again = pt_save(context, loaded);
    fuzz_require(json_equal(saved, again) && pt_hash(context, state) == pt_hash(context, loaded),
                 "saving and loading changes a state");
    json_decref(again);
    json_decref(saved);
    pt_state_destroy(context, loaded);
}

static void inspect_actions(pt_context *context, const pt_state *state, pt_rng *rng)
{
    int count = pt_actions(context, state, context->scratch);
    fuzz_require(count > 0, "a game that is not over has no action");
    pt_action action = context->scratch[pt_rng_below(rng, (uint32_t)count)];
    pt_action parsed = 0;
    pt_error error = {0};
    pt_text text = {0};
    pt_action_text(context, state, action, &text);
    if (!pt_action_parse(context, state, pt_text_string(&text), &parsed, &error) ||
        parsed != action)
        fuzz_report("the action \"%s\" does not parse back", pt_text_string(&text));
    pt_text_free(&text);
}

static void inspect_seat(pt_context *context, const pt_state *state, int seat, pt_rng *rng)
{
    pt_error error = {0};
    pt_state *sample = pt_state_create(context);
    fuzz_require(sample != NULL, "no memory for a sample");
    pt_sample(context, state, seat, rng, sample);
    pt_invariants(context, sample, &error);
    fuzz_require_no_error(&error, "an invariant of a sample");
    json_t *seen = pt_observe(context, state, seat);
    json_t *imagined = pt_observe(context, sample, seat);
    fuzz_require(json_equal(seen, imagined), "a seat can tell a sample from the true state");
    json_decref(imagined);
    json_decref(seen);
    pt_state_destroy(context, sample);
}

void fuzz_inspect_position(pt_context *context, const pt_state *state, pt_rng *rng)
{
    int seats = context->rules->seats;
    pt_error error = {0};
    pt_invariants(context, state, &error);
    fuzz_require_no_error(&error, "an invariant");
    fuzz_require_saving(context, state);
    if (pt_who(state) != PT_OVER)
        inspect_actions(context, state, rng);
    inspect_seat(context, state, (int)pt_rng_below(rng, (uint32_t)seats), rng);
    double standings[PT_MAX_SEATS];
    pt_evaluate(context, state, standings);
    for (int seat = 0; seat < seats; seat++)
        fuzz_require(standings[seat] >= 0 && standings[seat] <= 1, "a standing is out of range");
}
