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

static bool create_states(pt_walker *self)
{
    self->actions = calloc((size_t)self->context->rules->max_actions, sizeof *self->actions);
    self->start = pt_state_create(self->context);
    self->here = pt_state_create(self->context);
    self->next = pt_state_create(self->context);
    self->kept = calloc(self->kept_count, sizeof *self->kept);
    bool created = self->actions && self->start && self->here && self->next && self->kept;
    for (uint32_t i = 0; created && i < self->kept_count; i++) {
        self->kept[i].state = pt_state_create(self->context);
        created = self->kept[i].state != NULL;
    }
    return created || pt_fail_memory(self->error);
}

bool pt_walker_open(pt_walker *self, const pt_solve_plan *plan, pt_error *error)
{
    pt_table *table = plan->table;
    *self = (pt_walker){.plan = plan,
                        .context = table->context,
                        .chance = table->chance,
                        .error = error,
                        .dealer = {.die = notice_die, .draw = notice_draw, .user = self}};
    pt_memory_shares shares;
    if (!pt_share_memory(self->context->rules, plan->memory, &shares, error))
        return false;
    self->kept_count = shares.kept_states;
    if (!create_states(self) || !pt_graph_open(&self->graph, shares.graph_bytes, error) ||
        !pt_coverage_open(&self->coverage, self->context->rules, error))
        return false;
    self->sink = pt_coverage_sink(&self->coverage);
    pt_chance_set_dealer(self->chance, &self->dealer);
    table->deal = 1;
    pt_table_deal(table, &self->sink);
    pt_state_copy(self->context, self->start, table->state);
    return true;
}

void pt_walker_close(pt_walker *self)
{
    pt_chance_set_dealer(self->chance, NULL);
    for (uint32_t i = 0; self->kept && i < self->kept_count; i++)
        pt_state_destroy(self->context, self->kept[i].state);
    free(self->kept);
    pt_state_destroy(self->context, self->start);
    pt_state_destroy(self->context, self->here);
    pt_state_destroy(self->context, self->next);
    free(self->actions);
    pt_coverage_free(&self->coverage);
    pt_graph_free(&self->graph);
}

/* Ends an error's message with the actions that lead to it: those to `node`, then one more. */
static void add_way(pt_walker *self, uint32_t node, pt_action action)
{
    enum { SHOWN = 30 };
    json_t *way = pt_walker_way(self, node);
    size_t count = json_array_size(way);
    pt_text text = {0};
    pt_text_add(&text, count > SHOWN ? "..., " : "");
    for (size_t i = count > SHOWN ? count - SHOWN : 0; i < count; i++)
        pt_text_printf(&text, "%s, ", json_string_value(json_array_get(way, i)));
    pt_action_text(self->context, self->here, action, &text);
    pt_error_add(self->error, " (after: %s)", pt_text_string(&text));
    pt_text_free(&text);
    json_decref(way);
}

static pt_node_kind kind_of(pt_walker *self, const pt_state *state)
{
    if (pt_who(state) != PT_OVER)
        return PT_NODE_OPEN;
    pt_outcome outcome = pt_outcome_of(self->context, state);
    if (outcome.end == PT_END_RULES_ERROR)
        pt_fail_as(self->error, PT_CHECK_FAILED, "the rules failed: %s",
                   outcome.fault ? outcome.fault : "they give no reason");
    return outcome.wins[0] > 0 ? PT_NODE_WON : PT_NODE_LOST;
}

void pt_walker_restart(pt_walker *self)
{
    if (self->graph.node_count > 0)
        pt_graph_clear(&self->graph);
    for (uint32_t i = 0; i < self->kept_count; i++)
        self->kept[i].node = 0;
    self->used_chance = false;
    pt_graph_reach(&self->graph, pt_hash(self->context, self->start), 0, 0);
    self->graph.nodes[PT_ROOT].kind = (uint8_t)kind_of(self, self->start);
}

static void keep(pt_walker *self, uint32_t node, const pt_state *state)
{
    pt_kept_state *kept = &self->kept[node % self->kept_count];
    kept->node = node;
    pt_state_copy(self->context, kept->state, state);
}

/* Lists the nodes from below the nearest kept one down to `node`, and sets `here` to that one. */
static uint32_t list_descent(pt_walker *self, uint32_t node, bool from_start)
{
    pt_graph_node *nodes = self->graph.nodes;
    uint32_t first = 0;
    for (; node != PT_ROOT; node = nodes[node].parent) {
        const pt_kept_state *kept = &self->kept[node % self->kept_count];
        if (!from_start && kept->node == node) {
            pt_state_copy(self->context, self->here, kept->state);
            return first;
        }
        nodes[node].next = first;
        first = node;
    }
    pt_state_copy(self->context, self->here, self->start);
    return first;
}

void pt_walker_go(pt_walker *self, uint32_t node)
{
    const pt_graph_node *nodes = self->graph.nodes;
    for (uint32_t at = list_descent(self, node, false); at; at = nodes[at].next) {
        if (pt_who(self->here) == PT_OVER)
            return;
        pt_apply(self->context, self->here, nodes[at].action, self->chance, NULL);
        keep(self, at, self->here);
    }
}

static bool fail_hash(pt_walker *self)
{
    return pt_fail_as(self->error, PT_CHECK_FAILED,
                      "two positions with one hash play differently, so solve cannot tell them "
                      "apart; rules that depend on the turn number must keep their own count");
}

static void look_around(pt_walker *self)
{
    const pt_solve_plan *plan = self->plan;
    if (plan->progress)
        plan->progress(plan->user, self->graph.node_count, pt_graph_likely_nodes(&self->graph));
    if (self->context->rules->keeper)
        self->out_of_memory |= pt_memory_is_spent(plan->memory);
}

bool pt_walker_may_go_on(const pt_walker *self)
{
    return !pt_failed(self->error) && !self->out_of_memory && !atomic_load(self->plan->stop);
}

int pt_walker_visit(pt_walker *self, uint32_t node)
{
    if (++self->visits % VISITS_BETWEEN_LOOKS == 0)
        look_around(self);
    if (!pt_walker_may_go_on(self))
        return 0;
    pt_walker_go(self, node);
    int count = pt_actions(self->context, self->here, self->actions);
    if (count == 0)
        fail_hash(self);
    if (count == 0 || !pt_graph_has_room(&self->graph, count))
        return 0;
    self->graph.nodes[node].kind = PT_NODE_EXPANDED;
    return count;
}

uint32_t pt_walker_step(pt_walker *self, uint32_t node, pt_action action)
{
    if (pt_failed(self->error))
        return node;
    pt_state_copy(self->context, self->next, self->here);
    pt_apply(self->context, self->next, action, self->chance, &self->sink);
    if (self->used_chance)
        pt_fail_chance(self->context->rules, self->error);
    pt_node_kind kind = kind_of(self, self->next);
    if (pt_failed(self->error)) {
        add_way(self, node, action);
        return node;
    }
    /* A game's hash need not say whether it is over, or how. */
    uint64_t hash = pt_hash(self->context, self->next) + kind;
    uint32_t known = self->graph.node_count;
    uint32_t reached = pt_graph_reach(&self->graph, hash, node, action);
    if (reached > known) {
        self->graph.nodes[reached].kind = (uint8_t)kind;
        keep(self, reached, self->next);
    }
    return reached;
}

/* This plays the whole way from the start, so no way is given that does not work. */
json_t *pt_walker_way(pt_walker *self, uint32_t node)
{
    const pt_graph_node *nodes = self->graph.nodes;
    json_t *way = json_array();
    pt_text text = {0};
    uint32_t at = list_descent(self, node, true);
    for (; at && pt_is_legal(self->context, self->here, nodes[at].action); at = nodes[at].next) {
        pt_text_clear(&text);
        pt_action_text(self->context, self->here, nodes[at].action, &text);
        if (json_array_append_new(way, json_string(pt_text_string(&text))) != 0)
            pt_fail_memory(self->error);
        pt_apply(self->context, self->here, nodes[at].action, self->chance, NULL);
    }
    pt_text_free(&text);
    if (at || (kind_of(self, self->here) == PT_NODE_WON) != (nodes[node].kind == PT_NODE_WON))
        fail_hash(self);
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

json_t *pt_walker_story(pt_walker *self, uint32_t node)
{
    listener story = {self->context->rules, json_array()};
    if (node == PT_ROOT)
        return story.sentences;
    pt_walker_go(self, self->graph.nodes[node].parent);
    pt_apply(self->context, self->here, self->graph.nodes[node].action, self->chance,
             &(pt_sink){.event = hear, .user = &story});
    return story.sentences;
}
