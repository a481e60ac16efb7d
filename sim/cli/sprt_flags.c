#include "sim/cli/sprt_flags.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double default_error_rate = 0.05;

const pt_flag pt_flag_sprt = {
    "--sprt", "ELO0,ELO1",
    "test whether the first agent leads the second by ELO1 rather than ELO0; stop once it is clear",
    false};
const pt_flag pt_flag_alpha = {"--alpha", "P", "the test's chance of a false h1 (default: 0.05)",
                               false};
const pt_flag pt_flag_beta = {"--beta", "P", "the test's chance of a false h0 (default: 0.05)",
                              false};

/* Reads a decimal number and the character `after` it, and moves past both. NaN if they are not
 * there. */
static double take_number(const char **cursor, char after)
{
    char *end;
    double number = strtod(*cursor, &end);
    size_t length = strspn(*cursor, " +-.0123456789eE");
    if (end == *cursor || end > *cursor + length)
        return NAN;
    end += strspn(end, " ");
    if (*end != after)
        return NAN;
    *cursor = after ? end + 1 : end;
    return number;
}

static bool read_leads(pt_sprt_plan *plan, const char *text, pt_error *error)
{
    const char *cursor = text;
    plan->elo0 = take_number(&cursor, ',');
    plan->elo1 = take_number(&cursor, '\0');
    if (!(fabs(plan->elo0) <= PT_LARGEST_LEAD && fabs(plan->elo1) <= PT_LARGEST_LEAD))
        return pt_fail(error,
                       "--sprt: expected two leads in Elo from -%g to %g, such as 0,10, found "
                       "\"%.80s\"",
                       PT_LARGEST_LEAD, PT_LARGEST_LEAD, text);
    if (plan->elo0 >= plan->elo1)
        return pt_fail(error, "--sprt: ELO0 must be below ELO1, as in 0,10; found \"%.80s\"", text);
    return true;
}

static bool read_rate(const pt_arguments *arguments, const pt_flag *flag, double *rate,
                      pt_error *error)
{
    const char *text = pt_flag_value(arguments, flag);
    const char *cursor = text;
    *rate = text ? take_number(&cursor, '\0') : default_error_rate;
    return (*rate >= PT_LEAST_ERROR_RATE && *rate < 0.5) ||
           pt_fail(error,
                   "%s: expected a chance from %f to below 0.5, such as 0.05, found \"%.80s\"",
                   flag->name, PT_LEAST_ERROR_RATE, text ? text : "");
}

bool pt_sprt_from_arguments(pt_sprt_plan *plan, const pt_arguments *arguments, pt_error *error)
{
    const char *leads = pt_flag_value(arguments, &pt_flag_sprt);
    if (leads)
        return read_leads(plan, leads, error) &&
               read_rate(arguments, &pt_flag_alpha, &plan->alpha, error) &&
               read_rate(arguments, &pt_flag_beta, &plan->beta, error);
    if (pt_flag_value(arguments, &pt_flag_alpha) || pt_flag_value(arguments, &pt_flag_beta))
        return pt_fail(error,
                       "--alpha and --beta belong to a sequential test; add --sprt ELO0,ELO1");
    return true;
}
