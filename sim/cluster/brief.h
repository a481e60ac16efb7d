/* A brief: all that a follower needs to play any game of a batch. It holds the rules in force, so
 * followers read no file but the plugins and bots that the user named. */
#ifndef PT_SIM_CLUSTER_BRIEF_H
#define PT_SIM_CLUSTER_BRIEF_H

#include "sim/batch/batch.h"

/* Start from {0}, do not move it, and free it whether or not it was read. */
typedef struct {
    pt_batch batch; /* all that pt_play_chunks reads but `stop`, and `threads` */
    bool wants_results;
    bool wants_scores;

    pt_match match;
    pt_openings openings;
} pt_brief;

bool pt_brief_write(const pt_batch *batch, pt_text *out, pt_error *error);

/* It starts the bots that the brief names, so `in` must come from the user's own rank 0. */
bool pt_brief_read(pt_brief *brief, const pt_text *in, pt_error *error);

void pt_brief_free(pt_brief *brief);

#endif
