/* Threads that play a script. Unlike OpenMP's, one that is stuck can be left behind. */
#ifndef PT_SIM_SCRIPT_CREW_H
#define PT_SIM_SCRIPT_CREW_H

#include "engine/error.h"

typedef struct {
    int threads;
    void (*work)(void *user);

    /* Runs on the caller's thread for each one that is left behind, with its `notes`. */
    void (*take_over)(void *user, void *notes);
    void *user;
} pt_crew;

/* Runs `work` on each of the threads, and returns once each has ended or been left behind. */
bool pt_crew_run(const pt_crew *crew, pt_error *error);

/* A thread may be left behind between these two calls, so it must use nothing there but its own
 * memory and the rules. If it was, the second never returns. On other threads they do nothing. */
void pt_crew_begin_play(void *notes);
void pt_crew_end_play(void);

#endif
