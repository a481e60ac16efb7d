/* Perft: counting the legal sequences of actions, to check rules against a known figure. */
#ifndef PT_ENGINE_PERFT_H
#define PT_ENGINE_PERFT_H

#include "engine/game.h"

enum { PT_MAX_PERFT_DEPTH = 100 };

/* Counts the sequences of exactly `depth` actions from `state`, forced ones included. A game that
 * ends sooner adds nothing. Rules that use chance are refused. */
bool pt_perft(pt_context *context, const pt_state *state, int depth, uint64_t *count,
              pt_error *error);

#endif
