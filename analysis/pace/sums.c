#include "analysis/pace/pace.h"

/* As pt_sums_add, for a game that weighs far more than its seats could. */
static inline void add_weighted(pt_sums *sums, int64_t weight, int64_t total)
{
    if (weight == 0)
        return;
    sums->games++;
    sums->seats += (uint64_t)weight;
    sums->seats_squared += (uint64_t)(weight * weight);
    sums->total += total;
    sums->total_squared += (pt_wide)total * total;
    sums->total_by_seats += (pt_wide)total * weight;
}

static void add_contest(pt_tension_sums *sums, const pt_result *result, uint32_t winners)
{
    const pt_game_pace *pace = result->pace;
    int64_t turns = pt_max(result->turns, 1);
    pt_sums_add(&sums->drama, 1, pace->drama);
    pt_sums_add(&sums->decisiveness, 1,
                ((int64_t)pace->decided_turns * PT_PACE_UNIT + turns / 2) / turns);

    /* Of several who are level, the leader is as if picked by lot. */
    int leaders = pt_max(__builtin_popcount(pace->halfway_leaders), 1);
    int leaders_who_won = __builtin_popcount(pace->halfway_leaders & winners);
    pt_sums_add(&sums->halfway_leader_wins, 1, (int64_t)leaders_who_won * (PT_WIN / leaders));
}

static PT_COLD void add_tension(pt_tension_sums *sums, const pt_result *result, int seats)
{
    const pt_game_pace *pace = result->pace;
    pt_sides sides = pt_pace_sides(&result->outcome, seats);
    sums->games++;
    if (seats > 1)
        add_weighted(&sums->lead_changes, result->turns, pace->lead_changes);
    if (pt_sides_contest(sides))
        add_contest(sums, result, sides.winners);
    for (int point = 0; point < PT_PACE_POINTS; point++) {
        if (sides.winners)
            pt_sums_add(&sums->winner[point], 1, pace->winner[point]);
        if (sides.losers)
            pt_sums_add(&sums->losers[point], 1, pace->losers[point]);
    }
}

void pt_pace_add(pt_pace_sums *sums, const pt_rules *rules, const pt_result *result)
{
    const int *wins = result->outcome.wins;
    bool won = false;
    /* Losers add their zeros, because a branch on who won could not be predicted. */
    for (int seat = 0; seat < rules->seats; seat++) {
        won |= wins[seat] > 0;
        sums->wins[seat] += (uint64_t)wins[seat];
        pt_wide *products = &sums->products[pt_pace_pair(seat, 0)];
        for (int earlier = 0; earlier <= seat; earlier++)
            products[earlier] += (pt_wide)(wins[seat] * wins[earlier]);
    }
    sums->games++;
    sums->trials++;
    sums->completed += won && result->outcome.end == PT_END_FINISHED;
    add_weighted(&sums->options, (int64_t)result->decisions, (int64_t)result->options);
    if (result->pace)
        add_tension(&sums->tension, result, rules->seats);
}

static void merge_tension(pt_tension_sums *into, const pt_tension_sums *from)
{
    into->games += from->games;
    pt_sums_merge(&into->lead_changes, &from->lead_changes);
    pt_sums_merge(&into->drama, &from->drama);
    pt_sums_merge(&into->decisiveness, &from->decisiveness);
    pt_sums_merge(&into->halfway_leader_wins, &from->halfway_leader_wins);
    for (int point = 0; point < PT_PACE_POINTS; point++) {
        pt_sums_merge(&into->winner[point], &from->winner[point]);
        pt_sums_merge(&into->losers[point], &from->losers[point]);
    }
}

void pt_pace_merge(pt_pace_sums *into, const pt_pace_sums *from)
{
    into->games += from->games;
    into->trials += from->trials;
    into->completed += from->completed;
    pt_sums_merge(&into->options, &from->options);
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) {
        if (from->wins[seat] == 0)
            continue;
        into->wins[seat] += from->wins[seat];
        for (int pair = pt_pace_pair(seat, 0); pair <= pt_pace_pair(seat, seat); pair++)
            into->products[pair] += from->products[pair];
    }
    if (from->tension.games > 0)
        merge_tension(&into->tension, &from->tension);
}

static void join(pt_sums *sums)
{
    *sums = pt_sums_as_one(sums);
}

static void join_tension(pt_tension_sums *sums)
{
    join(&sums->lead_changes);
    join(&sums->drama);
    join(&sums->decisiveness);
    join(&sums->halfway_leader_wins);
    for (int point = 0; point < PT_PACE_POINTS; point++) {
        join(&sums->winner[point]);
        join(&sums->losers[point]);
    }
}

void pt_pace_join_games(pt_pace_sums *sums)
{
    sums->trials = sums->games > 0;
    join(&sums->options);
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) {
        for (int earlier = 0; sums->wins[seat] > 0 && earlier <= seat; earlier++)
            sums->products[pt_pace_pair(seat, earlier)] =
                (pt_wide)sums->wins[seat] * sums->wins[earlier];
    }
    if (sums->tension.games > 0)
        join_tension(&sums->tension);
}
