/* cmocka with the headers that it needs, and helpers for tests that deal in JSON and errors. */
#ifndef PT_TESTS_SUPPORT_TESTING_H
#define PT_TESTS_SUPPORT_TESTING_H

#include "engine/error.h"

#include <jansson.h>
#include <setjmp.h>

#include <cmocka.h>

/* Parses any JSON value, in which ' stands for ". The caller owns the result. */
json_t *parse_test_json(const char *text);

/* `expected` is written as for parse_test_json. */
void assert_json_is(const json_t *actual, const char *expected);

/* Fails the test with the error's message if it holds one. */
void assert_no_error(const pt_error *error);

/* Holds that the input was refused at `path` with just this message, and clears the error. */
void assert_refused(pt_error *error, const char *path, const char *message);

/* Pearson's statistic for `counts` that should all be equal. */
double chi_square_of_even_counts(const int *counts, int size);

#endif
