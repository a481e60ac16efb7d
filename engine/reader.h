/* Reads parsed JSON strictly, with errors that name the path at fault.
 *
 * The first error is kept and later reads return a harmless value in range, so a loader reads
 * straight on and checks pt_failed before it uses what it read as an index. */
#ifndef PT_ENGINE_READER_H
#define PT_ENGINE_READER_H

#include "engine/names.h"

#include <jansson.h>
#include <limits.h>

/* A place in a document. It borrows the JSON and its parent. Start from {.json, .error}. */
typedef struct pt_node {
    json_t *json; /* NULL where the document has nothing */
    pt_error *error;
    const struct pt_node *parent;
    const char *key; /* NULL for an item of a list */
    int index;
} pt_node;

/* As a fallback: leaving the value out is an error. */
enum { PT_REQUIRED = INT_MIN };

/* The value under `key` in any letter case. A null counts as nothing. */
pt_node pt_child(const pt_node *object, const char *key);

/* Lists. A lone value counts as a list of one, and nothing as an empty list. */
int pt_list_size(const pt_node *list);
pt_node pt_item(const pt_node *list, int index);

/* The dotted path, as `--set` takes it. List items count from 1. */
void pt_node_path(const pt_node *node, pt_text *out);

bool pt_node_fail(const pt_node *node, const char *format, ...) PT_PRINTF(2, 3);
bool pt_node_fail_unknown(const pt_node *node, const char *what, const pt_suggestion *suggestion);

/* Fails with "expected WHAT, found ..." */
bool pt_node_fail_type(const pt_node *node, const char *what);

/* Each holds that the node is there and is an object; the second, that it has no other keys than
 * those in `keys` and `more_keys` (which may be NULL), and none of them twice in different cases.
 */
bool pt_expect_object(const pt_node *node);
bool pt_expect_keys(const pt_node *node, const char *const *keys, const char *const *more_keys);

/* The node's own value. */
int pt_as_int(const pt_node *node, int low, int high, int fallback);
const char *pt_as_string(const pt_node *node, const char *fallback); /* NULL: required */
int pt_as_word(const pt_node *node, const char *const *words, int fallback);
uint64_t pt_as_u64(const pt_node *node); /* written as a decimal string */

/* The value under a key. */
int pt_read_int(const pt_node *object, const char *key, int low, int high, int fallback);
bool pt_read_bool(const pt_node *object, const char *key, bool fallback);
const char *pt_read_string(const pt_node *object, const char *key, const char *fallback);
int pt_read_word(const pt_node *object, const char *key, const char *const *words, int fallback);
uint64_t pt_read_u64(const pt_node *object, const char *key);

/* One word or a list of them, as a mask with a bit for each of `words` (at most 32). */
uint32_t pt_read_word_mask(const pt_node *object, const char *key, const char *const *words);

/* Puts an object's keys into `keys` in sorted order, so that their order in a file never matters.
 * `keys` has room for json_object_size of them. */
void pt_sorted_keys(const pt_node *object, const char **keys);

/* The inverse of pt_as_u64: many JSON readers round numbers above 2^53. */
json_t *pt_json_u64(uint64_t value);

#endif
