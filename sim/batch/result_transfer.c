#include "sim/batch/result_transfer.h"

#include <limits.h>

static void transfer_seat(pt_transfer *transfer, const pt_match *match, pt_result *result, int seat)
{
    const pt_rules *rules = match->rules;
    pt_facts *facts = &result->facts[seat];
    pt_transfer_int(transfer, &result->agents[seat], 0, match->lineup.agent_count - 1);
    pt_transfer_int(transfer, &result->outcome.wins[seat], 0, PT_WIN);
    pt_transfer_int(transfer, &result->outcome.scores[seat], INT_MIN, INT_MAX);
    for (int i = 0; i < rules->category_count; i++)
        pt_transfer_int(transfer, &facts->categories[i], 0, rules->categories[i].size - 1);
    for (int i = 0; i < rules->count_count; i++)
        pt_transfer_int(transfer, &facts->counts[i], INT_MIN, INT_MAX);
}

void pt_result_transfer(pt_transfer *transfer, const pt_match *match, pt_result *result)
{
    pt_outcome *outcome = &result->outcome;
    int end = (int)outcome->end;
    pt_transfer_int(transfer, &end, 0, PT_END_COUNT - 1);
    if (transfer->failed)
        return;
    outcome->end = (pt_end)end;
    if (pt_is_forfeit(outcome->end))
        pt_transfer_int(transfer, &outcome->failed_seat, 0, match->rules->seats - 1);
    if (outcome->end == PT_END_RULES_ERROR) {
        pt_transfer_text(transfer, &outcome->fault);
        pt_transfer_expect(transfer, outcome->fault != NULL);
    }
    PT_TRANSFER_VALUE(transfer, result->hash);
    pt_transfer_number(transfer, &result->steps);
    pt_transfer_number(transfer, &result->decisions);
    pt_transfer_number(transfer, &result->options);
    pt_transfer_expect(transfer, result->steps <= PT_MAX_ACTIONS &&
                                     result->decisions <= result->steps &&
                                     result->options <= result->decisions * INT_MAX);
    pt_transfer_int(transfer, &result->rounds, 0, INT_MAX);
    pt_transfer_int(transfer, &result->turns, 0, INT_MAX);
    for (int seat = 0; seat < match->rules->seats; seat++)
        transfer_seat(transfer, match, result, seat);
}
