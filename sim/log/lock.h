/* The right to write a folder, which one process has at a time. The system takes it back from a
 * process that is killed. */
#ifndef PT_SIM_LOG_LOCK_H
#define PT_SIM_LOG_LOCK_H

#include "engine/error.h"
#include "engine/text.h"

#define PT_LOCK_FILE ".playtest.lock"

/* Start from {0}, and release it whether or not it was taken. */
typedef struct {
    pt_text path;
    bool is_held;
    int descriptor;
} pt_lock;

/* Fails with PT_BAD_INPUT if another process has the folder, and keeps it for another second. */
bool pt_lock_take(pt_lock *lock, const char *folder, pt_error *error);
void pt_lock_release(pt_lock *lock);

#endif
