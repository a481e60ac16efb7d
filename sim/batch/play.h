/* The threads of a batch. They play chunks of games, wherever those come from and go to. */
#ifndef PT_SIM_BATCH_PLAY_H
#define PT_SIM_BATCH_PLAY_H

#include "sim/batch/batch.h"

/* The room for records that a chunk keeps from one use to the next. */
enum { PT_CHUNK_ROOM = 64 << 10 };

/* Between taking and returning it, a chunk belongs to one thread. Each has its own tally, so that
 * the batch's totals never hold a game that comes after one that was abandoned. */
typedef struct {
    _Alignas(64) uint64_t first_game;
    uint64_t games;
    pt_result *results; /* NULL, or room for those of its games */

    uint64_t played; /* fewer than `games` after a stop */
    double seconds;
    uint64_t next_size; /* in blocks: what would suit, going by this one */
    pt_text records;
    pt_text scores;         /* the bytes of a pt_scored_game for each game, if they are wanted */
    pt_mishap mishap;       /* what cut it short, if that was a script */
    pt_batch_totals totals; /* arrives as its last use left it */
} pt_chunk;

/* NULL when out of memory. */
pt_tally *pt_batch_create_tally(const pt_batch *batch, bool is_part);

/* Gives a chunk empty totals, and room for records. Returns false when out of memory. */
bool pt_chunk_prepare(pt_chunk *chunk, const pt_batch *batch);
void pt_chunk_free(pt_chunk *chunk);

/* Any thread may call these. */
typedef struct {
    /* The next blocks, up to `wanted` of them; NULL once there is no more to play. */
    pt_chunk *(*take)(void *user, uint64_t wanted);
    void (*give_back)(void *user, pt_chunk *chunk);
    void (*fail)(void *user, const pt_error *error); /* ends the batch */
    void *user;
    bool wants_scores;
    bool spans_processes; /* handing a chunk over then takes longer, so chunks are longer */
} pt_chunk_source;

/* Plays until the source has no more, and returns how many games that was. Of the batch it reads
 * the match, log, headline_only, stop and openings. */
uint64_t pt_play_chunks(const pt_batch *batch, const pt_chunk_source *source, int threads);

#endif
