#include "engine/talisman/state/odds.h"

#include "engine/talisman/state/condition.h"
#include "engine/talisman/state/query.h"

static int bonus_of(tal_view view, int seat, int card, bool unsummed_only)
{
    const tal_kind *kind = tal_kind_of(view.rules, card);
    int sum = 0;
    for (int i = 0; i < kind->ability_count; i++) {
        const tal_ability *ability = &kind->abilities[i];
        int bonus = ability->bonuses[TAL_BONUS_BATTLE_STRENGTH + view.state->battle.stat];
        if (bonus && !(unsummed_only && ability->summed) &&
            tal_holds(view, ability->when, seat, card))
            sum += bonus;
    }
    return sum;
}

int tal_battle_bonus(tal_view view, int seat, int card)
{
    return bonus_of(view, seat, card, false);
}

static int enemies_score(tal_view view)
{
    const tal_battle *battle = &view.state->battle;
    int bonus = view.rules->spaces[battle->space].enemy_bonus;
    if (battle->foe)
        return view.rules->kinds[battle->foe].stats[battle->stat] + bonus;
    int sum = 0;
    TAL_EACH_CARD (card, view.state, TAL_BOARD + battle->space) {
        if (tal_is_marked(view.state, card, TAL_MARK_FOE))
            sum += tal_enemy_power(view, card) + bonus;
    }
    return sum;
}

int tal_battle_score(tal_view view, int side)
{
    const tal_battle *battle = &view.state->battle;
    int seat = battle->seats[side];
    if (seat == TAL_NOBODY)
        return enemies_score(view);
    const tal_seat *fighter = &view.state->seats[seat];
    int score = tal_stat(fighter, battle->stat) + battle->boosts[side] +
                fighter->traits.bonuses[TAL_BONUS_BATTLE_STRENGTH + battle->stat];
    if (fighter->traits.unsummed >> TAL_BATTLE_BONUS & 1) {
        TAL_EACH_SOURCE (card, view, seat, TAL_BATTLE_BONUS)
            score += bonus_of(view, seat, card, true);
    }
    return score;
}
