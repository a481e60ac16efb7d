/* A contest: the running totals of a comparison's blocks, and the standings that follow from them.
 * Its size does not depend on the number of blocks. */
#ifndef PT_ANALYSIS_COMPARE_CONTEST_H
#define PT_ANALYSIS_COMPARE_CONTEST_H

#include "analysis/compare/ratings.h"
#include "analysis/compare/sprt.h"
#include "analysis/tally.h"

/* What a contest needs of one game. */
typedef struct {
    uint64_t key; /* a hash that two games share if they went alike */
    int score;    /* the match score of the agent in the first seat, from 0 to PT_WIN */
    bool forfeit; /* by the agent that scored nothing */
    bool alone;   /* it had one seat: `score` is that seat's win, and `points` break a tie */
    int points;
} pt_scored_game;

/* The share of all that was won, for one of a game's two agents. If nobody won, each seat has an
 * even share, and an agent that failed in one seat has none in any. */
int pt_match_score(const pt_result *result, int seats, int agent);

/* Fills in all but the key. */
void pt_score_game(const pt_result *result, int seats, pt_scored_game *scored);

typedef struct pt_contest pt_contest;

/* Without chance, a pair that goes as an earlier one did counts towards the scores but adds no
 * certainty. `test` may be NULL. Returns NULL when out of memory. */
pt_contest *pt_contest_create(const pt_schedule *schedule, bool no_chance,
                              const pt_sprt_plan *test);
void pt_contest_destroy(pt_contest *contest);

bool pt_contest_has_test(const pt_contest *contest);

/* Takes a block's games in order. Returns whether the sequential test has now decided. */
bool pt_contest_add_block(pt_contest *contest, const pt_scored_game *games);

/* Saves the contest, or loads it into a new one that was made alike. */
void pt_contest_transfer(pt_contest *contest, pt_transfer *transfer);

typedef struct {
    uint64_t blocks;
    uint64_t distinct_games;
    bool distinct_is_exact;
    pt_cross_table table;
    uint64_t forfeits[PT_MAX_PAIRINGS][2]; /* games, by each pairing's first agent and second */
    pt_estimate ratings[PT_MAX_RIVALS];
    int cycle[PT_MAX_RIVALS];
    int cycle_length;
    const pt_sprt *test; /* the contest's own, or NULL */
} pt_standings;

/* The contest has at least one block. */
void pt_contest_standings(const pt_contest *contest, pt_standings *standings);

#endif
