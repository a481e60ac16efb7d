/* The interpreter of effects, and the steps that spread them over several seats. */
#include "engine/talisman/parts/reach.h"
#include "engine/talisman/play/ops.h"

static bool has_offers(tal_play *play, const tal_frame *frame, const tal_op *op)
{
    tal_offers offers = {play->scratch, 0};
    tal_op_choices[op->code].offer(tal_look(play), frame, op, &offers);
    return offers.count > 0;
}

static void run_effects(tal_play *play, tal_frame *frame)
{
    while (frame->at && tal_is_alive(tal_seat_at(play, frame->seat))) {
        const tal_op *op = &play->rules->ops[frame->at];
        tal_op_run *run = tal_op_runs[op->code];
        if (PT_UNLIKELY(play->reporting))
            tal_reach_op(play, op);
        if (!run && has_offers(play, frame, op)) {
            frame->step = TAL_STEP_EFFECT_CHOICE;
            return;
        }
        frame->at = op->next;
        if (run)
            run(play, frame, op);
        if (!tal_is_top(play, frame) || play->state->status != TAL_PLAYING)
            return;
    }
    tal_pop(play);
}

void tal_start_effects(tal_play *play, int first, int seat, int other, int card)
{
    if (!first)
        return;
    tal_frame *frame = tal_push(play, TAL_STEP_EFFECT, seat);
    frame->other = (uint8_t)other;
    frame->at = (uint16_t)first;
    frame->card = (uint16_t)card;
    /* A stack that is too deep is left for tal_run to find. */
    if (play->state->depth <= TAL_MAX_FRAMES)
        run_effects(play, frame);
}

static void offer_choice(tal_view view, const tal_frame *frame, tal_offers *offers)
{
    const tal_op *op = &view.rules->ops[frame->at];
    if (op->optional)
        tal_offer(offers, tal_action(TAL_PASS, 0));
    tal_op_choices[op->code].offer(view, frame, op, offers);
}

static void answer_choice(tal_play *play, tal_frame *frame, pt_action action)
{
    const tal_op *op = &play->rules->ops[frame->at];
    const tal_op_choice *choice = &tal_op_choices[op->code];
    bool passed = tal_verb_of(action) == TAL_PASS;
    frame->step = TAL_STEP_EFFECT;
    if (passed || !choice->repeats)
        frame->at = op->next;
    if (!passed)
        choice->answer(play, frame, op, action);
}

static bool is_in_audience(tal_view view, const tal_frame *frame, int audience, int seat)
{
    if (!tal_is_alive(&view.state->seats[seat]))
        return false;
    if (audience == TAL_REGION)
        return tal_region_of(view, seat) == tal_region_of(view, frame->seat);
    return audience == TAL_EVERYONE || seat != frame->seat;
}

/* Goes round the table from the frame's left, so that its own seat comes last. */
static void affect_next(tal_play *play, tal_frame *frame)
{
    const tal_op *op = &play->rules->ops[frame->at];
    if (frame->other == frame->seat) {
        tal_pop(play);
        return;
    }
    int last = frame->other == TAL_NOBODY ? frame->seat : frame->other;
    frame->other = (uint8_t)tal_seat_after(play->rules, last, 1);
    if (!is_in_audience(tal_look(play), frame, op->mode, frame->other))
        return;
    tal_go_to(frame, TAL_STEP_AFFECT_SEAT);
    if (frame->other != frame->seat || tal_kind_of(play->rules, frame->card)->shared)
        tal_start_immunity_check(play, frame, frame->other, op->cause);
}

static void affect_seat(tal_play *play, tal_frame *frame)
{
    bool ignored = frame->count;
    tal_go_to(frame, TAL_STEP_AFFECT_NEXT);
    if (!ignored) {
        int body = play->rules->ops[frame->at].body;
        tal_start_effects(play, body, frame->other, frame->seat, frame->card);
    }
}

const tal_step tal_step_effect = {.run = run_effects, .at = TAL_AT_OP};
const tal_step tal_step_effect_choice = {
    .offer = offer_choice,
    .answer = answer_choice,
    .at = TAL_AT_OP,
};
const tal_step tal_step_affect_next = {.run = affect_next, .at = TAL_AT_OP};
const tal_step tal_step_affect_seat = {.run = affect_seat, .at = TAL_AT_OP, .max_count = 1};
