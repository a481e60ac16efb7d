/* What the files behind example.h share. */
#ifndef PT_TESTS_ENGINE_TALISMAN_EXAMPLE_PARTS_H
#define PT_TESTS_ENGINE_TALISMAN_EXAMPLE_PARTS_H

#include "tests/engine/talisman/example.h"

/* Fails the test, after the events so far. */
void fail_example(const char *format, ...) PT_PRINTF(1, 2);
void fail_example_on(const pt_error *error);

/* The items of a comma list, as JSON strings. The caller owns the result. */
json_t *split_list(const char *list);

/* Holds that `found`, which it takes over, has the items of the comma list, in any order. */
void assert_same_items(const char *what, json_t *found, const char *expected);

void record_event(const pt_rules *rules, const pt_event *event);
void print_events(void);
void forget_events(void);

/* Borrowed until the example ends. */
json_t *example_pack(void);

/* The value at a path into the saved state. The caller owns the result. */
json_t *state_value(const char *path);

#endif
