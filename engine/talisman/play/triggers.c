/* Running a seat's triggered abilities, one at a time. Their effects may add or remove cards, so
 * the frame keeps its place by card number, not by a link in a list. */
#include "engine/talisman/parts/reach.h"
#include "engine/talisman/play/play.h"

/* The index of a card's first ability from `from` on that fires, or -1. */
static int first_to_fire(tal_view view, const tal_frame *frame, int card, int from)
{
    const tal_kind *kind = tal_kind_of(view.rules, card);
    for (int i = from; i < kind->ability_count; i++) {
        const tal_ability *ability = &kind->abilities[i];
        if (ability->hook == frame->count && tal_holds(view, ability->when, frame->seat, card))
            return i;
    }
    return -1;
}

/* Moves the frame to the next ability that fires, if there is one. */
static bool advance(tal_view view, tal_frame *frame)
{
    int next = 0;
    int next_ability = 0;
    TAL_EACH_SOURCE (card, view, frame->seat, frame->count) {
        if (card < frame->card || (next && card > next))
            continue;
        int ability = first_to_fire(view, frame, card, card == frame->card ? frame->at : 0);
        if (ability >= 0) {
            next = card;
            next_ability = ability;
        }
    }
    frame->card = (uint16_t)next;
    frame->at = (uint16_t)next_ability;
    return next != 0;
}

static bool is_moot(const tal_state *state, const tal_frame *frame)
{
    if (!tal_is_alive(&state->seats[frame->seat]))
        return true;
    return frame->count == TAL_LOSING_LIFE && tal_find_wound(state, frame->seat) < 0;
}

static void fire_next(tal_play *play, tal_frame *frame)
{
    if (is_moot(play->state, frame) || !advance(tal_look(play), frame)) {
        tal_pop(play);
        return;
    }
    if (PT_UNLIKELY(play->reporting))
        tal_reach_ability(play, play->rules->card_kinds[frame->card], frame->at);
    const tal_ability *ability = &tal_kind_of(play->rules, frame->card)->abilities[frame->at++];
    tal_start_effects(play, ability->effects, frame->seat, frame->other, frame->card);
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
