/* What a flag such as --vary asks for: PATH=VALUES.
 *
 * VALUES is a list (a,b,c), a range (1..8, or 1..9:2 in steps of 2), or +-2 for the present value
 * and up to 2 either side of it (+-10:5 in steps of 5). PATH leads into the rules and may hold `*`,
 * or is one of the match's own: see sim/experiments/variant.h. */
#ifndef PT_SIM_EXPERIMENTS_VARY_H
#define PT_SIM_EXPERIMENTS_VARY_H

#include "sim/table/match.h"

enum { PT_MAX_VARY_VALUES = 1000 };

/* Enough digits for any number that was typed, and too few to show the error of adding two. */
#define PT_VARY_NUMBER_FORMAT "%.15g"

/* One place that the path leads to. */
typedef struct {
    const char *path;      /* with no `*` */
    const json_t *present; /* borrowed from the match's pack; NULL if that has no value there */
} pt_vary_target;

typedef struct {
    const char *text; /* as --set takes it; for a relative value, such as "+1" */
    double number;    /* NaN if it is not one */
} pt_vary_value;

/* Start from {0}, and free it whether or not it parsed. It has at least one target and value. */
typedef struct {
    pt_arena arena;
    const char *path;        /* as typed, in lower case */
    pt_vary_target *targets; /* in the pack's order */
    int target_count;
    pt_vary_value *values;
    int value_count;
    bool relative; /* values are added to each target's present one, which is then a number */
} pt_vary;

/* `flag` is for errors. Below a `*`, an entry that the rest of the path does not fit is left out,
 * and so is one with no number if the values are relative. */
bool pt_vary_parse(pt_vary *vary, const char *flag, const char *text, const pt_match *match,
                   pt_error *error);
void pt_vary_free(pt_vary *vary);

/* The number that a value gives a target; NaN if it is not one. */
double pt_vary_number(const pt_vary *vary, int target, int value);

/* Appends PATH=VALUE, as pt_variant_create takes it. */
void pt_vary_add_setting(const pt_vary *vary, int target, int value, pt_text *out);

#endif
