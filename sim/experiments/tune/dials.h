/* Dials: the places in the rules that --vary names, each with the values that the rules take there.
 * They are what the search knows as knobs. */
#ifndef PT_SIM_EXPERIMENTS_TUNE_DIALS_H
#define PT_SIM_EXPERIMENTS_TUNE_DIALS_H

#include "analysis/tune/goal.h"
#include "sim/experiments/variant.h"

typedef struct {
    const char *path;
    const char **settings; /* PATH=VALUE for each level; NULL for the present one */
} pt_dial;

/* Start from {.base}, and free it however far it got. */
typedef struct {
    const pt_base *base;
    pt_arena arena;
    pt_dial dials[PT_MAX_KNOBS];
    pt_knob knobs[PT_MAX_KNOBS];
    int count;
    int values_tried;
} pt_dials;

/* Adds the places of one PATH=VALUES. A place that is there already takes the new values. Values
 * that the rules refuse are left out, but it is an error if that leaves none. */
bool pt_dials_add(pt_dials *dials, const char *flag, const char *text, pt_error *error);

/* Gives each knob the measure that a step of its path names as its owner. Those whose paths go on
 * alike from there are a family. */
void pt_dials_find_owners(pt_dials *dials, const pt_meters *meters);

/* As pt_variant_create. It also refuses rules whose categories are not those of the base. */
bool pt_dials_create_variant(const pt_dials *dials, const pt_knob_levels *setting,
                             pt_match *variant, pt_error *error);

void pt_dials_free(pt_dials *dials);

#endif
