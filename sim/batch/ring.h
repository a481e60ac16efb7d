/* The bounded ring through which threads take chunks of games and hand them back in game order. */
#ifndef PT_SIM_BATCH_RING_H
#define PT_SIM_BATCH_RING_H

#include "sim/batch/batch.h"

/* The room for records that a chunk keeps from one use to the next. */
enum { PT_CHUNK_ROOM = 64 << 10 };

/* Between taking and returning it, a chunk belongs to one thread. Each has its own tally, so that
 * the batch's totals never hold a game that comes after one that was abandoned. */
typedef struct {
    _Alignas(64) uint64_t first_game;
    uint64_t games;
    uint64_t played; /* fewer than `games` after a stop */
    pt_text records;
    pt_text scores;         /* the bytes of a pt_scored_game for each game, if there is a contest */
    pt_mishap mishap;       /* what cut it short, if that was a script */
    pt_batch_totals totals; /* arrives as its last use left it; the ring destroys the last tally */
} pt_chunk;

typedef struct pt_ring pt_ring;

/* Borrows its arguments, and adds each delivered chunk to `totals`. The batch has a `mishap`.
 * Returns NULL when out of memory. */
pt_ring *pt_ring_create(const pt_batch *batch, int threads, pt_batch_totals *totals,
                        pt_error *error);
void pt_ring_destroy(pt_ring *ring);

/* The next blocks, up to `wanted` of them. It waits while too much is waiting to be delivered, and
 * returns NULL once there is no more to play. */
pt_chunk *pt_ring_take(pt_ring *ring, uint64_t wanted);

/* The thread that returns the oldest chunk delivers it, and all that are ready behind it. */
void pt_ring_return(pt_ring *ring, pt_chunk *chunk);

/* Ends the batch with a thread's error. */
void pt_ring_fail(pt_ring *ring, const pt_error *error);

#endif
