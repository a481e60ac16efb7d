/* What analysis is told of one game, whether it was just played or read from a log. */
#ifndef PT_ANALYSIS_RESULT_H
#define PT_ANALYSIS_RESULT_H

#include "analysis/pace/game_pace.h"

typedef struct {
    int seat;
    int card; /* among the rules' names */
    int round;
} pt_draw;

/* How often one count rose at one place, for all seats together. */
typedef struct {
    int count;
    int where; /* among the rules' names */
    int times;
} pt_occurrence;

/* One game, finished or stopped. Only the rules' seats, categories and counts are read, so the rest
 * need not be cleared between games. Its lists are borrowed from whoever filled it. */
typedef struct {
    uint64_t game; /* from 1 */
    uint64_t hash; /* covers every choice and the outcome */
    uint64_t steps;
    uint64_t decisions;
    int rounds;
    int turns;
    /* The legal actions of all decisions together. Next to `decisions`, gcc would add to both with
     * vector code that takes longer, at every step of every game. */
    uint64_t options;
    pt_outcome outcome;           /* a game stopped by a limit or rules error has no wins */
    int agents[PT_MAX_SEATS];     /* by seat: an index among the run's distinct agents */
    pt_facts facts[PT_MAX_SEATS]; /* by seat */

    const pt_draw *draws; /* in the order drawn */
    int draw_count;
    const pt_occurrence *occurrences; /* each count and place at most once, in any order */
    int occurrence_count;
    const pt_game_pace *pace; /* NULL unless it was measured */
} pt_result;

#endif
