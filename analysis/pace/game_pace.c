#include "analysis/pace/game_pace.h"

/* A game's readings, and its result as the one that follows them. */
typedef struct {
    const pt_reading *readings;
    int count;
    pt_reading result;
    int turns;
    int seats;
    pt_sides sides;
} course;

static uint32_t all_seats(int seats)
{
    return (1U << seats) - 1;
}

pt_sides pt_pace_sides(const pt_outcome *outcome, int seats)
{
    uint32_t winners = 0;
    for (int seat = 0; seat < seats; seat++)
        winners |= (uint32_t)(outcome->wins[seat] > 0) << seat;
    bool drawn = !winners && seats > 1;
    if (outcome->end != PT_END_FINISHED || drawn)
        return (pt_sides){0};
    return (pt_sides){winners, all_seats(seats) & ~winners};
}

static int rounded_ratio(int64_t total, int64_t count)
{
    return count > 0 ? (int)((total + count / 2) / count) : 0;
}

/* NaN fails the first test, and so counts as 0. */
static uint16_t to_units(double standing)
{
    if (!(standing > 0))
        return 0;
    if (standing >= 1)
        return PT_PACE_UNIT;
    return (uint16_t)((int)(standing * (2 * PT_PACE_UNIT) + 1) / 2);
}

pt_reading pt_reading_of(int played, const double *standings, int seats)
{
    pt_reading reading = {.played = played};
    for (int seat = 0; seat < seats; seat++)
        reading.standings[seat] = to_units(standings[seat]);
    return reading;
}

/* `index` runs up to and including game->count. */
static const pt_reading *reading_at(const course *game, int index)
{
    return index < game->count ? &game->readings[index] : &game->result;
}

static int best_of(const pt_reading *reading, uint32_t seats)
{
    int best = 0;
    for (; seats; seats &= seats - 1)
        best = pt_max(best, reading->standings[pt_lowest_bit(seats)]);
    return best;
}

static int mean_of(const pt_reading *reading, uint32_t seats)
{
    int total = 0;
    for (uint32_t left = seats; left; left &= left - 1)
        total += reading->standings[pt_lowest_bit(left)];
    return rounded_ratio(total, __builtin_popcount(seats));
}

static uint32_t leaders_of(const pt_reading *reading, int seats)
{
    int best = best_of(reading, all_seats(seats));
    uint32_t leaders = 0;
    for (int seat = 0; seat < seats; seat++)
        leaders |= (uint32_t)(reading->standings[seat] == best) << seat;
    return leaders;
}

/* The lead changes when all who held it have been passed. To be caught up is not to lose it. */
static int count_lead_changes(const course *game)
{
    int changes = 0;
    int last = game->sides.winners ? game->count : game->count - 1;
    uint32_t holders = all_seats(game->seats);
    for (int i = 0; i <= last; i++) {
        uint32_t leaders = leaders_of(reading_at(game, i), game->seats);
        changes += !(holders & leaders);
        holders = holders & leaders ? holders & leaders : leaders;
    }
    return changes;
}

static int winners_lead(const course *game, int index)
{
    const pt_reading *reading = reading_at(game, index);
    return best_of(reading, game->sides.winners) - best_of(reading, game->sides.losers);
}

static int measure_drama(const course *game)
{
    int64_t behind = 0;
    for (int i = 0; i < game->count; i++) {
        int64_t turns = reading_at(game, i + 1)->played - game->readings[i].played;
        behind += turns * pt_max(-winners_lead(game, i), 0);
    }
    return rounded_ratio(behind, game->turns);
}

static int count_decided_turns(const course *game)
{
    int first = game->count;
    while (first > 0 && winners_lead(game, first - 1) > 0)
        first--;
    return game->turns - reading_at(game, first)->played;
}

/* Turns are rounded down, so that the result shows at the last point alone. */
static void follow_standings(const course *game, pt_game_pace *pace)
{
    enum { LAST = PT_PACE_POINTS - 1 };
    int index = 0;
    for (int point = 0; point <= LAST; point++) {
        int64_t played = (int64_t)game->turns * point / LAST;
        while (index + 1 < game->count && game->readings[index + 1].played <= played)
            index++;
        const pt_reading *reading = point == LAST ? &game->result : &game->readings[index];
        pace->winner[point] = mean_of(reading, game->sides.winners);
        pace->losers[point] = mean_of(reading, game->sides.losers);
        if (point == LAST / 2 && pt_sides_contest(game->sides))
            pace->halfway_leaders = leaders_of(reading, game->seats);
    }
}

pt_game_pace pt_game_pace_of(const pt_reading *readings, int count, const pt_outcome *outcome,
                             int turns, int seats)
{
    course game = {
        .readings = readings,
        .count = count,
        .result = {.played = turns},
        .turns = turns,
        .seats = seats,
        .sides = pt_pace_sides(outcome, seats),
    };
    for (int seat = 0; seat < seats; seat++)
        game.result.standings[seat] = to_units((double)outcome->wins[seat] / PT_WIN);

    pt_game_pace pace = {.lead_changes = count_lead_changes(&game)};
    follow_standings(&game, &pace);
    if (pt_sides_contest(game.sides)) {
        pace.drama = measure_drama(&game);
        pace.decided_turns = count_decided_turns(&game);
    }
    return pace;
}
