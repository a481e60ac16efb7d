/* For tests that stop the program part of the way, and compare what it then comes to. */
#ifndef PT_TESTS_E2E_DURABLE_STOPPING_H
#define PT_TESTS_E2E_DURABLE_STOPPING_H

#include "tests/e2e/shell.h"

void sleep_for(double seconds);
void wait_for_size(const char *path, long long size);

/* Sends SIGKILL and waits. Returns false if the process had ended by itself, as it must, with 0. */
bool kill_outright(pid_t process);

/* Holds that two folders have the same files with the same bytes, but for the pages, which name
 * their folders, and the checkpoints. */
void assert_same_run(const char *folder, const char *other);

/* The number that follows the first `words` in the text, which must have them. */
long long number_after(const char *text, const char *words);

#endif
