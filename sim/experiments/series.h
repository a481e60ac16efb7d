/* A series: many variants of one match on the same games, each paired with the first. Only one is
 * compiled at a time, and all advance a window of games together. */
#ifndef PT_SIM_EXPERIMENTS_SERIES_H
#define PT_SIM_EXPERIMENTS_SERIES_H

#include "sim/experiments/pair.h"
#include "sim/experiments/variant.h"

enum { PT_MAX_VARIANTS = 1000 };

typedef struct {
    const char *const *settings;
    int setting_count;
    pt_contrast *contrast; /* from the first variant to this one */
} pt_series_variant;

/* Start from {.base}, and free it however far it got. */
typedef struct {
    const pt_base *base;
    pt_arena arena;
    pt_series_variant *variants;
    int count;
    pt_changes *changes; /* by variant, once it is played */

    /* By place in the lineup, where all variants' agents are known by the same subject. */
    struct {
        const char *spec; /* in the first variant that has this place */
        bool varies;
        bool stands_out; /* in some variant, it is unlike all before it */
    } places[PT_MAX_SEATS];
} pt_series;

/* Adds a variant, which it has made from `settings` and which the caller may then free. It borrows
 * the settings. There is room for a first variant and PT_MAX_VARIANTS more. */
bool pt_series_add(pt_series *series, const pt_match *variant, const char *const *settings,
                   int count, pt_error *error);

/* Plays the games once, and fills `changes`, which are not judged. If it fails with PT_INTERRUPTED
 * and has `changes`, each variant has at least some games, and none more than the one before. */
bool pt_series_play(pt_series *series, pt_runner *runner, pt_games games, pt_error *error);

/* Plays other games of one variant. Both sides of the result are that variant, and the caller
 * destroys it. NULL after any failure. */
pt_contrast *pt_series_play_again(pt_series *series, int index, pt_runner *runner, pt_games games,
                                  pt_error *error);

void pt_series_free(pt_series *series);

#endif
