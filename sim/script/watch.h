/* Notices from outside that a script is stuck, since no hook fires in a compiled loop. One thread
 * watches every script's context, whichever command made it.
 *
 * A call is stuck once it has used `patience` seconds of its own thread's CPU time. So time that a
 * thread spends suspended, or waiting for a core, counts for nothing, and nor does a long game. */
#ifndef PT_SIM_SCRIPT_WATCH_H
#define PT_SIM_SCRIPT_WATCH_H

#include "engine/game.h"

#define PT_PATIENCE_VARIABLE "PLAYTEST_PATIENCE"
#define PT_COMPILER_VARIABLE "PLAYTEST_COMPILER"

#define PT_STUCK_INSIDE "a built-in function, such as a pattern match, does not return"

enum { PT_USUAL_PATIENCE = 10 };

typedef struct {
    double patience;
    bool interprets; /* whether all scripts run as after pt_watch_interpret */

    /* Gets each stuck call that no rescuer takes, on the watching thread. It does not return. */
    void (*give_up)(const pt_context *context);
    /* The same for a call at a file's top level or in `prepare`. */
    void (*give_up_loading)(const pt_context *context);
} pt_watch_plan;

/* Call it once, before any rules are compiled. Without it, nothing is watched. */
void pt_watch_arm(pt_watch_plan given);
double pt_watch_patience(void);

/* For a program that has no contexts left and means to fork: waits for the watching thread to end,
 * so that each child starts its own. */
void pt_watch_settle(void);

/* For pt_script_describe; NULL if nothing is watched. */
const pt_onlooker *pt_watch_loading(void);

/* Has the contexts of these rules watched, if they are a script's. */
void pt_watch_rules(pt_rules *rules);

/* Turns the compiler off, so that a loop which would be stuck fails at its line instead. */
void pt_watch_interpret(pt_rules *rules);

/* `rescue` is told, on the watching thread, when a context that this thread makes from now on is
 * stuck. It must be quick and touch no context, and returns whether it has taken charge. */
void pt_watch_set_rescuer(bool (*rescue)(void *user), void *user);

/* Whether a rescuer has left a stuck thread running. It still reads its rules, so from then on no
 * rules may be freed, and the program must end with _exit. */
bool pt_watch_has_strays(void);

#endif
