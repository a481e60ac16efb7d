/* Where a game parts from its log under the run's own rules. The program that wrote the log is not
 * at hand to play beside this one, so the log is all there is to go by. */
#ifndef PT_SIM_VERIFY_DRIFT_H
#define PT_SIM_VERIFY_DRIFT_H

#include "sim/log/record.h"

/* For a record with its `json`, on a table with no watcher. If the log's events show the step, the
 * result is as from pt_beside_step, and `cause` gets the id behind the first event that differs.
 * Otherwise it is {"game", "earliest_step", "step"}, the steps that the checksums leave open. The
 * caller owns it. NULL when out of memory. */
json_t *pt_drift_locate(pt_table *table, const pt_record *record, pt_text *cause, pt_error *error);

#endif
