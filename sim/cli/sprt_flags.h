/* The flags of a sequential test. */
#ifndef PT_SIM_CLI_SPRT_FLAGS_H
#define PT_SIM_CLI_SPRT_FLAGS_H

#include "analysis/compare/sprt.h"
#include "sim/cli/arguments.h"

extern const pt_flag pt_flag_sprt, pt_flag_alpha, pt_flag_beta;

#define PT_SPRT_FLAGS &pt_flag_sprt, &pt_flag_alpha, &pt_flag_beta

/* Leaves `plan` alone if there is no --sprt. */
bool pt_sprt_from_arguments(pt_sprt_plan *plan, const pt_arguments *arguments, pt_error *error);

#endif
