/* A checkpoint, against the head's game. The part "checkpoint.bin" is an experiment's file. The
 * parts "results" and "totals" are entries, which reach their readers as if their checksums held.
 */
#include "sim/experiments/memo.h"
#include "sim/load/files.h"
#include "tests/fuzz/target.h"

#include <unistd.h>

enum { GAMES = 2, KEY = 7 };

static pt_tally *create_tally(const pt_match *match, bool headline_only)
{
    pt_tally_plan plan = {.agent_count = match->lineup.agent_count, .headline_only = headline_only};
    pt_tally *tally = pt_tally_create_as(match->rules, plan);
    fuzz_require(tally != NULL, "out of memory");
    return tally;
}

static void seed_results(fuzz_seeds *seeds, const fuzz_game *game)
{
    pt_error error = {0};
    pt_memo memo = {0};
    pt_checkpoint_reader reader = {0};
    unlink(PT_CHECKPOINT_FILE);
    if (pt_memo_open(&memo, ".", &error) &&
        pt_memo_add(&memo, (pt_memo_games){&game->match, KEY, 1, 1, &game->table->result}, &error))
        pt_checkpoint_open(&reader, PT_CHECKPOINT_FILE, &error);
    fuzz_require(pt_checkpoint_next(&reader, pt_mix(KEY, 1)), "a memo does not read back");
    fuzz_seed_file(seeds, ".", PT_CHECKPOINT_FILE);
    fuzz_seed_bytes(seeds, "results", reader.entry.bytes, reader.entry.length);
    pt_checkpoint_close(&reader);
    pt_memo_close(&memo);
}

static void seed_totals(fuzz_seeds *seeds, const fuzz_game *game)
{
    pt_text bytes = {0};
    pt_tally *tally = create_tally(&game->match, false);
    pt_tally_add(tally, &game->table->result);
    pt_tally_transfer(tally, &(pt_transfer){.out = &bytes});
    fuzz_seed_bytes(seeds, "totals", bytes.bytes, bytes.length);
    pt_tally_destroy(tally);
    pt_text_free(&bytes);
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (const fuzz_game *game = fuzz_next_game(NULL); game; game = fuzz_next_game(game)) {
        if (!fuzz_has_fewest_players(game))
            continue;
        pt_table_start(game->table, 1, 1);
        pt_table_play(game->table, NULL);
        fuzz_seed(seeds, "%s", game->head);
        seed_results(seeds, game);
        seed_totals(seeds, game);
    }
}

static bool recall(const pt_match *match, pt_error *error)
{
    pt_memo memo = {0};
    pt_result results[GAMES];
    uint64_t count = 0;
    if (pt_memo_open(&memo, ".", error))
        count = pt_memo_recall(&memo, (pt_memo_games){match, KEY, 1, GAMES, results});
    pt_tally *tally = create_tally(match, true);
    for (uint64_t i = 0; i < count; i++)
        pt_tally_add(tally, &results[i]);
    pt_tally_destroy(tally);
    pt_memo_close(&memo);
    return count > 0 || pt_fail(error, "there is nothing to recall");
}

static void write_entry(const fuzz_part *part)
{
    pt_text file = {0};
    pt_checkpoint_add_header(&file);
    size_t start = pt_checkpoint_begin_entry(&file);
    pt_text_add_bytes(&file, part->bytes, part->size);
    pt_checkpoint_end_entry(&file, start, pt_mix(KEY, 1));
    fuzz_write_file(PT_CHECKPOINT_FILE, file.bytes, file.length);
    pt_text_free(&file);
}

static void load_totals(const pt_match *match, const fuzz_part *part, pt_error *error)
{
    pt_transfer transfer = {
        .next = part->bytes, .end = part->bytes + part->size, .texts = json_object()};
    pt_tally *tally = create_tally(match, false);
    pt_tally_transfer(tally, &transfer);
    if (!pt_transfer_is_done(&transfer))
        pt_fail(error, "these are no totals");
    pt_tally_destroy(tally);
    json_decref(transfer.texts);
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_game *game = fuzz_game_named(input->head, error);
    if (!game)
        return;
    fuzz_write_parts(input);
    if (pt_file_exists(PT_CHECKPOINT_FILE))
        recall(&game->match, error);
    write_entry(fuzz_part_named(input, "results"));
    pt_error recalling = {0};
    if (!recall(&game->match, &recalling))
        pt_fail(error, "%s", recalling.message);
    load_totals(&game->match, fuzz_part_named(input, "totals"), error);
}
