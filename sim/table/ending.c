#include "sim/table/ending.h"

#include "sim/table/digest.h"
#include "sim/table/gathering.h"
#include "sim/table/relay.h"

/* Of a game that cannot go on, and is not over. */
PT_COLD static pt_outcome outcome_cut_short(const pt_table *table)
{
    if (pt_turn(table->state) > table->match->max_turns)
        return (pt_outcome){.end = PT_END_TURN_LIMIT};
    if (table->result.steps >= (uint64_t)table->match->max_actions)
        return (pt_outcome){.end = PT_END_ACTION_LIMIT};
    return (pt_outcome){.end = PT_END_RULES_ERROR, .fault = "a seat must act and has no action"};
}

/* Completes a result that has its outcome. */
static void finish(pt_table *table)
{
    pt_result *result = &table->result;
    int seats = table->match->rules->seats;
    if (result->outcome.end == PT_END_TURN_LIMIT) {
        /* The turn that has just begun is never played, so neither it nor its round counts. */
        result->turns = table->match->max_turns;
    } else {
        result->turns = pt_turn(table->state);
        result->rounds = pt_round(table->state);
    }
    for (int seat = 0; seat < seats; seat++)
        pt_facts_of(table->context, table->state, seat, &result->facts[seat]);
    if (table->origin.state)
        pt_origin_discount(&table->origin, table->match->rules, result);
    if (table->has_lists || table->paced)
        pt_gathering_finish(table);
    result->hash = pt_digest_game(table->choices_hash, result, seats);
    if (table->has_followers)
        pt_relay_end(table);
}

void pt_table_conclude(pt_table *table)
{
    if (pt_who(table->state) == PT_OVER)
        pt_write_outcome(table->context, table->state, &table->result.outcome);
    else
        table->result.outcome = outcome_cut_short(table);
    finish(table);
}

void pt_table_forfeit(pt_table *table, pt_failure failure)
{
    int seats = table->match->rules->seats;
    pt_outcome *outcome = &table->result.outcome;
    *outcome = (pt_outcome){
        .end = failure.end,
        .fault = failure.fault,
        .failed_seat = pt_who(table->state),
    };
    for (int seat = 0; seat < seats; seat++)
        outcome->wins[seat] = seat == outcome->failed_seat ? 0 : PT_WIN / pt_max(seats - 1, 1);
    finish(table);
}
