/* The inside of a pt_summary: what the JSON and the report are both written from. */
#ifndef PT_ANALYSIS_FIGURES_H
#define PT_ANALYSIS_FIGURES_H

#include "analysis/significance.h"
#include "analysis/summary.h"
#include "analysis/totals.h"

typedef enum { PT_NO_FINDING, PT_ABOVE_FAIR, PT_BELOW_FAIR } pt_verdict;

/* A seat, agent or category value that was in at least one game. */
typedef struct {
    const char *name;  /* for programs */
    const char *title; /* for people */
    uint64_t games;    /* a game counts once for each seat that it held */
    pt_estimate win_rate;
    double fair;        /* its win rate, had the wins of its games been shared evenly */
    pt_share_test test; /* on its share of those wins; no trials if luck could not have moved it */
    double test_scale;  /* turns a gap in that share into one in win rate */
    pt_verdict verdict;
    pt_estimate points;
    pt_estimate counts[PT_MAX_COUNTS]; /* only for dealt categories */
} pt_row;

typedef struct {
    const char *name;  /* "seat", "agent" or the category's */
    const char *title; /* the same in a sentence */
    pt_row *rows;
    int row_count;
    bool dealt;         /* a dealt category */
    bool tied_to_seats; /* some row kept to some seats */
    double could_miss;  /* the gap in win rate that it takes to be found; NaN if not judged */
} pt_table;

typedef struct {
    const char *kind;
    const char *subject;
    const char *claim; /* a sentence without its agents and full stop */
    pt_estimate rate;
    double fair;
} pt_finding;

struct pt_summary {
    pt_arena arena; /* owns the rows, the findings and their text */
    const pt_rules *rules;
    const char *game;
    uint64_t seed;
    double min_effect;
    pt_totals totals;
    double fair;
    pt_estimate draw_rate;
    pt_estimate unfinished_rate;
    pt_spread rounds;
    pt_estimate points;
    pt_estimate counts[PT_MAX_COUNTS];
    pt_table tables[PT_MAX_GROUPS]; /* indexed as a tally's groups */
    int table_count;

    const char *agents;   /* "with heuristic agents" */
    pt_finding *findings; /* the largest first */
    int finding_count;
    const char *notes[2 * PT_MAX_GROUPS + 1]; /* sentences on what was not found or not judged */
    int note_count;
};

/* Formats text that the summary owns. On failure, fills `error` and returns "". */
const char *pt_summary_printf(pt_summary *summary, pt_error *error, const char *format, ...)
    PT_PRINTF(3, 4);

#endif
