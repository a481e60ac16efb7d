/* The analysis of a run: rates, intervals and findings. Equal tallies give equal bytes. */
#ifndef PT_ANALYSIS_SUMMARY_H
#define PT_ANALYSIS_SUMMARY_H

#include "analysis/tally.h"

/* The position that all of a run's games start from. */
typedef struct {
    int round;
    int turn;
    int mover;
} pt_position_label;

/* What a tally does not know about its run. Strings are UTF-8. */
typedef struct {
    const char *game;
    uint64_t seed;
    const char *const *agents; /* a canonical spec for each of the tally's agents */
    double min_effect;         /* the least gap in a rate that is a finding; 0 for 1 point */
    const pt_position_label *position; /* NULL if games start with a fresh deal */
} pt_run_label;

typedef struct pt_summary pt_summary;

/* Borrows the tally's rules and what the label points to, but not the tally. A tally of no games is
 * an error. Seats that are tied to agents or characters are seen from the tally itself. */
pt_summary *pt_summary_create(const pt_tally *tally, const pt_run_label *label, pt_error *error);
void pt_summary_destroy(pt_summary *summary);

/* What summary.json holds. The caller owns it; NULL when out of memory. */
json_t *pt_summary_json(const pt_summary *summary);

/* Appends summary.json, with its last newline. It is all ASCII, so it is safe on a terminal. */
void pt_summary_add_json(const pt_summary *summary, pt_text *out);

/* The number of the game with the most rounds; the first of them if several tie. */
uint64_t pt_summary_longest_game(const pt_summary *summary);

#endif
