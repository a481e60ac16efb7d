#include "sim/batch/play.h"

#include "engine/script/script.h"
#include "sim/batch/clock.h"
#include "sim/script/crew.h"

#include <math.h>

/* A chunk is long enough to hide the cost of handing it over, and short enough to keep the ring
 * small. */
static const double chunk_seconds = 0.005;
static const double chunk_bytes = 0.7 * PT_CHUNK_ROOM;
static const double journal_bytes = 96 << 10;
static const double stretch_across_processes = 4;

/* Each thread allocates its own, which keeps them off each other's cache lines. */
typedef struct {
    const pt_batch *batch;
    const pt_chunk_source *source;
    pt_table *table;
    pt_recorder *recorder;
    uint64_t block_games;
    pt_state *scratch; /* only for openings */
    bool scripted;
    uint64_t played;

    /* Enough to take back the block in play, which another thread does if this one is stuck. */
    pt_chunk *chunk;
    size_t records_before;
    pt_batch_totals totals_before;
} worker;

/* What a batch's threads share. */
typedef struct {
    const pt_batch *batch;
    const pt_chunk_source *source;
    _Atomic uint64_t played;
} team;

pt_tally *pt_batch_create_tally(const pt_batch *batch, bool is_part)
{
    const pt_lineup *lineup = &batch->match->lineup;
    pt_tally_plan plan = {.agent_count = lineup->agent_count,
                          .block_games = pt_schedule_block_games(&lineup->schedule),
                          .headline_only = batch->headline_only,
                          .is_part = is_part};
    return pt_tally_create_as(batch->match->rules, plan);
}

static void count_game(pt_batch_totals *totals, const pt_result *result)
{
    pt_tally_add(totals->tally, result);
    if (result->outcome.end == PT_END_RULES_ERROR && totals->faults++ == 0) {
        totals->first_fault = result->game;
        totals->fault = result->outcome.fault;
    }
}

/* A slot takes its memory once, so the peak depends neither on how far threads drift nor on how
 * long the heap has had to fragment. */
bool pt_chunk_prepare(pt_chunk *chunk, const pt_batch *batch)
{
    pt_tally *tally =
        chunk->totals.tally ? chunk->totals.tally : pt_batch_create_tally(batch, true);
    chunk->totals = (pt_batch_totals){.tally = tally};
    if (tally)
        pt_tally_clear(tally);
    bool has_records = batch->log != PT_LOG_NONE;
    return tally && (!has_records || pt_text_reserve(&chunk->records, PT_CHUNK_ROOM - 1));
}

void pt_chunk_free(pt_chunk *chunk)
{
    pt_text_free(&chunk->records);
    pt_text_free(&chunk->scores);
    pt_mishap_free(&chunk->mishap);
    pt_tally_destroy(chunk->totals.tally);
}

static void score_game(const pt_table *table, pt_text *scores)
{
    uint64_t position = pt_hash(table->context, table->state);
    pt_scored_game scored = {.key = pt_mix(position, table->choices_hash)};
    pt_score_game(&table->result, table->match->rules->seats, &scored);
    pt_text_add_bytes(scores, (const char *)&scored, sizeof scored);
}

static bool play_through(const worker *self, uint64_t game, uint64_t deal)
{
    const pt_batch *batch = self->batch;
    pt_table_start(self->table, game, deal);
    if (batch->openings)
        pt_openings_play(batch->openings, self->table, self->scratch);
    return pt_table_play(self->table, batch->stop);
}

static bool play_script(worker *self, uint64_t game, uint64_t deal, pt_chunk *chunk)
{
    const pt_table *table = self->table;
    bool needs_hash = self->recorder || self->source->wants_scores;
    pt_crew_begin_play(self);
    bool ended = play_through(self, game, deal);
    /* A hash runs the script too, and should fail here and not halfway through a record. */
    if (needs_hash)
        pt_hash(table->context, table->state);
    pt_crew_end_play();
    const char *failure = pt_script_failure(table->context);
    if (failure) {
        chunk->mishap = (pt_mishap){.game = game, .deal = deal};
        pt_text_add(&chunk->mishap.trace, failure);
    }
    return ended && !failure;
}

/* Returns false if it was stopped, or its script failed. */
static bool play_game(worker *self, uint64_t game, uint64_t deal, pt_chunk *chunk)
{
    if (!(self->scripted ? play_script(self, game, deal, chunk) : play_through(self, game, deal)))
        return false;
    count_game(&chunk->totals, &self->table->result);
    if (chunk->results)
        chunk->results[game - chunk->first_game] = self->table->result;
    if (self->source->wants_scores)
        score_game(self->table, &chunk->scores);
    if (self->recorder)
        pt_recorder_write(self->recorder, &chunk->records);
    return true;
}

static void take_back_block(const worker *self)
{
    if (self->block_games == 1)
        return;
    self->chunk->totals = self->totals_before;
    self->chunk->records.length = self->records_before;
}

/* Returns false if it was cut short, and then leaves the chunk's totals and records as they were.
 */
static bool play_block(worker *self, uint64_t first_game, pt_chunk *chunk)
{
    if (self->block_games == 1)
        return play_game(self, first_game, first_game, chunk);
    uint64_t deal = (first_game - 1) / self->block_games + 1;
    self->records_before = chunk->records.length;
    self->totals_before = chunk->totals;
    for (uint64_t i = 0; i < self->block_games; i++) {
        if (!play_game(self, first_game + i, deal, chunk)) {
            take_back_block(self);
            return false;
        }
    }
    return true;
}

static bool play_chunk(worker *self, pt_chunk *chunk, pt_error *error)
{
    self->chunk = chunk;
    if (!pt_chunk_prepare(chunk, self->batch))
        return pt_fail_memory(error);
    while (chunk->played < chunk->games &&
           play_block(self, chunk->first_game + chunk->played, chunk))
        chunk->played += self->block_games;
    bool failed =
        chunk->records.failed || chunk->scores.failed || pt_tally_failed(chunk->totals.tally);
    return !failed || pt_fail_memory(error);
}

/* In blocks. It grows at most twofold, because a few quick games say little about the next. */
static uint64_t next_chunk_size(const worker *self, const pt_chunk *chunk)
{
    double by_time = chunk->seconds / chunk_seconds;
    double by_bytes = (double)(chunk->records.length + chunk->scores.length) / chunk_bytes;
    double by_journal = (double)pt_tally_journal_size(chunk->totals.tally) / journal_bytes;
    double stretch = self->source->spans_processes ? stretch_across_processes : 1;
    double load = fmax(fmax(by_time, by_bytes) / stretch, by_journal);
    double blocks = (double)chunk->games / (double)self->block_games / fmax(load, 0.5);
    return blocks < 1 ? 1 : (uint64_t)(blocks + 0.5);
}

static void play_chunks(worker *self, pt_error *error)
{
    const pt_chunk_source *source = self->source;
    pt_chunk *chunk = source->take(source->user, 1);
    while (chunk) {
        double start = pt_seconds();
        if (!play_chunk(self, chunk, error))
            return;
        chunk->seconds = pt_seconds() - start;
        uint64_t wanted = next_chunk_size(self, chunk);
        chunk->next_size = wanted;
        self->played += chunk->played;
        source->give_back(source->user, chunk);
        chunk = source->take(source->user, wanted);
    }
}

static bool equip(worker *self, const pt_match *match, pt_error *error)
{
    const pt_batch *batch = self->batch;
    self->scripted = pt_is_scripted(match->rules);
    self->block_games = (uint64_t)pt_schedule_block_games(&batch->match->lineup.schedule);
    self->table = pt_table_create(match, error);
    if (!self->table)
        return false;
    self->table->ignores_chance = match->rules->no_chance;
    if (batch->log != PT_LOG_NONE)
        self->recorder = pt_recorder_create(self->table, batch->log, error);
    if (batch->openings)
        self->scratch = pt_state_create(self->table->context);
    if (batch->openings && !self->scratch)
        return pt_fail_memory(error);
    return !pt_failed(error);
}

static void work(void *user)
{
    team *all = user;
    /* A thread that is left behind outlasts the caller's match, though not what it points to. */
    pt_match match = *all->batch->match;
    pt_error error = {0};
    worker self = {.batch = all->batch, .source = all->source};
    if (equip(&self, &match, &error))
        play_chunks(&self, &error);
    all->played += self.played;
    if (pt_failed(&error))
        all->source->fail(all->source->user, &error);
    if (self.scratch)
        pt_state_destroy(self.table->context, self.scratch);
    pt_recorder_destroy(self.recorder);
    pt_table_destroy(self.table);
}

/* Hands in the games that a stuck thread had finished. */
static void take_over(void *user, void *notes)
{
    const team *all = user;
    const worker *stuck = notes;
    const pt_table *table = stuck->table;
    take_back_block(stuck);
    stuck->chunk->mishap =
        (pt_mishap){.game = table->result.game, .deal = table->deal, .stuck = true};
    all->source->give_back(all->source->user, stuck->chunk);
}

uint64_t pt_play_chunks(const pt_batch *batch, const pt_chunk_source *source, int threads)
{
    team all = {batch, source, 0};
    if (pt_is_scripted(batch->match->rules)) {
        pt_error error = {0};
        if (!pt_crew_run(&(pt_crew){threads, work, take_over, &all}, &error))
            source->fail(source->user, &error);
    } else {
#pragma omp parallel num_threads(threads) default(none) shared(all)
        work(&all);
    }
    return all.played;
}
