#include "sim/solve/survey.h"

static void add_source(pt_graph *graph, uint32_t node, uint32_t source)
{
    pt_graph_node *reached = &graph->nodes[node];
    if (source == node || source == reached->parent)
        return;
    *pt_graph_pair_at(graph, ++graph->pair_count) = (pt_graph_pair){source, reached->sources};
    reached->sources = graph->pair_count;
}

/* Returns the first node that is left open, or 0 if none is. */
static uint32_t explore(pt_walker *walker)
{
    pt_graph *graph = &walker->graph;
    for (uint32_t node = PT_ROOT; node <= graph->node_count; node++) {
        if (graph->nodes[node].kind != PT_NODE_OPEN)
            continue;
        int count = pt_walker_visit(walker, node);
        if (count == 0)
            return node;
        for (int i = 0; i < count; i++)
            add_source(graph, pt_walker_step(walker, node, walker->actions[i]), node);
    }
    return 0;
}

static void raise_prospect(pt_graph *graph, uint32_t node, uint8_t prospect, uint32_t *pending)
{
    if (node == 0 || graph->nodes[node].prospect >= prospect)
        return;
    graph->nodes[node].prospect = prospect;
    graph->nodes[node].next = *pending;
    *pending = node;
}

/* Gives a prospect to every node from which one of `kind` can be reached. */
static void spread_back(pt_graph *graph, pt_node_kind kind, uint8_t prospect)
{
    uint32_t pending = 0;
    for (uint32_t node = PT_ROOT; node <= graph->node_count; node++) {
        if (graph->nodes[node].kind == kind)
            raise_prospect(graph, node, prospect, &pending);
    }
    while (pending) {
        const pt_graph_node *node = &graph->nodes[pending];
        pending = node->next;
        raise_prospect(graph, node->parent, prospect, &pending);
        for (uint32_t at = node->sources; at; at = pt_graph_pair_at(graph, at)->value)
            raise_prospect(graph, pt_graph_pair_at(graph, at)->node, prospect, &pending);
    }
}

pt_survey pt_survey_states(pt_walker *walker)
{
    pt_graph *graph = &walker->graph;
    pt_walker_restart(walker);
    uint32_t first_open = explore(walker);
    spread_back(graph, PT_NODE_WON, PT_CAN_WIN);
    spread_back(graph, PT_NODE_OPEN, PT_MAY_WIN);
    pt_survey survey = {
        .complete = first_open == 0,
        .states = graph->node_count,
        .depth = graph->nodes[first_open ? first_open : graph->node_count].depth,
    };
    for (uint32_t node = PT_ROOT; node <= graph->node_count; node++) {
        if (graph->nodes[node].kind == PT_NODE_WON && !survey.win)
            survey.win = node;
        survey.dead_ends += graph->nodes[node].prospect == PT_CANNOT_WIN;
        survey.losses += graph->nodes[node].kind == PT_NODE_LOST;
    }
    return survey;
}
