/* Whether a value is as expected. docs/scenarios.md gives the rules, under "Values". */
#ifndef PT_SIM_SCENARIO_MATCH_H
#define PT_SIM_SCENARIO_MATCH_H

#include "engine/reader.h"

/* "has", "lacks", "any_order", "size" and "not"; ends in NULL. */
extern const char *const pt_operators[];
typedef enum { PT_HAS, PT_LACKS, PT_ANY_ORDER, PT_SIZE, PT_NOT } pt_operator;

/* Told of each part that differs, where it is written. `actual` is NULL if nothing is there. */
typedef struct {
    void (*differs)(void *user, const pt_node *place, json_t *expected, json_t *actual);
    void *user;
} pt_differences;

/* `differences` may be NULL. */
bool pt_value_matches(const pt_node *expected, json_t *actual, const pt_differences *differences);

/* In any letter case; "sword" also matches "sword#2". */
bool pt_text_matches(const char *expected, const char *actual);

/* Reads "2..4", "2.." or "..4". An end that is left out is infinite. */
bool pt_read_range(const char *text, double *low, double *high);

/* The entry of an object, or of a list by its number from 1; NULL if there is none. */
json_t *pt_value_entry(json_t *json, const char *step);

/* Sets `step` to the first of a dotted path, and returns the rest, or NULL after the last. */
const char *pt_next_step(const char *path, pt_text *step);

/* Unlike pt_child, it keeps a null. */
static inline pt_node pt_member(const pt_node *object, const char *key)
{
    return (pt_node){json_object_get(object->json, key), object->error, object, key, 0};
}

#endif
