#include "engine/talisman/play/seats.h"

#include "engine/talisman/play/cards.h"

void tal_gain(tal_play *play, int seat, int measure, int amount, int cause)
{
    int16_t *own = &tal_seat_at(play, seat)->own[measure];
    amount = pt_min(amount, TAL_MAX_VALUE - *own);
    if (amount <= 0)
        return;
    *own = (int16_t)(*own + amount);
    if (measure == TAL_CRAFT) /* a pack's spell limit may fall as craft rises */
        tal_unsettle(play->state, seat);
    TAL_REPORT(play, measure == TAL_LIVES ? TAL_EVENT_GAIN_LIVES : TAL_EVENT_GAIN, seat, cause,
               .subject = TAL_NAME_MEASURES + measure, .values = {amount, *own});
}

void tal_lose(tal_play *play, int seat, int measure, int amount, int cause)
{
    tal_seat *loser = tal_seat_at(play, seat);
    const tal_kind *character = &play->rules->kinds[loser->traits.character];
    int floor = measure < TAL_STATS ? character->stats[measure] : 0;
    amount = pt_min(amount, loser->own[measure] - floor);
    if (amount <= 0)
        return;
    loser->own[measure] = (int16_t)(loser->own[measure] - amount);
    tal_unsettle(play->state, seat);
    TAL_REPORT(play, TAL_EVENT_LOSE, seat, cause, .subject = TAL_NAME_MEASURES + measure,
               .values = {amount});
}

void tal_pay(tal_play *play, int seat, int measure, int amount, int cause)
{
    int16_t *own = &tal_seat_at(play, seat)->own[measure];
    *own = (int16_t)(*own - amount);
    if (amount)
        TAL_REPORT(play, TAL_EVENT_PAY, seat, cause, .subject = TAL_NAME_MEASURES + measure,
                   .values = {amount});
}

int tal_turn_ends(const tal_state *state, int seat, int turns)
{
    return seat == state->active && state->turn.moved ? turns + 1 : turns;
}

void tal_cancel_effects(tal_state *state, int seat)
{
    for (int i = 0; i < state->depth; i++) {
        tal_frame *frame = &state->frames[i];
        if (frame->step == TAL_STEP_EFFECT && frame->seat == seat)
            frame->at = 0;
    }
}

void tal_become_toad(tal_play *play, int seat, int cause)
{
    tal_state *state = play->state;
    int turns = play->rules->constants.toad_turns;
    TAL_REPORT(play, TAL_EVENT_TOAD, seat, cause);
    state->seats[seat].toad_turns = (uint8_t)tal_turn_ends(state, seat, turns);
    tal_drop_everything(play, seat);
}

void tal_teleport(tal_play *play, int seat, int space, int cause)
{
    tal_seat_at(play, seat)->space = (uint8_t)space;
    TAL_REPORT(play, TAL_EVENT_TELEPORT, seat, cause, .subject = play->rules->spaces[space].name);
}

void tal_enter_play(tal_play *play, int seat, int cause)
{
    tal_seat *player = tal_seat_at(play, seat);
    int name = player->traits.character;
    const tal_kind *kind = &play->rules->kinds[name];
    const tal_character *character = kind->character;
    player->own[TAL_STRENGTH] = kind->stats[TAL_STRENGTH];
    player->own[TAL_CRAFT] = kind->stats[TAL_CRAFT];
    player->own[TAL_LIVES] = (int16_t)character->lives;
    player->own[TAL_GOLD] = (int16_t)character->gold;
    player->own[TAL_EXPERIENCE] = 0;
    player->space = (uint8_t)character->start;
    player->alignment = (uint8_t)character->alignment;
    player->missed_turns = 0;
    TAL_REPORT(play, TAL_EVENT_ENTER, seat, cause,
               .subject = play->rules->spaces[character->start].name);
    tal_stock_card(play, tal_find_card(tal_look(play), TAL_HOLDINGS + seat, name), seat);
    for (int i = 0; i < character->gear_count; i++)
        tal_give_from_stock(play, seat, character->gear[i], name);
    tal_draw_spells(play, seat, character->spells, name);
}

void tal_replace_character(tal_play *play, int seat)
{
    tal_state *state = play->state;
    state->seats[seat].toad_turns = 0;
    while (state->first[TAL_HOLDINGS + seat])
        tal_discard(play, state->first[TAL_HOLDINGS + seat]);
    /* The deck cannot be empty: at worst it is refilled with the character just discarded. */
    tal_draw(play, TAL_DECK_CHARACTERS, seat, TAL_HOLDINGS + seat, TAL_RULE_DEATH);
    tal_enter_play(play, seat, TAL_RULE_DEATH);
}
