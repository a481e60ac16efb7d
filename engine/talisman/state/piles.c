#include "engine/talisman/state/piles.h"

#include "engine/talisman/state/query.h"

void tal_clear_state(const tal_rules *rules, tal_state *state)
{
    memset(state, 0, rules->base.state_size);
    for (int deck = 0; deck < TAL_DECKS; deck++)
        state->deck_sizes[deck] = (uint16_t)rules->base.decks[deck].size;
}

void tal_refresh_hand_timings(const tal_rules *rules, tal_state *state, int seat)
{
    uint8_t timings = 0;
    TAL_EACH_CARD (card, state, TAL_HANDS + seat)
        timings |= tal_kind_of(rules, card)->use.timings;
    state->seats[seat].hand_timings = timings;
}

static void count_spells(const tal_rules *rules, tal_state *state, int seat, int change)
{
    int spells = state->seats[seat].spells + change;
    state->seats[seat].spells = (uint16_t)spells;
    state->spellbearers &= (uint8_t) ~(1U << seat);
    state->spellbearers |= (uint8_t)((spells > 0) << seat);
    tal_refresh_hand_timings(rules, state, seat);
    tal_unsettle(state, seat);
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
        count_spells(rules, state, place - TAL_HANDS, -1);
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
        count_spells(rules, state, place - TAL_HANDS, 1);
}

void tal_place_card(const tal_rules *rules, tal_state *state, int card, int place)
{
    take_out(rules, state, card);
    put_in(rules, state, card, place);
}

static void refresh_seat(const tal_rules *rules, tal_state *state, int seat)
{
    state->seats[seat].traits = tal_traits_of((tal_view){rules, state}, seat);
    tal_unsettle(state, seat);
}

void tal_refresh_place(const tal_rules *rules, tal_state *state, int place)
{
    if (tal_is_holdings(place)) {
        refresh_seat(rules, state, place - TAL_HOLDINGS);
    } else if (place == TAL_ON_TABLE) {
        for (int seat = 0; seat < rules->base.seats; seat++)
            refresh_seat(rules, state, seat);
    }
}

void tal_move_card(const tal_rules *rules, tal_state *state, int card, int place)
{
    int from = state->cards[card].place;
    tal_place_card(rules, state, card, place);
    if (from >= TAL_ON_TABLE && from < TAL_HANDS)
        tal_refresh_place(rules, state, from);
    if (place < TAL_ON_TABLE || place >= TAL_HANDS || place == from)
        return;
    /* Most cards only add to what a seat has; a ward may also shut out what lies on the table. */
    const tal_traits *traits = &tal_kind_of(rules, card)->traits;
    if (tal_is_holdings(place) && !traits->wards && !traits->character) {
        tal_add_traits(&state->seats[place - TAL_HOLDINGS].traits, traits);
        tal_unsettle(state, place - TAL_HOLDINGS);
    } else {
        tal_refresh_place(rules, state, place);
    }
}
