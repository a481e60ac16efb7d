/* Counts one game into a tally. */
#include "analysis/details/journal.h"
#include "analysis/totals.h"

/* One game, with what every cell needs from it worked out once. */
typedef struct {
    const pt_result *result;
    const pt_rules *rules;
    int seats;
    int won;
    int64_t points;
    int64_t unevenness; /* seats^2 times the variance of the seats' wins */
    pt_fate otherwise;  /* of seats that won no less than their share */
    bool has_points;
} game_view;

static game_view view_of(const pt_rules *rules, const pt_result *result)
{
    int won = 0;
    int64_t squares = 0;
    int64_t points = 0;
    for (int seat = 0; seat < rules->seats; seat++) {
        int wins = result->outcome.wins[seat];
        won += wins;
        squares += (int64_t)wins * wins;
        points += result->outcome.scores[seat];
    }
    return (game_view){
        .result = result,
        .rules = rules,
        .seats = rules->seats,
        .won = won,
        .points = points,
        .unevenness = rules->seats * squares - (int64_t)won * won,
        .otherwise = won > 0 ? PT_FAIR_SHARE_OR_MORE : PT_NOBODY_WON,
        .has_points = rules->has_points && result->outcome.end == PT_END_FINISHED,
    };
}

/* `wins` and `points` are the totals of the seats that the cell stands for in this game. */
static inline void add_outcome(pt_cell *cell, const game_view *game, int seats, int wins,
                               int64_t points)
{
    pt_sums_add(&cell->wins, seats, wins);
    cell->at_stake += (uint64_t)game->won;
    cell->due += (uint64_t)(seats * game->won);
    cell->luck += (pt_wide)(game->unevenness * seats * (game->seats - seats));
    pt_fate fate = wins * game->seats < seats * game->won ? PT_LESS_THAN_RIVALS : game->otherwise;
    pt_keep_first(&cell->first_game[fate], game->result->game);
    if (game->has_points)
        pt_sums_add(&cell->points, seats, points);
}

/* `members` has a bit for each seat to count. */
static void add_counts(pt_cell *cell, const game_view *game, uint32_t members)
{
    int seats = __builtin_popcount(members);
    for (int i = 0; i < game->rules->count_count; i++) {
        int64_t total = 0;
        for (uint32_t left = members; left; left &= left - 1)
            total += game->result->facts[pt_lowest_bit(left)].counts[i];
        pt_sums_add(&cell->counts[i], seats, total);
    }
}

/* Seats that share a value go into its cell together, since they are not independent. */
static inline void add_group(pt_group *group, const game_view *game, const int *values,
                             bool with_counts)
{
    const pt_outcome *outcome = &game->result->outcome;
    for (uint32_t left = (1U << game->seats) - 1; left;) {
        int first = pt_lowest_bit(left);
        pt_cell *cell = &group->cells[values[first]];
        uint32_t members = 0;
        int seats = 0;
        int wins = 0;
        int64_t points = 0;
        for (int seat = first; seat < game->seats; seat++) {
            if (values[seat] != values[first])
                continue;
            members |= 1U << seat;
            seats++;
            wins += outcome->wins[seat];
            points += outcome->scores[seat];
            cell->by_seat[seat]++;
        }
        left &= ~members;
        add_outcome(cell, game, seats, wins, points);
        if (with_counts)
            add_counts(cell, game, members);
    }
}

static void add_agents(pt_group *group, const game_view *game)
{
    if (group->size > 1) {
        add_group(group, game, game->result->agents, false);
        return;
    }
    /* Most runs have one agent in all seats, whose totals are the game's own. */
    for (int seat = 0; seat < game->seats; seat++)
        group->cells->by_seat[seat]++;
    add_outcome(group->cells, game, game->seats, game->won, game->points);
}

static void add_categories(pt_tally *tally, const game_view *game)
{
    const pt_rules *rules = tally->rules;
    for (int i = 0; i < rules->category_count; i++) {
        int values[PT_MAX_SEATS] = {0};
        for (int seat = 0; seat < rules->seats; seat++)
            values[seat] = game->result->facts[seat].categories[i];
        add_group(&tally->groups[PT_BY_CATEGORY + i], game, values, rules->categories[i].dealt);
    }
}

static void add_totals(pt_totals *totals, const game_view *game)
{
    const pt_result *result = game->result;
    pt_end end = result->outcome.end;
    totals->games++;
    totals->deals++;
    totals->turns += (uint64_t)result->turns;
    totals->steps += result->steps;
    totals->decisions += result->decisions;
    /* A sum, so that threads and shards may add their games in any order. */
    totals->digest += pt_mix(result->hash, result->game);
    totals->draws += end == PT_END_FINISHED && game->won == 0;

    pt_ending ending = {.games = 1, .first_game = result->game};
    if (end == PT_END_RULES_ERROR)
        ending.fault = result->outcome.fault;
    pt_ending_merge(&totals->ends[end], &ending);
}

static void join_cell(pt_cell *cell, int count_count)
{
    /* The most that the variance of a sum can be, however its terms are correlated. */
    cell->luck *= cell->wins.games;
    cell->wins = pt_sums_as_one(&cell->wins);
    cell->points = pt_sums_as_one(&cell->points);
    for (int i = 0; i < count_count; i++)
        cell->counts[i] = pt_sums_as_one(&cell->counts[i]);
}

/* Makes all games so far one trial for intervals and tests. */
static void join_games(pt_tally *tally)
{
    tally->totals.deals = 1;
    tally->most_won = (int)tally->groups[PT_BY_SEAT].cells[0].at_stake;
    tally->lengths.sums = pt_sums_as_one(&tally->lengths.sums);
    pt_pace_join_games(&tally->pace);
    join_cell(&tally->everyone, tally->rules->count_count);
    for (int i = 0; i < tally->cell_count; i++)
        join_cell(&tally->cells[i], tally->rules->count_count);
}

static void add_to_block(pt_tally *tally, const pt_result *result)
{
    pt_tally_add(tally->block, result);
    if (result->game % (uint64_t)tally->plan.block_games != 0)
        return;
    join_games(tally->block);
    pt_tally_merge(tally, tally->block);
    pt_tally_clear(tally->block);
}

void pt_tally_add(pt_tally *tally, const pt_result *result)
{
    if (tally->block) {
        add_to_block(tally, result);
        return;
    }
    const pt_rules *rules = tally->rules;
    game_view game = view_of(rules, result);
    add_totals(&tally->totals, &game);
    tally->most_won = pt_max(tally->most_won, game.won);
    pt_lengths_add(&tally->lengths, result->game, result->rounds);

    for (int seat = 0; seat < rules->seats; seat++)
        add_outcome(&tally->groups[PT_BY_SEAT].cells[seat], &game, 1, result->outcome.wins[seat],
                    result->outcome.scores[seat]);
    add_agents(&tally->groups[PT_BY_AGENT], &game);
    add_categories(tally, &game);

    if (game.has_points)
        pt_sums_add(&tally->everyone.points, rules->seats, game.points);
    if (rules->count_count > 0)
        add_counts(&tally->everyone, &game, (1U << rules->seats) - 1);
    pt_pace_add(&tally->pace, rules, result);

    if (tally->details)
        pt_details_add(tally->details, result);
    else if (tally->keeps_journal)
        pt_journal_add(&tally->journal, rules->seats, result);
}
