/* What the search for a balancing edit knows: knobs that it may turn, and measures that must each
 * come to lie in a band. It knows nothing of games or packs. */
#ifndef PT_ANALYSIS_TUNE_PROBLEM_H
#define PT_ANALYSIS_TUNE_PROBLEM_H

#include "engine/base.h"

#include <stdlib.h>

enum { PT_MAX_KNOBS = 500, PT_MAX_LEVELS = 10000 };

/* A value in the rules. Its levels are the values that it may take, from 0. */
typedef struct {
    int levels;   /* at least 2 */
    int present;  /* the level that it has before any edit */
    bool ordered; /* its levels are numbers, rising; otherwise any change is one step */
    int owner;    /* the measure that it probably moves most, or -1 */
    int family;   /* the first knob that probably acts on its owner as this does on its own */
} pt_knob;

/* A level for each knob. Those past the last knob are 0. */
typedef struct {
    int16_t levels[PT_MAX_KNOBS];
} pt_knob_levels;

/* Something that games tell, as its distance from what is wanted. */
typedef struct {
    double below, above; /* how far it may be from 0; both positive, and `below` may be infinite */
    double scale;        /* about how far a strong knob moves it */
    double spread;       /* its standard deviation in one game */

    /* Rivals for the same wins form a group: what one gains the others lose, and their weighted
     * mean is 0. A measure with no rivals has group -1. */
    int group;
    double weight; /* those of a group add up to 1 */
} pt_gauge;

enum { PT_MAX_GAUGE_GROUPS = 8 };

/* What some games said of a measure. The variance is infinite if they said nothing. */
typedef struct {
    double value;
    double variance;
} pt_gauge_reading;

typedef struct {
    const pt_knob *knobs;
    int knob_count;
    const pt_gauge *gauges;
    int gauge_count;
} pt_tune_problem;

/* How many levels the furthest one is from the present. */
static inline int pt_knob_reach(const pt_knob *knob)
{
    return knob->ordered ? pt_max(knob->present, knob->levels - 1 - knob->present) : 1;
}

static inline int pt_knob_steps(const pt_knob *knob, int from, int to)
{
    return knob->ordered ? abs(to - from) : from != to;
}

static inline pt_knob_levels pt_levels_unedited(const pt_tune_problem *problem)
{
    pt_knob_levels setting = {0};
    for (int knob = 0; knob < problem->knob_count; knob++)
        setting.levels[knob] = (int16_t)problem->knobs[knob].present;
    return setting;
}

/* A value as a share of the room on its side, so that up to 1 is in the band. */
static inline double pt_gauge_gap(const pt_gauge *gauge, double value)
{
    return value > 0 ? value / gauge->above : -value / gauge->below;
}

#endif
