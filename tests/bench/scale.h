/* What a command costs at its usual size, and at ten times that. */
#ifndef PT_TESTS_BENCH_SCALE_H
#define PT_TESTS_BENCH_SCALE_H

#include "tests/bench/batch.h"

#include <limits.h>
#include <stdbool.h>

enum { SCALE = 10 };

/* What must be there before a row's command. Each is made once for all rows, and is not timed. */
typedef enum {
    NEEDS_LOG = 1,       /* log-$X, of $G games */
    NEEDS_SHARDS = 2,    /* first-$X and second-$X, of $G together */
    NEEDS_UNENDED = 4,   /* unended-$X, of $G, which the command may extend */
    NEEDS_PACK = 8,      /* pack-$X: Talisman with $X times its cards */
    NEEDS_PACK_LOG = 16, /* pack-log-$X, a run of that */
    NEEDS_SHEET = 32, /* sheet-$X: the card game's template, with 100 $X cards in a spreadsheet */
} scale_need;

typedef struct {
    const char *name;
    bool scales_cards; /* and not the games, so memory may grow too */
    unsigned needs;
    /* $X is 1 or SCALE, $G the games, $T a tenth of them, and $M a few more each time. */
    const char *command;
} scale_row;

/* Ends in a row with no name. */
extern const scale_row scale_rows[];

/* Start from {.program, .games}, and close it. */
typedef struct {
    const char *program;
    long games; /* at the usual size */
    char folder[PATH_MAX];
    unsigned made; /* needs */
    long samples;
} scale_site;

/* Runs the row's command once, at `times` 1 or SCALE. If anything fails, says why and exits. */
batch_cost scale_sample(scale_site *site, const scale_row *row, int times);

void scale_close(scale_site *site);

#endif
