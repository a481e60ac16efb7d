/* Runs the built program as a user would, from a shell in the test's scratch folder. */
#ifndef PT_TESTS_E2E_SHELL_H
#define PT_TESTS_E2E_SHELL_H

#include "tests/sim/scratch.h"

#include <sys/types.h>

/* Flags that make a run quick whatever the pack's numbers are. */
#define QUICK " --agent random --max-turns 60 "

/* The texts are valid until the test ends. */
typedef struct {
    int status;
    const char *out;
    const char *err;
} shell_result;

/* In each command, `playtest` is the program under test. */
shell_result shell(const char *command);

/* Holds that the command succeeds, and returns its standard output. */
const char *succeed(const char *command);

/* Holds that the command exits with `status`, and says `part` on standard error. */
void assert_fails(const char *command, int status, const char *part);

/* Starts `playtest ARGUMENTS` as the process whose id is returned. */
pid_t start_playtest(const char *arguments);
shell_result wait_for(pid_t process);

/* Runs `playtest ARGUMENTS` on a terminal, and returns what it wrote there. If `until` is not NULL,
 * it is interrupted once it has written that. `environment` is like "NO_COLOR=1", or "". */
const char *on_terminal(const char *environment, const char *arguments, const char *until);

/* The line after the one that ends in `heading`, such as a command that the program printed. */
const char *line_after(const char *text, const char *heading);

/* The value at a dotted path, which must be there. */
json_t *value_at(json_t *json, const char *path);

#endif
