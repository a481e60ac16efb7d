#include "agents/pig/optimal.h"

#include "agents/pig/solver.h"
#include "engine/pig/pig.h"

/* An instance is a policy, which never changes. The first to need a goal solves it, and all threads
 * then share it until the program ends. */
static pig_policy *solved[PIG_MAX_SOLVED_GOAL + 1];

static pig_policy *policy_for(int goal)
{
    pig_policy *policy;
#pragma omp critical(pig_solved)
    {
        if (!solved[goal])
            solved[goal] = pig_solve(goal);
        policy = solved[goal];
    }
    return policy;
}

static bool check_solvable(const pt_context *context, pt_error *error)
{
    if (context->rules->seats != 2)
        return pt_fail(error,
                       "optimal plays only 2-player Pig: with %d players, the best choice depends "
                       "on how the rivals play; try hold",
                       context->rules->seats);
    if (pig_goal(context) > PIG_MAX_SOLVED_GOAL)
        return pt_fail(error,
                       "optimal solves goals of up to %d, not %d: its time and memory grow with "
                       "the cube of the goal; try hold",
                       PIG_MAX_SOLVED_GOAL, pig_goal(context));
    return true;
}

static void *create(pt_context *context, const pt_options *options, pt_error *error)
{
    (void)options;
    if (!check_solvable(context, error))
        return NULL;
    pig_policy *policy = policy_for(pig_goal(context));
    if (!policy)
        pt_fail_memory(error);
    return policy;
}

static void leave_for_others(void *policy)
{
    (void)policy;
}

static int choose(void *policy, const pt_decision *decision)
{
    pig_state state;
    pt_seat_conceal(decision->knowledge, &state.header);
    int score = state.scores[decision->seat];
    int rival_score = state.scores[1 - decision->seat];
    return pig_policy_holds(policy, score, rival_score, state.turn_total) ? PIG_HOLD : PIG_ROLL;
}

const pt_agent_type pt_pig_optimal = {
    .name = "optimal",
    .summary = "plays perfectly, for two players",
    .create = create,
    .destroy = leave_for_others,
    .choose = choose,
};
