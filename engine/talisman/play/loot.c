#include "engine/talisman/play/loot.h"

#include "engine/talisman/play/cards.h"
#include "engine/talisman/play/seats.h"

void tal_offer_loot(tal_view view, int victim, unsigned loot, tal_offers *offers)
{
    const tal_seat *owner = &view.state->seats[victim];
    if (loot >> TAL_LOOT_GOLD & 1 && owner->own[TAL_GOLD])
        tal_offer(offers, tal_action(TAL_TAKE, TAL_NAME_MEASURES + TAL_GOLD));
    if (loot >> TAL_LOOT_SPELL & 1 && owner->spells)
        tal_offer(offers, tal_action(TAL_TAKE, TAL_NAME_MEASURES + TAL_SPELLS));
    TAL_EACH_CARD (card, view.state, TAL_HOLDINGS + victim) {
        bool is_object = tal_kind_of(view.rules, card)->type == TAL_TYPE_OBJECT;
        if (tal_is_possession(view, card) &&
            loot >> (is_object ? TAL_LOOT_OBJECT : TAL_LOOT_FOLLOWER) & 1)
            tal_offer_once(offers, tal_action(TAL_TAKE, view.rules->card_kinds[card]));
    }
}

void tal_take_loot(tal_play *play, int taker, int victim, int name, int cause)
{
    if (name == TAL_NAME_MEASURES + TAL_GOLD) {
        tal_lose(play, victim, TAL_GOLD, 1, cause);
        tal_gain(play, taker, TAL_GOLD, 1, cause);
        return;
    }
    int card = name == TAL_NAME_MEASURES + TAL_SPELLS
                   ? tal_random_spell(play, victim)
                   : tal_find_possession(tal_look(play), victim, name);
    TAL_REPORT(play, TAL_EVENT_STEAL, taker, cause, .other = victim,
               .subject = play->rules->card_kinds[card]);
    tal_give_card(play, taker, card);
}
