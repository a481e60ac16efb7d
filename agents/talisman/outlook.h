/* How things stand for one seat, and what the plain things are worth to it. */
#ifndef PT_AGENTS_TALISMAN_OUTLOOK_H
#define PT_AGENTS_TALISMAN_OUTLOOK_H

#include "agents/talisman/study.h"
#include "engine/talisman/state/query.h"

typedef struct {
    const tal_study *study;
    tal_view view; /* with the secrets wiped */
    int seat;
    const tal_seat *player;
    int depth; /* how far this is from the choice in hand, in spaces, cards and rivals */

    int power[TAL_STATS];  /* in battle, with its best gear */
    float harm[TAL_STATS]; /* the chance that a lost battle costs a life */
    int better_stat;
    float next_life; /* the worth of the life that it would lose next */
    bool has_key, has_quest;
    bool ready;  /* to go for the goal */
    int heading; /* the space that it makes for, or TAL_NOWHERE; see tal_choose_heading */
} tal_outlook;

/* Outlooks are filled in place: one that was returned would be copied before its stores had landed.
 */
void tal_size_up(tal_outlook *outlook, const tal_study *study, tal_view view, int seat);

/* Picks the goal, or else the nearest place where a key to it can be had. */
void tal_choose_heading(tal_outlook *outlook);

/* The outlook of another seat, one step deeper. */
void tal_size_up_rival(tal_outlook *outlook, const tal_outlook *own, int rival);

/* How much of a rival's loss counts as a gain: more for one who is ahead. */
float tal_rivalry(const tal_outlook *own, const tal_outlook *rival);

/* Of gaining `amount` of a measure, or of losing it if that is negative. */
float tal_change_worth(const tal_outlook *outlook, int measure, int amount);

/* Of a battle with a score `margin` above the enemy's, where a win brings `prize`. */
float tal_battle_worth(const tal_outlook *outlook, int stat, int margin, float prize);

/* Of having one more card of a kind, and of the copy that it has. */
float tal_gain_worth(const tal_outlook *outlook, int kind);
float tal_held_worth(const tal_outlook *outlook, int kind);

/* Of a card's bonuses and abilities, whatever else the seat holds. */
float tal_ability_worth(const tal_outlook *outlook, int kind);

/* The stat to pick against a foe, or an enemy with these scores. A score of 0 cannot be picked. */
int tal_best_stat_against(const tal_outlook *outlook, int strength, int craft);

static inline float tal_larger(float a, float b)
{
    return a > b ? a : b;
}

#endif
