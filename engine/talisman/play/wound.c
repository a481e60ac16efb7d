/* Losing lives: the tries to save them, and death. */
#include "engine/talisman/play/cards.h"
#include "engine/talisman/play/loot.h"
#include "engine/talisman/play/seats.h"
#include "engine/talisman/play/windows.h"

static void bequeath(tal_play *play, int seat, int heir)
{
    tal_state *state = play->state;
    tal_gain(play, heir, TAL_GOLD, state->seats[seat].own[TAL_GOLD], TAL_RULE_DEATH);
    state->seats[seat].own[TAL_GOLD] = 0;
    for (int card = state->first[TAL_HOLDINGS + seat]; card;) {
        int next = state->cards[card].next;
        if (tal_is_possession(tal_look(play), card))
            tal_take_loot(play, heir, seat, play->rules->card_kinds[card], TAL_RULE_DEATH);
        card = next;
    }
}

/* The character stays, dead, until the turn ends. */
static void die(tal_play *play, const tal_frame *wound)
{
    tal_state *state = play->state;
    int seat = wound->seat;
    tal_count(play, seat, TAL_COUNT_DEATHS, wound->at);
    tal_unsettle(state, seat);
    TAL_REPORT(play, TAL_EVENT_DEATH, seat, wound->at,
               .subject = play->rules->spaces[state->seats[seat].space].name);
    if (wound->other != TAL_NOBODY && wound->other != seat &&
        tal_is_alive(&state->seats[wound->other]))
        bequeath(play, seat, wound->other);
    tal_drop_everything(play, seat);
    while (state->first[TAL_HANDS + seat]) {
        int spell = state->first[TAL_HANDS + seat];
        TAL_REPORT(play, TAL_EVENT_GIVE_UP, seat, TAL_RULE_DEATH,
                   .subject = play->rules->card_kinds[spell]);
        tal_discard(play, spell);
    }
    if (seat == state->active)
        state->turn.again = false;
}

static void suffer(tal_play *play, tal_frame *frame)
{
    tal_state *state = play->state;
    tal_seat *victim = &state->seats[frame->seat];
    int lives = pt_min(frame->count, victim->own[TAL_LIVES]);
    if (lives) {
        victim->own[TAL_LIVES] = (int16_t)(victim->own[TAL_LIVES] - lives);
        for (int i = 0; i < lives; i++)
            tal_count(play, frame->seat, TAL_COUNT_LIVES_LOST,
                      play->rules->spaces[victim->space].name);
        TAL_REPORT(play, TAL_EVENT_LOSE_LIVES, frame->seat, frame->at,
                   .subject = TAL_NAME_MEASURES + TAL_LIVES,
                   .values = {lives, victim->own[TAL_LIVES]});
        if (frame->seat == state->active) {
            state->turn.over = true;
            tal_cancel_effects(state, frame->seat);
        }
        if (!tal_is_alive(victim))
            die(play, frame);
    }
    tal_pop(play);
}

static void open_window(tal_play *play, tal_frame *frame)
{
    frame->step = TAL_STEP_WOUND;
    if (frame->count)
        tal_start_window(play, TAL_IN_LOSING_LIFE, frame->seat);
    if (tal_is_top(play, frame))
        suffer(play, frame);
}

void tal_start_wound(tal_play *play, int seat, int lives, int cause, int heir)
{
    tal_frame *frame = tal_push(play, TAL_STEP_WOUND_WINDOW, seat);
    frame->count = (uint8_t)lives;
    frame->at = (uint16_t)cause;
    frame->other = (uint8_t)heir;
    tal_start_trigger(play, TAL_LOSING_LIFE, seat, heir);
}

const tal_step tal_step_wound_window = {
    .run = open_window,
    .at = TAL_AT_NAME,
    .max_count = TAL_MAX_AMOUNT,
};
const tal_step tal_step_wound = {.run = suffer, .at = TAL_AT_NAME, .max_count = TAL_MAX_AMOUNT};
