#include "sim/cluster/joining.h"

#include "sim/load/files.h"
#include "sim/log/checkpoint.h"
#include "sim/runs/reading.h"
#include "sim/runs/saved_totals.h"

#include <inttypes.h>

static bool add_log(const pt_joining *self, const char *folder, pt_text *path, pt_error *error)
{
    return pt_run_read_shard(self->run, pt_games_path(path, folder), self->folder, self->threads,
                             self->stop, error);
}

static bool add_totals(const pt_joining *self, const char *folder, pt_text *path, pt_error *error)
{
    return pt_run_add_saved_totals(self->run, pt_file_path(path, folder, PT_CHECKPOINT_FILE),
                                   error) ||
           pt_fail(error,
                   "%s is missing or damaged, or is of another shard or release; a shard with no "
                   "log needs it, so give that shard's command again with --resume",
                   pt_text_string(path));
}

static bool add_shard(const pt_joining *self, int index, pt_text *path, pt_error *error)
{
    const pt_shard_set *shards = self->shards;
    const char *folder = shards->folders[index - 1];
    uint64_t before = pt_run_games(self->run);
    bool has_log = self->run->plan.log != PT_LOG_NONE;
    if (!(has_log ? add_log : add_totals)(self, folder, path, error))
        return false;
    uint64_t games = pt_run_games(self->run) - before;
    uint64_t due = pt_shard_games((pt_shard){index, shards->count}, shards->games);
    return games == due ||
           pt_fail(error, "%s has %" PRIu64 " game%s, and shard %d of %d should have %" PRIu64,
                   pt_text_string(path), games, games == 1 ? "" : "s", index, shards->count, due);
}

bool pt_join_shards(const pt_joining *joining, pt_error *error)
{
    pt_text path = {0};
    for (int index = 1; index <= joining->shards->count && !pt_failed(error); index++)
        add_shard(joining, index, &path, error);
    pt_text_free(&path);
    return !pt_failed(error);
}
