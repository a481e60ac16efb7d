/* The folders that are to be merged, held to being all the shards of one run, each finished. */
#ifndef PT_SIM_CLUSTER_SHARD_SET_H
#define PT_SIM_CLUSTER_SHARD_SET_H

#include "sim/log/shard.h"

/* Start from {0}, and free it whether or not it opened. */
typedef struct {
    int count;
    uint64_t games;       /* of the whole run */
    const char **folders; /* in the shards' order; each is borrowed */
    json_t *manifest;     /* the whole run's run.json */
} pt_shard_set;

/* Reads each folder's run.json and summary.json, in any order. The error names what is missing,
 * doubled, unfinished or of another run. */
bool pt_shard_set_open(pt_shard_set *set, const char *const *folders, int count, pt_error *error);
void pt_shard_set_free(pt_shard_set *set);

#endif
