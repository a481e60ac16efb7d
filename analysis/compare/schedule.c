#include "analysis/compare/schedule.h"

int pt_schedule_pairings(const pt_schedule *schedule)
{
    int agents = schedule->agents;
    return schedule->gauntlet ? agents - 1 : agents * (agents - 1) / 2;
}

int pt_schedule_block_games(const pt_schedule *schedule)
{
    return pt_max(2 * pt_schedule_pairings(schedule), 1);
}

/* The first agent's pairings come first, so a gauntlet is the start of a round robin. */
pt_pairing pt_schedule_pairing(const pt_schedule *schedule, int index)
{
    if (schedule->gauntlet == PT_GAUNTLET_LADDER)
        return (pt_pairing){index, index + 1};
    int first = 0;
    for (int rivals = schedule->agents - 1; rivals > 0 && index >= rivals; rivals--) {
        index -= rivals;
        first++;
    }
    return (pt_pairing){first, first + 1 + index};
}

void pt_schedule_seat(const pt_schedule *schedule, uint64_t game, int seats, int *agents)
{
    int place = (int)((game - 1) % (uint64_t)pt_schedule_block_games(schedule));
    pt_pairing pairing = pt_schedule_pairing(schedule, place / 2);
    for (int seat = 0; seat < seats; seat++)
        agents[seat] = (seat + place) % 2 == 0 ? pairing.first : pairing.second;
}
