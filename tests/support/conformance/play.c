/* Plays the games of a plan, and calls the checks. */
#include "agents/seat.h"
#include "tests/support/conformance/table.h"

#include <inttypes.h>

/* Far more than any real turn takes. */
enum { MAX_STEPS_IN_TURN = 100000 };

/* The checks have a stream of their own, so that they never change the games. */
enum { PURPOSE_CHECKS = 0xffff };

static int ask_agent(conformance_table *table, const pt_state *state, pt_rng *rng)
{
    int seat = pt_who(state);
    const pt_agent_type *type = table->plan->agents[seat];
    if (!type)
        return (int)pt_rng_below(rng, (uint32_t)table->action_count);
    pt_seat knowledge = {.context = table->context, .state = state, .seat = seat};
    pt_decision decision = {&knowledge, seat, table->action_count, table->actions, rng};
    return type->choose(table->agents[seat], &decision);
}

static bool choose(conformance_table *table, pt_action *action)
{
    *action = table->actions[0];
    if (table->action_count == 1)
        return true;
    int seat = pt_who(table->state);
    pt_rng stream_before = table->agent_streams[seat];
    int choice = ask_agent(table, table->state, &table->agent_streams[seat]);
    if (choice < 0 || choice >= table->action_count)
        return conformance_breach(table, "seat %d's agent chose index %d among %d actions",
                                  seat + 1, choice, table->action_count);
    *action = table->actions[choice];
    if (!table->costly)
        return true;
    pt_sample(table->context, table->state, seat, &table->rng, table->spares[0]);
    return ask_agent(table, table->spares[0], &stream_before) == choice ||
           conformance_breach(table, "seat %d's agent chose otherwise on the same knowledge",
                              seat + 1);
}

static bool play_action(conformance_table *table, const pt_sink *sink)
{
    pt_action action;
    if (!choose(table, &action))
        return false;
    table->position.step++;
    table->position.action = action;
    table->tally.steps++;
    pt_apply(table->context, table->state, action, table->chance, sink);

    pt_state *from = table->twin;
    table->twin = table->spares[0];
    table->spares[0] = from;
    return pt_step(table->context, from, action, table->twin_chance, NULL, table->twin,
                   &table->error) &&
           !pt_failed(&table->error);
}

static bool is_costly_step(conformance_table *table)
{
    const conformance_plan *plan = table->plan;
    if (table->position.game <= plan->thorough_games)
        return true;
    return plan->spot_interval && pt_rng_below(&table->rng, (uint32_t)plan->spot_interval) == 0;
}

static bool run_costly_checks(conformance_table *table)
{
    table->tally.costly_positions++;
    int mover = pt_who(table->state);
    int onlooker = (int)pt_rng_below(&table->rng, (uint32_t)table->rules->seats);
    return conformance_check_texts(table) && conformance_check_refusal(table) &&
           conformance_check_facts(table) && conformance_check_standings(table) &&
           conformance_check_saving(table) && conformance_check_secrets(table, onlooker) &&
           (mover == PT_OVER || mover == onlooker || conformance_check_secrets(table, mover));
}

static bool visit_position(conformance_table *table)
{
    const conformance_plan *plan = table->plan;
    int turn_limit = plan->turn_limit ? plan->turn_limit : table->rules->turn_limit;
    table->position.last = pt_who(table->state) == PT_OVER || pt_turn(table->state) > turn_limit;
    table->costly = is_costly_step(table);
    if (!conformance_check_position(table))
        return false;
    if (table->position.last && !conformance_check_end(table))
        return false;
    if (table->costly && !run_costly_checks(table))
        return false;
    return !plan->hook || plan->hook(plan->user, &table->position, &table->error) ||
           conformance_breach(table, "the hook failed");
}

static void start_game(conformance_table *table, int game, const pt_sink *sink)
{
    uint64_t seed = table->plan->seed;
    uint64_t key = pt_stream_key(seed, (uint64_t)game);
    table->position = (conformance_position){table->context, table->state, .game = game};
    table->rng = pt_rng_stream(key, PURPOSE_CHECKS);
    table->costly = is_costly_step(table);
    table->twin_was_loaded = false;
    memset(table->placed, 0, sizeof table->placed);
    for (int seat = 0; seat < table->rules->seats; seat++)
        table->agent_streams[seat] = pt_rng_stream(key, PT_PURPOSE_AGENT + (uint64_t)seat);
    pt_chance_seed(table->chance, seed, (uint64_t)game);
    pt_chance_seed(table->twin_chance, seed, (uint64_t)game);

    /* The true state still holds the last game, so the twin shows if any of that survives. */
    memset(table->twin, 0, table->rules->state_size);
    pt_start(table->context, table->state, table->chance, sink);
    pt_start(table->context, table->twin, table->twin_chance, NULL);
}

static bool play_game(conformance_table *table, int game)
{
    pt_sink sink = conformance_sink(table);
    start_game(table, game, &sink);
    int steps_in_turn = 0;
    while (!pt_failed(&table->error) && visit_position(table)) {
        if (table->position.last)
            return true;
        int turn = pt_turn(table->state);
        int round = pt_round(table->state);
        if (!play_action(table, &sink))
            return false;
        if (pt_turn(table->state) < turn || pt_round(table->state) < round)
            return conformance_breach(table, "the turn or round went back");
        steps_in_turn = pt_turn(table->state) == turn ? steps_in_turn + 1 : 0;
        if (steps_in_turn > MAX_STEPS_IN_TURN)
            return conformance_breach(table, "turn %d never ends", turn);
    }
    return false;
}

pt_error conformance_check(const conformance_plan *plan, conformance_tally *tally)
{
    conformance_table table;
    bool holds = conformance_open(&table, plan);
    if (plan->games < 1)
        holds = conformance_breach(&table, "the plan has no games");
    for (int game = 1; holds && game <= plan->games; game++) {
        holds = play_game(&table, game);
        if (!holds)
            pt_error_place(&table.error, "%d seats, seed %" PRIu64 ", game %d, step %d",
                           plan->rules->seats, plan->seed, game, table.position.step);
    }
    conformance_close(&table);
    if (tally)
        *tally = table.tally;
    return table.error;
}
