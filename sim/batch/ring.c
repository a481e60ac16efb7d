#include "sim/batch/ring.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    /* Room for the other threads to go on while one has a long game or is not scheduled. */
    SLOTS_PER_THREAD = 2,
    SPARE_SLOTS = 28,
    /* Games with huge records would otherwise fill every slot with one. */
    MAX_WAITING_BYTES = 8 << 20,
};

typedef struct {
    pt_chunk chunk;
    bool ready;
} ring_slot;

struct pt_ring {
    const pt_batch *batch;
    pt_batch_totals *totals; /* for the thread that is delivering */
    ring_slot *slots;
    uint64_t slot_count;
    uint64_t threads;
    uint64_t block_games;

    pthread_mutex_t lock; /* guards all below, and each slot's `ready` */
    pthread_cond_t has_room;
    pt_error *error;
    uint64_t games_taken;
    uint64_t chunks_taken;
    uint64_t chunks_delivered;
    size_t waiting_bytes;
    bool delivering;
    bool closed;
    bool decided;
};

pt_ring *pt_ring_create(const pt_batch *batch, int threads, pt_batch_totals *totals,
                        pt_error *error)
{
    size_t slot_count = SLOTS_PER_THREAD * (size_t)threads + SPARE_SLOTS;
    pt_ring *ring = malloc(sizeof *ring);
    ring_slot *slots = aligned_alloc(_Alignof(ring_slot), slot_count * sizeof *slots);
    if (!ring || !slots) {
        free(ring);
        free(slots);
        return NULL;
    }
    *ring = (pt_ring){
        .batch = batch,
        .totals = totals,
        .slots = memset(slots, 0, slot_count * sizeof *slots),
        .slot_count = slot_count,
        .threads = (uint64_t)threads,
        .block_games = (uint64_t)pt_schedule_block_games(&batch->match->lineup.schedule),
        .error = error,
    };
    pthread_mutex_init(&ring->lock, NULL);
    pthread_cond_init(&ring->has_room, NULL);
    return ring;
}

void pt_ring_destroy(pt_ring *ring)
{
    if (!ring)
        return;
    for (uint64_t i = 0; i < ring->slot_count; i++)
        pt_chunk_free(&ring->slots[i].chunk);
    pthread_cond_destroy(&ring->has_room);
    pthread_mutex_destroy(&ring->lock);
    free(ring->slots);
    free(ring);
}

static bool has_games(const pt_ring *ring)
{
    const atomic_bool *stop = ring->batch->stop;
    return !ring->closed && ring->games_taken < ring->batch->games && !(stop && atomic_load(stop));
}

static bool is_full(const pt_ring *ring)
{
    return ring->chunks_taken - ring->chunks_delivered == ring->slot_count ||
           ring->waiting_bytes > MAX_WAITING_BYTES + ring->threads * PT_CHUNK_ROOM;
}

static pt_chunk *next_chunk(pt_ring *ring, uint64_t wanted)
{
    const pt_batch *batch = ring->batch;
    /* A test may end the batch after any block, and a chunk's tally cannot be cut short. */
    if (batch->contest && pt_contest_has_test(batch->contest))
        wanted = 1;
    /* Chunks shrink towards the end, so that the threads finish together. */
    uint64_t left = (batch->games - ring->games_taken) / ring->block_games;
    uint64_t share = (left + ring->threads - 1) / ring->threads;
    pt_chunk *chunk = &ring->slots[ring->chunks_taken++ % ring->slot_count].chunk;
    chunk->first_game = batch->first_game + ring->games_taken;
    chunk->games = (wanted < share ? wanted : share) * ring->block_games;
    chunk->played = 0;
    chunk->results = batch->results ? batch->results + ring->games_taken : NULL;
    ring->games_taken += chunk->games;
    return chunk;
}

static pt_chunk *take(void *user, uint64_t wanted)
{
    pt_ring *ring = user;
    pthread_mutex_lock(&ring->lock);
    while (has_games(ring) && is_full(ring))
        pthread_cond_wait(&ring->has_room, &ring->lock);
    pt_chunk *chunk = has_games(ring) ? next_chunk(ring, wanted) : NULL;
    pthread_mutex_unlock(&ring->lock);
    return chunk;
}

pt_chunk *pt_ring_try_take(pt_ring *ring, uint64_t wanted)
{
    pthread_mutex_lock(&ring->lock);
    pt_chunk *chunk = has_games(ring) && !is_full(ring) ? next_chunk(ring, wanted) : NULL;
    pthread_mutex_unlock(&ring->lock);
    return chunk;
}

pt_ring_state pt_ring_look(pt_ring *ring)
{
    pthread_mutex_lock(&ring->lock);
    const atomic_bool *stop = ring->batch->stop;
    bool is_over = ring->closed || (stop && atomic_load(stop));
    bool is_dealt = ring->games_taken == ring->batch->games;
    pthread_mutex_unlock(&ring->lock);
    if (is_over)
        return PT_RING_OVER;
    return is_dealt ? PT_RING_ALL_TAKEN : PT_RING_HAS_GAMES;
}

static void close_ring(pt_ring *ring, const pt_error *error)
{
    ring->closed = true;
    /* What goes wrong beyond the deciding block is no part of the batch. */
    if (!pt_failed(ring->error) && !ring->decided)
        *ring->error = *error;
    pthread_cond_broadcast(&ring->has_room);
}

/* The games of `from` come after those of `into`. */
static void add_totals(pt_batch_totals *into, const pt_batch_totals *from)
{
    pt_tally_merge(into->tally, from->tally);
    if (into->faults == 0) {
        into->first_fault = from->first_fault;
        into->fault = from->fault;
    }
    into->faults += from->faults;
}

static void score_blocks(const pt_ring *ring, pt_chunk *chunk)
{
    pt_scored_game block[2 * PT_MAX_PAIRINGS];
    size_t size = ring->block_games * sizeof *block;
    for (uint64_t i = 0; i < chunk->played / ring->block_games; i++) {
        memcpy(block, chunk->scores.bytes + i * size, size);
        ring->totals->decided = pt_contest_add_block(ring->batch->contest, block);
    }
    pt_text_clear(&chunk->scores);
}

static void deliver(const pt_ring *ring, pt_chunk *chunk, pt_error *error)
{
    const pt_batch *batch = ring->batch;
    add_totals(ring->totals, &chunk->totals);
    if (batch->contest)
        score_blocks(ring, chunk);
    if (chunk->mishap.game > 0) {
        *batch->mishap = chunk->mishap;
        chunk->mishap = (pt_mishap){0};
    }
    if (batch->deliver)
        batch->deliver(batch->user, &chunk->records, ring->totals, error);

    pt_text_clear(&chunk->records);
    /* Otherwise each slot would, in time, keep the room that its largest chunk ever took. */
    if (chunk->records.capacity > PT_CHUNK_ROOM)
        pt_text_free(&chunk->records);
}

/* Lets go of the lock during each delivery, so that the other threads play on. */
static void deliver_ready_chunks(pt_ring *ring)
{
    pt_error error = {0};
    for (;;) {
        ring_slot *oldest = &ring->slots[ring->chunks_delivered % ring->slot_count];
        if (ring->closed || !oldest->ready)
            return;
        size_t bytes = oldest->chunk.records.length;
        pthread_mutex_unlock(&ring->lock);
        deliver(ring, &oldest->chunk, &error);
        pthread_mutex_lock(&ring->lock);

        oldest->ready = false;
        ring->chunks_delivered++;
        ring->waiting_bytes -= bytes;
        if (pt_failed(&error) || oldest->chunk.played < oldest->chunk.games ||
            ring->totals->decided)
            close_ring(ring, &error);
        ring->decided = ring->totals->decided;
        pthread_cond_broadcast(&ring->has_room);
    }
}

static void give_back(void *user, pt_chunk *chunk)
{
    pt_ring *ring = user;
    pthread_mutex_lock(&ring->lock);
    ((ring_slot *)chunk)->ready = true;
    ring->waiting_bytes += chunk->records.length;
    if (!ring->delivering) {
        ring->delivering = true;
        deliver_ready_chunks(ring);
        ring->delivering = false;
    }
    pthread_mutex_unlock(&ring->lock);
}

static void fail(void *user, const pt_error *error)
{
    pt_ring *ring = user;
    pthread_mutex_lock(&ring->lock);
    close_ring(ring, error);
    pthread_mutex_unlock(&ring->lock);
}

pt_chunk_source pt_ring_source(pt_ring *ring)
{
    return (pt_chunk_source){take, give_back, fail, ring, ring->batch->contest != NULL, false};
}
