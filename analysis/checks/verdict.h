/* What a second run's summary says about one finding of the first. */
#ifndef PT_ANALYSIS_CHECKS_VERDICT_H
#define PT_ANALYSIS_CHECKS_VERDICT_H

#include "analysis/intervals.h"

#include <jansson.h>

typedef enum { PT_HOLDS, PT_VANISHES, PT_REVERSES } pt_fate;

/* As JSON spells them. */
extern const char *const pt_fate_names[];

typedef struct {
    pt_fate fate;
    bool conclusive;  /* false if the second run has too few games to tell */
    pt_estimate rate; /* in the second run; NaN where it gives none */
    double fair;
    pt_estimate gap;  /* between those two */
    int unused;       /* of the content that a finding calls unused, how much there is */
    int still_unused; /* and how much of it the second run never used either */
} pt_second_opinion;

/* `finding` is one of `first`'s. */
pt_second_opinion pt_second_opinion_on(const json_t *finding, const json_t *first,
                                       const json_t *second, double min_effect);

/* Whether `summary` already tells of a finding from another. */
bool pt_summary_knows(const json_t *summary, const json_t *finding);

#endif
