/* The table's side of agents that follow a game: its start, its events and its end. */
#ifndef PT_SIM_TABLE_RELAY_H
#define PT_SIM_TABLE_RELAY_H

#include "sim/table/table.h"

/* Call it once the players are seated, before the game's first event. */
void pt_relay_start(pt_table *table);

/* Call it once the result is complete. */
void pt_relay_end(pt_table *table);

#endif
