/* An edit as a list in words, and as a patch. The caller owns each result, which is NULL when out
 * of memory. */
#ifndef PT_SIM_EXPERIMENTS_TUNE_EDITS_H
#define PT_SIM_EXPERIMENTS_TUNE_EDITS_H

#include "sim/experiments/tune/dials.h"

/* {"path", "from", "to", "text"} for each dial that is turned. `tuned` is that setting's variant.
 */
json_t *pt_edits_json(const pt_dials *dials, const pt_knob_levels *setting, const pt_match *tuned);

/* The JSON Merge Patch that turns the pack `original` into `tuned`. It also holds whatever `tuned`
 * has that `base` has not, so it undoes an edit that made `base` even if that is made again. A list
 * that differs anywhere is given whole. */
json_t *pt_edits_patch(json_t *original, json_t *base, json_t *tuned);

#endif
