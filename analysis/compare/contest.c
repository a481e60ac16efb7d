#include "analysis/compare/contest.h"

#include "analysis/compare/distinct.h"

#include <stdlib.h>
#include <string.h>

enum {
    PAIR_WIN = 2 * PT_WIN,
    /* 4 MiB for games, and as much again for the pairs of all pairings together. */
    DISTINCT_SLOTS = 1 << 19,
};

struct pt_contest {
    pt_schedule schedule;
    int pairings;
    bool no_chance;
    bool has_test;
    pt_sprt test;
    uint64_t blocks;
    pt_distinct games;
    pt_distinct pairs[PT_MAX_PAIRINGS]; /* only without chance */
    uint64_t totals[PT_MAX_PAIRINGS];
    uint64_t forfeits[PT_MAX_PAIRINGS][2];
    pt_wide products[PT_MAX_PAIRINGS][PT_MAX_PAIRINGS]; /* of two pairings' scores in one block */
};

int pt_match_score(const pt_result *result, int seats, int agent)
{
    if (pt_is_forfeit(result->outcome.end))
        return result->agents[result->outcome.failed_seat] == agent ? 0 : PT_WIN;
    int64_t own_wins = 0;
    int64_t all_wins = 0;
    int own_seats = 0;
    for (int seat = 0; seat < seats; seat++) {
        bool own = result->agents[seat] == agent;
        own_seats += own;
        own_wins += own ? result->outcome.wins[seat] : 0;
        all_wins += result->outcome.wins[seat];
    }
    return all_wins > 0 ? (int)(own_wins * PT_WIN / all_wins) : own_seats * PT_WIN / seats;
}

void pt_score_game(const pt_result *result, int seats, pt_scored_game *scored)
{
    scored->alone = seats == 1;
    scored->score =
        scored->alone ? result->outcome.wins[0] : pt_match_score(result, seats, result->agents[0]);
    scored->points = result->outcome.scores[0];
    scored->forfeit = pt_is_forfeit(result->outcome.end);
}

static bool equip(pt_contest *contest, const pt_sprt_plan *test)
{
    size_t slots = DISTINCT_SLOTS;
    while (slots * (size_t)contest->pairings > DISTINCT_SLOTS)
        slots /= 2;
    for (int i = 0; contest->no_chance && i < contest->pairings; i++) {
        if (!pt_distinct_init(&contest->pairs[i], slots))
            return false;
    }
    return pt_distinct_init(&contest->games, DISTINCT_SLOTS) &&
           (!test || pt_sprt_init(&contest->test, test, PAIR_WIN + 1));
}

pt_contest *pt_contest_create(const pt_schedule *schedule, bool no_chance, const pt_sprt_plan *test)
{
    pt_contest *contest = calloc(1, sizeof *contest);
    if (!contest)
        return NULL;
    contest->schedule = *schedule;
    contest->pairings = pt_schedule_pairings(schedule);
    contest->no_chance = no_chance;
    contest->has_test = test != NULL;
    if (equip(contest, test))
        return contest;
    pt_contest_destroy(contest);
    return NULL;
}

void pt_contest_destroy(pt_contest *contest)
{
    if (!contest)
        return;
    for (int i = 0; i < contest->pairings; i++)
        pt_distinct_free(&contest->pairs[i]);
    pt_distinct_free(&contest->games);
    pt_sprt_free(&contest->test);
    free(contest);
}

bool pt_contest_has_test(const pt_contest *contest)
{
    return contest->has_test;
}

/* With chance, each deal is a fresh trial even if it goes as another did. */
static uint64_t independent_pairs(const pt_contest *contest, int pairing)
{
    if (!contest->no_chance)
        return contest->blocks;
    /* A handful of games can make many different pairs. */
    uint64_t games = pt_distinct_count(&contest->games);
    uint64_t pairs = pt_distinct_count(&contest->pairs[pairing]);
    return pairs < games ? pairs : games;
}

/* Two agents have played one deal alone, and the better result takes the pair. */
static int score_lone_pair(const pt_scored_game *first, const pt_scored_game *second)
{
    if (first->forfeit != second->forfeit)
        return second->forfeit ? PAIR_WIN : 0;
    if (first->score != second->score)
        return first->score > second->score ? PAIR_WIN : 0;
    if (first->points != second->points)
        return first->points > second->points ? PAIR_WIN : 0;
    return PAIR_WIN / 2;
}

/* Returns the pair's score for the pairing's first agent, who has the first seat in game one. */
static int add_pair(pt_contest *contest, int pairing, const pt_scored_game *games)
{
    pt_distinct_add(&contest->games, games[0].key);
    pt_distinct_add(&contest->games, games[1].key);
    if (contest->no_chance)
        pt_distinct_add(&contest->pairs[pairing], pt_mix(games[0].key, games[1].key));
    contest->forfeits[pairing][games[0].score > 0] += games[0].forfeit;
    contest->forfeits[pairing][games[1].score == 0] += games[1].forfeit;
    if (games[0].alone)
        return score_lone_pair(&games[0], &games[1]);
    return games[0].score + PT_WIN - games[1].score;
}

bool pt_contest_add_block(pt_contest *contest, const pt_scored_game *games)
{
    int scores[PT_MAX_PAIRINGS] = {0};
    for (int i = 0; i < contest->pairings; i++, games += 2) {
        scores[i] = add_pair(contest, i, games);
        contest->totals[i] += (uint64_t)scores[i];
        for (int other = 0; other <= i; other++)
            contest->products[i][other] += (pt_wide)scores[i] * scores[other];
    }
    contest->blocks++;
    if (!contest->has_test)
        return false;
    pt_sprt_add(&contest->test, (pt_score_count){(double)scores[0] / PAIR_WIN, 1});
    pt_sprt_judge(&contest->test, independent_pairs(contest, 0));
    return contest->test.verdict != PT_SPRT_UNDECIDED;
}

static void transfer_test(pt_sprt *test, pt_transfer *transfer)
{
    int verdict = (int)test->verdict;
    pt_transfer_int(transfer, &verdict, 0, PT_SPRT_H1);
    test->verdict = (pt_sprt_verdict)verdict;
    pt_transfer_int(transfer, &test->size, test->size, PAIR_WIN + 1);
    pt_transfer_sums(transfer, test->counts, (size_t)test->size * sizeof *test->counts);
    pt_transfer_number(transfer, &test->pairs);
    pt_transfer_sums(transfer, &test->llr, sizeof test->llr);
}

void pt_contest_transfer(pt_contest *contest, pt_transfer *transfer)
{
    pt_transfer_number(transfer, &contest->blocks);
    pt_distinct_transfer(&contest->games, transfer);
    for (int i = 0; contest->no_chance && i < contest->pairings; i++)
        pt_distinct_transfer(&contest->pairs[i], transfer);
    pt_transfer_sums(transfer, contest->totals, sizeof contest->totals);
    pt_transfer_sums(transfer, contest->forfeits, sizeof contest->forfeits);
    pt_transfer_sums(transfer, contest->products, sizeof contest->products);
    if (contest->has_test)
        transfer_test(&contest->test, transfer);
}

/* Worked out in integers, so that a pairing that never varied has exactly none. */
static double covariance(const pt_contest *contest, int later, int earlier)
{
    pt_wide scaled = contest->products[later][earlier] * contest->blocks -
                     (pt_wide)contest->totals[later] * contest->totals[earlier];
    double scale = (double)contest->blocks * PAIR_WIN;
    return (double)scaled / (scale * scale);
}

static void fill_table(const pt_contest *contest, pt_cross_table *table)
{
    table->schedule = contest->schedule;
    for (int i = 0; i < contest->pairings; i++) {
        for (int other = 0; other <= i; other++) {
            table->covariance[i][other] = covariance(contest, i, other);
            table->covariance[other][i] = table->covariance[i][other];
        }
        table->scores[i] = (pt_pair_scores){
            .mean = (double)contest->totals[i] / ((double)contest->blocks * PAIR_WIN),
            .variance = table->covariance[i][i],
            .pairs = (double)independent_pairs(contest, i),
        };
    }
}

void pt_contest_standings(const pt_contest *contest, pt_standings *standings)
{
    standings->blocks = contest->blocks;
    standings->distinct_games = pt_distinct_count(&contest->games);
    standings->distinct_is_exact = contest->games.halvings == 0;
    standings->test = contest->has_test ? &contest->test : NULL;
    memcpy(standings->forfeits, contest->forfeits, sizeof standings->forfeits);
    fill_table(contest, &standings->table);
    pt_ratings_fit(&standings->table, standings->ratings);
    standings->cycle_length = pt_find_cycle(&standings->table, standings->cycle);
}
