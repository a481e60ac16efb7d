/* An excerpt: a game from its start up to some step. */
#ifndef PT_SIM_REPLAY_EXCERPT_H
#define PT_SIM_REPLAY_EXCERPT_H

#include "sim/batch/openings.h"
#include "sim/log/record.h"

#define PT_WHOLE_GAME UINT64_MAX

/* Start from the first group of fields, which are borrowed, and free it. */
typedef struct {
    pt_table *table;
    const pt_record *record; /* whose choices to follow; NULL if the agents play */
    uint64_t game;
    uint64_t deal;               /* if the agents play; 0 for the game's own */
    const pt_openings *openings; /* if the agents play; may be NULL */
    uint64_t until;              /* how many steps to play, forced ones included */

    bool ended;      /* whether the game reached its end */
    pt_text played;  /* each step's action, as bytes */
    pt_text choices; /* as a record has them */
    const pt_watcher *listener;
} pt_excerpt;

/* Plays for the table's watcher. It stops short where the game ends, or parts from the record. */
void pt_excerpt_play(pt_excerpt *excerpt);

/* Takes the table's state and chance back to before the last step, and returns that step's action,
 * which the excerpt owns. NULL if there was no step. The table must start again before it plays. */
const pt_action *pt_excerpt_undo(const pt_excerpt *excerpt);

void pt_excerpt_free(pt_excerpt *excerpt);

#endif
