/* Where each card may be, and what it may bear there. */
#include "engine/talisman/state/check.h"

#include "engine/talisman/play/cards.h"
#include "engine/talisman/state/odds.h"
#include "engine/talisman/state/piles.h"

/* The functions that end in _fault return what is wrong with a card, to follow its name, or NULL.
 */

static bool can_lie_on_board(const tal_kind *kind)
{
    return kind->deck == TAL_DECK_ADVENTURE || kind->deck == TAL_DECK_PURCHASE;
}

static bool can_be_owned(const tal_kind *kind)
{
    return kind->type == TAL_TYPE_OBJECT || kind->type == TAL_TYPE_FOLLOWER ||
           kind->type == TAL_TYPE_CHARACTER || kind->type == TAL_TYPE_QUEST;
}

static bool is_uncast_spell(tal_view view, int card)
{
    int place = view.state->cards[card].place;
    return tal_kind_of(view.rules, card)->type == TAL_TYPE_SPELL &&
           (tal_is_hand(place) || place == TAL_ON_CARD);
}

static bool is_over(const tal_state *state)
{
    return state->status != TAL_PLAYING;
}

static bool is_visited(const tal_state *state, int space)
{
    return tal_is_being_visited(state, space) || is_over(state);
}

static bool will_be_put_away(const tal_state *state, int card)
{
    for (int i = 0; i < state->depth; i++) {
        int step = state->frames[i].step;
        bool resolves = step == TAL_STEP_CAST_ANSWERS || step == TAL_STEP_CAST_RESOLVE ||
                        step == TAL_STEP_TRIAL || step == TAL_STEP_PUT_AWAY;
        if (resolves && state->frames[i].card == card)
            return true;
    }
    return is_over(state);
}

static const char *in_play_fault(tal_view view, int card)
{
    int type = tal_kind_of(view.rules, card)->type;
    if (type != TAL_TYPE_SPELL && type != TAL_TYPE_TRIAL)
        return "is neither a spell nor a trial";
    return will_be_put_away(view.state, card) ? NULL : "is not being cast or faced";
}

static const char *held_fault(tal_view view, int card)
{
    const tal_card *cards = view.state->cards;
    const tal_kind *kind = tal_kind_of(view.rules, card);
    if (!can_lie_on_board(kind) && kind->type != TAL_TYPE_SPELL)
        return "cannot be held by a card";
    for (int depth = 0; cards[card].place == TAL_ON_CARD; depth++) {
        card = cards[card].holder;
        if (depth == view.rules->card_end)
            return "is held by cards that hold each other";
        if (!card || card >= view.rules->card_end || cards[card].place < TAL_IN_PLAY)
            return "is held by a card that is out of play";
        if (is_uncast_spell(view, card))
            return "is held by a spell that has not been cast";
    }
    return NULL;
}

static const char *hand_fault(tal_view view, int card)
{
    const tal_card *spell = &view.state->cards[card];
    unsigned everyone = (1U << view.rules->base.seats) - 1;
    if (tal_kind_of(view.rules, card)->type != TAL_TYPE_SPELL)
        return "is not a spell";
    if (spell->known & ~everyone || !(spell->known >> (spell->place - TAL_HANDS) & 1))
        return "must be known to its owner, and only to seats in the game";
    return NULL;
}

static const char *place_fault(tal_view view, int card)
{
    const tal_kind *kind = tal_kind_of(view.rules, card);
    int place = view.state->cards[card].place;
    bool lingers = tal_is_marked(view.state, card, TAL_MARK_LINGERING);
    if (place == TAL_IN_PLAY)
        return in_play_fault(view, card);
    if (place == TAL_ON_CARD)
        return held_fault(view, card);
    if (tal_is_hand(place))
        return hand_fault(view, card);
    if (place >= TAL_BOARD)
        return can_lie_on_board(kind) ? NULL : "cannot lie on the board";
    if (lingers || (tal_is_holdings(place) && can_be_owned(kind)))
        return NULL;
    return "can be here only while it lingers, with \"turns_left\"";
}

static bool may_be_declared(const tal_state *state, const tal_kind *kind, int seat)
{
    if (kind->slot == TAL_NO_SLOT)
        return false;
    return is_over(state) || (tal_side_of(&state->battle, seat) >= 0 &&
                              tal_top(state)->step != TAL_STEP_BATTLE_STAT &&
                              kind->battles >> state->battle.stat & 1);
}

static unsigned marks_allowed_in_holdings(tal_view view, int card, int seat)
{
    const tal_kind *kind = tal_kind_of(view.rules, card);
    if (tal_is_marked(view.state, card, TAL_MARK_LINGERING) && kind->type != TAL_TYPE_CHARACTER)
        return TAL_MARK_LINGERING;
    unsigned marks = view.state->turn.cards_used ? TAL_MARK_USED : 0;
    return may_be_declared(view.state, kind, seat) ? marks | TAL_MARK_DECLARED : marks;
}

static unsigned marks_allowed(tal_view view, int card)
{
    const tal_kind *kind = tal_kind_of(view.rules, card);
    int place = view.state->cards[card].place;
    if (tal_is_holdings(place))
        return marks_allowed_in_holdings(view, card, place - TAL_HOLDINGS);
    if (place >= TAL_BOARD && is_visited(view.state, place - TAL_BOARD))
        return kind->disposition == TAL_FIGHT ? TAL_MARK_MET | TAL_MARK_FOE : TAL_MARK_MET;
    return place == TAL_ON_TABLE && kind->type != TAL_TYPE_CHARACTER ? TAL_MARK_LINGERING : 0;
}

static const char *marks_fault(tal_view view, int card)
{
    const tal_card *face = &view.state->cards[card];
    unsigned stray = face->marks ? face->marks & ~marks_allowed(view, card) : 0;
    if (stray & TAL_MARK_LINGERING)
        return "cannot linger here";
    if (stray & TAL_MARK_FOE)
        return "can be marked \"foe\" only as an enemy on a space that is being visited";
    if (stray & TAL_MARK_MET)
        return "can be marked \"met\" only on a space that is being visited";
    if (stray & TAL_MARK_DECLARED)
        return "can be marked \"declared\" only as gear that suits a battle of its owner";
    if (stray)
        return "can be marked \"used\" only as a seat's own card, in the turn of its use";
    if (face->marks & TAL_MARK_LINGERING && (!face->turns_left || face->turns_left > TAL_MAX_VALUE))
        return "has turns left that are out of range";
    return NULL;
}

static const char *card_fault(tal_view view, int card)
{
    const tal_card *face = &view.state->cards[card];
    if (face->place < TAL_IN_PLAY) {
        if (face->marks | face->known | face->counters | face->next | face->holder)
            return "bears something, though it is out of play";
        bool is_stock = tal_kind_of(view.rules, card)->deck == TAL_DECK_PURCHASE;
        return is_stock && face->place == TAL_DISCARDED ? "goes back into stock instead" : NULL;
    }
    if (face->counters > TAL_MAX_AMOUNT)
        return "has too many counters";
    if (face->counters && is_uncast_spell(view, card))
        return "can have no counters until it is cast";
    const char *fault = place_fault(view, card);
    return fault ? fault : marks_fault(view, card);
}

bool tal_check_cards(tal_view view, pt_error *error)
{
    for (int card = 1; card < view.rules->card_end; card++) {
        const char *fault = card_fault(view, card);
        if (!fault)
            continue;
        tal_breach(error, "%s %s", tal_card_label(view.rules, card).text, fault);
        return tal_blame(error, "%s",
                         tal_place_path(view.rules, view.state->cards[card].place).text);
    }
    return true;
}
