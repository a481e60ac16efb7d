#include "agents/search/simulation.h"

#include "agents/options.h"
#include "agents/random.h"
#include "engine/playout.h"

#include <limits.h>
#include <stdlib.h>

enum { MAX_STEPS = 10000, MAX_PATH = 256 };

/* An agent that knows the game sees the dice and cards, and so plays better than a node that has
 * had fewer visits than this. */
enum { VISITS_TO_OVERRULE = 256 };

bool pt_simulator_init(pt_simulator *simulator, pt_context *context, const pt_simulation_plan *plan,
                       pt_error *error)
{
    const pt_rules *rules = context->rules;
    simulator->context = context;
    simulator->plan = *plan;
    simulator->rolls_at_random = plan->rollout == &pt_random_agent;
    simulator->state = pt_state_create(context);
    simulator->chance = pt_rules_create_chance(rules);
    simulator->actions = calloc((size_t)rules->max_actions, sizeof *simulator->actions);
    if (!simulator->state || !simulator->chance || !simulator->actions ||
        !pt_tree_init(&simulator->tree, plan->iterations, rules->max_actions))
        return pt_fail_memory(error);
    if (!plan->rollout->create)
        return true;
    pt_options defaults;
    if (pt_options_parse(plan->rollout, "", &defaults, error))
        simulator->rollout = plan->rollout->create(context, &defaults, error);
    return simulator->rollout || pt_error_place(error, "the rollout agent of mcts");
}

void pt_simulator_free(pt_simulator *simulator)
{
    if (simulator->rollout)
        simulator->plan.rollout->destroy(simulator->rollout);
    pt_tree_free(&simulator->tree);
    free(simulator->actions);
    pt_chance_destroy(simulator->chance);
    pt_state_destroy(simulator->context, simulator->state);
}

/* Each turn starts new streams, so that one more roll in an earlier turn does not shift them. */
static void seed_turn(pt_simulator *simulator)
{
    simulator->seeded_turn = pt_turn(simulator->state);
    simulator->rng = pt_rng_stream(simulator->luck, (uint64_t)simulator->seeded_turn);
    pt_chance_seed_cheap(simulator->chance, &simulator->rng);
}

static void begin(pt_simulator *simulator, const pt_state *sample, uint64_t luck)
{
    int depth = simulator->plan.depth;
    int turn = pt_turn(sample);
    pt_state_copy(simulator->context, simulator->state, sample);
    simulator->luck = luck;
    simulator->steps_left = MAX_STEPS;
    simulator->last_turn = depth > 0 && turn <= INT_MAX - depth ? turn + depth - 1 : INT_MAX;
    if (simulator->context->rules->no_chance)
        simulator->rng = pt_rng_seeded(luck, 0);
    else
        seed_turn(simulator);
}

/* Lists the legal actions and returns how many, or 0 where the simulation stops. */
static inline int list_actions(pt_simulator *simulator)
{
    if (pt_turn(simulator->state) > simulator->last_turn || simulator->steps_left == 0)
        return 0;
    return pt_actions(simulator->context, simulator->state, simulator->actions);
}

static inline void play(pt_simulator *simulator, pt_action action)
{
    simulator->steps_left--;
    pt_apply(simulator->context, simulator->state, action, simulator->chance, NULL);
    if (!simulator->context->rules->no_chance &&
        pt_turn(simulator->state) != simulator->seeded_turn)
        seed_turn(simulator);
}

/* Goes on from path[0] until it leaves the tree, and returns the length of the path. */
static int descend(pt_simulator *simulator, pt_tree_node **path)
{
    uint32_t visits_to_grow = simulator->rolls_at_random ? 1 : VISITS_TO_OVERRULE;
    float exploration = simulator->plan.exploration * simulator->span;
    int length = 1;
    while (length < MAX_PATH && path[length - 1]->visits >= visits_to_grow) {
        int count = list_actions(simulator);
        if (count == 0)
            break;
        if (count == 1) {
            play(simulator, simulator->actions[0]);
            continue;
        }
        pt_tree_choice choice = {pt_who(simulator->state), count, simulator->actions};
        pt_tree_node *child = pt_tree_select(&simulator->tree, path[length - 1], &choice,
                                             exploration, &simulator->rng);
        if (!child)
            break;
        path[length++] = child;
        play(simulator, child->action);
    }
    return length;
}

static int ask_rollout_agent(pt_simulator *simulator, int count)
{
    pt_decision decision = {.count = count, .actions = simulator->actions, .rng = &simulator->rng};
    return pt_seat_ask(simulator->plan.rollout, simulator->rollout, simulator->context,
                       simulator->state, decision);
}

static void roll_out_by_agent(pt_simulator *simulator)
{
    for (int count = list_actions(simulator); count > 0; count = list_actions(simulator))
        play(simulator, simulator->actions[count > 1 ? ask_rollout_agent(simulator, count) : 0]);
}

/* Random games that have parted share no luck worth keeping, so this does not start new streams
 * each turn. */
static void roll_out_at_random(pt_simulator *simulator)
{
    pt_playout playout = {
        .actions = simulator->actions,
        .chance = simulator->chance,
        .last_turn = simulator->last_turn,
        .steps_left = simulator->steps_left,
        .rng = simulator->rng,
    };
    pt_play_out(simulator->context, simulator->state, &playout);
}

static void judge_wins(const pt_simulator *simulator, float *results)
{
    int seats = simulator->context->rules->seats;
    if (pt_who(simulator->state) != PT_OVER) {
        double standings[PT_MAX_SEATS];
        pt_evaluate(simulator->context, simulator->state, standings);
        for (int seat = 0; seat < seats; seat++)
            results[seat] = (float)standings[seat];
        return;
    }
    pt_outcome outcome;
    pt_write_outcome(simulator->context, simulator->state, &outcome);
    int won = 0;
    for (int seat = 0; seat < seats; seat++) {
        results[seat] = (float)outcome.wins[seat] / PT_WIN;
        won |= outcome.wins[seat];
    }
    /* A draw is shared. With nobody to share it with, it is a loss. */
    for (int seat = 0; !won && seats > 1 && seat < seats; seat++)
        results[seat] = 1 / (float)seats;
}

/* A game that has not ended has paid nothing. */
static void judge_points(pt_simulator *simulator, float *results)
{
    pt_outcome outcome = {0};
    if (pt_who(simulator->state) == PT_OVER)
        outcome = pt_outcome_of(simulator->context, simulator->state);
    for (int seat = 0; seat < simulator->context->rules->seats; seat++) {
        results[seat] = (float)outcome.scores[seat];
        if (2 * fabsf(results[seat]) > simulator->span)
            simulator->span = 2 * fabsf(results[seat]);
    }
}

void pt_simulate(pt_simulator *simulator, const pt_state *sample, pt_tree_node *first,
                 uint64_t luck)
{
    pt_tree_node *path[MAX_PATH];
    path[0] = first;
    begin(simulator, sample, luck);
    play(simulator, first->action);
    int length = descend(simulator, path);
    if (simulator->rolls_at_random)
        roll_out_at_random(simulator);
    else
        roll_out_by_agent(simulator);

    float results[PT_MAX_SEATS] = {0};
    if (simulator->plan.for_points)
        judge_points(simulator, results);
    else
        judge_wins(simulator, results);
    for (int i = 0; i < length; i++)
        pt_tree_credit(path[i], results[path[i]->mover]);
}
