/* What differs between two documents, as a scenario's "set" and "state" write it. */
#ifndef PT_SIM_SCENARIO_CHANGES_H
#define PT_SIM_SCENARIO_CHANGES_H

#include <jansson.h>

/* An object with the new value at each path that has changed, or null where it has gone. Lists of
 * objects are entered if they keep their size, and other lists are given whole. The caller owns it.
 */
json_t *pt_changes(json_t *before, json_t *after);

#endif
