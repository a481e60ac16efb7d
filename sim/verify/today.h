/* The rules that a run is verified against. */
#ifndef PT_SIM_VERIFY_TODAY_H
#define PT_SIM_VERIFY_TODAY_H

#include "sim/cli/arguments.h"
#include "sim/load/pack.h"

extern const pt_flag pt_flag_rules;

/* Start from {0}, and free it whether or not it loaded. */
typedef struct {
    pt_pack pack;
    /* {"source", "kind", "settings", "left_out"}: where the pack is from, the edits that were
     * applied to it, and those of the run's own that were not. */
    json_t *origin;
} pt_today;

/* Loads the pack that the run in `folder` was made from, as it is now, and applies the run's
 * settings again; or else the pack or the run's stored rules that --rules names, as they are. Then
 * it applies the --set and --patch of `arguments`. */
bool pt_today_load(pt_today *today, const char *folder, json_t *manifest,
                   const pt_arguments *arguments, pt_error *error);

void pt_today_free(pt_today *today);

#endif
