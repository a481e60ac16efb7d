#include "tests/support/conformance.h"

#include "agents/options.h"
#include "agents/random.h"

#include <inttypes.h>

static pt_check_table table_for(const conformance_plan *plan, pt_error *error)
{
    pt_check_table table = {.rules = plan->rules, .seed = plan->seed};
    for (const pt_catalogue_entry *entry = pt_catalogue; entry->game; entry++) {
        if (entry->game == plan->rules->game)
            table.entry = entry;
    }
    for (int seat = 0; seat < plan->rules->seats; seat++) {
        pt_agent *agent = &table.agents[table.agent_count++];
        agent->type = plan->agents[seat] ? plan->agents[seat] : &pt_random_agent;
        pt_options_parse(agent->type, NULL, &agent->options, error);
    }
    return table;
}

static void count_game(conformance_tally *tally, const pt_sitting *sitting)
{
    tally->steps += sitting->steps;
    tally->costly_positions += sitting->full_steps;
    tally->resampled = pt_contract_resampled(sitting->contract);
    if (pt_who(sitting->state) != PT_OVER)
        return;
    pt_outcome outcome = pt_outcome_of(sitting->context, sitting->state);
    tally->finished += outcome.end == PT_END_FINISHED;
    for (int seat = 0; seat < PT_MAX_SEATS; seat++)
        tally->wins[seat] += outcome.wins[seat];
}

static void play_games(const conformance_plan *plan, pt_sitting *sitting, conformance_tally *tally,
                       pt_error *error)
{
    pt_check_game game = {
        .max_turns = plan->turn_limit, .sink = plan->sink, .hook = plan->hook, .user = plan->user};
    for (int seat = 0; seat < PT_MAX_SEATS; seat++)
        game.seating[seat] = seat;
    for (int number = 1; number <= plan->games && !pt_failed(error); number++) {
        game.game = (uint64_t)number;
        game.full_interval = number <= plan->thorough_games ? 1 : plan->spot_interval;
        if (!pt_sitting_play(sitting, &game, error))
            pt_error_place(error, "%d seats, seed %" PRIu64 ", game %d, step %d",
                           plan->rules->seats, plan->seed, number, sitting->steps);
        count_game(tally, sitting);
    }
}

pt_error conformance_check(const conformance_plan *plan, conformance_tally *tally)
{
    pt_error error = {0};
    conformance_tally sums = {0};
    pt_check_table table = table_for(plan, &error);
    pt_sitting sitting;
    if (plan->games < 1)
        pt_fail(&error, "the plan has no games");
    if (pt_sitting_open(&sitting, &table, &error))
        play_games(plan, &sitting, &sums, &error);
    pt_sitting_close(&sitting);
    if (tally)
        *tally = sums;
    return error;
}
