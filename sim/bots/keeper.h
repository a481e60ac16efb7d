/* Runs a shell command so that nothing it starts can outlive us.
 *
 * Between us and the command stands a keeper: a process that adopts the command's orphans and holds
 * one end of a pipe, the lifeline. When the command exits or our end closes, which the kernel sees
 * to however we die, the keeper kills every descendant. */
#ifndef PT_SIM_BOTS_KEEPER_H
#define PT_SIM_BOTS_KEEPER_H

#include <stdbool.h>
#include <sys/types.h>

/* A shell adds this to the number of the signal that ended a command, for its exit status. */
enum { PT_KILLED_BY = 128 };

/* Start from {0}, which is not running. The three streams never block; a closed one is -1. */
typedef struct {
    pid_t keeper;
    int input, output, errors; /* the command's standard streams */
    int input_reader;          /* held open and never read, so that no write raises SIGPIPE */
    int lifeline;
} pt_child_process;

/* On failure, errno says why. */
bool pt_keeper_start(pt_child_process *child, const char *command);

/* Kills the command and its descendants, and waits until all are gone. Returns its exit status as a
 * shell would give it. `errors` stays open, for the caller to read to its end and close. */
int pt_keeper_stop(pt_child_process *child);

/* Closes a descriptor unless it is -1, and makes it -1. */
void pt_close(int *descriptor);

#endif
