/* A shard: one of N even shares of a run, each a range of its games. */
#ifndef PT_SIM_LOG_SHARD_H
#define PT_SIM_LOG_SHARD_H

#include "engine/reader.h"

enum { PT_MAX_SHARDS = 100000 };

/* {0} stands for the whole run. */
typedef struct {
    int index; /* from 1 */
    int count;
} pt_shard;

/* How many of a run's `games` come before the shard's, and how many are its own. */
uint64_t pt_shard_skipped(pt_shard shard, uint64_t games);
uint64_t pt_shard_games(pt_shard shard, uint64_t games);

/* Reads "I/N", for a run of `games`. Errors are left for the caller to place. */
bool pt_shard_parse(pt_shard *shard, const char *text, uint64_t games, pt_error *error);

/* As in run.json and summary.json. The caller owns it; NULL when out of memory. */
json_t *pt_shard_json(pt_shard shard);
pt_shard pt_shard_load(const pt_node *object, uint64_t games);

#endif
