#include "tests/support/conformance/table.h"

#include <stdlib.h>

static bool create_agent(conformance_table *table, int seat)
{
    const pt_agent_type *type = table->plan->agents[seat];
    if (!type || !type->create)
        return true;
    pt_options fallbacks = {0};
    for (int i = 0; i < type->option_count; i++)
        fallbacks.values[i] = type->options[i].fallback;
    const pt_options *given = table->plan->options[seat];
    table->agents[seat] = type->create(table->context, given ? given : &fallbacks, &table->error);
    return table->agents[seat] || conformance_breach(table, "%s was not created", type->name);
}

static bool create_states(conformance_table *table)
{
    table->state = pt_state_create(table->context);
    table->twin = pt_state_create(table->context);
    bool created = table->state && table->twin;
    for (int i = 0; i < SPARE_STATES; i++) {
        table->spares[i] = pt_state_create(table->context);
        created = created && table->spares[i];
    }
    return created;
}

bool conformance_open(conformance_table *table, const conformance_plan *plan)
{
    const pt_rules *rules = plan->rules;
    *table = (conformance_table){
        .plan = plan,
        .rules = rules,
        .context = pt_context_create(rules),
        .chance = pt_rules_create_chance(rules),
        .twin_chance = pt_rules_create_chance(rules),
        .spare_chance = pt_rules_create_chance(rules),
        .actions = calloc((size_t)rules->max_actions, sizeof(pt_action)),
        .spare_actions = calloc((size_t)rules->max_actions, sizeof(pt_action)),
        .held = calloc((size_t)rules->max_held + 1, sizeof(int)),
    };
    if (!table->context || !table->chance || !table->twin_chance || !table->spare_chance ||
        !table->actions || !table->spare_actions || !table->held || !create_states(table))
        return pt_fail_memory(&table->error);
    for (int seat = 0; seat < rules->seats; seat++) {
        if (!create_agent(table, seat))
            return false;
    }
    return true;
}

void conformance_close(conformance_table *table)
{
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) {
        if (table->agents[seat])
            table->plan->agents[seat]->destroy(table->agents[seat]);
    }
    for (int i = 0; i < SPARE_STATES; i++)
        pt_state_destroy(table->context, table->spares[i]);
    pt_state_destroy(table->context, table->state);
    pt_state_destroy(table->context, table->twin);
    pt_context_destroy(table->context);
    pt_chance_destroy(table->chance);
    pt_chance_destroy(table->twin_chance);
    pt_chance_destroy(table->spare_chance);
    free(table->actions);
    free(table->spare_actions);
    free(table->held);
    pt_text_free(&table->text);
}

bool conformance_breach(conformance_table *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    pt_vfail(&table->error, PT_CHECK_FAILED, format, arguments);
    va_end(arguments);
    return false;
}

bool conformance_same_bytes(const conformance_table *table, const pt_state *a, const pt_state *b)
{
    return memcmp(a, b, table->rules->state_size) == 0;
}

/* Equal bytes are the usual case and far quicker to see, but a loaded state may differ in bytes
 * that mean nothing. */
bool conformance_same_position(const conformance_table *table, const pt_state *a, const pt_state *b)
{
    return conformance_same_bytes(table, a, b) ||
           (pt_who(a) == pt_who(b) && pt_turn(a) == pt_turn(b) && pt_round(a) == pt_round(b) &&
            pt_hash(table->context, a) == pt_hash(table->context, b));
}

bool conformance_has_true_actions(conformance_table *table, const pt_state *state)
{
    int count = pt_actions(table->context, state, table->spare_actions);
    return count == table->action_count &&
           memcmp(table->actions, table->spare_actions, (size_t)count * sizeof(pt_action)) == 0;
}

bool conformance_same_json(json_t *a, json_t *b)
{
    bool equal = json_equal(a, b);
    json_decref(a);
    json_decref(b);
    return equal;
}
