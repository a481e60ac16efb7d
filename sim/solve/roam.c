#include "sim/solve/roam.h"

enum { LONGEST_WALK = 200 };

static uint32_t pick_start(const pt_graph *graph, uint32_t win, pt_rng *rng)
{
    if (!win || pt_rng_below(rng, 2))
        return PT_ROOT + pt_rng_below(rng, graph->node_count);
    uint32_t node = win;
    for (uint32_t back = pt_rng_below(rng, graph->nodes[win].depth + 1); back > 0; back--)
        node = node == PT_ROOT ? node : graph->nodes[node].parent;
    return node;
}

/* Returns the number of actions played. */
static uint32_t walk(pt_walker *walker, pt_rng *rng)
{
    uint32_t steps = 0;
    for (; steps < LONGEST_WALK && pt_who(walker->here) != PT_OVER; steps++) {
        int count = pt_actions(walker->context, walker->here, walker->actions);
        pt_action action = walker->actions[pt_rng_below(rng, (uint32_t)count)];
        pt_apply(walker->context, walker->here, action, walker->chance, &walker->sink);
    }
    return steps;
}

void pt_roam(pt_walker *walker, uint32_t win, uint32_t steps)
{
    pt_rng rng = pt_rng_seeded(0, 0);
    uint64_t played = 0;
    while (played < steps && pt_walker_may_go_on(walker)) {
        uint32_t start = pick_start(&walker->graph, win, &rng);
        pt_walker_go(walker, start);
        played += 1 + walker->graph.nodes[start].depth + walk(walker, &rng);
        if (walker->used_chance)
            pt_fail_chance(walker->context->rules, walker->error);
    }
}
