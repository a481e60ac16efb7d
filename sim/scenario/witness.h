/* Whether a path or a word ever turns up in a game. No game lists those that it may use, so this
 * looks in the scenario's positions, and then in seeded random play from them and from the start.
 */
#ifndef PT_SIM_SCENARIO_WITNESS_H
#define PT_SIM_SCENARIO_WITNESS_H

#include "sim/scenario/stage.h"
#include "sim/scenario/view.h"

/* Where to look. */
typedef struct {
    pt_stage *stage;
    pt_view_kind view;
    json_t *present; /* that view of the position now, which is tried first */
    bool is_fixed;   /* no other position has a path that `present` lacks */
} pt_evidence;

/* Whether the present view has something at `path`. */
bool pt_is_present(const pt_evidence *evidence, const char *path);

/* Holds that `path`, in which `*` is any entry, leads somewhere in some position; and unless `word`
 * is NULL, that this is a word of some text there. It fails at `place`, with the nearest. */
bool pt_witness(const pt_evidence *evidence, const char *path, const char *word,
                const pt_node *place);

/* The index of the event type with this name; or -1, and it fails at `place` with the nearest. */
int pt_find_event_type(const pt_rules *rules, const char *name, const pt_node *place);

/* The index of a name in the rules, with or without a copy's number; 0 if there is none. */
int pt_find_name(const pt_rules *rules, const char *id);

#endif
