/* Whether an edit met its goal, by games that played no part in choosing it. */
#ifndef PT_ANALYSIS_TUNE_VERDICT_H
#define PT_ANALYSIS_TUNE_VERDICT_H

#include "analysis/experiments/contrast.h"
#include "analysis/tune/goal.h"

/* From best to worst. */
typedef enum {
    PT_GOAL_MET,         /* and so is every interval */
    PT_GOAL_JUST_MET,    /* but luck could have done it */
    PT_GOAL_UNSURE,      /* within its limits, but by an interval that is wider than they are */
    PT_GOAL_JUST_MISSED, /* but luck could have done it */
    PT_GOAL_MISSED,
    PT_GOAL_UNCHECKED, /* the games were cut short */
} pt_goal_state;

static inline bool pt_goal_is_reached(pt_goal_state state)
{
    return state <= PT_GOAL_JUST_MET;
}

/* PT_GOAL_MET for a change that the goal does not speak of. */
pt_goal_state pt_goal_judge_change(const pt_goal *goal, const pt_changes *changes,
                                   const pt_change *change);

/* The worst state of any change. */
pt_goal_state pt_goal_judge(const pt_goal *goal, const pt_changes *changes);

/* The change whose win rate is furthest from fair in one of the balances, before or after the edit;
 * NULL if there is none. */
const pt_change *pt_goal_furthest(const pt_goal *goal, int balance, const pt_changes *changes,
                                  bool after);

#endif
