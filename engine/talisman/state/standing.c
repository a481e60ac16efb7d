#include "engine/talisman/state/standing.h"

#include "engine/talisman/state/query.h"

/* The best that gear adds in each slot, and all that other cards add. Conditions are left out. */
static int battle_bonus(tal_view view, int seat, int stat)
{
    int best[TAL_SLOTS] = {0};
    int sum = 0;
    TAL_EACH_CARD (card, view.state, TAL_HOLDINGS + seat) {
        const tal_kind *kind = tal_kind_of(view.rules, card);
        for (int i = 0; i < kind->ability_count; i++) {
            const tal_ability *ability = &kind->abilities[i];
            int bonus = ability->when ? 0 : ability->bonuses[TAL_BONUS_BATTLE_STRENGTH + stat];
            if (kind->slot == TAL_NO_SLOT)
                sum += bonus;
            else
                best[kind->slot] = pt_max(best[kind->slot], bonus);
        }
    }
    for (int slot = 0; slot < TAL_SLOTS; slot++)
        sum += best[slot];
    return sum;
}

static int power(tal_view view, int seat, int stat)
{
    const tal_seat *player = &view.state->seats[seat];
    int sum = player->own[stat] + player->traits.bonuses[stat];
    return tal_has_hook(player, TAL_BATTLE_BONUS) ? sum + battle_bonus(view, seat, stat) : sum;
}

/* In points of a character's better stat, which is what the last battle is fought with. */
static double score(tal_view view, int seat)
{
    static const double lives_worth[] = {0, 0, 1.5, 2.3, 2.8};
    const tal_seat *player = &view.state->seats[seat];
    if (!tal_is_alive(player))
        return 5;
    int strength = power(view, seat, TAL_STRENGTH);
    int craft = power(view, seat, TAL_CRAFT);
    int lives = player->own[TAL_LIVES];
    double points = pt_max(strength, craft) + 0.3 * pt_min(strength, craft);
    points += lives_worth[pt_min(lives, 4)] + 0.25 * pt_max(lives - 4, 0);
    points += 0.9 * player->own[TAL_EXPERIENCE] / view.rules->constants.experience_cost;
    points += 0.15 * pt_min(player->own[TAL_GOLD], 8) + 0.25 * player->spells;
    points += 0.2 * player->traits.objects + (player->traits.gates ? 2 : 0);
    return points - 0.2 * player->missed_turns - 0.5 * player->toad_turns;
}

void tal_evaluate(pt_context *context, const pt_state *state, double *standings)
{
    tal_view view = tal_view_of(context, state);
    int seats = view.rules->base.seats;
    double total = 0;
    for (int seat = 0; seat < seats; seat++) {
        double points = score(view, seat);
        double squared = points > 1 ? points * points : 1;
        standings[seat] = squared * squared;
        total += standings[seat];
    }
    for (int seat = 0; seat < seats; seat++)
        standings[seat] /= total;
}
