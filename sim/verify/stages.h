/* The way from a run's stored rules to today's, one edited entry at a time. An entry is a card, a
 * space, a rule or any other value that is one or two keys deep in a pack.
 *
 * The first stage under which a game goes differently names the edit that is to blame, however many
 * rules lie between that edit and what it does. */
#ifndef PT_SIM_VERIFY_STAGES_H
#define PT_SIM_VERIFY_STAGES_H

#include "sim/table/match.h"

typedef struct {
    pt_match match;  /* the run's, with this stage's edits and all earlier ones */
    pt_text name;    /* of the entry, or of several that are only valid together */
    json_t *changes; /* within those entries: see sim/verify/changes.h */
} pt_stage;

/* Start from {0}, and free it whether or not it was made. Threads share it. */
typedef struct {
    pt_stage *items; /* the last has today's rules */
    int count;       /* 0 if those are the stored ones */
} pt_stages;

/* `stored` was loaded from `manifest`. Fails if today's pack is not valid for the run. */
bool pt_stages_make(pt_stages *stages, const pt_catalogue_entry *catalogue, json_t *manifest,
                    const pt_match *stored, const pt_pack *today, pt_error *error);

void pt_stages_free(pt_stages *stages);

#endif
