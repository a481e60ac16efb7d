#include "engine/talisman/state/standing.h"

#include "engine/talisman/state/query.h"

#include <string.h>

/* A space this many steps from a win, or more, is not near at all. */
enum { FAR = 16 };

static const double weights[TAL_ASSETS] = {
    [TAL_ASSET_POWER_TO_6] = 0.166,
    [TAL_ASSET_POWER_TO_9] = 0.246,
    [TAL_ASSET_POWER_TO_12] = 0.228,
    [TAL_ASSET_POWER_TO_18] = 0.054,
    [TAL_ASSET_LESSER_POWER] = 0.166,
    [TAL_ASSET_EXPERIENCE] = 0.328,
    [TAL_ASSET_LIFE_2] = 0.193,
    [TAL_ASSET_LIFE_3] = 0.207,
    [TAL_ASSET_LIFE_4] = 0.084,
    [TAL_ASSET_MORE_LIVES] = 0.053,
    [TAL_ASSET_POWER_ON_LAST_LIFE] = -0.071,
    [TAL_ASSET_FIRST_GOLD] = 0.223,
    [TAL_ASSET_MORE_GOLD] = 0.067,
    [TAL_ASSET_SPELLS] = -0.067,
    [TAL_ASSET_OBJECTS] = 0.071,
    [TAL_ASSET_FOLLOWER] = 0.311,
    [TAL_ASSET_KINDS_OF_ABILITY] = 0.010,
    [TAL_ASSET_QUEST] = 0.141,
    [TAL_ASSET_KEY] = 0.233,
    [TAL_ASSET_POWER_WITH_KEY] = -0.043,
    [TAL_ASSET_NEARNESS] = 0.234,
    [TAL_ASSET_NEARNESS_WITH_KEY] = -0.272,
    [TAL_ASSET_NEARNESS_WITH_KEY_AND_POWER] = 0.215,
    [TAL_ASSET_MISSED_TURNS] = -0.205,
    [TAL_ASSET_TOAD_TURNS] = 0.118,
    [TAL_ASSET_WAIT] = -0.179,
    [TAL_ASSET_DEAD] = 1.788,
};

static void shorten_way_from(tal_rules *rules, int space)
{
    const tal_routes *found = tal_routes_from(rules, space, 1);
    uint8_t *steps = rules->steps_to_win;
    for (int i = 0; i < found->count; i++) {
        uint8_t neighbours[TAL_MAX_SPACES];
        int count = tal_list_spaces(found->routes[i].spaces, neighbours);
        for (int j = 0; j < count; j++)
            steps[space] = (uint8_t)pt_min(steps[space], steps[neighbours[j]] + 1);
    }
}

void tal_measure_steps_to_win(tal_rules *rules)
{
    memset(rules->steps_to_win, FAR, sizeof rules->steps_to_win);
    for (int at = 1; at < rules->op_end; at++) {
        int space = rules->ops[at].cause - rules->spaces[0].name;
        if (rules->ops[at].code == TAL_OP_WIN && space >= 0 && space < rules->space_count)
            rules->steps_to_win[space] = 0;
    }
    for (int sweep = 0; sweep < FAR; sweep++) {
        for (int space = 0; space < rules->space_count; space++)
            shorten_way_from(rules, space);
    }
}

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

/* How much of `amount` lies between `low` and `high`. */
static int band(int amount, int low, int high)
{
    return pt_clamp(amount, low, high) - low;
}

static void list_possessions(tal_view view, const tal_seat *player, double *assets)
{
    int cost = view.rules->constants.experience_cost;
    assets[TAL_ASSET_EXPERIENCE] = (double)band(player->own[TAL_EXPERIENCE], 0, 3 * cost) / cost;
    assets[TAL_ASSET_FIRST_GOLD] = band(player->own[TAL_GOLD], 0, 1);
    assets[TAL_ASSET_MORE_GOLD] = band(player->own[TAL_GOLD], 1, 8);
    assets[TAL_ASSET_SPELLS] = band(player->spells, 0, 5);
    assets[TAL_ASSET_OBJECTS] = band(player->traits.objects, 0, 8);
    assets[TAL_ASSET_FOLLOWER] = player->traits.types >> TAL_TYPE_FOLLOWER & 1;
    assets[TAL_ASSET_KINDS_OF_ABILITY] = __builtin_popcount(player->traits.hooks);
    assets[TAL_ASSET_QUEST] = player->traits.types >> TAL_TYPE_QUEST & 1;
}

static void list_lives(const tal_seat *player, int better, double *assets)
{
    int lives = player->own[TAL_LIVES];
    assets[TAL_ASSET_LIFE_2] = lives >= 2;
    assets[TAL_ASSET_LIFE_3] = lives >= 3;
    assets[TAL_ASSET_LIFE_4] = lives >= 4;
    assets[TAL_ASSET_MORE_LIVES] = band(lives, 4, 10);
    assets[TAL_ASSET_POWER_ON_LAST_LIFE] = lives == 1 ? band(better, 4, 12) : 0;
}

static void list_progress(tal_view view, const tal_seat *player, int better, double *assets)
{
    double closeness = 1 - (double)view.rules->steps_to_win[player->space] / FAR;
    double nearness = closeness * closeness;
    assets[TAL_ASSET_NEARNESS] = nearness;
    if (!player->traits.gates && view.rules->gate_count > 0)
        return;
    assets[TAL_ASSET_KEY] = 1;
    assets[TAL_ASSET_POWER_WITH_KEY] = band(better, 6, 14);
    assets[TAL_ASSET_NEARNESS_WITH_KEY] = nearness;
    assets[TAL_ASSET_NEARNESS_WITH_KEY_AND_POWER] = nearness * band(better, 6, 14);
}

void tal_list_assets(tal_view view, int seat, double assets[TAL_ASSETS])
{
    const tal_seat *player = &view.state->seats[seat];
    int seats = view.rules->base.seats;
    memset(assets, 0, TAL_ASSETS * sizeof *assets);
    if (!tal_is_alive(player)) {
        assets[TAL_ASSET_DEAD] = 1;
        return;
    }
    int strength = power(view, seat, TAL_STRENGTH);
    int craft = power(view, seat, TAL_CRAFT);
    int better = pt_max(strength, craft);
    assets[TAL_ASSET_POWER_TO_6] = band(better, 0, 6);
    assets[TAL_ASSET_POWER_TO_9] = band(better, 6, 9);
    assets[TAL_ASSET_POWER_TO_12] = band(better, 9, 12);
    assets[TAL_ASSET_POWER_TO_18] = band(better, 12, 18);
    assets[TAL_ASSET_LESSER_POWER] = band(pt_min(strength, craft), 0, 12);
    list_possessions(view, player, assets);
    list_lives(player, better, assets);
    list_progress(view, player, better, assets);
    assets[TAL_ASSET_MISSED_TURNS] = band(player->missed_turns, 0, 4);
    assets[TAL_ASSET_TOAD_TURNS] = band(player->toad_turns, 0, 4);
    assets[TAL_ASSET_WAIT] = (double)((seat + seats - view.state->active) % seats) / seats;
}

static double score(tal_view view, int seat)
{
    double assets[TAL_ASSETS];
    tal_list_assets(view, seat, assets);
    double sum = 0;
    for (int i = 0; i < TAL_ASSETS; i++)
        sum += weights[i] * assets[i];
    return sum;
}

/* Nearly exp(x), as (1 + x / 1024) ^ 1024, which has the same bits on every machine. */
static double exponential(double x)
{
    double result = 1 + x / 1024;
    for (int i = 0; i < 10; i++)
        result *= result;
    return result;
}

void tal_evaluate(pt_context *context, const pt_state *state, double *standings)
{
    tal_view view = tal_view_of(context, state);
    int seats = view.rules->base.seats;
    double total = 0;
    for (int seat = 0; seat < seats; seat++) {
        standings[seat] = exponential(score(view, seat));
        total += standings[seat];
    }
    for (int seat = 0; seat < seats; seat++)
        standings[seat] /= total;
}
