#include "sim/experiments/memo.h"

#include "sim/batch/result_transfer.h"
#include "sim/load/files.h"

static uint64_t key_of(pt_memo_games games)
{
    return pt_mix(games.key, games.first_game);
}

bool pt_memo_open(pt_memo *memo, const char *folder, pt_error *error)
{
    const char *path = pt_file_path(&memo->path, folder, PT_CHECKPOINT_FILE);
    memo->faults = json_object();
    return ((memo->faults && !memo->path.failed) || pt_fail_memory(error)) &&
           pt_checkpoint_open(&memo->reader, path, error);
}

uint64_t pt_memo_recall(pt_memo *memo, pt_memo_games games)
{
    pt_checkpoint_reader *reader = &memo->reader;
    uint64_t start = reader->offset;
    if (!pt_checkpoint_next(reader, key_of(games)))
        return 0;
    pt_transfer transfer = pt_transfer_from(&reader->entry, memo->faults);
    uint64_t count = 0;
    for (; count < games.count && !transfer.failed && !pt_transfer_is_done(&transfer); count++) {
        games.results[count] = (pt_result){.game = games.first_game + count};
        pt_result_transfer(&transfer, games.match, &games.results[count]);
    }
    if (!pt_transfer_is_done(&transfer)) {
        pt_checkpoint_close(reader);
        reader->offset = start;
        return 0;
    }
    memo->recalled += count;
    return count;
}

bool pt_memo_add(pt_memo *memo, pt_memo_games games, pt_error *error)
{
    if (games.count == 0)
        return true;
    if (!memo->file.is_open &&
        !pt_appender_open(&memo->file, pt_text_string(&memo->path), memo->reader.offset, error))
        return false;
    pt_text *entry = &memo->entry;
    pt_transfer transfer = {.out = entry};
    pt_text_clear(entry);
    if (memo->file.place == 0)
        pt_checkpoint_add_header(entry);
    size_t start = pt_checkpoint_begin_entry(entry);
    for (uint64_t i = 0; i < games.count; i++)
        pt_result_transfer(&transfer, games.match, &games.results[i]);
    pt_checkpoint_end_entry(entry, start, key_of(games));
    if (entry->failed)
        return pt_fail_memory(error);
    if (!pt_appender_add(&memo->file, entry->bytes, entry->length, error))
        return false;
    memo->added += games.count;
    return true;
}

bool pt_memo_end(pt_memo *memo, pt_error *error)
{
    return pt_appender_end(&memo->file, error);
}

void pt_memo_close(pt_memo *memo)
{
    pt_checkpoint_close(&memo->reader);
    pt_appender_close(&memo->file);
    pt_text_free(&memo->entry);
    pt_text_free(&memo->path);
    json_decref(memo->faults);
    *memo = (pt_memo){0};
}
