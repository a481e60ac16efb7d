/* Meeting a space, and then its cards in order of priority. */
#include "engine/talisman/play/cards.h"
#include "engine/talisman/play/seats.h"

static bool goes_on(const tal_state *state, const tal_frame *frame)
{
    return !state->turn.over && state->seats[frame->seat].space == frame->at;
}

static void leave(tal_play *play, const tal_frame *frame)
{
    tal_state *state = play->state;
    int space = frame->at;
    if (state->gold_on[space] && goes_on(state, frame) && !state->seats[frame->seat].toad_turns) {
        tal_gain(play, frame->seat, TAL_GOLD, state->gold_on[space],
                 play->rules->spaces[space].name);
        state->gold_on[space] = 0;
    }
    tal_pop(play);
    /* Teleports can lead back to a space whose first visit is still on the stack. */
    if (state->first[TAL_BOARD + space] && !tal_is_being_visited(state, space)) {
        TAL_EACH_CARD (card, state, TAL_BOARD + space)
            state->cards[card].marks = 0;
    }
}

static void dispose(tal_play *play, tal_frame *frame)
{
    int card = frame->card;
    tal_go_to(frame, TAL_STEP_VISIT_CARDS);
    frame->card = 0;
    if (play->state->cards[card].place == TAL_BOARD + frame->at &&
        tal_kind_of(play->rules, card)->disposition == TAL_DISCARD)
        tal_discard(play, card);
}

/* A toad leaves it lying, and its effects with it. */
static bool pick_up(tal_play *play, int seat, int card)
{
    int name = play->rules->card_kinds[card];
    if (tal_seat_at(play, seat)->toad_turns)
        return false;
    TAL_REPORT(play, TAL_EVENT_TAKE, seat, name, .subject = name);
    tal_give_card(play, seat, card);
    return true;
}

static void meet_card(tal_play *play, tal_frame *frame)
{
    int card = frame->card;
    int name = play->rules->card_kinds[card];
    const tal_kind *kind = &play->rules->kinds[name];
    bool met = !frame->count && tal_holds(tal_look(play), kind->when, frame->seat, card);
    if (!met && !frame->count)
        TAL_REPORT(play, TAL_EVENT_PASS_BY, frame->seat, TAL_RULE_TURN, .subject = name);
    tal_go_to(frame, TAL_STEP_VISIT_DISPOSE);
    if (met && kind->disposition == TAL_KEEP)
        met = pick_up(play, frame->seat, card);
    else if (met && kind->disposition == TAL_FIGHT)
        play->state->cards[card].marks |= TAL_MARK_FOE;
    else if (met)
        TAL_REPORT(play, TAL_EVENT_MEET, frame->seat, name, .subject = name);
    if (met)
        tal_start_effects(play, kind->effects, frame->seat, TAL_NOBODY, card);
    if (tal_is_top(play, frame))
        dispose(play, frame);
}

/* Once one enemy has been faced, the others of its type come next, whatever their priority. */
static int next_card(tal_view view, int space, const tal_kind **foe)
{
    *foe = NULL;
    TAL_EACH_CARD (card, view.state, TAL_BOARD + space) {
        if (tal_is_marked(view.state, card, TAL_MARK_FOE))
            *foe = tal_kind_of(view.rules, card);
    }
    TAL_EACH_CARD (card, view.state, TAL_BOARD + space) {
        if (!tal_is_marked(view.state, card, TAL_MARK_MET) &&
            (!*foe || tal_kind_of(view.rules, card)->type == (*foe)->type))
            return card;
    }
    return 0;
}

static void meet_cards(tal_play *play, tal_frame *frame)
{
    while (goes_on(play->state, frame)) {
        const tal_kind *foe;
        int card = next_card(tal_look(play), frame->at, &foe);
        if (!card && !foe)
            break;
        if (card) {
            play->state->cards[card].marks |= TAL_MARK_MET;
            frame->card = (uint16_t)card;
            tal_go_to(frame, TAL_STEP_VISIT_CARD);
            if (!tal_kind_of(play->rules, card)->shared)
                tal_start_immunity_check(play, frame, frame->seat, play->rules->card_kinds[card]);
        } else {
            tal_start_card_battle(play, tal_enemy_stat(foe));
        }
        if (tal_is_top(play, frame))
            meet_card(play, frame);
        if (!tal_is_top(play, frame) || play->state->status != TAL_PLAYING)
            return;
    }
    leave(play, frame);
}

static void meet_space(tal_play *play, tal_frame *frame)
{
    bool ignored = frame->count;
    tal_go_to(frame, TAL_STEP_VISIT_CARDS);
    if (!ignored)
        tal_start_effects(play, play->rules->spaces[frame->at].effects, frame->seat, TAL_NOBODY, 0);
    if (tal_is_top(play, frame))
        meet_cards(play, frame);
}

void tal_start_visit(tal_play *play)
{
    tal_state *state = play->state;
    int space = state->seats[state->active].space;
    state->turn.moved = true;
    if (state->turn.over || state->turn.visits >= play->rules->constants.visits_per_turn)
        return;
    state->turn.visits++;
    tal_count(play, state->active, TAL_COUNT_VISITS, play->rules->spaces[space].name);
    tal_frame *frame = tal_push(play, TAL_STEP_VISIT_SPACE, state->active);
    frame->at = (uint16_t)space;
    tal_start_immunity_check(play, frame, state->active, play->rules->spaces[space].name);
    if (tal_is_top(play, frame))
        meet_space(play, frame);
}

const tal_step tal_step_visit_space = {.run = meet_space, .at = TAL_AT_SPACE, .max_count = 1};
const tal_step tal_step_visit_cards = {.run = meet_cards, .at = TAL_AT_SPACE};
const tal_step tal_step_visit_card = {.run = meet_card, .at = TAL_AT_SPACE, .max_count = 1};
const tal_step tal_step_visit_dispose = {.run = dispose, .at = TAL_AT_SPACE};
