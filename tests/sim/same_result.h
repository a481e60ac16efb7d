/* Compares what two results say of a game. */
#ifndef PT_TESTS_SIM_SAME_RESULT_H
#define PT_TESTS_SIM_SAME_RESULT_H

#include "analysis/result.h"

void assert_same_result(const pt_rules *rules, const pt_result *actual, const pt_result *expected);

#endif
