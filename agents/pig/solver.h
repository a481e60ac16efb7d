/* Two-player Pig, solved: the choice that wins most often, in every position. */
#ifndef PT_AGENTS_PIG_SOLVER_H
#define PT_AGENTS_PIG_SOLVER_H

#include "engine/base.h"

/* Time and memory grow with the cube of the goal. This one takes about a second and 8 MB. */
enum { PIG_MAX_SOLVED_GOAL = 400 };

typedef struct {
    int goal;
    uint8_t holds[]; /* a bit for each score, rival's score and turn total */
} pig_policy;

/* The caller frees the result, which is NULL when out of memory. It uses only arithmetic that IEEE
 * 754 fixes, in a fixed order, so every compiler finds the same policy. */
pig_policy *pig_solve(int goal);

/* Both scores are below the goal. */
bool pig_policy_holds(const pig_policy *policy, int score, int rival_score, int turn_total);

#endif
