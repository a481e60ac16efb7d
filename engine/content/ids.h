/* Entries under their ids, as every kind of pack holds its content. */
#ifndef PT_ENGINE_CONTENT_IDS_H
#define PT_ENGINE_CONTENT_IDS_H

#include "engine/arena.h"
#include "engine/event.h"
#include "engine/reader.h"

/* An object's keys in sorted order, each of which must hold an object. The list lives in `arena`,
 * and its strings in the document. After a failure, `count` is 0. */
const char **pt_read_ids(pt_arena *arena, const pt_node *object, bool optional, int *count);

/* The same for entries of any type, in a node that is known to be an object. */
const char **pt_read_keys(pt_arena *arena, const pt_node *object, int *count);

/* The index of `id`, in any letter case, among the names from `first` up to `end`. Otherwise it
 * blames `node` for an unknown `what`, and gives 0. */
int pt_find_id(const pt_name *names, int first, int end, const char *id, const pt_node *node,
               const char *what);

/* Fails with `why` at any of `keys` that the entry has, since they would do nothing there. */
void pt_refuse_keys(const pt_node *entry, const char *const *keys, const char *why);

/* Ids stand in paths, saved states and actions' texts, and must read one way in each. */
void pt_check_id(const pt_node *blamed, const char *id);

/* A copy of an entry's "name". */
const char *pt_read_title(pt_arena *arena, const pt_node *entry, const char *fallback);

/* An entry's id, which is its key, and its title. It also holds that any "text" is text. */
pt_name pt_read_name(pt_arena *arena, const pt_node *entry, const char *group);

#endif
