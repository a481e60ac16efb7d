#include "sim/log/shard.h"

#include "sim/load/count.h"

#include <inttypes.h>

/* PT_MAX_GAMES times PT_MAX_SHARDS fits in 64 bits. */
static uint64_t games_in_first(int shards, pt_shard shard, uint64_t games)
{
    return games * (uint64_t)shards / (uint64_t)shard.count;
}

uint64_t pt_shard_skipped(pt_shard shard, uint64_t games)
{
    return shard.count > 0 ? games_in_first(shard.index - 1, shard, games) : 0;
}

uint64_t pt_shard_games(pt_shard shard, uint64_t games)
{
    if (shard.count == 0)
        return games;
    return games_in_first(shard.index, shard, games) - pt_shard_skipped(shard, games);
}

static bool parse_numbers(const char *text, uint64_t *index, uint64_t *count)
{
    const char *slash = strchr(text, '/');
    if (!slash)
        return false;
    pt_text first = {0};
    pt_text_printf(&first, "%.*s", (int)(slash - text), text);
    bool parsed = pt_parse_count(pt_text_string(&first), index) && pt_parse_count(slash + 1, count);
    pt_text_free(&first);
    return parsed;
}

bool pt_shard_parse(pt_shard *shard, const char *text, uint64_t games, pt_error *error)
{
    uint64_t index;
    uint64_t count;
    if (!parse_numbers(text, &index, &count))
        return pt_fail(error, "expected I/N, such as 2/8, found \"%.*s\"", pt_text_fit(text, 200),
                       text);
    if (count < 1 || count > PT_MAX_SHARDS)
        return pt_fail(error, "expected 1 to %d shards, found %" PRIu64, PT_MAX_SHARDS, count);
    if (index < 1 || index > count)
        return pt_fail(error, "shards count from 1 to %" PRIu64 ", so there is no shard %" PRIu64,
                       count, index);
    if (count > games)
        return pt_fail(error,
                       "%" PRIu64 " shards are more than the run has games; --games is for all "
                       "shards together, and is %" PRIu64,
                       count, games);
    *shard = (pt_shard){(int)index, (int)count};
    return true;
}

json_t *pt_shard_json(pt_shard shard)
{
    return json_pack("{si si}", "index", shard.index, "of", shard.count);
}

pt_shard pt_shard_load(const pt_node *object, uint64_t games)
{
    pt_expect_keys(object, PT_WORDS("index", "of"), NULL);
    int most = games < PT_MAX_SHARDS ? (int)games : PT_MAX_SHARDS;
    int count = pt_read_int(object, "of", 1, most, PT_REQUIRED);
    int index = pt_read_int(object, "index", 1, count, PT_REQUIRED);
    return pt_failed(object->error) ? (pt_shard){0} : (pt_shard){index, count};
}
