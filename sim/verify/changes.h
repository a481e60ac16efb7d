/* The places where two JSON documents differ: two packs, or two saved states. */
#ifndef PT_SIM_VERIFY_CHANGES_H
#define PT_SIM_VERIFY_CHANGES_H

#include "engine/reader.h"

typedef enum {
    PT_CHANGES_ALL,
    /* Of a pack, but for any "name" or "text". */
    PT_CHANGES_BUT_WORDING,
    /* Of a state, but for its layout: an empty entry is as good as none, and one copy of a card
     * ("sword#2") as another. */
    PT_CHANGES_BUT_LAYOUT,
} pt_change_kinds;

/* Either may be NULL. */
bool pt_has_changes(json_t *before, json_t *after, pt_change_kinds kinds);

/* Appends {"path", "old", "new"} to `list` for each change at or under `before`. A value that is
 * not there is null. A script's source has one change, at "FILE:LINE". Errors go to before->error.
 */
bool pt_list_changes(const pt_node *before, json_t *after, pt_change_kinds kinds, json_t *list);

/* Appends a change's old or new value on one line, cut short if it is long. */
void pt_change_add_value(pt_text *out, const json_t *value);

#endif
