/* Small rates and gaps as people type them. */
#ifndef PT_SIM_CLI_PERCENT_H
#define PT_SIM_CLI_PERCENT_H

#include "sim/cli/arguments.h"

/* Takes 0.5% or 0.005, which give the very same fraction, from `low` to `high`. A bare number of
 * 0.1 or more is refused, since 0.5 is half a per cent to some people and a half to others. */
bool pt_parse_percent(const char *text, double low, double high, double *fraction, pt_error *error);

/* The same for a flag's value. It leaves `fraction` alone if the flag was not given. */
bool pt_flag_percent(const pt_arguments *arguments, const pt_flag *flag, double low, double high,
                     double *fraction, pt_error *error);

#endif
