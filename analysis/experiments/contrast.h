/* A contrast: the running totals of games that were each played under two sets of rules, and the
 * changes that follow from them. Totals are integers, and their size does not grow with the games.
 */
#ifndef PT_ANALYSIS_EXPERIMENTS_CONTRAST_H
#define PT_ANALYSIS_EXPERIMENTS_CONTRAST_H

#include "analysis/experiments/paired.h"

typedef struct pt_contrast pt_contrast;

/* It borrows nothing. Measures are matched by name, so the sides need not have the same ones. */
pt_contrast *pt_contrast_create(const pt_side *before, const pt_side *after, pt_error *error);
void pt_contrast_destroy(pt_contrast *contrast);

/* Takes the two results of one game. Games come in order. */
void pt_contrast_add(pt_contrast *contrast, const pt_result *before, const pt_result *after);

/* A measure on one side. The value is NaN if no game had it there. */
typedef struct {
    pt_estimate estimate;
    double fair; /* NaN unless it is a win rate */
} pt_level;

typedef struct {
    const pt_measure *measure;
    pt_level before, after;
    pt_difference difference;
    bool tested;      /* it could differ, and says something that the others do not */
    bool is_clear;    /* more than luck; set by pt_changes_judge */
    bool significant; /* likewise: clear, and of a size that matters */
    uint64_t game;    /* the first that moved as the whole did; 0 if none did */
} pt_change;

/* The items are the contrast's, and last until it is asked again or destroyed. */
typedef struct {
    pt_change *items; /* those that some game had, on either side */
    int count;
    uint64_t games;    /* on each side */
    bool seats_differ; /* the sides have different numbers of players */
    uint64_t different_games;
    uint64_t new_winners; /* games whose wins went to other seats */
    uint64_t example;     /* the first of those, or else the first different game; 0 if none */

    /* How many more games each side would need for as much precision in the win rates of seats and
     * dealt categories, without the pairing. NaN if no game went differently, or none was won. */
    double games_saved;

    /* Set by pt_changes_judge. */
    double min_effect;
    double reach; /* in standard errors, what the strictest test asked for */
} pt_changes;

pt_changes pt_contrast_changes(pt_contrast *contrast);

/* Marks the changes that are significant by Holm's procedure over all `count` lists together, and
 * of a size that matters: `min_effect` (0 for the default) of a rate, or that share of a
 * number. */
bool pt_changes_judge(pt_changes *lists, int count, double min_effect, pt_error *error);

/* The true change that would be found 4 times in 5. */
double pt_change_could_miss(const pt_changes *changes, const pt_change *change);

/* For a rate the difference, and for a number its share of the larger side; never negative. */
double pt_change_size(const pt_change *change);

/* NULL if there is none. */
const pt_change *pt_changes_find(const pt_changes *changes, const pt_measure *measure);

#endif
