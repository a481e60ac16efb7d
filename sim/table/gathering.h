/* The table's side of gathering a game's draws, places and pace. */
#ifndef PT_SIM_TABLE_GATHERING_H
#define PT_SIM_TABLE_GATHERING_H

#include "sim/table/table.h"

bool pt_gathering_prepare(pt_table *table, pt_error *error);

/* Puts what was gathered into a result that has its outcome and length. */
void pt_gathering_finish(pt_table *table);

/* Whoever is told of actions and events. */
static inline const pt_watcher *pt_table_listener(const pt_table *table)
{
    return table->relay.seats ? &table->relay.watcher : table->watcher;
}

/* Pace is taken by a watcher, so that the step loop has no branch of its own for it. */
static inline const pt_watcher *pt_table_watcher(const pt_table *table)
{
    return table->paced ? &table->pace_watcher : pt_table_listener(table);
}

static inline const pt_sink *pt_table_sink(const pt_table *table)
{
    const pt_watcher *listener = pt_table_listener(table);
    if (listener && listener->event)
        return &table->event_sink;
    return table->has_lists ? &table->fact_sink : NULL;
}

#endif
