/* Fights: each hero is given an order, and then all act once, the quickest first. */
#include "engine/dungeon/play/play.h"

enum { MONSTER_RECOVERY = 25 };

int dun_living_group(const dun_state *state, int wanted)
{
    const dun_fight *fight = &state->fight;
    if (dun_count_living(&fight->groups[wanted]) > 0)
        return wanted;
    for (int group = 0; group < fight->group_count; group++) {
        if (dun_count_living(&fight->groups[group]) > 0)
            return group;
    }
    return DUN_NONE;
}

static void hero_strikes(dun_play *play, int place, const dun_attack *attack, int group)
{
    const dun_group *monsters = &play->state->fight.groups[group];
    int first = 0;
    while (!dun_lives(&monsters->bodies[first]))
        first++;
    dun_victim victim = dun_monster_victim(play, group, first);
    int name = dun_name_at(play, place);
    int blessing = play->state->fight.blessing;
    if (!dun_test(play, attack->accuracy + blessing,
                  play->rules->monsters[monsters->monster].armour)) {
        dun_tell(play, DUN_EV_MISS, victim.name, name, 0);
        return;
    }
    int damage = pt_max(dun_roll(play, attack->damage) + blessing, 1);
    if (dun_happens(play,
                    play->rules->professions[dun_hero_at(play, place)->profession].critical)) {
        dun_tell(play, DUN_EV_CRITICAL, victim.name, name, 0);
        damage *= DUN_CRITICAL_FACTOR;
    }
    dun_damage(play, victim, damage, name);
}

static void hero_fights(dun_play *play, int place, int aim)
{
    dun_attack attack = dun_attack_of(play->rules, dun_hero_at(play, place));
    for (int blow = 0; blow < attack.blows; blow++) {
        int group = dun_living_group(play->state, aim);
        if (group != DUN_NONE)
            hero_strikes(play, place, &attack, group);
    }
}

static void hero_acts(dun_play *play, int place)
{
    dun_move order = dun_unpack(play->state->fight.orders[place]);
    if (!dun_can_act(&dun_hero_at(play, place)->body))
        return;
    if (order.deed == DUN_FIGHT)
        hero_fights(play, place, order.target);
    else if (order.deed == DUN_CAST)
        dun_cast(play, place, order.thing, order.target);
    else if (order.deed == DUN_USE)
        dun_use(play, place, order.thing, order.target);
}

static int monster_amount(dun_play *play, dun_dice dice)
{
    return dun_scaled(play->rules, dun_roll(play, dice));
}

static void monster_strikes(dun_play *play, const dun_monster *monster, int name)
{
    const dun_fight *fight = &play->state->fight;
    int place = dun_pick_bit(play, dun_front_rank(dun_look(play)));
    dun_victim victim = dun_hero_victim(play, place);
    int armour = dun_armour(play->rules, dun_hero_at(play, place)) + fight->protection;
    if (dun_unpack(fight->orders[place]).deed == DUN_PARRY)
        armour += play->rules->settings.parry;
    if (!dun_test(play, monster->skill, armour)) {
        dun_tell(play, DUN_EV_MISS, victim.name, name, 0);
        return;
    }
    dun_damage(play, victim, monster_amount(play, monster->damage), name);
    if (monster->touch.verbs)
        dun_harm(play, &monster->touch, victim, monster_amount(play, monster->touch.amount), name);
}

/* A power that strikes one hero reaches the back rank too. */
static void monster_uses_power(dun_play *play, const dun_effect *power, int name)
{
    uint32_t living = 0;
    for (int place = 0; place < play->state->party_size; place++)
        living |= (uint32_t)dun_lives(&dun_hero_at(play, place)->body) << place;
    dun_tell(play, DUN_EV_POWER, 0, name, 0);
    int place = power->reach == DUN_ONE ? dun_pick_bit(play, living) : 0;
    dun_harm_party(play, power, place, monster_amount(play, power->amount), name);
}

static void group_acts(dun_play *play, const dun_group *group)
{
    const dun_monster *monster = &play->rules->monsters[group->monster];
    int name = dun_name(play->rules, DUN_MONSTERS, group->monster);
    for (int i = 0; i < group->size && !dun_is_over(play); i++) {
        if (!dun_can_act(&group->bodies[i]))
            continue;
        if (dun_happens(play, monster->often)) {
            monster_uses_power(play, &monster->power, name);
            continue;
        }
        for (int blow = 0; blow < monster->blows && !dun_is_over(play); blow++)
            monster_strikes(play, monster, name);
    }
}

static bool goes_on(const dun_play *play)
{
    return !dun_is_over(play) && dun_living_group(play->state, 0) != DUN_NONE;
}

typedef struct {
    int speed;
    int who; /* a place in the party, or DUN_MAX_PARTY plus a group */
} actor;

/* Keeps the quickest first, and equals in the order added. */
static void line_up(actor *line, int *count, actor added)
{
    int at = (*count)++;
    for (; at > 0 && line[at - 1].speed < added.speed; at--)
        line[at] = line[at - 1];
    line[at] = added;
}

static void all_act(dun_play *play)
{
    const dun_fight *fight = &play->state->fight;
    actor line[DUN_MAX_PARTY + DUN_MAX_GROUPS];
    int count = 0;
    for (int place = 0; place < play->state->party_size; place++) {
        if (fight->orders[place])
            line_up(line, &count, (actor){dun_hero_at(play, place)->stats[DUN_AGILITY], place});
    }
    for (int group = 0; group < fight->group_count; group++) {
        int speed = play->rules->monsters[fight->groups[group].monster].speed;
        line_up(line, &count, (actor){speed, DUN_MAX_PARTY + group});
    }
    for (int i = 0; i < count && goes_on(play); i++) {
        if (line[i].who < DUN_MAX_PARTY)
            hero_acts(play, line[i].who);
        else
            group_acts(play, &fight->groups[line[i].who - DUN_MAX_PARTY]);
    }
}

static void all_suffer(dun_play *play)
{
    const dun_fight *fight = &play->state->fight;
    for (int group = 0; group < fight->group_count; group++) {
        for (int i = 0; i < fight->groups[group].size; i++) {
            const dun_body *body = &fight->groups[group].bodies[i];
            if (body->poisoned || body->paralysed)
                dun_suffer(play, dun_monster_victim(play, group, i), MONSTER_RECOVERY);
        }
    }
    for (int place = 0; place < play->state->party_size && goes_on(play); place++)
        dun_suffer(play, dun_hero_victim(play, place), play->rules->settings.recovery);
}

/* Heroes with no orders do nothing, as in an ambush. */
static void play_round(dun_play *play)
{
    dun_fight *fight = &play->state->fight;
    all_act(play);
    if (goes_on(play))
        all_suffer(play);
    memset(fight->orders, 0, sizeof fight->orders);
    if (!dun_is_over(play) && !goes_on(play))
        dun_win_fight(play);
    if (play->state->phase != DUN_IN_FIGHT)
        memset(fight, 0, sizeof *fight);
}

static void add_group(dun_play *play, int kind)
{
    dun_state *state = play->state;
    const dun_monster *monster = &play->rules->monsters[kind];
    dun_group *group = &state->fight.groups[state->fight.group_count++];
    group->monster = kind;
    group->size = dun_roll(play, monster->number);
    for (int i = 0; i < group->size; i++)
        group->bodies[i].hit_points = dun_scaled(play->rules, monster->hit_points);
    dun_tell(play, DUN_EV_ENCOUNTER, dun_name(play->rules, DUN_MONSTERS, kind),
             dun_name(play->rules, DUN_LEVELS, state->level), group->size);
}

/* A lair holds a group of each of its monsters. Elsewhere some are picked from the list. */
void dun_begin_fight(dun_play *play, const dun_list *monsters, bool in_lair)
{
    play->state->phase = DUN_IN_FIGHT;
    play->state->fight.in_lair = in_lair;
    dun_count_here(play, DUN_COUNT_FIGHTS, 1);
    int groups = in_lair ? monsters->count : dun_die(play, dun_level_of(dun_look(play))->groups);
    for (int i = 0; i < groups; i++)
        add_group(play, in_lair ? monsters->items[i] : dun_pick(play, monsters));
    if (!in_lair && dun_happens(play, play->rules->settings.ambush)) {
        dun_tell(play, DUN_EV_AMBUSH, 0, DUN_NAME_PARTY, 0);
        play_round(play);
    }
}

void dun_give_order(dun_play *play, pt_action order)
{
    play->state->fight.orders[dun_next_to_order(play->state)] = order;
    if (dun_next_to_order(play->state) == DUN_NONE)
        play_round(play);
}

void dun_try_to_run(dun_play *play)
{
    if (dun_happens(play, play->rules->settings.escape)) {
        dun_tell(play, DUN_EV_ESCAPE, 0, DUN_NAME_PARTY, 0);
        memset(&play->state->fight, 0, sizeof play->state->fight);
        play->state->phase = DUN_IN_MAZE;
        return;
    }
    dun_tell(play, DUN_EV_CORNERED, 0, DUN_NAME_PARTY, 0);
    play_round(play);
}
