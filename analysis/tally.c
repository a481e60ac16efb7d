#include "analysis/totals.h"

#include <stdlib.h>
#include <string.h>

/* One game, with what every cell needs from it worked out once. */
typedef struct {
    const pt_result *result;
    const pt_rules *rules;
    int seats;
    int won;
    int64_t points;
    int64_t unevenness; /* seats^2 times the variance of the seats' wins */
    bool has_points;
} game_view;

pt_tally *pt_tally_create_as(const pt_rules *rules, pt_tally_plan plan)
{
    int agent_count = plan.agent_count;
    int sizes[PT_MAX_GROUPS] = {[PT_BY_SEAT] = rules->seats, [PT_BY_AGENT] = agent_count};
    int cell_count = rules->seats + agent_count;
    for (int i = 0; i < rules->category_count; i++) {
        sizes[PT_BY_CATEGORY + i] = rules->categories[i].size;
        cell_count += rules->categories[i].size;
    }
    pt_tally *tally = calloc(1, sizeof *tally + (size_t)cell_count * sizeof(pt_cell));
    if (!tally)
        return NULL;
    tally->rules = rules;
    tally->cell_count = cell_count;
    tally->group_count = PT_BY_CATEGORY + rules->category_count;
    pt_cell *cells = tally->cells;
    for (int i = 0; i < tally->group_count; i++) {
        tally->groups[i] = (pt_group){.cells = cells, .size = sizes[i]};
        cells += sizes[i];
    }
    tally->plan = plan;
    if (plan.block_games <= 1)
        return tally;
    tally->block = pt_tally_create(rules, agent_count);
    if (tally->block)
        return tally;
    pt_tally_destroy(tally);
    return NULL;
}

pt_tally *pt_tally_create(const pt_rules *rules, int agent_count)
{
    return pt_tally_create_as(rules, (pt_tally_plan){.agent_count = agent_count});
}

void pt_tally_destroy(pt_tally *tally)
{
    if (tally)
        pt_tally_destroy(tally->block);
    free(tally);
}

void pt_tally_clear(pt_tally *tally)
{
    if (tally->block)
        pt_tally_clear(tally->block);
    tally->totals = (pt_totals){0};
    tally->most_won = 0;
    tally->everyone = (pt_cell){0};
    pt_lengths_clear(&tally->lengths);
    memset(tally->cells, 0, (size_t)tally->cell_count * sizeof(pt_cell));
}

uint64_t pt_tally_games(const pt_tally *tally)
{
    return tally->totals.games;
}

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

static void merge_ending(pt_ending *into, const pt_ending *from)
{
    if (from->games > 0 && (into->games == 0 || from->first_game < into->first_game)) {
        into->first_game = from->first_game;
        into->fault = from->fault;
    }
    into->games += from->games;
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
    merge_ending(&totals->ends[end], &ending);
}

static void add_to_block(pt_tally *tally, const pt_result *result)
{
    pt_tally_add(tally->block, result);
    if (result->game % (uint64_t)tally->plan.block_games != 0)
        return;
    pt_tally_join_games(tally->block);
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
    add_group(&tally->groups[PT_BY_AGENT], &game, result->agents, false);
    add_categories(tally, &game);

    if (game.has_points)
        pt_sums_add(&tally->everyone.points, rules->seats, game.points);
    if (rules->count_count > 0)
        add_counts(&tally->everyone, &game, (1U << rules->seats) - 1);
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

void pt_tally_join_games(pt_tally *tally)
{
    tally->totals.deals = 1;
    tally->most_won = (int)tally->groups[PT_BY_SEAT].cells[0].at_stake;
    tally->lengths.sums = pt_sums_as_one(&tally->lengths.sums);
    join_cell(&tally->everyone, tally->rules->count_count);
    for (int i = 0; i < tally->cell_count; i++)
        join_cell(&tally->cells[i], tally->rules->count_count);
}

static void merge_cell(pt_cell *into, const pt_cell *from)
{
    pt_sums_merge(&into->wins, &from->wins);
    into->at_stake += from->at_stake;
    into->due += from->due;
    into->luck += from->luck;
    for (int seat = 0; seat < PT_MAX_SEATS; seat++)
        into->by_seat[seat] += from->by_seat[seat];
    pt_sums_merge(&into->points, &from->points);
    for (int i = 0; i < PT_MAX_COUNTS; i++)
        pt_sums_merge(&into->counts[i], &from->counts[i]);
}

static void merge_totals(pt_totals *into, const pt_totals *from)
{
    into->games += from->games;
    into->deals += from->deals;
    into->turns += from->turns;
    into->steps += from->steps;
    into->decisions += from->decisions;
    into->digest += from->digest;
    into->draws += from->draws;
    for (int end = 0; end < PT_END_COUNT; end++)
        merge_ending(&into->ends[end], &from->ends[end]);
}

void pt_tally_merge(pt_tally *into, const pt_tally *from)
{
    merge_totals(&into->totals, &from->totals);
    into->most_won = pt_max(into->most_won, from->most_won);
    pt_lengths_merge(&into->lengths, &from->lengths);
    merge_cell(&into->everyone, &from->everyone);
    for (int i = 0; i < into->cell_count; i++)
        merge_cell(&into->cells[i], &from->cells[i]);
}
