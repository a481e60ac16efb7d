/* A target's world: one folder beside its program, which is emptied after each input. */
#ifndef PT_TESTS_FUZZ_SUPPORT_SANDBOX_H
#define PT_TESTS_FUZZ_SUPPORT_SANDBOX_H

#include "sim/cli/arguments.h"
#include "tests/fuzz/support/input.h"

/* For drivers. The folder is PROGRAM.work/files, and is the current one between enter and leave. */
void fuzz_sandbox_open(const char *program);
void fuzz_sandbox_enter(void);
void fuzz_sandbox_leave(void);

/* Sets `out` to the path of `name` in PROGRAM.work, and returns its string. */
const char *fuzz_work_path(pt_text *out, const char *name);

/* Appends a file of the project's own. Programs start in its root. */
void fuzz_read_project_file(const char *path, pt_text *out);

/* Makes or replaces a file. One that would not lie in the folder is left out. */
void fuzz_write_file(const char *name, const char *bytes, size_t size);
void fuzz_write_parts(const fuzz_input *input);

/* Runs a command in this process, and holds that all that it prints is safe on a terminal. */
void fuzz_command(const pt_command *command, const char *const *words, pt_error *error);

#endif
