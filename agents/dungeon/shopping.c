/* What gear and supplies are worth to the party. */
#include "agents/dungeon/judgement.h"

static bool is_key(const delver_mind *mind, int item)
{
    for (int level = 0; level < dun_size(mind->rules, DUN_LEVELS); level++) {
        if (mind->rules->levels[level].key == item)
            return true;
    }
    return false;
}

/* In damage dealt or spared in a round, roughly. */
static double might_of(const delver_mind *mind, const dun_hero *hero, int place)
{
    bool in_front = place < mind->rules->settings.front_rank;
    dun_attack attack = dun_attack_of(mind->rules, hero);
    double offence = attack.blows * dun_mean(attack.damage) * (1 + 0.05 * attack.accuracy);
    double defence = dun_armour(mind->rules, hero) * (1 + 0.3 * hero->level);
    return offence * (in_front || attack.ranged ? 1 : 0.1) + defence * (in_front ? 1 : 0.15);
}

double delver_gain_from(const delver_mind *mind, int place, int item)
{
    const dun_item *gear = &mind->rules->items[item];
    const dun_hero *hero = dun_member(mind->state, place);
    if (!(gear->users >> hero->profession & 1) || hero->gear[gear->slot] == item)
        return 0;
    dun_hero dressed = *hero;
    dressed.gear[gear->slot] = item;
    double gain = might_of(mind, &dressed, place) - might_of(mind, hero, place);
    return gain > 0 && !is_key(mind, item) ? gain : 0;
}

static double best_gain_from(const delver_mind *mind, int item)
{
    double best = 0;
    for (int place = 0; place < mind->state->party_size; place++) {
        double gain = delver_gain_from(mind, place, item);
        best = gain > best ? gain : best;
    }
    return best;
}

/* The gold to keep for a night at the inn and a raising, once there is something to lose. */
static int reserve(const delver_mind *mind)
{
    const dun_town *town = &mind->rules->towns[mind->state->town];
    return town->inn + town->cures[DUN_DEAD] * (dun_member(mind->state, 0)->level - 1);
}

/* Whether the bag holds gear for this slot, which is to be tried on or sold before more is bought.
 */
static bool has_spare(const delver_mind *mind, int slot)
{
    dun_view view = delver_view(mind);
    for (int item = dun_next_in_bag(view, 0); item != DUN_NONE;
         item = dun_next_in_bag(view, item + 1)) {
        const dun_item *gear = &mind->rules->items[item];
        if (gear->slot == slot && gear->price > 0 && !is_key(mind, item))
            return true;
    }
    return false;
}

static int wanted_copies(const dun_effect *effect)
{
    if (effect->verbs & (DUN_DO_RAISE | DUN_DO_RECALL))
        return 1;
    if (effect->verbs & DUN_DO_HEAL)
        return 3;
    return effect->verbs & (DUN_DO_PURIFY | DUN_DO_ROUSE | DUN_DO_DAMAGE) ? 2 : 0;
}

double delver_worth_of_buying(const delver_mind *mind, int item)
{
    enum { SUPPLY_SHARE = 4 }; /* one supply takes at most this part of the spare gold */
    const dun_state *state = mind->state;
    const dun_item *ware = &mind->rules->items[item];
    if (mind->rules->levels[state->deepest].key == item)
        return state->bag[item] == 0;
    int spare = state->gold - reserve(mind);
    if (ware->price > spare)
        return 0;
    if (ware->slot != DUN_NONE)
        return has_spare(mind, ware->slot) ? 0 : best_gain_from(mind, item) / ware->price;
    bool wanted =
        state->bag[item] < wanted_copies(&ware->effect) && ware->price <= spare / SUPPLY_SHARE;
    return wanted ? 0.5 / ware->price / (1 + state->bag[item]) : 0;
}

bool delver_would_sell(const delver_mind *mind, int item)
{
    const dun_item *ware = &mind->rules->items[item];
    if (is_key(mind, item))
        return false;
    return ware->slot == DUN_NONE ? !ware->effect.verbs : best_gain_from(mind, item) <= 0;
}
