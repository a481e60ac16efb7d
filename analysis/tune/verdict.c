#include "analysis/tune/verdict.h"

#include <math.h>

static pt_goal_state judge_band(pt_estimate estimate, double low, double high)
{
    if (estimate.value < low || estimate.value > high)
        return estimate.high < low || estimate.low > high ? PT_GOAL_MISSED : PT_GOAL_JUST_MISSED;
    if (estimate.low >= low && estimate.high <= high)
        return PT_GOAL_MET;
    return estimate.high - estimate.low <= high - low ? PT_GOAL_JUST_MET : PT_GOAL_UNSURE;
}

pt_goal_state pt_goal_judge_change(const pt_goal *goal, const pt_changes *changes,
                                   const pt_change *change)
{
    pt_level after = change->after;
    if (isnan(after.estimate.value))
        return PT_GOAL_MET;
    if (pt_goal_balance_of(goal, change->measure) >= 0) {
        /* Where nobody wins, every rate is fair and nothing has been shown. */
        double aim = pt_goal_aim(goal, after.fair);
        if (aim == 0)
            return PT_GOAL_MISSED;
        return judge_band(after.estimate, aim - goal->tolerance, aim + goal->tolerance);
    }
    if (change->measure->type == PT_OF_LENGTH && goal->longest > 0)
        return judge_band(after.estimate, goal->shortest, goal->longest);
    if (!pt_is_finished_share(change->measure))
        return PT_GOAL_MET;
    double before = change->before.estimate.value;
    double least = before - pt_goal_finished_room(before, changes->games);
    return after.estimate.value >= least ? PT_GOAL_MET : judge_band(after.estimate, least, 1);
}

pt_goal_state pt_goal_judge(const pt_goal *goal, const pt_changes *changes)
{
    pt_goal_state worst = PT_GOAL_MET;
    for (int i = 0; i < changes->count; i++) {
        pt_goal_state state = pt_goal_judge_change(goal, changes, &changes->items[i]);
        worst = state > worst ? state : worst;
    }
    return worst;
}

const pt_change *pt_goal_furthest(const pt_goal *goal, int balance, const pt_changes *changes,
                                  bool after)
{
    const pt_change *furthest = NULL;
    double widest = -1;
    for (int i = 0; i < changes->count; i++) {
        const pt_change *change = &changes->items[i];
        const pt_level *level = after ? &change->after : &change->before;
        double gap = fabs(level->estimate.value - pt_goal_aim(goal, level->fair));
        if (pt_goal_balance_of(goal, change->measure) == balance && gap > widest) {
            furthest = change;
            widest = gap;
        }
    }
    return furthest;
}
