/* The game's formulas, and questions about a position. Play, agents and views all use these. */
#ifndef PT_ENGINE_DUNGEON_QUERY_H
#define PT_ENGINE_DUNGEON_QUERY_H

#include "engine/dungeon/state.h"

enum {
    DUN_D20 = 20,
    DUN_BASE_TARGET = 10, /* a d20 and its bonus must reach this plus the armour or difficulty */
    DUN_CRITICAL_FACTOR = 3,
    DUN_MAX_BOOST = 99,
};

static inline bool dun_lives(const dun_body *body)
{
    return body->hit_points > 0;
}

static inline bool dun_can_act(const dun_body *body)
{
    return body->hit_points > 0 && !body->paralysed;
}

static inline const dun_hero *dun_member(const dun_state *state, int place)
{
    return &state->roster[state->party[place]];
}

static inline const dun_level *dun_level_of(dun_view view)
{
    return &view.rules->levels[view.state->level];
}

/* 0 for a stat of 10 or 11, and 1 more for every 2 points. */
static inline int dun_bonus(const dun_hero *hero, dun_stat stat)
{
    return hero->stats[stat] / 2 - 5;
}

static inline bool dun_is_at(const dun_state *state, dun_cell cell)
{
    return state->x == cell.x && state->y == cell.y;
}

static inline bool dun_has_seen(const dun_state *state, int level, int x, int y)
{
    return state->seen[level][y] >> x & 1;
}

static inline bool dun_is_cleared(const dun_state *state, int level, int feature)
{
    return state->cleared[level] >> feature & 1;
}

static inline int dun_max_hit_points(const dun_rules *rules, const dun_hero *hero)
{
    int each =
        pt_max(rules->professions[hero->profession].hit_points + dun_bonus(hero, DUN_VITALITY), 1);
    return each * (hero->level + 1);
}

static inline int dun_max_spell_points(const dun_rules *rules, const dun_hero *hero)
{
    return rules->professions[hero->profession].spell_points * (hero->level + 1);
}

static inline bool dun_is_due_a_level(const dun_rules *rules, const dun_hero *hero)
{
    return hero->level < rules->settings.top_level &&
           hero->experience >= rules->experience[hero->level + 1];
}

static inline bool dun_qualifies(const dun_rules *rules, const dun_hero *hero, int profession)
{
    for (int stat = 0; stat < DUN_STATS; stat++) {
        if (hero->stats[stat] < rules->professions[profession].needs[stat])
            return false;
    }
    return profession != hero->profession;
}

/* The character level at which a hero learns a spell of its spellbook. */
static inline int dun_learnt_at(const dun_rules *rules, const dun_hero *hero, int spell)
{
    return rules->spells[spell].level + rules->professions[hero->profession].spell_delay;
}

/* The helpful verbs that would change this hero. */
static inline uint32_t dun_needs_of(const dun_rules *rules, const dun_hero *hero)
{
    if (!dun_lives(&hero->body))
        return DUN_DO_RAISE;
    uint32_t needs = hero->body.poisoned ? DUN_DO_PURIFY : 0;
    needs |= hero->body.paralysed ? DUN_DO_ROUSE : 0;
    needs |= hero->body.hit_points < dun_max_hit_points(rules, hero) ? DUN_DO_HEAL : 0;
    needs |= hero->spell_points < dun_max_spell_points(rules, hero) ? DUN_DO_RESTORE : 0;
    return needs;
}

/* The first item in the bag from `item` on, or DUN_NONE. */
static inline int dun_next_in_bag(dun_view view, int item)
{
    for (int end = dun_size(view.rules, DUN_ITEMS); item < end; item = (item | 31) + 1) {
        uint32_t rest = view.state->in_bag[item / 32] >> item % 32;
        if (rest)
            return item + pt_lowest_bit(rest);
    }
    return DUN_NONE;
}

bool dun_has_status(const dun_body *body, dun_status status);
int dun_armour(const dun_rules *rules, const dun_hero *hero);
int dun_thievery(const dun_rules *rules, const dun_hero *hero); /* DUN_NONE if it is no thief */

/* What a hero's spell does, with the caster's bonus. */
dun_effect dun_spell_effect(const dun_rules *rules, const dun_hero *hero, int spell);

typedef struct {
    int blows, accuracy;
    dun_dice damage;
    bool ranged;
} dun_attack;

dun_attack dun_attack_of(const dun_rules *rules, const dun_hero *hero);

/* A bit for each place in the front rank. Ranks close over those who cannot act. */
uint32_t dun_front_rank(dun_view view);

/* Places in the party, or DUN_NONE: who holds this place on the roster, who is to be given an
 * order next, and the best thief that can act. */
int dun_place_of(const dun_state *state, int hero);
int dun_next_to_order(const dun_state *state);
int dun_best_thief(dun_view view);

int dun_vacancy(dun_view view); /* an empty place on the roster, or DUN_NONE */
int dun_count_able(const dun_state *state);
int dun_count_living(const dun_group *group);

/* Prices in the town last entered. A cure is for all that ails the hero. */
int dun_cure_price(dun_view view, const dun_hero *hero);
int dun_resale_price(const dun_rules *rules, int item);

/* The town, or unspent pool, lair or trap, at the party's cell; NULL if there is none. */
const dun_feature *dun_feature_here(dun_view view);

/* A cell as the party knows it: ? unseen, # wall, . floor or a hidden trap, < and > stairs, t and T
 * a new and a visited town, ~ a pool, B a lair, x a spent trap, pool or lair. */
char dun_known_cell(dun_view view, int level, int x, int y);

#endif
