#include "engine/talisman/play/gear.h"

#include "engine/talisman/play/cards.h"

static void offer_gear(tal_view view, const tal_frame *frame, tal_offers *offers)
{
    TAL_EACH_CARD (card, view.state, TAL_HOLDINGS + frame->seat) {
        const tal_kind *kind = tal_kind_of(view.rules, card);
        if (kind->slot == frame->count && kind->battles >> view.state->battle.stat & 1 &&
            tal_is_possession(view, card) && tal_holds(view, kind->when, frame->seat, card))
            tal_offer_once(offers, tal_action(TAL_DECLARE, view.rules->card_kinds[card]));
    }
    tal_offer(offers, tal_action(TAL_PASS, 0));
}

static void declare(tal_play *play, tal_frame *frame, pt_action action)
{
    int kind = tal_object_of(action);
    if (tal_verb_of(action) == TAL_DECLARE) {
        int card = tal_find_possession(tal_look(play), frame->seat, kind);
        play->state->cards[card].marks |= TAL_MARK_DECLARED;
        TAL_REPORT(play, TAL_EVENT_DECLARE, frame->seat, kind, .subject = kind);
    }
    tal_pop(play);
}

void tal_start_declaring(tal_play *play, int seat, int slot)
{
    tal_frame *frame = tal_push(play, TAL_STEP_DECLARE, seat);
    frame->count = (uint8_t)slot;
    tal_offers offers = {play->scratch, 0};
    offer_gear(tal_look(play), frame, &offers);
    pt_action first = offers.actions[0];
    if (offers.count <= 2 && !play->rules->kinds[tal_object_of(first)].optional)
        declare(play, frame, first);
}

void tal_put_gear_away(tal_state *state, int seat)
{
    if (!state->seats[seat].traits.slots[state->battle.stat])
        return;
    TAL_EACH_CARD (card, state, TAL_HOLDINGS + seat)
        state->cards[card].marks &= (uint8_t)~TAL_MARK_DECLARED;
}

const tal_step tal_step_declare = {
    .offer = offer_gear,
    .answer = declare,
    .max_count = TAL_SLOTS - 1,
};
