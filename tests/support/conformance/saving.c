/* Saves the twin and its chance and loads them back. What is lost on the way and not seen at once
 * shows later, when the twin parts from the true game. */
#include "tests/support/conformance/table.h"

static bool reload_chance(conformance_table *table)
{
    json_t *saved = pt_chance_save(table->twin_chance);
    pt_chance_seed(table->twin_chance, ~table->plan->seed, 0);
    bool loaded = pt_chance_load(table->twin_chance, saved, &table->error);
    json_decref(saved);
    return loaded;
}

static bool reload_state(conformance_table *table, json_t *saved)
{
    if (!saved)
        return conformance_breach(table, "the state cannot be saved");
    if (!pt_load(table->context, saved, table->twin, &table->error))
        return pt_error_place(&table->error, "a saved state does not load");
    table->twin_was_loaded = true;
    if (!conformance_same_position(table, table->state, table->twin))
        return conformance_breach(table, "a loaded state has another hash, mover, turn or round");
    if (conformance_same_bytes(table, table->state, table->twin))
        return true;
    if (!conformance_has_true_actions(table, table->twin))
        return conformance_breach(table, "a loaded state has other actions");
    return conformance_same_json(pt_save(table->context, table->state),
                                 pt_save(table->context, table->twin)) ||
           conformance_breach(table, "a loaded state saves differently");
}

bool conformance_check_saving(conformance_table *table)
{
    json_t *saved = pt_save(table->context, table->twin);
    bool holds = reload_state(table, saved) && reload_chance(table);
    json_decref(saved);
    return holds;
}
