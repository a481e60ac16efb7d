#include "sim/experiments/memo.h"

#include "analysis/transfer.h"
#include "sim/load/files.h"

#include <limits.h>

static void transfer_seat(pt_transfer *transfer, const pt_match *match, pt_result *result, int seat)
{
    const pt_rules *rules = match->rules;
    pt_facts *facts = &result->facts[seat];
    pt_transfer_int(transfer, &result->agents[seat], 0, match->lineup.agent_count - 1);
    pt_transfer_int(transfer, &result->outcome.wins[seat], 0, PT_WIN);
    pt_transfer_int(transfer, &result->outcome.scores[seat], INT_MIN, INT_MAX);
    for (int i = 0; i < rules->category_count; i++)
        pt_transfer_int(transfer, &facts->categories[i], 0, rules->categories[i].size - 1);
    for (int i = 0; i < rules->count_count; i++)
        pt_transfer_int(transfer, &facts->counts[i], INT_MIN, INT_MAX);
}

static void transfer_result(pt_transfer *transfer, const pt_match *match, pt_result *result)
{
    pt_outcome *outcome = &result->outcome;
    int end = (int)outcome->end;
    pt_transfer_int(transfer, &end, 0, PT_END_COUNT - 1);
    if (transfer->failed)
        return;
    outcome->end = (pt_end)end;
    if (pt_is_forfeit(outcome->end))
        pt_transfer_int(transfer, &outcome->failed_seat, 0, match->rules->seats - 1);
    if (outcome->end == PT_END_RULES_ERROR) {
        pt_transfer_text(transfer, &outcome->fault);
        pt_transfer_expect(transfer, outcome->fault != NULL);
    }
    PT_TRANSFER_VALUE(transfer, result->hash);
    pt_transfer_number(transfer, &result->steps);
    pt_transfer_number(transfer, &result->decisions);
    pt_transfer_number(transfer, &result->options);
    pt_transfer_int(transfer, &result->rounds, 0, INT_MAX);
    pt_transfer_int(transfer, &result->turns, 0, INT_MAX);
    for (int seat = 0; seat < match->rules->seats; seat++)
        transfer_seat(transfer, match, result, seat);
}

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
        transfer_result(&transfer, games.match, &games.results[count]);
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
        transfer_result(&transfer, games.match, &games.results[i]);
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
