/* Moves about a graph of positions. It keeps a few states, and gets any other by playing on from
 * the nearest that it has. */
#ifndef PT_SIM_SOLVE_WALKER_H
#define PT_SIM_SOLVE_WALKER_H

#include "sim/check/coverage.h"
#include "sim/solve/graph.h"
#include "sim/solve/solve.h"

typedef struct {
    uint32_t node;
    pt_state *state;
} pt_kept_state;

typedef struct {
    const pt_solve_plan *plan;
    pt_context *context;
    pt_chance *chance;
    pt_error *error;
    pt_graph graph;
    pt_coverage coverage;
    pt_sink sink;
    pt_dealer dealer;
    bool used_chance;
    bool out_of_memory; /* a script's own heap took the process to the limit */
    pt_action *actions; /* after pt_walker_visit */
    pt_state *start;
    pt_state *here; /* after pt_walker_visit */
    pt_state *next; /* after pt_walker_step */
    pt_kept_state *kept;
    uint32_t kept_count;
    uint64_t visits;
} pt_walker;

/* Deals the start of the plan's game; `used_chance` then says if that took chance. It borrows its
 * arguments and must not move. Close it whether or not it opens. */
bool pt_walker_open(pt_walker *walker, const pt_solve_plan *plan, pt_error *error);
void pt_walker_close(pt_walker *walker);

/* Leaves the start alone in the graph. */
void pt_walker_restart(pt_walker *walker);

/* False after an error or an interrupt, or once a script has used up the memory. */
bool pt_walker_may_go_on(const pt_walker *walker);

/* Sets `here` to a node's position. */
void pt_walker_go(pt_walker *walker, uint32_t node);

/* Goes to an open node and lists its actions. Returns how many, or 0 if the search must stop: on
 * an error, an interrupt, or with no room for what those actions may find. */
int pt_walker_visit(pt_walker *walker, uint32_t node);

/* Plays an action from `here`, which is `node`, and returns the node that it leads to. */
uint32_t pt_walker_step(pt_walker *walker, uint32_t node, pt_action action);

/* The texts of the actions from the start to a node. The caller owns the list. It leaves `here`
 * at that node. */
json_t *pt_walker_way(pt_walker *walker, uint32_t node);

/* What the player is told on a node's last action, as a list of sentences that the caller owns. */
json_t *pt_walker_story(pt_walker *walker, uint32_t node);

#endif
