/* Gives a whole run the games of its shards. */
#ifndef PT_SIM_CLUSTER_JOINING_H
#define PT_SIM_CLUSTER_JOINING_H

#include "sim/cluster/shard_set.h"
#include "sim/log/run_folder.h"
#include "sim/runs/run.h"

typedef struct {
    const pt_shard_set *shards;
    pt_run *run;           /* has started, and has no games */
    pt_run_folder *folder; /* the run's, which is open; it gets the records */
    int threads;           /* 0 for OpenMP's default */
    const atomic_bool *stop;
} pt_joining;

/* Each log must be just as its shard wrote it. Memory does not grow with the games. */
bool pt_join_shards(const pt_joining *joining, pt_error *error);

#endif
