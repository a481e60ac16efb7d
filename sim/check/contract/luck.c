#include "sim/check/contract/luck.h"

static int deal_die(void *user, pt_chance *chance, int seat, int sides)
{
    pt_luck *luck = user;
    int face = pt_chance_own_die(chance, seat, sides);
    if (luck->uses++ != luck->changed || sides < 2)
        return face;
    int other = 1 + (int)pt_rng_below(&luck->rng, (uint32_t)sides - 1);
    return other + (other >= face);
}

static bool was_drawn(const pt_luck *luck, int deck, int card)
{
    for (int i = 0; i < luck->drawn_count; i++) {
        if (luck->drawn[i].deck == deck && luck->drawn[i].card == card)
            return true;
    }
    return false;
}

/* Another copy of the same card would be no change that any event tells of. */
static int pick_other_card(pt_luck *luck, int deck, const pt_draw_pile *pile, int own)
{
    const pt_deck *cards = &luck->rules->decks[deck];
    int picked = own;
    uint32_t seen = 0;
    for (int card = 0; card < cards->size; card++) {
        if (pt_pile_holds(pile, card) && !was_drawn(luck, deck, card) &&
            strcmp(cards->card_ids[card], cards->card_ids[own]) != 0 &&
            pt_rng_below(&luck->rng, ++seen) == 0)
            picked = card;
    }
    return picked;
}

static int deal_card(void *user, pt_chance *chance, int deck, const pt_draw_pile *pile)
{
    pt_luck *luck = user;
    int card = pt_chance_own_draw(chance, deck, pile);
    if (luck->changed == PT_LUCK_UNCHANGED && luck->drawn_count < PT_LUCK_DRAWS_KEPT) {
        luck->drawn[luck->drawn_count].deck = deck;
        luck->drawn[luck->drawn_count++].card = card;
    }
    return luck->uses++ == luck->changed ? pick_other_card(luck, deck, pile, card) : card;
}

pt_dealer pt_luck_dealer(pt_luck *luck, int changed)
{
    luck->changed = changed;
    luck->uses = 0;
    return (pt_dealer){.die = deal_die, .draw = deal_card, .user = luck};
}
