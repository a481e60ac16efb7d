/* The end of a turn: what wears off, new characters for the dead, and the limits on what is held.
 */
#include "engine/talisman/play/cards.h"
#include "engine/talisman/play/seats.h"

static bool has_too_many_objects(const tal_rules *rules, const tal_seat *seat)
{
    return seat->traits.objects > tal_carry_limit(rules, seat);
}

static bool has_too_many_spells(const tal_rules *rules, const tal_seat *seat)
{
    return seat->spells && !seat->toad_turns && seat->spells > tal_spell_limit(rules, seat);
}

static void offer_drops(tal_view view, const tal_frame *frame, tal_offers *offers)
{
    bool objects = has_too_many_objects(view.rules, &view.state->seats[frame->seat]);
    TAL_EACH_CARD (card, view.state, (objects ? TAL_HOLDINGS : TAL_HANDS) + frame->seat) {
        bool is_object =
            tal_kind_of(view.rules, card)->type == TAL_TYPE_OBJECT && tal_is_possession(view, card);
        if (!objects || is_object)
            tal_offer_once(offers, tal_action(TAL_DROP, view.rules->card_kinds[card]));
    }
}

static void drop(tal_play *play, tal_frame *frame, pt_action action)
{
    int seat = frame->seat;
    int kind = tal_object_of(action);
    tal_pop(play);
    if (play->rules->kinds[kind].type == TAL_TYPE_SPELL) {
        TAL_REPORT(play, TAL_EVENT_GIVE_UP, seat, TAL_RULE_LIMITS, .subject = kind);
        tal_discard(play, tal_spell_to_show(tal_look(play), seat, kind));
    } else {
        tal_drop_card(play, seat, tal_find_possession(tal_look(play), seat, kind));
    }
}

/* A card loses its marks when it moves, so only holdings can bear this one. */
static void forget_uses(tal_play *play)
{
    for (int seat = 0; seat < play->rules->base.seats; seat++) {
        TAL_EACH_CARD (card, play->state, TAL_HOLDINGS + seat)
            play->state->cards[card].marks &= (uint8_t)~TAL_MARK_USED;
    }
}

static void pass_the_turn(tal_play *play, tal_frame *frame)
{
    tal_state *state = play->state;
    if (state->turn.cards_used)
        forget_uses(play);
    if (!state->turn.again) {
        state->active = (uint8_t)tal_seat_after(play->rules, state->active, 1);
        pt_raise(&state->base.round, state->active == 0);
    }
    state->turn = (tal_turn){0};
    frame->seat = state->active;
    tal_go_to(frame, TAL_STEP_TURN_BEGIN);
}

static void settle(tal_play *play, tal_frame *frame)
{
    tal_state *state = play->state;
    while (state->unsettled) {
        int seat = pt_lowest_bit(state->unsettled);
        tal_seat *player = &state->seats[seat];
        player->casts = 0;
        if (!tal_is_alive(player))
            tal_replace_character(play, seat);
        if (has_too_many_objects(play->rules, player) || has_too_many_spells(play->rules, player)) {
            tal_push(play, TAL_STEP_DROP, seat);
            return;
        }
        state->unsettled &= (uint8_t) ~(1U << seat);
    }
    pass_the_turn(play, frame);
}

static void wear_off(tal_play *play, int place)
{
    tal_state *state = play->state;
    for (int card = state->first[place]; card;) {
        int next = state->cards[card].next;
        if (tal_is_marked(state, card, TAL_MARK_LINGERING) && !--state->cards[card].turns_left) {
            int name = play->rules->card_kinds[card];
            TAL_REPORT(play, TAL_EVENT_WEAR_OFF, state->active, name, .subject = name);
            tal_discard(play, card);
        }
        card = next;
    }
}

static void tidy(tal_play *play, tal_frame *frame)
{
    tal_seat *player = tal_seat_at(play, frame->seat);
    const tal_space *space = &play->rules->spaces[player->space];
    if (space->thrown_to != TAL_NOWHERE && tal_is_alive(player))
        tal_teleport(play, frame->seat, space->thrown_to, space->name);
    if (player->toad_turns && !--player->toad_turns) {
        TAL_REPORT(play, TAL_EVENT_TOAD_OVER, frame->seat, TAL_RULE_TURN);
        tal_refresh_place(play->rules, play->state, TAL_HOLDINGS + frame->seat);
    }
    if (player->traits.lingering)
        wear_off(play, TAL_HOLDINGS + frame->seat);
    if (play->state->first[TAL_ON_TABLE])
        wear_off(play, TAL_ON_TABLE);
    tal_go_to(frame, TAL_STEP_TURN_SETTLE);
    settle(play, frame);
}

static void end(tal_play *play, tal_frame *frame)
{
    play->state->turn.moved = true;
    tal_go_to(frame, TAL_STEP_TURN_TIDY);
    tal_start_trigger(play, TAL_AFTER_TURN, frame->seat, TAL_NOBODY);
    if (tal_is_top(play, frame))
        tidy(play, frame);
}

const tal_step tal_step_turn_end = {.run = end};
const tal_step tal_step_turn_tidy = {.run = tidy};
const tal_step tal_step_turn_settle = {.run = settle};
const tal_step tal_step_drop = {.offer = offer_drops, .answer = drop};
