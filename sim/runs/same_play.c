#include "sim/runs/same_play.h"

#include "sim/log/record.h"
#include "sim/log/run_folder.h"

#include <stdlib.h>

/* Between the two, the trial takes a hundredth of the time that the run has had. */
enum { FEWEST_GAMES = 32, MOST_GAMES = 1000, SHARE = 100 };

static uint64_t games_to_try(const pt_run *run)
{
    uint64_t games = pt_run_games(run);
    int block = pt_schedule_block_games(&run->match.lineup.schedule);
    int wanted =
        games / SHARE < MOST_GAMES ? pt_max((int)(games / SHARE), FEWEST_GAMES) : MOST_GAMES;
    int whole_blocks = (wanted + block - 1) / block * block;
    return games < (uint64_t)whole_blocks ? games : (uint64_t)whole_blocks;
}

static bool play_again(const pt_batch *batch, pt_error *error)
{
    pt_batch_totals totals;
    if (pt_batch_run(batch, &totals, error) && pt_tally_games(totals.tally) < batch->games)
        pt_fail_as(error, PT_INTERRUPTED, "interrupted before any game was added");
    pt_tally_destroy(totals.tally);
    return !pt_failed(error);
}

static uint64_t compare_with_log(const pt_run *run, const pt_batch *played, pt_error *error)
{
    pt_text path = {0};
    pt_lines lines;
    pt_record record = {0};
    uint64_t different = 0;
    pt_lines_open_log(&lines, pt_games_path(&path, pt_run_folder_path(run)), error);
    for (uint64_t i = 0; i < played->games && different == 0; i++) {
        if (pt_failed(error) || !pt_lines_next(&lines, error) ||
            !pt_record_read(&record, &lines, &run->match, error))
            break;
        if (record.result.hash != played->results[i].hash)
            different = record.result.game;
    }
    pt_record_free(&record);
    pt_lines_close(&lines);
    pt_text_free(&path);
    return different;
}

bool pt_run_find_other_play(const pt_run *run, const pt_batch *model, uint64_t *different,
                            pt_error *error)
{
    *different = 0;
    pt_batch batch = {.match = &run->match,
                      .first_game = pt_plan_skipped(&run->plan) + 1,
                      .games = games_to_try(run),
                      .threads = model->threads,
                      .log = PT_LOG_NONE,
                      .headline_only = true,
                      .stop = model->stop,
                      .openings = model->openings};
    if (batch.games == 0)
        return true;
    batch.results = calloc(batch.games, sizeof *batch.results);
    if ((batch.results || pt_fail_memory(error)) && play_again(&batch, error))
        *different = compare_with_log(run, &batch, error);
    free(batch.results);
    return !pt_failed(error);
}
