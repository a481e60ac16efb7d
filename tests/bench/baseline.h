/* The baseline for all speeds: uniformly random Connect Four in a bare loop, with no interface,
 * agent, statistics or log. It is near the most that one core can do without vectors. */
#ifndef PT_TESTS_BENCH_BASELINE_H
#define PT_TESTS_BENCH_BASELINE_H

typedef struct {
    long decisions;
    long first_player_wins;
    double cpu_seconds;
} baseline_result;

baseline_result baseline_play(long games);

#endif
