/* Names the game that was being played when a game's code crashes or hangs. */
#ifndef PT_SIM_CHECK_GUARD_H
#define PT_SIM_CHECK_GUARD_H

#include "engine/error.h"

/* From now on, a crash on a guarded thread, or `patience` seconds in which one makes no progress,
 * prints what that thread was doing and then `advice`, and ends the program with status 1. It
 * borrows `advice` until pt_guard_disarm. */
bool pt_guard_arm(int patience, const char *advice, pt_error *error);
void pt_guard_disarm(void);

/* Runs `work` with this thread guarded, and returns its result. Calls do not nest. */
bool pt_guard_run(bool (*work)(void *user), void *user);

/* Runs `work` on a new thread that is guarded as this one is, and waits for it. Also returns false
 * if there is no thread to be had. */
bool pt_guard_on_new_thread(bool (*work)(void *user), void *user);

/* Both do nothing on a thread that is not guarded. */
void pt_guard_describe(const char *format, ...) PT_PRINTF(1, 2);
void pt_guard_progress(void);

#endif
