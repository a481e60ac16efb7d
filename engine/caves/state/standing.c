/* Plans a win in an easier game, in which nothing is ever lost, spent or closed and hands are never
 * full: a planner's "delete relaxation". The standing falls with the takes and effects left in that
 * plan, and then with the walk to the nearest one that can be done now. */
#include "engine/caves/state/standing.h"

#include "engine/caves/state/state.h"

/* A goal is something that the easier game can bring about once and for all. */
enum {
    GOAL_WIN = 0,
    GOAL_ROOM = GOAL_WIN,                       /* plus the room, from 1 */
    GOAL_THING = GOAL_ROOM + CAV_MAX_ROOMS + 1, /* in hand; or, if it is fixed, in sight */
    GOAL_RISE = GOAL_THING + CAV_MAX_THINGS,    /* plus twice the counter, and 1 more for a fall */
    GOAL_COUNT = GOAL_RISE + 2 * CAV_MAX_COUNTERS,
};

/* In place of a goal. */
enum { MET = -1, HOPELESS = -2 };

/* A take or an effect costs far more than a pace, so that the plan stays the same on the way. */
enum { FAR = 1 << 28, STEP_WEIGHT = 32, HALFWAY = 8 * STEP_WEIGHT };

/* The cheapest way found to a goal: a condition, and one more goal. */
typedef struct {
    const cav_condition *condition;
    int first;
} way;

typedef struct {
    const cav_rules *rules;
    const cav_state *state;
    int light; /* the goal that lets the player into a dark room */
    bool improved;
    int costs[GOAL_COUNT];
    way ways[GOAL_COUNT];

    bool in_plan[GOAL_COUNT];
    bool ready[GOAL_COUNT]; /* only walking is needed */
    cav_things useful;      /* the things carried that the plan asks for */
    int steps;
    int nearest_take, nearest_effect;
} planner;

static int counter_goal(const cav_rules *rules, int variable, bool falls)
{
    return GOAL_RISE + 2 * (variable - rules->first_counter) + falls;
}

static int goal_of_test(const planner *plan, const cav_test *test)
{
    const cav_rules *rules = plan->rules;
    if (test->kind == CAV_TEST_TROLL && test->wanted)
        return plan->state->bytes[CAV_VAR_TROLL] == CAV_NOWHERE ? HOPELESS : MET;
    if (test->kind == CAV_TEST_TROLL || test->kind == CAV_TEST_DARK || !test->wanted)
        return MET;
    if (test->kind == CAV_TEST_NEAR)
        return GOAL_THING + test->subject;
    if (test->subject == CAV_VAR_ROOM)
        return GOAL_ROOM + test->low;
    if (test->subject < rules->first_counter)
        return GOAL_THING + test->subject - CAV_VAR_PLACES;
    int value = plan->state->bytes[test->subject];
    if (value >= test->low && value <= test->high)
        return MET;
    return counter_goal(rules, test->subject, value > test->high);
}

static int cost_of(const planner *plan, int goal)
{
    if (goal < 0)
        return goal == MET ? 0 : FAR;
    return plan->costs[goal];
}

static bool is_walk(const planner *plan, int goal, const way *how)
{
    bool is_scenery = goal >= GOAL_THING && goal < GOAL_RISE && !how->condition &&
                      !cav_is_portable(plan->rules, goal - GOAL_THING);
    return is_scenery || (goal != GOAL_WIN && goal < GOAL_THING);
}

static void offer(planner *plan, int goal, way how)
{
    int cost = (is_walk(plan, goal, &how) ? 1 : STEP_WEIGHT) + cost_of(plan, how.first);
    for (const cav_condition *each = how.condition; each; each = each->outer) {
        for (int i = 0; i < each->count && cost < plan->costs[goal]; i++)
            cost += cost_of(plan, goal_of_test(plan, &each->tests[i]));
    }
    if (cost < plan->costs[goal]) {
        plan->costs[goal] = cost;
        plan->ways[goal] = how;
        plan->improved = true;
    }
}

/* The goal that an op brings about, or MET if none. */
static int goal_of_op(const planner *plan, const cav_op *op)
{
    const cav_rules *rules = plan->rules;
    switch (op->code) {
    case CAV_OP_END:
        return rules->endings[op->target].wins ? GOAL_WIN : MET;
    case CAV_OP_GO:
        return GOAL_ROOM + op->target;
    case CAV_OP_DROP:
    case CAV_OP_GIVE:
        return GOAL_THING + op->target;
    case CAV_OP_ADD:
        return counter_goal(rules, op->target, op->value < 0);
    default:
        break;
    }
    if (op->target < rules->first_counter)
        return op->value == CAV_NOWHERE ? MET : GOAL_THING + op->target - CAV_VAR_PLACES;
    int value = plan->state->bytes[op->target];
    return op->value == value ? MET : counter_goal(rules, op->target, op->value < value);
}

static void offer_moves(planner *plan)
{
    const cav_rules *rules = plan->rules;
    for (int i = 0; i < rules->move_count; i++) {
        const cav_move *move = &rules->moves[i];
        if (move->to != CAV_NOWHERE && (!move->site || plan->costs[GOAL_ROOM + move->site] < FAR))
            offer(plan, GOAL_ROOM + move->to,
                  (way){move->condition, rules->rooms[move->to].dark ? plan->light : MET});
    }
}

static void offer_things_and_effects(planner *plan)
{
    for (int thing = 0; thing < plan->rules->thing_count; thing++) {
        int place = cav_place(plan->state, thing);
        if (place != CAV_NOWHERE && place != CAV_CARRIED)
            offer(plan, GOAL_THING + thing, (way){NULL, GOAL_ROOM + place});
    }
    for (const cav_op *op = plan->rules->last_change; op; op = op->earlier) {
        int goal = goal_of_op(plan, op);
        if (goal != MET)
            offer(plan, goal, (way){op->guard, MET});
    }
}

static bool add_to_plan(planner *plan, int goal);

static bool add_needs(planner *plan, const way *how)
{
    bool ready = add_to_plan(plan, how->first);
    for (const cav_condition *each = how->condition; each; each = each->outer) {
        for (int i = 0; i < each->count; i++)
            ready &= add_to_plan(plan, goal_of_test(plan, &each->tests[i]));
    }
    return ready;
}

/* Returns whether walking is all that the goal takes. */
static bool add_to_plan(planner *plan, int goal)
{
    if (goal < 0)
        return true;
    bool is_thing = goal >= GOAL_THING && goal < GOAL_RISE;
    if (plan->costs[goal] == 0) {
        plan->useful |= is_thing ? cav_thing_bit(goal - GOAL_THING) : 0;
        return true;
    }
    if (plan->in_plan[goal])
        return plan->ready[goal];
    plan->in_plan[goal] = true;
    const way *how = &plan->ways[goal];
    bool can_begin = add_needs(plan, how);
    bool is_found = is_thing && !how->condition;
    if (is_walk(plan, goal, how))
        return plan->ready[goal] = can_begin;

    /* A thing that an effect brings forth has still to be taken. */
    plan->steps += is_thing && !is_found && cav_is_portable(plan->rules, goal - GOAL_THING) ? 2 : 1;
    int *nearest = is_found ? &plan->nearest_take : &plan->nearest_effect;
    if (can_begin)
        *nearest = pt_min(*nearest, plan->costs[goal] - STEP_WEIGHT);
    return false;
}

static int light_goal(const cav_rules *rules, const cav_state *state)
{
    int goal = MET;
    for (int thing = 0; thing < rules->thing_count; thing++) {
        if (cav_shines(rules, state, thing) &&
            (goal == MET || cav_place(state, thing) == CAV_CARRIED))
            goal = GOAL_THING + thing;
    }
    return goal;
}

static void find_costs(planner *plan, cav_things carried)
{
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        plan->costs[goal] = FAR;
    plan->costs[GOAL_ROOM + cav_here(plan->state)] = 0;
    for (; carried; carried &= carried - 1)
        plan->costs[GOAL_THING + cav_first_thing(carried)] = 0;
    do {
        plan->improved = false;
        offer_moves(plan);
        offer_things_and_effects(plan);
    } while (plan->improved);
}

void cav_evaluate(pt_context *context, const pt_state *header, double *standings)
{
    const cav_rules *rules = cav_rules_of(context);
    const cav_state *state = (const cav_state *)header;
    cav_things carried = cav_things_at(rules, state, CAV_CARRIED);
    planner plan = {.rules = rules, .state = state, .light = light_goal(rules, state)};
    plan.nearest_take = plan.nearest_effect = FAR;
    find_costs(&plan, carried);
    standings[0] = 0;
    if (plan.costs[GOAL_WIN] >= FAR)
        return;
    add_to_plan(&plan, GOAL_WIN);
    bool can_take = cav_count_things(plan.useful) < rules->carry;
    int walk = pt_min(plan.nearest_effect, can_take ? plan.nearest_take : FAR);
    int distance = STEP_WEIGHT * plan.steps + pt_min(walk, STEP_WEIGHT - 1);

    /* Having no light where the pack has one is worse than any one step. */
    if (rules->lights && plan.light == MET)
        distance += HALFWAY;
    standings[0] = (double)HALFWAY / (HALFWAY + distance);
}
