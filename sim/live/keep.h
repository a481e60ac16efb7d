/* Keeps a finished live game as a run of one game, which replay, report and verify open. */
#ifndef PT_SIM_LIVE_KEEP_H
#define PT_SIM_LIVE_KEEP_H

#include "sim/live/live.h"

/* Writes the run into `folder`, where another is replaced only with `force`. If `folder` is NULL,
 * it takes results/GAME-SEED-play, with a number after it if another run has that name. A folder
 * that already holds this very game is left alone, so it is safe to ask again. Appends the folder's
 * path to `kept_in`. */
bool pt_live_keep(const pt_live *live, const char *folder, bool force, pt_text *kept_in,
                  pt_error *error);

/* Appends results/GAME-SEED-play, then "-NUMBER" unless that is 1, then `ending`. */
void pt_live_add_usual_path(const pt_live *live, int number, const char *ending, pt_text *out);

#endif
