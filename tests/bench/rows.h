/* What the benchmark measures, and the targets. */
#ifndef PT_TESTS_BENCH_ROWS_H
#define PT_TESTS_BENCH_ROWS_H

typedef enum {
    ROW_SPEED,    /* decisions per CPU second on one thread: at least this % of the baseline's */
    ROW_SEARCH,   /* the same for simulations, of which each decision has ROW_ITERATIONS */
    ROW_THREADS,  /* two threads: at least this % of the speed of two runs side by side */
    ROW_LOG_COST, /* the default log: at most this % more CPU time than none */
    ROW_MEMORY,   /* peak memory: under this many MiB, and the same with ten times the games */
    ROW_TICKS,    /* a long worm's tick: at most this many times the CPU time of a short one's */
} row_kind;

enum { ROW_ITERATIONS = 1000 };

typedef struct {
    const char *name;
    row_kind kind;
    double target;
    const char *arguments; /* for `playtest run`; NULL if the row calls the engine itself */
} bench_row;

/* Ends in a row with no name. */
extern const bench_row bench_rows[];

#endif
