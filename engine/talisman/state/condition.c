#include "engine/talisman/state/condition.h"

#include "engine/talisman/state/odds.h"
#include "engine/talisman/state/query.h"

static int measure(tal_view view, int what, int seat, int card)
{
    const tal_seat *player = &view.state->seats[seat];
    if (what < TAL_STATS)
        return tal_stat(player, what);
    if (what < TAL_OWNED)
        return player->own[what];
    return what == TAL_SPELLS ? player->spells : view.state->cards[card].counters;
}

static bool faces_any(tal_view view, int side, tal_set set)
{
    const tal_battle *battle = &view.state->battle;
    int opponent = battle->seats[!side];
    if (opponent != TAL_NOBODY)
        return tal_in_set(set, view.state->seats[opponent].traits.character);
    if (battle->foe)
        return tal_in_set(set, battle->foe);
    TAL_EACH_CARD (card, view.state, TAL_BOARD + battle->space) {
        if (tal_is_marked(view.state, card, TAL_MARK_FOE) &&
            tal_in_set(set, view.rules->card_kinds[card]))
            return true;
    }
    return false;
}

static bool battle_fits(tal_view view, const tal_condition *when, int seat)
{
    if (!when->battles && !when->results && !when->enemy && when->attacking < 0)
        return true;
    const tal_battle *battle = &view.state->battle;
    int side = tal_side_of(battle, seat);
    if (side < 0)
        return false;
    if (when->battles && !(when->battles >> battle->stat & 1))
        return false;
    if (when->results && !(when->results >> tal_result_for(battle, side) & 1))
        return false;
    if (when->attacking >= 0 && when->attacking != (side == TAL_ATTACKER))
        return false;
    return !when->enemy || faces_any(view, side, when->enemy);
}

bool tal_condition_holds(tal_view view, const tal_condition *when, int seat, int card)
{
    const tal_seat *player = &view.state->seats[seat];
    if (when->alignments && !(when->alignments >> player->alignment & 1))
        return false;
    if (when->at && !tal_in_set(when->at, view.rules->spaces[player->space].name))
        return false;
    if (when->wounded >= 0 && when->wounded != (tal_wounds(view.rules, player) > 0))
        return false;
    for (int i = 0; i < when->range_count; i++) {
        const tal_range *range = &when->ranges[i];
        int value = measure(view, range->measure, seat, card);
        if (value < range->low || value > range->high)
            return false;
    }
    if (when->has && !tal_holds_any(view, seat, when->has))
        return false;
    if (when->lacks && tal_holds_any(view, seat, when->lacks))
        return false;
    return battle_fits(view, when, seat);
}
