/* What play, step and view tell a user on standard error. */
#ifndef PT_SIM_LIVE_NOTICES_H
#define PT_SIM_LIVE_NOTICES_H

#include "sim/live/live.h"

extern const pt_flag pt_flag_live_out;

/* Says so if the game that was opened from `path` could not be traced from its start. */
void pt_say_lost_history(const pt_live *live, const char *path);

/* Prints "playtest COMMAND PATH" for pasting, with `ending` and the flags that the game needs. */
void pt_say_live_command(const pt_live *live, const pt_arguments *arguments, const char *command,
                         const char *path, const char *ending);

/* For a rescuer (sim/script/watch.h) of a command that has taken input or saved, and so must not
 * start again. It says how to find the script's line, and ends the program. `save` may be NULL. */
_Noreturn void pt_end_stuck_game(const pt_live *live, const pt_arguments *arguments,
                                 const char *save);

/* Refuses, before any play, an --out that already holds a run. */
bool pt_check_live_out(const pt_arguments *arguments, bool force, pt_error *error);

/* Keeps a finished game as a run, in --out or the usual folder, and says how to replay it. */
bool pt_keep_and_say(const pt_live *live, const pt_arguments *arguments, bool force,
                     pt_text *kept_in, pt_error *error);

#endif
