/* A fresh folder for each test, and files in it. */
#ifndef PT_TESTS_SIM_SCRATCH_H
#define PT_TESTS_SIM_SCRATCH_H

#include "engine/text.h"
#include "tests/support/testing.h"

/* The test runs with the folder as its current one, and the folder is then removed. */
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

int enter_scratch(void **state);
int leave_scratch(void **state);

/* Each replaces the file, and makes its folders. In write_json, ' stands for ". */
void write_bytes(const char *path, const char *bytes, size_t size);
void write_text(const char *path, const char *text);
void write_json(const char *path, const char *text);

/* The text is valid until the test ends. */
const char *read_text(const char *path);
const char *keep_text(pt_text *text);
const char *formatted(const char *format, ...) PT_PRINTF(1, 2);

/* Strict JSON, read by jansson alone. The result is valid until the test ends. */
json_t *parse_strict(const char *text);

/* A list with the JSON on each line of `text`, valid until the test ends. */
json_t *parse_lines(const char *text);

#define assert_contains(text, part) assert_contains_at(text, part, __FILE__, __LINE__)
void assert_contains_at(const char *text, const char *part, const char *file, int line);

/* Holds that the input was refused with `part` in the message, and clears the error. */
#define assert_refused_with(error, part) assert_refused_with_at(error, part, __FILE__, __LINE__)
void assert_refused_with_at(pt_error *error, const char *part, const char *file, int line);

#endif
