/* That no card is lost or doubled. */
#include "engine/talisman/state/check.h"

#include "engine/talisman/state/piles.h"

static bool place_exists(const tal_rules *rules, int place)
{
    if (tal_is_holdings(place))
        return place - TAL_HOLDINGS < rules->base.seats;
    if (tal_is_hand(place))
        return place - TAL_HANDS < rules->base.seats;
    return place < TAL_BOARD + rules->space_count;
}

/* Counts the cards that say they are in each place. */
static bool check_deck(tal_view view, int deck, uint16_t *sizes, pt_error *error)
{
    const tal_rules *rules = view.rules;
    sizes[TAL_IN_DECK] = 0;
    for (int card = rules->first_cards[deck]; card < rules->first_cards[deck + 1]; card++) {
        int place = view.state->cards[card].place;
        if (!place_exists(rules, place))
            return tal_breach(error, "%s is in no place", tal_card_label(rules, card).text);
        sizes[place]++;
    }
    return sizes[TAL_IN_DECK] == view.state->deck_sizes[deck] ||
           tal_breach(error, "the %s deck has %d cards, but its size is %d", tal_deck_words[deck],
                      sizes[TAL_IN_DECK], view.state->deck_sizes[deck]);
}

/* A list of `size` cards that all belong there, and that then ends, has each of them once. */
static bool check_list(tal_view view, int place, int size, pt_error *error)
{
    const tal_rules *rules = view.rules;
    int last = 0;
    int length = 0;
    TAL_EACH_CARD (card, view.state, place) {
        if (card >= rules->card_end || view.state->cards[card].place != place)
            return tal_breach(error, "this list has a card that is elsewhere");
        if (++length > size)
            return tal_breach(error, "%s is listed twice", tal_card_label(rules, card).text);
        if (last && rules->card_ranks[card] < rules->card_ranks[last])
            return tal_breach(error, "%s is out of order", tal_card_label(rules, card).text);
        last = card;
    }
    if (length < size)
        return tal_breach(error, "%d of the %d cards here are listed", length, size);
    if (tal_is_hand(place) && view.state->seats[place - TAL_HANDS].spells != size)
        return tal_breach(error, "the hand's size is %d, but is counted as %d", size,
                          view.state->seats[place - TAL_HANDS].spells);
    return true;
}

bool tal_check_piles(tal_view view, pt_error *error)
{
    uint16_t sizes[TAL_PLACES] = {0};
    for (int deck = 0; deck < TAL_DECKS; deck++) {
        if (!check_deck(view, deck, sizes, error))
            return false;
    }
    for (int place = TAL_IN_PLAY; place < TAL_BOARD + view.rules->space_count; place++) {
        if (!check_list(view, place, sizes[place], error))
            return tal_blame(error, "%s", tal_place_path(view.rules, place).text);
    }
    return true;
}
