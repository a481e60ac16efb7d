/* Orders in a fight. Each is worth the damage a round that it spares the party, less its cost. */
#include "agents/dungeon/judgement.h"

typedef struct {
    double threat;     /* the damage that one of them does in a round */
    double hit_points; /* of one, when whole */
    double left;       /* of them all, after the orders given so far */
    int living, able;
    double hold; /* the share of poison and paralysis that they do not resist */
    int armour;
} foes;

typedef struct {
    const delver_mind *mind;
    foes groups[DUN_MAX_GROUPS];
    double threat;    /* of all groups */
    double stake;     /* the party's hit points when whole */
    uint32_t tended;  /* a bit for each hero that somebody has been told to help */
    uint32_t boosted; /* the verbs of boosts that are in force or ordered */
    int place;        /* of the hero to be ordered */
} battle;

static double least(double a, double b)
{
    return a < b ? a : b;
}

static double hit_chance(int bonus, int armour)
{
    return pt_clamp(DUN_D20 + 1 - DUN_BASE_TARGET - armour + bonus, 1, DUN_D20 - 1) /
           (double)DUN_D20;
}

static double harm_of(const delver_mind *mind, const dun_effect *effect, double scale)
{
    double status = effect->verbs & DUN_DO_PARALYSE ? 0.5 : effect->verbs & DUN_DO_POISON ? 0.2 : 0;
    double harm = dun_mean(effect->amount) * scale;
    if (status > 0)
        harm += status * effect->chance / 100 *
                dun_max_hit_points(mind->rules, dun_member(mind->state, 0));
    if (effect->reach == DUN_ONE)
        return harm;
    return harm *
           (effect->reach == DUN_ALL ? mind->state->party_size : mind->rules->settings.front_rank);
}

static foes size_up(const delver_mind *mind, const dun_group *group, int armour)
{
    const dun_monster *monster = &mind->rules->monsters[group->monster];
    double scale = mind->rules->settings.monster_strength / 100.0;
    double blow = dun_mean(monster->damage) * scale + harm_of(mind, &monster->touch, scale);
    double blows = monster->blows * hit_chance(monster->skill, armour) * blow;
    double power = monster->often ? harm_of(mind, &monster->power, scale) : 0;
    foes sized = {.threat = 0.1 + blows + (power - blows) * monster->often / 100,
                  .hit_points = dun_scaled(mind->rules, monster->hit_points),
                  .hold = 1 - monster->resist / 100.0,
                  .armour = monster->armour};
    for (int i = 0; i < group->size; i++) {
        sized.left += group->bodies[i].hit_points;
        sized.living += dun_lives(&group->bodies[i]);
        sized.able += dun_can_act(&group->bodies[i]);
    }
    return sized;
}

static double blows_on(const battle *field, const dun_attack *attack, const foes *group)
{
    int blessing = field->mind->state->fight.blessing;
    double blow = least(dun_mean(attack->damage) + blessing, group->hit_points);
    return attack->blows * hit_chance(attack->accuracy + blessing, group->armour) *
           (blow > 1 ? blow : 1);
}

static double damage_on(const dun_effect *effect, const foes *group)
{
    if (!(effect->verbs & DUN_DO_DAMAGE))
        return 0;
    return least(dun_mean(effect->amount), group->hit_points) *
           (effect->reach == DUN_ONE ? 1 : group->living);
}

static dun_effect effect_of(const battle *field, int place, dun_move order)
{
    const dun_rules *rules = field->mind->rules;
    if (order.deed == DUN_USE)
        return rules->items[order.thing].effect;
    return dun_spell_effect(rules, dun_member(field->mind->state, place), order.thing);
}

/* Takes what an earlier order is likely to do as done. */
static void foresee(battle *field, int place, dun_move order)
{
    const dun_state *state = field->mind->state;
    if (order.deed == DUN_FIGHT) {
        dun_attack attack = dun_attack_of(field->mind->rules, dun_member(state, place));
        field->groups[order.target].left -= blows_on(field, &attack, &field->groups[order.target]);
    }
    if (order.deed != DUN_CAST && order.deed != DUN_USE)
        return;
    dun_effect effect = effect_of(field, place, order);
    field->boosted |= effect.verbs;
    if (!(effect.verbs & DUN_FOR_FIGHTS))
        field->tended |= dun_is_aimed(&effect) ? 1U << order.target : UINT32_MAX;
    for (int i = 0; effect.verbs & DUN_HARMFUL && i < state->fight.group_count; i++) {
        if (i != order.target && dun_is_aimed(&effect))
            continue;
        field->groups[i].left -= damage_on(&effect, &field->groups[i]);
        if (effect.verbs & DUN_DO_PARALYSE)
            field->groups[i].hold /= 2;
    }
}

static void survey(battle *field)
{
    const delver_mind *mind = field->mind;
    const dun_state *state = mind->state;
    const dun_fight *fight = &state->fight;
    int armour = dun_armour(mind->rules, dun_member(state, pt_min(1, state->party_size - 1)));
    for (int i = 0; i < fight->group_count; i++) {
        field->groups[i] = size_up(mind, &fight->groups[i], armour + fight->protection);
        field->threat += field->groups[i].threat * field->groups[i].able;
    }
    field->boosted =
        (fight->protection ? DUN_DO_PROTECT : 0U) | (fight->blessing ? DUN_DO_BLESS : 0U);
    field->place = dun_next_to_order(state);
    field->stake = state->party_size *
                   dun_max_hit_points(mind->rules, dun_member(state, state->party_size / 2));
    for (int place = 0; place < field->place; place++)
        foresee(field, place, dun_unpack(fight->orders[place]));
}

static double worth_of_damage(const foes *group, double damage)
{
    double needed = group->left > 0 ? least(damage, group->left) : 0;
    double awake = (group->able + 0.5) / (group->living + 0.5);
    return needed / group->hit_points * group->threat * awake;
}

static double worth_of_harm(const battle *field, const dun_effect *effect, int target)
{
    double worth = 0;
    for (int i = 0; i < field->mind->state->fight.group_count; i++) {
        const foes *group = &field->groups[i];
        if ((i != target && dun_is_aimed(effect)) || group->left <= 0)
            continue;
        double standing =
            least(group->left / group->hit_points, effect->reach == DUN_ONE ? 1 : group->able);
        double status = effect->verbs & DUN_DO_PARALYSE ? 0.7
                        : effect->verbs & DUN_DO_POISON ? 0.1
                                                        : 0;
        worth += worth_of_damage(group, damage_on(effect, group)) +
                 status * effect->chance / 100 * group->hold * standing * group->threat;
    }
    return worth;
}

static double worth_of_help(const battle *field, const dun_effect *effect, int target)
{
    const dun_hero *hero = &field->mind->state->roster[target];
    int most = dun_max_hit_points(field->mind->rules, hero);
    if (field->tended >> target & 1)
        return 0;
    if (!dun_lives(&hero->body))
        return effect->verbs & DUN_DO_RAISE && effect->verbs & DUN_DO_HEAL ? 0.15 * field->threat
                                                                           : 0;
    double worth = effect->verbs & DUN_DO_ROUSE && hero->body.paralysed ? 0.2 * field->threat : 0;
    if (effect->verbs & DUN_DO_HEAL) {
        bool in_peril = hero->body.hit_points < least(0.5 * most, 0.7 * field->threat);
        worth +=
            least(dun_mean(effect->amount), most - hero->body.hit_points) * (in_peril ? 0.8 : 0.1);
    }
    return worth;
}

static double worth_of_effect(const battle *field, const dun_effect *effect, int target)
{
    if (effect->verbs & DUN_HARMFUL)
        return worth_of_harm(field, effect, target);
    if (effect->verbs & DUN_FOR_FIGHTS)
        return effect->verbs & ~field->boosted ? 0.04 * dun_mean(effect->amount) * field->threat
                                               : 0;
    if (dun_is_aimed(effect))
        return worth_of_help(field, effect, target);
    double worth = 0;
    for (int place = 0; place < field->mind->state->party_size; place++)
        worth += worth_of_help(field, effect, field->mind->state->party[place]);
    return worth;
}

/* Nothing is spared in a lair. Elsewhere a spell costs what it would be worth in a later fight. */
static double cost_of(const battle *field, dun_move order)
{
    const delver_mind *mind = field->mind;
    double thrift = mind->state->fight.in_lair ? 0.02 : 1;
    if (order.deed == DUN_USE)
        return (0.2 + thrift) * 0.05 * field->stake;
    int most = dun_max_spell_points(mind->rules, dun_member(mind->state, field->place));
    return thrift * 0.12 * field->stake * mind->rules->spells[order.thing].cost / most;
}

/* Whether the monsters would wear the party down before it could finish them. */
static bool is_hopeless(const battle *field)
{
    const delver_mind *mind = field->mind;
    double own = 0;
    double whole = 0;
    for (int place = 0; place < mind->state->party_size; place++) {
        const dun_body *body = &dun_member(mind->state, place)->body;
        own += dun_can_act(body) ? body->hit_points : 0;
    }
    for (int i = 0; i < mind->state->fight.group_count; i++)
        whole += field->groups[i].left / field->groups[i].hit_points * field->groups[i].threat;
    return 2 * whole > own;
}

static double worth_of_order(const battle *field, const dun_attack *attack, dun_move order)
{
    const double token = 0.01;
    if (order.deed == DUN_PARRY)
        return 0;
    if (order.deed == DUN_RUN)
        return !field->mind->state->fight.in_lair && is_hopeless(field) ? DUN_MAX_NUMBER : -1;
    if (order.deed == DUN_FIGHT) {
        const foes *group = &field->groups[order.target];
        return token + worth_of_damage(group, blows_on(field, attack, group));
    }
    dun_effect effect = effect_of(field, field->place, order);
    return worth_of_effect(field, &effect, order.target) - cost_of(field, order);
}

int delver_choose_order(const delver_mind *mind, const pt_action *orders, int count)
{
    battle field = {.mind = mind};
    survey(&field);
    dun_attack attack = dun_attack_of(mind->rules, dun_member(mind->state, field.place));
    int best = 0;
    double most = -1;
    for (int i = 0; i < count; i++) {
        double worth = worth_of_order(&field, &attack, dun_unpack(orders[i]));
        if (worth > most) {
            most = worth;
            best = i;
        }
    }
    return best;
}
