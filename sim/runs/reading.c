#include "sim/runs/reading.h"

#include "sim/cli/progress.h"
#include "sim/load/files.h"
#include "sim/log/run_folder.h"
#include "sim/runs/game_set.h"
#include "sim/runs/scan.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    pt_run *run;
    pt_reading_notes *notes;
    const atomic_bool *stop; /* may be NULL */
    pt_progress progress;
    pt_game_set seen;
    uint64_t records;

    /* A comparison's games wait here until their block is whole. */
    uint64_t block_games;
    uint64_t waiting;
    uint64_t next_game; /* that the block needs */
    pt_batch_totals block;
    pt_scored_game scores[2 * PT_MAX_PAIRINGS];
} reader;

static bool check_game(reader *self, uint64_t game, pt_error *error)
{
    const pt_run_plan *plan = &self->run->plan;
    uint64_t skipped = pt_plan_skipped(plan);
    if (plan->shard.count > 0 && (game <= skipped || game > skipped + pt_plan_share(plan)))
        return pt_fail(
            error, "game %" PRIu64 " is not of this shard, which has games %" PRIu64 " to %" PRIu64,
            game, skipped + 1, skipped + pt_plan_share(plan));
    if (game > self->run->plan.games)
        return pt_fail(error, "game %" PRIu64 " is not of this run, which has at most %" PRIu64,
                       game, self->run->plan.games);
    if (pt_game_set_has(&self->seen, game))
        return pt_fail(error, "game %" PRIu64 " is in the log twice; keep one line for each game",
                       game);
    return pt_game_set_add(&self->seen, game) || pt_fail_memory(error);
}

/* A tally borrows a fault's text, and a record's lasts only as long as the scan. */
static bool keep_fault(pt_run *run, pt_outcome *outcome, pt_error *error)
{
    if (outcome->end != PT_END_RULES_ERROR)
        return true;
    if (!run->faults)
        run->faults = json_object();
    if (json_object_set_new(run->faults, outcome->fault, json_null()) != 0)
        return pt_fail_memory(error);
    outcome->fault = json_object_iter_key(json_object_iter_at(run->faults, outcome->fault));
    return true;
}

static void count_game(pt_batch_totals *totals, const pt_result *result)
{
    pt_tally_add(totals->tally, result);
    if (result->outcome.end != PT_END_RULES_ERROR)
        return;
    if (totals->faults++ == 0 || result->game < totals->first_fault) {
        totals->first_fault = result->game;
        totals->fault = result->outcome.fault;
    }
}

/* The last checksum is the hash of the final position. */
static bool read_key(const pt_record *record, uint64_t *key, pt_error *error)
{
    const pt_text *checksums = &record->checksums;
    char last[PT_CHECKSUM_DIGITS + 1] = "";
    if (checksums->length >= PT_CHECKSUM_DIGITS)
        memcpy(last, checksums->bytes + checksums->length - PT_CHECKSUM_DIGITS, PT_CHECKSUM_DIGITS);
    if (strspn(last, "0123456789abcdefABCDEF") != PT_CHECKSUM_DIGITS)
        return pt_fail(error, "checksums: expected a list that ends in %d hexadecimal digits",
                       PT_CHECKSUM_DIGITS);
    *key = pt_mix(strtoull(last, NULL, 16), record->choices_hash);
    return true;
}

static bool score_game(const pt_run *run, const pt_record *record, pt_scored_game *scored,
                       pt_error *error)
{
    const pt_result *result = &record->result;
    int seats = run->match.rules->seats;
    int due[PT_MAX_SEATS];
    pt_lineup_seat(&run->match.lineup, result->game, due);
    if (memcmp(due, result->agents, (size_t)seats * sizeof *due) != 0)
        return pt_fail(error, "agents: this is not the seating of game %" PRIu64, result->game);
    pt_score_game(result, seats, scored);
    return read_key(record, &scored->key, error);
}

static void empty_block(reader *self)
{
    pt_tally_clear(self->block.tally);
    self->block = (pt_batch_totals){.tally = self->block.tally};
    self->waiting = 0;
}

static void reach_game(reader *self, uint64_t game)
{
    if (game > self->notes->last_game)
        self->notes->last_game = game;
}

static void count_block(reader *self)
{
    self->block.decided = pt_contest_add_block(self->run->contest, self->scores);
    pt_run_add_games(self->run, &self->block);
    reach_game(self, self->next_game - 1);
    empty_block(self);
}

static bool add_to_block(reader *self, const pt_record *record, pt_error *error)
{
    uint64_t game = record->result.game;
    if (self->waiting > 0 && game != self->next_game)
        empty_block(self);
    if ((game - 1) % self->block_games != self->waiting)
        return true;
    if (!score_game(self->run, record, &self->scores[self->waiting], error))
        return false;
    count_game(&self->block, &record->result);
    self->next_game = game + 1;
    if (++self->waiting == self->block_games)
        count_block(self);
    return true;
}

static bool take_record(void *user, pt_record *record, pt_error *error)
{
    reader *self = user;
    pt_result *result = &record->result;
    if (self->stop && atomic_load(self->stop))
        return pt_fail_as(error, PT_INTERRUPTED, "interrupted");
    if (!check_game(self, result->game, error) || !keep_fault(self->run, &result->outcome, error))
        return false;
    if (++self->records <= self->progress.total)
        pt_progress_update(&self->progress, self->records);
    if (self->run->contest)
        return add_to_block(self, record, error);
    count_game(&self->run->totals, result);
    reach_game(self, result->game);
    return true;
}

static bool check_any(const reader *self, const char *path, pt_error *error)
{
    if (self->records == 0)
        return pt_fail(error, "%s holds no games", path);
    return pt_run_games(self->run) > 0 ||
           pt_fail(error,
                   "%s holds no whole block; a comparison needs the %" PRIu64
                   " games of a deal together, and in order",
                   path, self->block_games);
}

static bool read_log(reader *self, pt_scan *scan, pt_error *error)
{
    pt_run *run = self->run;
    self->block_games = (uint64_t)pt_schedule_block_games(&run->match.lineup.schedule);
    self->block.tally = run->contest ? pt_run_create_part(run) : NULL;
    scan->skipped = pt_plan_skipped(&run->plan) + pt_run_games(run);
    self->seen.in_order = scan->skipped;
    self->records = pt_run_games(run);
    self->progress.before = self->records;
    scan->match = &run->match;
    scan->take = take_record;
    scan->user = self;
    bool done =
        (!run->contest || self->block.tally || pt_fail_memory(error)) && pt_scan_run(scan, error);
    pt_progress_end(&self->progress);
    self->notes->left_out = self->records - pt_run_games(run);
    self->notes->was_cut = scan->was_cut;
    pt_game_set_free(&self->seen);
    pt_tally_destroy(self->block.tally);
    return done;
}

bool pt_run_read_log(pt_run *run, int threads, uint64_t likely_games, pt_reading_notes *notes,
                     pt_error *error)
{
    *notes = (pt_reading_notes){0};
    reader self = {.run = run, .notes = notes, .progress = pt_progress_start(likely_games)};
    pt_text path = {0};
    pt_scan scan = {.path = pt_games_path(&path, pt_run_folder_path(run)), .threads = threads};
    bool done = read_log(&self, &scan, error) && check_any(&self, scan.path, error);
    pt_text_free(&path);
    return done;
}

bool pt_run_read_start(pt_run *run, int threads, const atomic_bool *stop, pt_error *error)
{
    pt_reading_notes notes = {0};
    reader self = {.run = run,
                   .notes = &notes,
                   .stop = stop,
                   .progress = pt_progress_start(pt_plan_share(&run->plan))};
    pt_text path = {0};
    pt_scan scan = {.path = pt_games_path(&path, pt_run_folder_path(run)),
                    .threads = threads,
                    .unedited = true};
    bool done = !pt_file_exists(scan.path) || read_log(&self, &scan, error);
    if (error->status == PT_INTERRUPTED) {
        *error = (pt_error){0}; /* no line is to blame */
        pt_fail_as(error, PT_INTERRUPTED, "interrupted while reading %s, which is as it was",
                   scan.path);
    }
    if (error->status == PT_BAD_INPUT)
        pt_error_add(
            error,
            "; a run resumes only from the log that it wrote, so cut that off before this place");
    pt_text_free(&path);
    return done;
}

bool pt_run_read_shard(pt_run *run, const char *path, pt_run_folder *copy_to, int threads,
                       const atomic_bool *stop, pt_error *error)
{
    pt_reading_notes notes = {0};
    reader self = {
        .run = run, .notes = &notes, .stop = stop, .progress = pt_progress_start(run->plan.games)};
    pt_scan scan = {.path = path, .threads = threads, .unedited = true, .copy_to = copy_to};
    return read_log(&self, &scan, error);
}
