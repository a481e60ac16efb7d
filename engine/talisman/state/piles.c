#include "engine/talisman/state/piles.h"

#include "engine/talisman/state/query.h"

void tal_clear_state(const tal_rules *rules, tal_state *state)
{
    memset(state, 0, rules->base.state_size);
    for (int deck = 0; deck < TAL_DECKS; deck++)
        state->deck_sizes[deck] = (uint16_t)rules->base.decks[deck].size;
}

static void take_out(const tal_rules *rules, tal_state *state, int card)
{
    int place = state->cards[card].place;
    if (place == TAL_IN_DECK)
        state->deck_sizes[tal_kind_of(rules, card)->deck]--;
    if (place < TAL_IN_PLAY)
        return;
    uint16_t *link = &state->first[place];
    while (*link != card)
        link = &state->cards[*link].next;
    *link = state->cards[card].next;
    if (tal_is_hand(place))
        state->seats[place - TAL_HANDS].spells--;
}

static void put_in(const tal_rules *rules, tal_state *state, int card, int place)
{
    tal_card *moved = &state->cards[card];
    *moved = (tal_card){.place = (uint8_t)place, .counters = moved->counters};
    if (place == TAL_IN_DECK)
        state->deck_sizes[tal_kind_of(rules, card)->deck]++;
    if (place < TAL_IN_PLAY) {
        moved->counters = 0;
        return;
    }
    uint16_t *link = &state->first[place];
    while (*link && rules->card_ranks[*link] < rules->card_ranks[card])
        link = &state->cards[*link].next;
    moved->next = *link;
    *link = (uint16_t)card;
    if (tal_is_hand(place))
        state->seats[place - TAL_HANDS].spells++;
}

void tal_place_card(const tal_rules *rules, tal_state *state, int card, int place)
{
    take_out(rules, state, card);
    put_in(rules, state, card, place);
}

void tal_refresh_place(const tal_rules *rules, tal_state *state, int place)
{
    tal_view view = {rules, state};
    if (tal_is_holdings(place)) {
        state->seats[place - TAL_HOLDINGS].traits = tal_traits_of(view, place - TAL_HOLDINGS);
    } else if (place == TAL_ON_TABLE) {
        for (int seat = 0; seat < rules->base.seats; seat++)
            state->seats[seat].traits = tal_traits_of(view, seat);
    }
}

void tal_move_card(const tal_rules *rules, tal_state *state, int card, int place)
{
    int from = state->cards[card].place;
    tal_place_card(rules, state, card, place);
    tal_refresh_place(rules, state, from);
    tal_refresh_place(rules, state, place);
}
