#include "sim/batch/batch.h"

#include "sim/batch/clock.h"
#include "sim/batch/ring.h"

#include <omp.h>

/* A chunk is long enough to hide the cost of handing it over, and short enough to keep the ring
 * small. */
static const double chunk_seconds = 0.005;
static const double chunk_bytes = 0.7 * PT_CHUNK_ROOM;

/* Each thread allocates its own, which keeps them off each other's cache lines. */
typedef struct {
    const pt_batch *batch;
    pt_table *table;
    pt_recorder *recorder;
} worker;

static pt_tally *create_tally(const pt_match *match)
{
    return pt_tally_create(match->rules, match->lineup.agent_count);
}

static void count_game(pt_batch_totals *totals, const pt_result *result)
{
    pt_tally_add(totals->tally, result);
    if (result->outcome.end == PT_END_RULES_ERROR && totals->faults++ == 0) {
        totals->first_fault = result->game;
        totals->fault = result->outcome.fault;
    }
}

/* A slot takes its memory once, so the peak depends neither on how far threads drift nor on how
 * long the heap has had to fragment. */
static bool prepare_chunk(const worker *self, pt_chunk *chunk)
{
    pt_tally *tally = chunk->totals.tally ? chunk->totals.tally : create_tally(self->batch->match);
    chunk->totals = (pt_batch_totals){.tally = tally};
    if (tally)
        pt_tally_clear(tally);
    return tally && (!self->recorder || pt_text_reserve(&chunk->records, PT_CHUNK_ROOM - 1));
}

static bool play_chunk(const worker *self, pt_chunk *chunk, pt_error *error)
{
    if (!prepare_chunk(self, chunk))
        return pt_fail_memory(error);
    for (; chunk->played < chunk->games; chunk->played++) {
        uint64_t game = chunk->first_game + chunk->played;
        pt_table_start(self->table, game, game);
        if (!pt_table_play(self->table, self->batch->stop))
            break;
        count_game(&chunk->totals, &self->table->result);
        if (self->recorder)
            pt_recorder_write(self->recorder, &chunk->records);
    }
    return !chunk->records.failed || pt_fail_memory(error);
}

/* Grows at most twofold, because a few quick games say little about the next. */
static uint64_t next_chunk_size(const pt_chunk *chunk, double seconds)
{
    double by_time = seconds / chunk_seconds;
    double by_bytes = (double)chunk->records.length / chunk_bytes;
    double load = by_time > by_bytes ? by_time : by_bytes;
    double games = (double)chunk->games / (load > 0.5 ? load : 0.5);
    return games < 1 ? 1 : (uint64_t)(games + 0.5);
}

static void play_chunks(const worker *self, pt_ring *ring, pt_error *error)
{
    pt_chunk *chunk = pt_ring_take(ring, 1);
    while (chunk) {
        double start = pt_seconds();
        if (!play_chunk(self, chunk, error))
            return;
        uint64_t wanted = next_chunk_size(chunk, pt_seconds() - start);
        pt_ring_return(ring, chunk);
        chunk = pt_ring_take(ring, wanted);
    }
}

static void work(const pt_batch *batch, pt_ring *ring)
{
    pt_error error = {0};
    worker self = {.batch = batch, .table = pt_table_create(batch->match, &error)};
    if (self.table && batch->log != PT_LOG_NONE)
        self.recorder = pt_recorder_create(self.table, batch->log, &error);
    if (self.table && !pt_failed(&error))
        play_chunks(&self, ring, &error);
    if (pt_failed(&error))
        pt_ring_fail(ring, &error);
    pt_recorder_destroy(self.recorder);
    pt_table_destroy(self.table);
}

static int thread_count(const pt_batch *batch)
{
    int threads = pt_min(batch->threads ? batch->threads : omp_get_max_threads(), PT_MAX_THREADS);
    return batch->games < (uint64_t)threads ? pt_max((int)batch->games, 1) : threads;
}

bool pt_batch_run(const pt_batch *batch, pt_batch_totals *totals, pt_error *error)
{
    *totals = (pt_batch_totals){.tally = create_tally(batch->match)};
    int threads = thread_count(batch);
    pt_ring *ring = totals->tally ? pt_ring_create(batch, threads, totals, error) : NULL;
    if (!ring)
        return pt_fail_memory(error);

#pragma omp parallel num_threads(threads) default(none) shared(batch, ring)
    work(batch, ring);

    pt_ring_destroy(ring);
    return !pt_failed(error);
}
