/* Runs `playtest verify`, and reads its report. */
#ifndef PT_TESTS_E2E_VERIFY_VERDICT_H
#define PT_TESTS_E2E_VERIFY_VERDICT_H

#include "tests/e2e/shell.h"

/* Holds that `playtest verify ARGUMENTS --json` exits with `status`, and returns what it prints,
 * which is valid until the test ends. */
json_t *verify_run(const char *arguments, int status);

int verdict_number(json_t *report, const char *path);
const char *verdict_text(json_t *report, const char *path);

#endif
