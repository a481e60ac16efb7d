/* Other processes may help with each batch. They take chunks from the same ring as this one's
 * threads, so what a batch gives does not depend on them. */
#ifndef PT_SIM_BATCH_HELPERS_H
#define PT_SIM_BATCH_HELPERS_H

#include "sim/batch/ring.h"

/* A batch calls these in order. */
typedef struct {
    /* Sets how many chunks they may hold at once. If that is 0, the batch goes on without them. */
    bool (*gather)(const pt_batch *batch, int *chunks, pt_error *error);

    /* Has them play until the ring has no more, beside `threads` of this process's own. What goes
     * wrong is told to the ring. */
    void (*start)(const pt_batch *batch, pt_ring *ring, int threads);

    /* Waits until they have done with the ring. `own_games` were played by this process. */
    void (*finish)(uint64_t own_games);
} pt_helpers;

/* For all batches from now on; NULL for none. Call it while none is running. */
void pt_batch_use_helpers(const pt_helpers *given);

/* What a batch's `threads` of 0 stands for. */
int pt_batch_usual_threads(void);

#endif
