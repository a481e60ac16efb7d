/* The program as one of several MPI ranks. Rank 0 runs the command, and alone prints and writes.
 * The others help with its batches, and exit with 0, so that the launcher's status is rank 0's. */
#ifndef PT_SIM_CLUSTER_RANKS_H
#define PT_SIM_CLUSTER_RANKS_H

#include "engine/error.h"

#define PT_MPI_VARIABLE "PLAYTEST_MPI"

typedef struct {
    int rank;
    int count; /* 1 for a process on its own, for which the functions below do nothing */
    bool linked;
} pt_ranks;

/* Finds out from the environment how the process was started, and meets the other ranks. `words`
 * follow the program's name. Only on rank 0 does it fail; leave whether or not it does. */
bool pt_ranks_join(pt_ranks *ranks, char *const *words, pt_error *error);

/* For a rank other than 0: helps until rank 0 leaves. */
void pt_ranks_follow(const pt_ranks *ranks, char *const *words);

/* On rank 0, once its command has run. */
void pt_ranks_say_shares(const pt_ranks *ranks);

void pt_ranks_leave(const pt_ranks *ranks);

#endif
