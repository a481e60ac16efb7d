/* What the heuristic works out from the rules before it plays. It reads effects, never names. */
#ifndef PT_AGENTS_TALISMAN_STUDY_H
#define PT_AGENTS_TALISMAN_STUDY_H

#include "agents/talisman/weights.h"
#include "engine/talisman/rules.h"

/* Powers beyond this are looked up as if they were this. */
enum { TAL_TOP_POWER = 31 };

/* What holding a card of some kind does, where that needs no position to tell. */
typedef struct {
    int16_t battle_bonus[TAL_STATS];           /* that it gives in every battle */
    int16_t gear_bonus[TAL_SLOTS * TAL_STATS]; /* the same, in its slot if it is gear */
    int16_t loose_bonus[TAL_STATS];            /* the same, if it is not */
    float save[TAL_STATS];                     /* its chance of saving the life lost in a battle */
    float perks;                               /* the worth of its other abilities */
    float worth[TAL_STATS]; /* of all that it does but carry, to one whose better stat this is */
    int job;     /* of the cards that share one, only the best counts; 0 if they all do */
    bool is_key; /* it opens a gate */
    bool fights; /* it has a battle bonus or a save */
} tal_kind_notes;

/* What one adventure card brings on average to a character of some power. */
typedef struct {
    float experience;
    float defeats;
} tal_draw_notes;

typedef struct {
    const tal_rules *rules;
    tal_weights weights;
    tal_kind_notes *kinds;

    tal_draw_notes draws[TAL_STATS][TAL_TOP_POWER + 1];
    float friendly_draw; /* the worth that the cards which are not enemies add to a draw */

    /* Each of these is TAL_NOWHERE, or 0 for the foe, if the pack has none. */
    int goal;        /* the space where the game is won */
    int last_foe;    /* who is fought there */
    int key_source;  /* a space that gives quests */
    int goal_region; /* from which the goal is entered */
    bool goal_is_locked;

    int key_count;
    uint16_t *keys; /* the cards that open a gate */

    int plain_draws[TAL_MAX_SPACES]; /* of a space that does nothing but draw cards; else 0 */
    float *turns;                    /* see tal_turns_between */
} tal_study;

/* Fills all but `friendly_draw`. Returns false when out of memory. */
bool tal_study_rules(tal_study *study, const tal_rules *rules, const pt_options *options);
void tal_study_free(tal_study *study);

/* How many turns it takes, on average, to land on one space from another. 0 if `to` is nowhere. */
static inline float tal_turns_between(const tal_study *study, int from, int to)
{
    return to == TAL_NOWHERE ? 0 : study->turns[from * study->rules->space_count + to];
}

/* The worth of a point of the lesser stat. */
static const float tal_lesser_stat_worth = 0.45F;

/* The chance of winning a battle with a score that is `margin` above the other side's. */
static inline float tal_win_chance(int margin)
{
    static const float ways[] = {0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36};
    return ways[pt_clamp(margin + 5, 0, 11)] * (1.0F / 36);
}

#endif
