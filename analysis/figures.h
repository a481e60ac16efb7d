/* The inside of a pt_summary: what the JSON and the report are both written from. */
#ifndef PT_ANALYSIS_FIGURES_H
#define PT_ANALYSIS_FIGURES_H

#include "analysis/breakdowns/tables.h"
#include "analysis/content/card_effects.h"
#include "analysis/content/unused.h"
#include "analysis/factors/model.h"
#include "analysis/significance.h"
#include "analysis/summary.h"
#include "analysis/totals.h"

typedef enum { PT_NO_FINDING, PT_ABOVE_FAIR, PT_BELOW_FAIR } pt_verdict;

/* A seat, agent or category value that was in at least one game. */
typedef struct {
    const char *name;  /* for programs */
    const char *title; /* for people */
    int value;         /* within its group */
    uint64_t deals;
    uint64_t games; /* a game counts once for each seat that it held */
    pt_estimate win_rate;
    double fair;        /* its win rate, had the wins of its games been shared evenly */
    pt_share_test test; /* on its share of those wins; no trials if luck could not have moved it */
    double test_scale;  /* turns a gap in that share into one in win rate */
    pt_adjusted adjusted; /* NaN if it cannot be given */
    uint64_t first_game[PT_FATES];
    pt_verdict verdict;
    pt_estimate points;
    pt_estimate counts[PT_MAX_COUNTS]; /* only for dealt categories */
} pt_row;

typedef struct {
    const char *name;  /* "seat", "agent" or the category's */
    const char *title; /* the same in a sentence */
    pt_row *rows;
    int row_count;
    bool dealt;           /* a dealt category */
    bool tied_to_seats;   /* some row kept to some seats */
    bool confounded;      /* the model could not tell some row from another factor */
    pt_matchup *matchups; /* by row and the row that it is against; may be NULL */
    double could_miss;    /* the gap in win rate that it takes to be found; NaN if not judged */
} pt_rate_table;

typedef struct {
    const char *kind;
    const char *subject;
    const char *title;
    const char *deck;      /* only for a card's effect, since a category may be called "card" too */
    const char *breakdown; /* only for a finding in one */
    const char *claim;     /* a sentence without its agents and full stop */
    pt_estimate rate;
    double fair;   /* NaN if no rate is the right one */
    uint64_t game; /* one that shows it */
} pt_finding;

/* Each step of the analysis leaves at most one note for each table, and a few for the whole run. */
enum { PT_MOST_NOTES = 4 * PT_MAX_GROUPS + 8 };

struct pt_summary {
    pt_arena arena; /* owns the rows, the findings and their text */
    const pt_rules *rules;
    const char *game;
    uint64_t seed;
    double min_effect;
    const pt_position_label *position; /* may be NULL; from one, no win rate is the fair one */
    pt_totals totals;
    double fair;
    bool one_team; /* the seats win or lose together, as a lone player does */
    pt_estimate draw_rate;
    pt_estimate unfinished_rate;
    pt_spread rounds;
    pt_estimate points;
    pt_estimate counts[PT_MAX_COUNTS];
    pt_rate_table tables[PT_MAX_GROUPS]; /* indexed as a tally's groups */
    int table_count;
    bool has_model; /* whether adjusted rates can differ from raw ones */
    pt_pace_figures pace;

    pt_places places[PT_MAX_COUNTS];
    pt_card_effect *cards;
    int card_count;
    pt_unused_list unused;
    pt_breakdown_table *breakdowns;
    int breakdown_count;

    const char *agents;   /* "with heuristic agents" */
    pt_finding *findings; /* ranked: those on balance, then cards, then unused content */
    int finding_count;
    int balance_finding_count;
    const char *notes[PT_MOST_NOTES]; /* sentences on what was not found or not judged */
    int note_count;
};

/* Formats text that the summary owns. On failure, fills `error` and returns "". */
const char *pt_summary_printf(pt_summary *summary, pt_error *error, const char *format, ...)
    PT_PRINTF(3, 4);

/* "a, b and c", of at least one word. */
const char *pt_summary_list(pt_summary *summary, pt_error *error, const char *const *words,
                            int count);

void pt_summary_note(pt_summary *summary, pt_error *error, const char *format, ...) PT_PRINTF(3, 4);

/* Gives a summary that has its tables its adjusted rates, match-ups, places, cards and unused
 * content. */
void pt_summary_fill_details(pt_summary *summary, const pt_tally *tally, pt_error *error);

#endif
