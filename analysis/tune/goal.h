/* What a designer asks of the rules, and how games are read as the measures of a search. */
#ifndef PT_ANALYSIS_TUNE_GOAL_H
#define PT_ANALYSIS_TUNE_GOAL_H

#include "analysis/experiments/measures.h"
#include "analysis/intervals.h"
#include "analysis/tune/problem.h"

enum { PT_MAX_BALANCES = PT_MAX_CATEGORIES + 1 };

typedef struct {
    const char *balances[PT_MAX_BALANCES]; /* "seat" and dealt categories, as measures' kinds */
    int balance_count;
    double win_rate;          /* what a lone player's seat aims at in place of fair, or 0 */
    double tolerance;         /* of each win rate from its aim */
    double shortest, longest; /* the mean length in rounds; `longest` is 0 if any will do */
} pt_goal;

/* Which of the goal's balances a measure belongs to, or -1. */
int pt_goal_balance_of(const pt_goal *goal, const pt_measure *measure);

/* The win rate that is wanted where `fair` would be fair. */
static inline double pt_goal_aim(const pt_goal *goal, double fair)
{
    return goal->win_rate > 0 ? goal->win_rate : fair;
}

/* Whether a measure is the share of games that finish. */
bool pt_is_finished_share(const pt_measure *measure);

/* No edit may meet a goal by stopping games. This is how far the share that finish may fall. */
double pt_goal_finished_room(double share, uint64_t games);

/* Appends "every character within 2 points of fair, and games of 20 to 25 rounds on average". */
void pt_goal_add_words(const pt_goal *goal, pt_text *out);

/* One measure of a goal, and its totals since they were last read. */
typedef struct {
    const pt_measure *measure;
    pt_sums sums;
    uint64_t stake; /* all the wins of its games, once for each seat that it held */
    double target;
} pt_meter;

/* Turns games into readings. Win rates are read as the log-odds of a share of the wins, and length
 * as a logarithm, on which scales edits roughly add up. */
typedef struct {
    const pt_goal *goal;
    int seats;
    pt_meter *meters;
    pt_gauge *gauges; /* one for each meter, once they are calibrated */
    int count;
} pt_meters;

/* It borrows the goal, and lives in the arena. */
bool pt_meters_init(pt_meters *meters, const pt_goal *goal, const pt_rules *rules, pt_arena *arena,
                    pt_error *error);
void pt_meters_add(pt_meters *meters, const pt_result *result);

/* Sets the gauges from the games so far, which were of the unedited rules. It drops the meters of
 * what was never dealt. */
void pt_meters_calibrate(pt_meters *meters);

/* Writes a reading for each meter, and forgets the games, of which there was at least one. */
void pt_meters_read(pt_meters *meters, pt_gauge_reading *readings);

#endif
