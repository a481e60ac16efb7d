/* The generalised sequential probability ratio test, on pair scores. */
#ifndef PT_ANALYSIS_COMPARE_SPRT_H
#define PT_ANALYSIS_COMPARE_SPRT_H

#include "engine/base.h"

#define PT_LARGEST_LEAD 1000.0
#define PT_LEAST_ERROR_RATE 1e-6

/* H0 is a lead of elo0, and H1 a lead of elo1, which is larger. */
typedef struct {
    double elo0, elo1;
    double alpha; /* the chance of accepting H1 when H0 holds */
    double beta;  /* and of accepting H0 when H1 holds */
} pt_sprt_plan;

typedef enum { PT_SPRT_UNDECIDED, PT_SPRT_H0, PT_SPRT_H1 } pt_sprt_verdict;

/* As JSON spells them. */
extern const char *const pt_sprt_verdict_names[];

typedef struct {
    double score; /* from 0 to 1 */
    uint64_t pairs;
} pt_score_count;

/* Start from pt_sprt_init, and free it whether or not that succeeded. */
typedef struct {
    pt_sprt_plan plan;
    double lower, upper;    /* the bounds on the log-likelihood ratio */
    pt_score_count *counts; /* the five quarters, and then any other score that has come up */
    int size;
    uint64_t pairs;
    double llr;
    pt_sprt_verdict verdict;
} pt_sprt;

/* There is room for `most_scores` different scores. Returns false when out of memory. */
bool pt_sprt_init(pt_sprt *test, const pt_sprt_plan *plan, int most_scores);
void pt_sprt_free(pt_sprt *test);

void pt_sprt_add(pt_sprt *test, pt_score_count count);

/* Sets the ratio and the verdict. The pairs so far are worth `independent` ones: copies of a pair
 * shape the spread of scores, but add no evidence. */
void pt_sprt_judge(pt_sprt *test, uint64_t independent);

#endif
