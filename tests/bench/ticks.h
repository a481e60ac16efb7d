/* The cost of a tick of Worm, for a short worm and for a long one. */
#ifndef PT_TESTS_BENCH_TICKS_H
#define PT_TESTS_BENCH_TICKS_H

enum { SHORT_WORM = 4, LONG_WORM = 3840 };

typedef struct {
    double nanoseconds; /* of CPU time, for each tick */
    long meals;
} tick_cost;

/* Drives a lone worm that does not grow round a circuit of all the cells of a 64 by 64 field. The
 * food is in proportion to the free cells, so that both lengths eat about as often. If the worm
 * cannot be set up or crashes, it says why and exits. */
tick_cost ticks_play(int length, long ticks);

#endif
