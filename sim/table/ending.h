/* The table's side of ending a game. */
#ifndef PT_SIM_TABLE_ENDING_H
#define PT_SIM_TABLE_ENDING_H

#include "sim/table/table.h"

/* Completes the result of a game that is over, at a limit or out of actions. */
void pt_table_conclude(pt_table *table);

#endif
