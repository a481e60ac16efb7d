/* Every rank but 0: it plays the chunks that it is told to, and prints and writes nothing. */
#ifndef PT_SIM_CLUSTER_FOLLOWER_H
#define PT_SIM_CLUSTER_FOLLOWER_H

#include "sim/cluster/messages.h"

/* Returns once rank 0 has done. After `interrupted` is set it finishes no more games, which ends
 * rank 0's batch as a stop would. */
void pt_follow(const pt_hello *hello, const atomic_bool *interrupted);

#endif
