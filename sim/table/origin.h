/* The table's side of a match that starts from a position. */
#ifndef PT_SIM_TABLE_ORIGIN_H
#define PT_SIM_TABLE_ORIGIN_H

#include "analysis/result.h"

/* One thread's copy of the position, and what came before it. All zero if there is none. */
typedef struct {
    pt_state *state;
    int turns_before;
    int counts[PT_MAX_SEATS][PT_MAX_COUNTS];
} pt_origin;

/* Loads a saved state that a game can go on from. Close it whether or not it opens. */
bool pt_origin_open(pt_origin *origin, pt_context *context, json_t *saved, pt_error *error);
void pt_origin_close(pt_origin *origin, pt_context *context);

/* Takes the turns and counts that came before the position out of a finished result, whose steps,
 * draws and places never had them. */
void pt_origin_discount(const pt_origin *origin, const pt_rules *rules, pt_result *result);

#endif
