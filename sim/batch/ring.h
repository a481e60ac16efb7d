/* The bounded ring through which threads take chunks of games and hand them back in game order. */
#ifndef PT_SIM_BATCH_RING_H
#define PT_SIM_BATCH_RING_H

#include "sim/batch/play.h"

typedef struct pt_ring pt_ring;

/* Borrows its arguments, and adds each delivered chunk to `totals`. The batch has a `mishap`, and
 * `threads` is how many chunks may be in play at once. Returns NULL when out of memory. */
pt_ring *pt_ring_create(const pt_batch *batch, int threads, pt_batch_totals *totals,
                        pt_error *error);
void pt_ring_destroy(pt_ring *ring);

/* Taking waits while too much is waiting to be delivered. The thread that gives back the oldest
 * chunk delivers it, and all that are ready behind it. */
pt_chunk_source pt_ring_source(pt_ring *ring);

/* Takes a chunk if that needs no wait, and otherwise returns NULL. */
pt_chunk *pt_ring_try_take(pt_ring *ring, uint64_t wanted);

typedef enum {
    PT_RING_HAS_GAMES,
    PT_RING_ALL_TAKEN,
    PT_RING_OVER, /* stopped, failed or decided: games in play need not be finished */
} pt_ring_state;

pt_ring_state pt_ring_look(pt_ring *ring);

#endif
