#include "sim/batch/batch.h"

#include "sim/batch/helpers.h"

#include <inttypes.h>
#include <omp.h>

static const pt_helpers *helpers;

void pt_batch_use_helpers(const pt_helpers *given)
{
    helpers = given;
}

int pt_batch_usual_threads(void)
{
    return pt_min(omp_get_max_threads(), PT_MAX_THREADS);
}

static int thread_count(const pt_batch *batch)
{
    int threads =
        batch->threads ? pt_min(batch->threads, PT_MAX_THREADS) : pt_batch_usual_threads();
    return batch->games < (uint64_t)threads ? pt_max((int)batch->games, 1) : threads;
}

static bool run(const pt_batch *batch, pt_batch_totals *totals, pt_error *error)
{
    *totals = (pt_batch_totals){.tally = pt_batch_create_tally(batch, false)};
    int threads = thread_count(batch);
    int more_chunks = 0;
    if (helpers && !helpers->gather(batch, &more_chunks, error))
        return false;
    pt_ring *ring =
        totals->tally ? pt_ring_create(batch, threads + more_chunks, totals, error) : NULL;
    if (!ring)
        return pt_fail_memory(error);
    pt_chunk_source source = pt_ring_source(ring);
    source.spans_processes = more_chunks > 0;
    if (more_chunks > 0)
        helpers->start(batch, ring, threads);
    uint64_t own_games = pt_play_chunks(batch, &source, threads);
    if (more_chunks > 0)
        helpers->finish(own_games);
    pt_ring_destroy(ring);
    if (batch->mishap->game > 0)
        pt_mishap_explain(batch->mishap, batch->match, batch->openings);
    return !pt_failed(error);
}

bool pt_batch_run(const pt_batch *batch, pt_batch_totals *totals, pt_error *error)
{
    pt_mishap mishap = {0};
    pt_batch complete = *batch;
    complete.mishap = batch->mishap ? batch->mishap : &mishap;
    if (run(&complete, totals, error) && mishap.game > 0)
        pt_fail_as(error, PT_CHECK_FAILED, "in game %" PRIu64 ": %s", mishap.game,
                   pt_text_string(&mishap.trace));
    pt_mishap_free(&mishap);
    return !pt_failed(error);
}
