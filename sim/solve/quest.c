#include "sim/solve/quest.h"

/* The queue is a binary heap in the graph's pairs. Among equals, the node found first is first. */
static bool goes_before(pt_graph_pair a, pt_graph_pair b)
{
    return a.value != b.value ? a.value > b.value : a.node < b.node;
}

static void push(pt_graph *graph, pt_graph_pair entry)
{
    uint32_t at = ++graph->pair_count;
    for (; at > 1 && goes_before(entry, *pt_graph_pair_at(graph, at / 2)); at /= 2)
        *pt_graph_pair_at(graph, at) = *pt_graph_pair_at(graph, at / 2);
    *pt_graph_pair_at(graph, at) = entry;
}

static uint32_t pop(pt_graph *graph)
{
    uint32_t best = pt_graph_pair_at(graph, 1)->node;
    pt_graph_pair last = *pt_graph_pair_at(graph, graph->pair_count--);
    uint32_t at = 1;
    while (at <= graph->pair_count / 2) {
        uint32_t child = 2 * at;
        if (child < graph->pair_count &&
            goes_before(*pt_graph_pair_at(graph, child + 1), *pt_graph_pair_at(graph, child)))
            child++;
        if (!goes_before(*pt_graph_pair_at(graph, child), last))
            break;
        *pt_graph_pair_at(graph, at) = *pt_graph_pair_at(graph, child);
        at = child;
    }
    *pt_graph_pair_at(graph, at) = last;
    return best;
}

static uint32_t promise_of(pt_walker *walker, const pt_state *state)
{
    double standings[PT_MAX_SEATS];
    pt_evaluate(walker->context, state, standings);
    if (!(standings[0] > 0))
        return 0;
    return standings[0] < 1 ? (uint32_t)(standings[0] * UINT32_MAX) : UINT32_MAX;
}

/* A parent stays shallower than its children, so this makes no cycle. */
static void shorten_way(pt_graph *graph, uint32_t node, uint32_t parent, pt_action action)
{
    pt_graph_node *reached = &graph->nodes[node];
    uint32_t depth = graph->nodes[parent].depth + 1;
    if (depth < reached->depth) {
        reached->parent = parent;
        reached->action = action;
        reached->depth = depth;
    }
}

uint32_t pt_quest_for_win(pt_walker *walker)
{
    pt_graph *graph = &walker->graph;
    pt_walker_restart(walker);
    push(graph, (pt_graph_pair){.node = PT_ROOT});
    while (graph->pair_count > 0) {
        uint32_t node = pop(graph);
        int count = pt_walker_visit(walker, node);
        if (count == 0)
            return 0;
        for (int i = 0; i < count; i++) {
            uint32_t known = graph->node_count;
            uint32_t reached = pt_walker_step(walker, node, walker->actions[i]);
            if (reached <= known)
                shorten_way(graph, reached, node, walker->actions[i]);
            else if (graph->nodes[reached].kind == PT_NODE_WON)
                return reached;
            else if (graph->nodes[reached].kind == PT_NODE_OPEN)
                push(graph, (pt_graph_pair){reached, promise_of(walker, walker->next)});
        }
    }
    return 0;
}
