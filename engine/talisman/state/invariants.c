/* The numbers of a position, and the order in which its other parts are checked. A breach names
 * its place by the path that a saved state has for it. */
#include "engine/talisman/state/invariants.h"

#include "engine/talisman/state/check.h"
#include "engine/talisman/state/query.h"

#include <stdio.h>

bool tal_breach(pt_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    pt_vfail(error, PT_CHECK_FAILED, format, arguments);
    va_end(arguments);
    return false;
}

bool tal_blame(pt_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->path, sizeof error->path, format, arguments);
    va_end(arguments);
    return false;
}

static bool check_range(const char *what, int value, int low, int high, pt_error *error)
{
    return (value >= low && value <= high) ||
           tal_breach(error, "%s is %d, and must be from %d to %d", what, value, low, high);
}

static bool check_seat_number(const tal_rules *rules, const char *what, int seat, pt_error *error)
{
    return check_range(what, seat + 1, 1, rules->base.seats, error);
}

static bool check_progress(tal_view view, pt_error *error)
{
    const tal_state *state = view.state;
    return check_range("the status", state->status, TAL_PLAYING, TAL_ENDLESS, error) &&
           check_range("the round", state->base.round, 1, INT32_MAX, error) &&
           check_range("the turn", state->base.turn, 1, INT32_MAX, error) &&
           check_range("the mask of unsettled seats", state->unsettled, 0,
                       (1 << view.rules->base.seats) - 1, error) &&
           check_seat_number(view.rules, "the active seat", state->active, error) &&
           check_seat_number(view.rules, "the winner", state->winner, error);
}

static bool check_turn(const tal_turn *turn, pt_error *error)
{
    return (check_range("the roll", turn->roll, 0, TAL_MAX_MOVE, error) &&
            check_range("the leeway", turn->leeway, 0, pt_max(turn->roll - 1, 0), error)) ||
           tal_blame(error, "this_turn");
}

static bool check_gold(tal_view view, pt_error *error)
{
    for (int space = 0; space < view.rules->space_count; space++) {
        if (!check_range("gold", view.state->gold_on[space], 0, TAL_MAX_VALUE, error))
            return tal_blame(error, "board.%s", tal_id(view.rules, view.rules->spaces[space].name));
    }
    return true;
}

static bool check_numbers(const tal_rules *rules, const tal_seat *seat, pt_error *error)
{
    for (int measure = 0; measure < TAL_OWNED; measure++) {
        if (!check_range(tal_measure_words[measure], seat->own[measure], 0, TAL_MAX_VALUE, error))
            return false;
    }
    for (int i = 0; i < TAL_COUNTS; i++) {
        if (!check_range(tal_count_words[i], seat->counts[i], 0, INT32_MAX, error))
            return false;
    }
    return check_range("the space", seat->space, 0, rules->space_count - 1, error) &&
           check_range("the alignment", seat->alignment, TAL_GOOD, TAL_EVIL, error) &&
           (tal_is_kind_of_deck(rules, seat->dealt, TAL_DECK_CHARACTERS) ||
            tal_breach(error, "what this seat was dealt is no character"));
}

static bool check_holdings(tal_view view, int seat, pt_error *error)
{
    int characters = 0;
    TAL_EACH_CARD (card, view.state, TAL_HOLDINGS + seat)
        characters += tal_kind_of(view.rules, card)->type == TAL_TYPE_CHARACTER;
    if (characters != 1)
        return tal_breach(error, "this seat has %d characters", characters);
    tal_traits traits = tal_traits_of(view, seat);
    return memcmp(&traits, &view.state->seats[seat].traits, sizeof traits) == 0 ||
           tal_breach(error, "this seat's traits do not follow from its cards");
}

/* The end of a turn looks only at the unsettled seats. */
static bool check_settled(tal_view view, int seat, pt_error *error)
{
    const tal_seat *player = &view.state->seats[seat];
    if (view.state->unsettled >> seat & 1)
        return true;
    bool within_limits =
        player->traits.objects <= tal_carry_limit(view.rules, player) &&
        (player->toad_turns || player->spells <= tal_spell_limit(view.rules, player));
    return (tal_is_alive(player) && !player->casts && within_limits) ||
           tal_breach(error, "this seat would be passed over at the end of the turn");
}

static bool check_seats(tal_view view, pt_error *error)
{
    for (int seat = 0; seat < view.rules->base.seats; seat++) {
        if (!check_numbers(view.rules, &view.state->seats[seat], error) ||
            !check_holdings(view, seat, error) || !check_settled(view, seat, error))
            return tal_blame(error, "seats.%d", seat + 1);
    }
    return true;
}

static bool check_fighters(tal_view view, pt_error *error)
{
    const tal_battle *battle = &view.state->battle;
    int defender = battle->seats[TAL_DEFENDER];
    if (battle->seats[TAL_ATTACKER] != view.state->active)
        return tal_breach(error, "the attacker is not the active seat");
    if (defender == TAL_NOBODY)
        return !battle->foe || tal_is_kind_of_deck(view.rules, battle->foe, TAL_DECK_FOES) ||
               tal_breach(error, "the foe is none of the pack's foes");
    if (defender == view.state->active)
        return tal_breach(error, "seat %d cannot attack itself", defender + 1);
    if (battle->foe)
        return tal_breach(error, "a battle has a defender or a foe, never both");
    return check_seat_number(view.rules, "the defender", defender, error);
}

static bool check_battle(tal_view view, pt_error *error)
{
    const tal_battle *battle = &view.state->battle;
    if (!battle->raging)
        return memcmp(battle, &(tal_battle){0}, sizeof *battle) == 0 ||
               tal_breach(error, "something is left of a battle that is over");
    for (int side = 0; side < TAL_SIDES_IN_BATTLE; side++) {
        if (!check_range("a boost", battle->boosts[side], -TAL_MAX_VALUE, TAL_MAX_VALUE, error))
            return false;
    }
    return check_range("the stat", battle->stat, TAL_STRENGTH, TAL_CRAFT, error) &&
           check_range("the space", battle->space, 0, view.rules->space_count - 1, error) &&
           check_range("the result", battle->result, TAL_UNDECIDED, TAL_EVADED, error) &&
           check_fighters(view, error);
}

bool tal_invariants(pt_context *context, const pt_state *state, pt_error *error)
{
    tal_view view = tal_view_of(context, state);
    return check_progress(view, error) && check_turn(&view.state->turn, error) &&
           check_gold(view, error) && tal_check_piles(view, error) && check_seats(view, error) &&
           (check_battle(view, error) || tal_blame(error, "battle")) &&
           tal_check_stack(view, context->scratch, error) && tal_check_cards(view, error);
}
