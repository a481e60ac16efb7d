#include "sim/table/ledger.h"

#include <limits.h>
#include <stdlib.h>

bool pt_ledger_open(pt_ledger *ledger, const pt_rules *rules, pt_error *error)
{
    size_t places = (size_t)rules->count_count * (size_t)rules->name_count + 1;
    ledger->rules = rules;
    ledger->name_count = rules->name_count;
    ledger->held = calloc((size_t)rules->seats * (size_t)rules->max_held + 1, sizeof(int));
    ledger->occurrences = calloc(places, sizeof *ledger->occurrences);
    ledger->positions = calloc(places, sizeof *ledger->positions);
    return (ledger->held && ledger->occurrences && ledger->positions) || pt_fail_memory(error);
}

void pt_ledger_close(pt_ledger *ledger)
{
    free(ledger->held);
    free(ledger->draws);
    free(ledger->occurrences);
    free(ledger->positions);
    *ledger = (pt_ledger){0};
}

void pt_ledger_clear(pt_ledger *ledger)
{
    int name_count = ledger->name_count;
    const pt_occurrence *end = ledger->occurrences + ledger->occurrence_count;
    for (const pt_occurrence *seen = ledger->occurrences; seen < end; seen++)
        ledger->positions[seen->count * name_count + seen->where] = 0;
    ledger->occurrence_count = 0;
    ledger->draw_count = 0;
    ledger->failed = false;
}

void pt_ledger_lend_held(const pt_ledger *ledger, pt_result *result)
{
    for (int seat = 0; seat < ledger->rules->seats; seat++)
        result->facts[seat].held = ledger->held + (size_t)seat * (size_t)ledger->rules->max_held;
}

void pt_ledger_grow(pt_ledger *ledger, int seat, int card, int round)
{
    enum { FIRST_ROOM = 256 };
    size_t room = ledger->draw_room ? 2 * (size_t)ledger->draw_room : FIRST_ROOM;
    pt_draw *draws = room <= INT_MAX ? realloc(ledger->draws, room * sizeof *draws) : NULL;
    if (!draws) {
        ledger->failed = true;
        return;
    }
    ledger->draws = draws;
    ledger->draw_room = (int)room;
    draws[ledger->draw_count++] = (pt_draw){seat, card, round};
}
