/* Dealing the characters. */
#include "engine/talisman/play/cards.h"
#include "engine/talisman/play/seats.h"

/* Fixed characters leave the deck first, so that no other seat is dealt one of them. */
static void deal_characters(tal_play *play)
{
    const tal_rules *rules = play->rules;
    for (int seat = 0; seat < rules->base.seats; seat++) {
        int kind = rules->fixed_characters[seat];
        if (kind) {
            int card = tal_find_in_deck(tal_look(play), kind);
            tal_move_card(rules, play->state, card, TAL_HOLDINGS + seat);
        }
    }
    for (int seat = 0; seat < rules->base.seats; seat++) {
        if (!rules->fixed_characters[seat])
            tal_draw(play, TAL_DECK_CHARACTERS, seat, TAL_HOLDINGS + seat, TAL_RULE_SETUP);
    }
}

void tal_start_game(tal_play *play)
{
    tal_state *state = play->state;
    tal_clear_state(play->rules, state);
    deal_characters(play);
    for (int seat = 0; seat < play->rules->base.seats; seat++) {
        state->seats[seat].dealt = state->seats[seat].traits.character;
        tal_enter_play(play, seat, TAL_RULE_SETUP);
    }
    state->base.round = 1;
    tal_push(play, TAL_STEP_TURN_BEGIN, 0);
}
