/* Running a seat's triggered abilities, one at a time. Their effects may add or remove cards, so
 * the frame keeps its place by card number, not by a link in a list. */
#include "engine/talisman/play/play.h"

/* The source with the lowest number from `from` on, or 0. */
static int next_source(tal_view view, const tal_frame *frame, int from)
{
    int next = 0;
    TAL_EACH_SOURCE (card, view, frame->seat, frame->count) {
        if (card >= from && (!next || card < next))
            next = card;
    }
    return next;
}

/* Moves the frame past the next ability that fires, and returns that ability, or NULL. */
static const tal_ability *advance(tal_view view, tal_frame *frame)
{
    for (int card = next_source(view, frame, frame->card); card;
         card = next_source(view, frame, card + 1)) {
        const tal_kind *kind = tal_kind_of(view.rules, card);
        for (int i = card == frame->card ? frame->at : 0; i < kind->ability_count; i++) {
            const tal_ability *ability = &kind->abilities[i];
            if (ability->hook == frame->count &&
                tal_holds(view, ability->when, frame->seat, card)) {
                frame->card = (uint16_t)card;
                frame->at = (uint16_t)(i + 1);
                return ability;
            }
        }
    }
    return NULL;
}

static bool is_moot(const tal_state *state, const tal_frame *frame)
{
    if (!tal_is_alive(&state->seats[frame->seat]))
        return true;
    return frame->count == TAL_LOSING_LIFE && tal_find_wound(state, frame->seat) < 0;
}

static void fire_next(tal_play *play, tal_frame *frame)
{
    const tal_ability *ability =
        is_moot(play->state, frame) ? NULL : advance(tal_look(play), frame);
    if (ability)
        tal_start_effects(play, ability->effects, frame->seat, frame->other, frame->card);
    else
        tal_pop(play);
}

void tal_push_trigger(tal_play *play, int hook, int seat, int other)
{
    tal_frame *frame = tal_push(play, TAL_STEP_TRIGGER, seat);
    frame->count = (uint8_t)hook;
    frame->other = (uint8_t)other;
    /* Most triggers have a condition that fails; those that fire are tried afresh in their turn. */
    tal_frame trial = *frame;
    if (!advance(tal_look(play), &trial))
        tal_pop(play);
}

const tal_step tal_step_trigger = {.run = fire_next, .max_count = TAL_LOSING_LIFE};
