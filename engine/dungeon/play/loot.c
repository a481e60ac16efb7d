/* Rewards and their risks: the spoils of a fight, chests, traps and pools. */
#include "engine/dungeon/play/play.h"

static void clear_lair(dun_play *play, int boss)
{
    const dun_feature *lair = dun_feature_here(dun_look(play));
    dun_clear_here(play);
    dun_find_item(play, lair->item, boss);
    if (lair->last)
        dun_end(play, DUN_WON, boss);
}

void dun_win_fight(dun_play *play)
{
    const dun_fight *fight = &play->state->fight;
    int leader = dun_name(play->rules, DUN_MONSTERS, fight->groups[0].monster);
    int experience = 0;
    int gold = 0;
    for (int i = 0; i < fight->group_count; i++) {
        const dun_monster *monster = &play->rules->monsters[fight->groups[i].monster];
        experience += monster->experience * fight->groups[i].size;
        gold += dun_roll(play, monster->gold) * fight->groups[i].size;
    }
    play->state->phase = DUN_IN_MAZE;
    dun_tell(play, DUN_EV_VICTORY, 0, leader, 0);
    dun_share_experience(play, experience, leader);
    dun_find_gold(play, gold, leader);
    if (fight->in_lair) {
        clear_lair(play, leader);
    } else if (dun_happens(play, play->rules->settings.chest)) {
        play->state->phase = DUN_AT_CHEST;
        dun_tell(play, DUN_EV_CHEST, 0, leader, 0);
    }
}

static void spring(dun_play *play, int trap, int place)
{
    int name = dun_name(play->rules, DUN_TRAPS, trap);
    const dun_effect *effect = &play->rules->traps[trap].effect;
    dun_tell(play, DUN_EV_SPRUNG, 0, name, 0);
    dun_harm_party(play, effect, place, dun_roll(play, effect->amount), name);
}

/* The best thief's try at a trap, which goes off if it fails. */
static bool try_trap(dun_play *play, int trap, dun_event success)
{
    int thief = dun_best_thief(dun_look(play));
    int skill = dun_thievery(play->rules, dun_hero_at(play, thief));
    if (!dun_test(play, skill, play->rules->traps[trap].difficulty)) {
        spring(play, trap, thief);
        return false;
    }
    int name = dun_name(play->rules, DUN_TRAPS, trap);
    dun_tell(play, success, dun_name_at(play, thief), name, 0);
    if (success == DUN_EV_DISARMED)
        dun_share_experience(play, play->rules->traps[trap].experience, name);
    return true;
}

static void spring_on_leader(dun_play *play, int trap)
{
    spring(play, trap, pt_lowest_bit(dun_front_rank(dun_look(play))));
}

void dun_meet_trap(dun_play *play, int trap)
{
    if (dun_best_thief(dun_look(play)) == DUN_NONE)
        spring_on_leader(play, trap);
    else
        try_trap(play, trap, DUN_EV_DISARMED);
}

/* Whether a chest is trapped is settled only when somebody finds out. */
static int roll_chest_trap(dun_play *play)
{
    const dun_list *traps = &dun_level_of(dun_look(play))->chest_traps;
    bool trapped = traps->count > 0 && dun_happens(play, play->rules->settings.chest_trapped);
    return trapped ? dun_pick(play, traps) : DUN_NONE;
}

void dun_close_chest(dun_play *play)
{
    play->state->chest_trap = DUN_NONE;
    if (!dun_is_over(play))
        play->state->phase = DUN_IN_MAZE;
}

static void empty_chest(dun_play *play)
{
    const dun_level *level = dun_level_of(dun_look(play));
    dun_close_chest(play);
    if (dun_is_over(play))
        return;
    dun_find_gold(play, dun_roll(play, level->chest_gold), DUN_NAME_CHEST);
    if (level->loot.count > 0 && dun_happens(play, play->rules->settings.chest_item))
        dun_find_item(play, dun_pick(play, &level->loot), DUN_NAME_CHEST);
}

void dun_open_chest(dun_play *play)
{
    int trap = play->state->chest_trap;
    if (trap == DUN_NONE)
        trap = roll_chest_trap(play);
    if (trap != DUN_NONE)
        spring_on_leader(play, trap);
    empty_chest(play);
}

void dun_inspect_chest(dun_play *play)
{
    int trap = roll_chest_trap(play);
    if (trap == DUN_NONE) {
        int thief = dun_best_thief(dun_look(play));
        dun_tell(play, DUN_EV_SAFE, dun_name_at(play, thief), DUN_NAME_CHEST, 0);
    } else if (try_trap(play, trap, DUN_EV_SPOTTED)) {
        play->state->chest_trap = trap;
        return;
    }
    empty_chest(play);
}

void dun_disarm_chest(dun_play *play)
{
    try_trap(play, play->state->chest_trap, DUN_EV_DISARMED);
    empty_chest(play);
}

void dun_dive(dun_play *play, int place)
{
    const dun_feature *pool = dun_feature_here(dun_look(play));
    dun_tell(play, DUN_EV_DIVE, dun_name_at(play, place), DUN_NAME_POOL, 0);
    if (!dun_test(play, dun_bonus(dun_hero_at(play, place), DUN_VITALITY), pool->difficulty)) {
        int damage = pt_max(dun_roll(play, pool->damage), 1);
        dun_damage(play, dun_hero_victim(play, place), damage, DUN_NAME_POOL);
        return;
    }
    dun_clear_here(play);
    dun_find_item(play, pool->item, DUN_NAME_POOL);
    dun_share_experience(play, pool->experience, DUN_NAME_POOL);
}
