/* A live game's save: a saved game with the choices that led to it. Opening one plays those again,
 * which brings back all that each seat was told. See docs/log-format.md. */
#ifndef PT_SIM_LIVE_SAVE_H
#define PT_SIM_LIVE_SAVE_H

#include "sim/live/live.h"
#include "sim/live/save_file.h"

/* The caller owns the result. */
json_t *pt_live_to_json(const pt_live *live, pt_error *error);

/* Trusts nothing in `saved`, plays no further action, and starts only those bots that `arguments`
 * name. It reads --agent, --seat and --move-timeout there, and refuses the flags that would change
 * the rules; `arguments` may be NULL. In a save with no person, one takes the seat that is to act.
 */
pt_live *pt_live_from_json(json_t *saved, const pt_arguments *arguments, pt_live_style style,
                           pt_error *error);

/* The same for the file at `path`. `file` remembers what it held, and the caller frees it. */
pt_live *pt_live_open(pt_save_file *file, const char *path, const pt_arguments *arguments,
                      pt_live_style style, pt_error *error);

/* `file` comes from pt_live_open or pt_save_file_claim. After a failure the file is as it was, and
 * the game is ahead of it. */
bool pt_live_save(const pt_live *live, pt_save_file *file, pt_error *error);

#endif
