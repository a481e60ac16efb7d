#include "sim/cli/percent.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 40 };

static const double least_ambiguous = 0.1;

/* NaN unless the first `length` bytes are one decimal number. A percentage is scaled as text, since
 * a division would round a second time. */
static double read_number(const char *text, size_t length, bool is_percentage)
{
    if (length == 0 || length > MOST_DIGITS)
        return NAN;
    char number[MOST_DIGITS + sizeof "e-2"];
    snprintf(number, sizeof number, "%.*s%s", (int)length, text, is_percentage ? "e-2" : "");
    char *end;
    double value = strtod(number, &end);
    return *end ? NAN : value;
}

static bool fail_ambiguous(const char *text, double value, double high, pt_error *error)
{
    if (value > high)
        return pt_fail(error, "\"%s\" needs a per cent sign; write %g%% or %g", text, value,
                       value / 100);
    return pt_fail(error, "\"%s\" could mean %g%% or %g%%; write one of those", text, value,
                   100 * value);
}

bool pt_parse_percent(const char *text, double low, double high, double *fraction, pt_error *error)
{
    size_t length = strspn(text, "0123456789.eE+-");
    const char *rest = text + length + strspn(text + length, " ");
    bool is_percentage = strcmp(rest, "%") == 0;
    double value = is_percentage || !*rest ? read_number(text, length, is_percentage) : NAN;
    if (!is_percentage && value >= least_ambiguous && value / 100 >= low && value / 100 <= high)
        return fail_ambiguous(text, value, high, error);
    if (!(value >= low && value <= high))
        return pt_fail(error, "expected %g%% to %g%%, written like 0.5%% or 0.005, found \"%.80s\"",
                       100 * low, 100 * high, text);
    *fraction = value;
    return true;
}

bool pt_flag_percent(const pt_arguments *arguments, const pt_flag *flag, double low, double high,
                     double *fraction, pt_error *error)
{
    const char *text = pt_flag_value(arguments, flag);
    return !text || pt_parse_percent(text, low, high, fraction, error) ||
           pt_error_place(error, "%s", flag->name);
}
