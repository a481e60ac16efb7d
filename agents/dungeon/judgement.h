/* How the delver judges. It knows a pack by its numbers alone, and of a map only what it has seen.
 */
#ifndef PT_AGENTS_DUNGEON_JUDGEMENT_H
#define PT_AGENTS_DUNGEON_JUDGEMENT_H

#include "engine/dungeon/action.h"
#include "engine/dungeon/query.h"

typedef struct {
    const dun_rules *rules;
    const dun_state *state;
    pt_rng *rng;
    double caution; /* the share of its hit points below which the party turns back */
    bool retrains;
} delver_mind;

static inline dun_view delver_view(const delver_mind *mind)
{
    return (dun_view){mind->rules, mind->state};
}

/* How the party is doing. The shares are of what its living members could have. */
typedef struct {
    int hit_points, most_hit_points;
    double health, worst_health, magic;
    int ailing; /* the dead too */
    int fit;    /* the living, on the whole roster */
    int due;    /* for a level */
} delver_condition;

/* upkeep.c. A worth of 0 or less means that the deed is better left undone. */
delver_condition delver_condition_of(const delver_mind *mind);
bool delver_needs_town(const delver_mind *mind, const delver_condition *party, bool before_lair);
double delver_worth_in_camp(const delver_mind *mind, const delver_condition *party, dun_move move);
double delver_worth_in_town(const delver_mind *mind, const delver_condition *party, dun_move move);

/* shopping.c */
double delver_gain_from(const delver_mind *mind, int place, int item);
double delver_worth_of_buying(const delver_mind *mind, int item);
bool delver_would_sell(const delver_mind *mind, int item);

/* tactics.c: an index among the legal orders. */
int delver_choose_order(const delver_mind *mind, const pt_action *orders, int count);

/* route.c: what to do in the maze, or 0 if there is nowhere left to go. */
pt_action delver_travel(const delver_mind *mind, const delver_condition *party);

#endif
