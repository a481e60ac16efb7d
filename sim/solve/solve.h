/* Solving a game of one player that has no chance in play. */
#ifndef PT_SIM_SOLVE_SOLVE_H
#define PT_SIM_SOLVE_SOLVE_H

#include "sim/table/table.h"

typedef struct {
    pt_table *table; /* its first deal is the start */
    uint64_t memory; /* bytes, for the whole process */
    const atomic_bool *stop;
    /* Optional: `states` of about `most` are found. They start again for the search for a win. */
    void (*progress)(void *user, uint64_t states, uint64_t most);
    void *user;
} pt_solve_plan;

/* What was found, as docs/solve.md describes it, even if the plan's `stop` was set. The caller
 * owns it. */
json_t *pt_solve(const pt_solve_plan *plan, pt_error *error);

/* Refuses a game for its chance, and names the setting that turns it off. Returns false. */
bool pt_fail_chance(const pt_rules *rules, pt_error *error);

/* Appends a result of pt_solve for a terminal. */
void pt_solution_add_text(pt_text *out, json_t *solution);

#endif
