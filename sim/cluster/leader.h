/* Rank 0: it runs the command as a lone process would, and has the others help with each batch. */
#ifndef PT_SIM_CLUSTER_LEADER_H
#define PT_SIM_CLUSTER_LEADER_H

#include "sim/cluster/messages.h"

/* Hears each follower's hello, and fails unless all are of this version and command. */
bool pt_lead(int ranks, const pt_hello *own, pt_error *error);

/* Says how the games were shared, if there were any. */
void pt_leader_say_shares(void);

/* Lets the followers go. Call it after pt_lead, whether or not that succeeded. */
void pt_leader_quit(int ranks);

#endif
