#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>

json_t *parse_test_json(const char *text)
{
    char *quoted = strdup(text);
    assert_non_null(quoted);
    for (char *quote = strchr(quoted, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    json_error_t error;
    json_t *json = json_loads(quoted, JSON_DECODE_ANY, &error);
    free(quoted);
    if (!json)
        fail_msg("%s in %s", error.text, text);
    return json;
}

void assert_json_is(const json_t *actual, const char *expected)
{
    json_t *wanted = parse_test_json(expected);
    bool equal = json_equal(actual, wanted);
    json_decref(wanted);
    if (equal)
        return;
    char found[2048] = "";
    json_dumpb(actual, found, sizeof found - 1, JSON_ENCODE_ANY);
    fail_msg("expected %s, found %s", expected, found);
}

void assert_no_error(const pt_error *error)
{
    if (pt_failed(error))
        fail_msg("%s%s%s", error->path, error->path[0] ? ": " : "", error->message);
}

void assert_refused(pt_error *error, const char *path, const char *message)
{
    assert_string_equal(error->message, message);
    assert_string_equal(error->path, path);
    assert_int_equal(error->status, PT_BAD_INPUT);
    *error = (pt_error){0};
}

double chi_square_of_even_counts(const int *counts, int size)
{
    double total = 0;
    for (int i = 0; i < size; i++)
        total += counts[i];
    double expected = total / size;
    double statistic = 0;
    for (int i = 0; i < size; i++)
        statistic += (counts[i] - expected) * (counts[i] - expected) / expected;
    return statistic;
}
