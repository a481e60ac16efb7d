/* A field of 11 rivals at tables of 4 whose true win rates are known for any edit, with effects
 * about as large, curved and entangled as those of Talisman's starting numbers. */
#ifndef PT_TESTS_ANALYSIS_TUNE_MOCK_FIELD_H
#define PT_TESTS_ANALYSIS_TUNE_MOCK_FIELD_H

#include "analysis/tune/search.h"
#include "engine/rng.h"

/* A rival's four numbers are worth about 9, 5, 3 and 1 points of win rate a step. */
enum { FIELD_RIVALS = 11, FIELD_NUMBERS = 4, FIELD_REACH = 2 };

typedef struct {
    double strengths[FIELD_RIVALS]; /* log-odds, before any edit */
    double slopes[FIELD_RIVALS][FIELD_NUMBERS];
    double rivalry; /* how much more a rival is hurt by its neighbour than the others are */
    int numbers;    /* how many of each rival's are varied; knob k is rival k / numbers's */

    pt_knob knobs[FIELD_RIVALS * FIELD_NUMBERS];
    pt_gauge gauges[FIELD_RIVALS];
    pt_tune_problem problem;
    bool (*allows)(void *field, const pt_knob_levels *setting);
    pt_rng rng;
    uint64_t games;      /* played so far */
    uint64_t fail_after; /* so many games, if not 0 */
} mock_field;

/* Win rates start from about 19% to 36%, and must come within 2 points of 25%. */
void mock_field_init(mock_field *field, int numbers, uint64_t seed);

bool mock_field_search(mock_field *field, uint64_t games, pt_knob_levels *best, pt_error *error);

/* The true distance from fair of the furthest win rate, in points. */
double mock_field_worst_gap(const mock_field *field, const pt_knob_levels *setting);

int mock_field_steps(const mock_field *field, const pt_knob_levels *setting);

#endif
