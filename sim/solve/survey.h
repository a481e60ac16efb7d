/* The breadth-first search, which counts states and knows which of them can no longer win. */
#ifndef PT_SIM_SOLVE_SURVEY_H
#define PT_SIM_SOLVE_SURVEY_H

#include "sim/solve/walker.h"

/* A node's prospect. In a partial survey, one that leads to an open node may yet win. */
enum { PT_CANNOT_WIN, PT_MAY_WIN, PT_CAN_WIN };

typedef struct {
    bool complete;
    uint32_t states;
    uint32_t depth; /* every state within so many actions of the start was found */
    uint32_t win;   /* the nearest node that is won, or 0 */
    uint32_t dead_ends;
    uint32_t losses; /* the dead ends in which the game is over */
} pt_survey;

/* Fills the walker's graph, nearest nodes first, and gives each its prospect. */
pt_survey pt_survey_states(pt_walker *walker);

#endif
