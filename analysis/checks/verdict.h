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
} pt_second_opinion;

pt_second_opinion pt_second_opinion_on(const json_t *finding, const json_t *second,
                                       double min_effect);

/* The summary's own finding on the same subject, or NULL. */
const json_t *pt_find_like_finding(const json_t *summary, const json_t *finding);

#endif
