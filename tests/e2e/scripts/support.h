/* For tests that run scripts from a shell. */
#ifndef PT_TESTS_E2E_SCRIPTS_SUPPORT_H
#define PT_TESTS_E2E_SCRIPTS_SUPPORT_H

#include "tests/e2e/shell.h"

/* The test's folder starts with a copy of trap.lua. */
#define script_test(test) cmocka_unit_test_setup_teardown(test, enter_with_trap, leave_scratch)

int enter_with_trap(void **state);

/* Such as "trap.lua:12:", for the line that ends in the comment `mark`. */
const char *trap_line(const char *mark);

#endif
