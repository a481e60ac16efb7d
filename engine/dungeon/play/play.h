/* What the rules of play share. */
#ifndef PT_ENGINE_DUNGEON_PLAY_PLAY_H
#define PT_ENGINE_DUNGEON_PLAY_PLAY_H

#include "engine/dungeon/action.h"
#include "engine/dungeon/query.h"
#include "engine/dungeon/report.h"

typedef struct {
    const dun_rules *rules;
    dun_state *state;
    pt_chance *chance;
    const pt_sink *sink;
} dun_play;

/* A hero or a monster, as that which something is done to. */
typedef struct {
    dun_body *body;
    int name;
    int resist; /* percent */
    bool is_hero;
} dun_victim;

static inline dun_view dun_look(const dun_play *play)
{
    return (dun_view){play->rules, play->state};
}

static inline bool dun_is_over(const dun_play *play)
{
    return play->state->phase >= DUN_WON;
}

static inline dun_hero *dun_hero_at(const dun_play *play, int place)
{
    return &play->state->roster[play->state->party[place]];
}

static inline int dun_name_at(const dun_play *play, int place)
{
    return dun_name(play->rules, DUN_HEROES, play->state->party[place]);
}

static inline dun_victim dun_hero_victim(const dun_play *play, int place)
{
    return (dun_victim){&dun_hero_at(play, place)->body, dun_name_at(play, place), .is_hero = true};
}

/* A die of one side is not rolled. */
static inline int dun_die(dun_play *play, int sides)
{
    return sides > 1 ? pt_chance_die(play->chance, 0, sides) : 1;
}

/* A d100 at or under `percent`. What is sure or impossible is not rolled. */
static inline bool dun_happens(dun_play *play, int percent)
{
    return percent >= 100 || (percent > 0 && dun_die(play, 100) <= percent);
}

/* play.c */
void dun_start(dun_play *play);
void dun_apply(dun_play *play, pt_action action);

/* basics.c */
int dun_roll(dun_play *play, dun_dice dice);
bool dun_test(dun_play *play, int bonus, int difficulty); /* a d20: 1 fails, and 20 passes */
int dun_pick(dun_play *play, const dun_list *list);
int dun_pick_bit(dun_play *play, uint32_t bits);
void dun_tell(dun_play *play, dun_event type, int subject, int cause, int amount);
void dun_reach_part(dun_play *play, int name);
void dun_count_at(dun_play *play, dun_count count, int where, int amount);
void dun_count_here(dun_play *play, dun_count count, int amount);
void dun_stow(dun_play *play, int item);
void dun_unstow(dun_state *state, int item);
void dun_find_item(dun_play *play, int item, int cause);
void dun_find_gold(dun_play *play, int amount, int cause);
void dun_share_experience(dun_play *play, int total, int cause);
void dun_end(dun_play *play, dun_phase how, int cause);

/* effects.c. Every loss of hit points goes through dun_damage. */
void dun_damage(dun_play *play, dun_victim victim, int amount, int cause);
dun_victim dun_monster_victim(dun_play *play, int group, int index);
void dun_harm(dun_play *play, const dun_effect *effect, dun_victim victim, int amount, int cause);
void dun_harm_party(dun_play *play, const dun_effect *effect, int place, int amount, int cause);
void dun_cast(dun_play *play, int place, int spell, int target);
void dun_use(dun_play *play, int place, int item, int target);
void dun_suffer(dun_play *play, dun_victim victim, int recovery);

/* fight.c */
void dun_begin_fight(dun_play *play, const dun_list *monsters, bool in_lair);
void dun_give_order(dun_play *play, pt_action order);
void dun_try_to_run(dun_play *play);
int dun_living_group(const dun_state *state, int wanted);

/* loot.c */
void dun_win_fight(dun_play *play);
void dun_open_chest(dun_play *play);
void dun_inspect_chest(dun_play *play);
void dun_disarm_chest(dun_play *play);
void dun_close_chest(dun_play *play);
void dun_meet_trap(dun_play *play, int trap);
void dun_dive(dun_play *play, int place);

/* maze.c */
void dun_see(dun_play *play, int radius);
void dun_clear_here(dun_play *play);
void dun_walk(dun_play *play, int direction);
void dun_take_stairs(dun_play *play, bool down);
void dun_enter_town(dun_play *play, int town);
void dun_leave_town(dun_play *play);

/* town.c */
void dun_rest(dun_play *play);
void dun_cure(dun_play *play, int hero);
void dun_buy(dun_play *play, int item);
void dun_sell(dun_play *play, int item);
void dun_equip(dun_play *play, int hero, int item);
void dun_advance(dun_play *play, int hero);
void dun_recruit(dun_play *play, int race, int profession);
void dun_retrain(dun_play *play, int hero, int profession);
void dun_join(dun_play *play, int hero);
void dun_bench(dun_play *play, int hero);
void dun_dismiss(dun_play *play, int hero);

#endif
