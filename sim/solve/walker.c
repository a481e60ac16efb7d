#include "sim/solve/walker.h"

#include "sim/solve/memory.h"

#include <stdlib.h>

enum { VISITS_BETWEEN_LOOKS = 256 };

static int notice_die(void *user, pt_chance *chance, int seat, int sides)
{
    ((pt_walker *)user)->used_chance |= sides > 1;
    return pt_chance_own_die(chance, seat, sides);
}

static int notice_draw(void *user, pt_chance *chance, int deck, const pt_draw_pile *pile)
{
    ((pt_walker *)user)->used_chance |= pile->count > 1;
    return pt_chance_own_draw(chance, deck, pile);
}

static bool create_states(pt_walker *walker)
{
    walker->actions = calloc((size_t)walker->context->rules->max_actions, sizeof *walker->actions);
    walker->start = pt_state_create(walker->context);
    walker->here = pt_state_create(walker->context);
    walker->next = pt_state_create(walker->context);
    walker->kept = calloc(walker->kept_count, sizeof *walker->kept);
    bool created = walker->actions && walker->start && walker->here && walker->next && walker->kept;
    for (uint32_t i = 0; created && i < walker->kept_count; i++) {
        walker->kept[i].state = pt_state_create(walker->context);
        created = walker->kept[i].state != NULL;
    }
    return created || pt_fail_memory(walker->error);
}

bool pt_walker_open(pt_walker *walker, const pt_solve_plan *plan, pt_error *error)
{
    pt_table *table = plan->table;
    *walker = (pt_walker){.plan = plan,
                          .context = table->context,
                          .chance = table->chance,
                          .error = error,
                          .dealer = {.die = notice_die, .draw = notice_draw, .user = walker}};
    pt_memory_shares shares;
    if (!pt_share_memory(walker->context->rules, plan->memory, &shares, error))
        return false;
    walker->kept_count = shares.kept_states;
    if (!create_states(walker) || !pt_graph_open(&walker->graph, shares.graph_bytes, error) ||
        !pt_coverage_open(&walker->coverage, walker->context->rules, error))
        return false;
    walker->sink = pt_coverage_sink(&walker->coverage);
    pt_chance_set_dealer(walker->chance, &walker->dealer);
    table->deal = 1;
    pt_table_deal(table, &walker->sink);
    pt_state_copy(walker->context, walker->start, table->state);
    return true;
}

void pt_walker_close(pt_walker *walker)
{
    pt_chance_set_dealer(walker->chance, NULL);
    for (uint32_t i = 0; walker->kept && i < walker->kept_count; i++)
        pt_state_destroy(walker->context, walker->kept[i].state);
    free(walker->kept);
    pt_state_destroy(walker->context, walker->start);
    pt_state_destroy(walker->context, walker->here);
    pt_state_destroy(walker->context, walker->next);
    free(walker->actions);
    pt_coverage_free(&walker->coverage);
    pt_graph_free(&walker->graph);
}

/* Ends an error's message with the actions that lead to it: those to `node`, then one more. */
static void add_way(pt_walker *walker, uint32_t node, pt_action action)
{
    enum { SHOWN = 30 };
    json_t *way = pt_walker_way(walker, node);
    size_t count = json_array_size(way);
    pt_text text = {0};
    pt_text_add(&text, count > SHOWN ? "..., " : "");
    for (size_t i = count > SHOWN ? count - SHOWN : 0; i < count; i++)
        pt_text_printf(&text, "%s, ", json_string_value(json_array_get(way, i)));
    pt_action_text(walker->context, walker->here, action, &text);
    pt_error_add(walker->error, " (after: %s)", pt_text_string(&text));
    pt_text_free(&text);
    json_decref(way);
}

static pt_node_kind kind_of(pt_walker *walker, const pt_state *state)
{
    if (pt_who(state) != PT_OVER)
        return PT_NODE_OPEN;
    pt_outcome outcome = pt_outcome_of(walker->context, state);
    if (outcome.end == PT_END_RULES_ERROR)
        pt_fail_as(walker->error, PT_CHECK_FAILED, "the rules failed: %s",
                   outcome.fault ? outcome.fault : "they give no reason");
    return outcome.wins[0] > 0 ? PT_NODE_WON : PT_NODE_LOST;
}

void pt_walker_restart(pt_walker *walker)
{
    if (walker->graph.node_count > 0)
        pt_graph_clear(&walker->graph);
    for (uint32_t i = 0; i < walker->kept_count; i++)
        walker->kept[i].node = 0;
    walker->used_chance = false;
    pt_graph_reach(&walker->graph, pt_hash(walker->context, walker->start), 0, 0);
    walker->graph.nodes[PT_ROOT].kind = (uint8_t)kind_of(walker, walker->start);
}

static void keep(pt_walker *walker, uint32_t node, const pt_state *state)
{
    pt_kept_state *kept = &walker->kept[node % walker->kept_count];
    kept->node = node;
    pt_state_copy(walker->context, kept->state, state);
}

/* Lists the nodes from below the nearest kept one down to `node`, and sets `here` to that one. */
static uint32_t list_descent(pt_walker *walker, uint32_t node, bool from_start)
{
    pt_graph_node *nodes = walker->graph.nodes;
    uint32_t first = 0;
    for (; node != PT_ROOT; node = nodes[node].parent) {
        const pt_kept_state *kept = &walker->kept[node % walker->kept_count];
        if (!from_start && kept->node == node) {
            pt_state_copy(walker->context, walker->here, kept->state);
            return first;
        }
        nodes[node].next = first;
        first = node;
    }
    pt_state_copy(walker->context, walker->here, walker->start);
    return first;
}

void pt_walker_go(pt_walker *walker, uint32_t node)
{
    const pt_graph_node *nodes = walker->graph.nodes;
    for (uint32_t at = list_descent(walker, node, false); at; at = nodes[at].next) {
        if (pt_who(walker->here) == PT_OVER)
            return;
        pt_apply(walker->context, walker->here, nodes[at].action, walker->chance, NULL);
        keep(walker, at, walker->here);
    }
}

static bool fail_hash(pt_walker *walker)
{
    return pt_fail_as(walker->error, PT_CHECK_FAILED,
                      "two positions with one hash play differently, so solve cannot tell them "
                      "apart; rules that depend on the turn number must keep their own count");
}

static void look_around(pt_walker *walker)
{
    const pt_solve_plan *plan = walker->plan;
    if (plan->progress)
        plan->progress(plan->user, walker->graph.node_count, pt_graph_likely_nodes(&walker->graph));
    if (walker->context->rules->keeper)
        walker->out_of_memory |= pt_memory_is_spent(plan->memory);
}

bool pt_walker_may_go_on(const pt_walker *walker)
{
    return !pt_failed(walker->error) && !walker->out_of_memory && !atomic_load(walker->plan->stop);
}

int pt_walker_visit(pt_walker *walker, uint32_t node)
{
    /* A script's heap grows most at first, as the kept states fill. */
    if (++walker->visits < VISITS_BETWEEN_LOOKS || walker->visits % VISITS_BETWEEN_LOOKS == 0)
        look_around(walker);
    if (!pt_walker_may_go_on(walker))
        return 0;
    pt_walker_go(walker, node);
    int count = pt_actions(walker->context, walker->here, walker->actions);
    if (count == 0)
        fail_hash(walker);
    if (count == 0 || !pt_graph_has_room(&walker->graph, count))
        return 0;
    walker->graph.nodes[node].kind = PT_NODE_EXPANDED;
    return count;
}

uint32_t pt_walker_step(pt_walker *walker, uint32_t node, pt_action action)
{
    if (pt_failed(walker->error))
        return node;
    pt_state_copy(walker->context, walker->next, walker->here);
    pt_apply(walker->context, walker->next, action, walker->chance, &walker->sink);
    if (walker->used_chance)
        pt_fail_chance(walker->context->rules, walker->error);
    pt_node_kind kind = kind_of(walker, walker->next);
    if (pt_failed(walker->error)) {
        add_way(walker, node, action);
        return node;
    }
    /* A game's hash need not say whether it is over, or how. */
    uint64_t hash = pt_hash(walker->context, walker->next) + kind;
    uint32_t known = walker->graph.node_count;
    uint32_t reached = pt_graph_reach(&walker->graph, hash, node, action);
    if (reached > known) {
        walker->graph.nodes[reached].kind = (uint8_t)kind;
        keep(walker, reached, walker->next);
    }
    return reached;
}

/* This plays the whole way from the start, so no way is given that does not work. */
json_t *pt_walker_way(pt_walker *walker, uint32_t node)
{
    const pt_graph_node *nodes = walker->graph.nodes;
    json_t *way = json_array();
    pt_text text = {0};
    uint32_t at = list_descent(walker, node, true);
    for (; at && pt_is_legal(walker->context, walker->here, nodes[at].action);
         at = nodes[at].next) {
        pt_text_clear(&text);
        pt_action_text(walker->context, walker->here, nodes[at].action, &text);
        if (json_array_append_new(way, json_string(pt_text_string(&text))) != 0)
            pt_fail_memory(walker->error);
        pt_apply(walker->context, walker->here, nodes[at].action, walker->chance, NULL);
    }
    pt_text_free(&text);
    if (at || (kind_of(walker, walker->here) == PT_NODE_WON) != (nodes[node].kind == PT_NODE_WON))
        fail_hash(walker);
    return way;
}

typedef struct {
    const pt_rules *rules;
    json_t *sentences;
} listener;

static void hear(void *user, const pt_event *event)
{
    const listener *self = user;
    if (!(event->audience & 1) || self->rules->event_types[event->type].heading)
        return;
    pt_text text = {0};
    pt_event_text(self->rules, event, &text);
    json_array_append_new(self->sentences, json_string(pt_text_string(&text)));
    pt_text_free(&text);
}

json_t *pt_walker_story(pt_walker *walker, uint32_t node)
{
    listener story = {walker->context->rules, json_array()};
    if (node == PT_ROOT)
        return story.sentences;
    pt_walker_go(walker, walker->graph.nodes[node].parent);
    pt_apply(walker->context, walker->here, walker->graph.nodes[node].action, walker->chance,
             &(pt_sink){.event = hear, .user = &story});
    return story.sentences;
}
