/* Each thread reads a batch of lines, parses it, and hands it over when its turn comes. */
#include "sim/runs/scan.h"

#include "sim/log/line_batch.h"
#include "sim/log/seal.h"
#include "sim/replay/replay.h"

#include <inttypes.h>
#include <omp.h>
#include <pthread.h>
#include <stdlib.h>

enum {
    /* With its records, a batch stays in a core's cache. */
    BATCH_BYTES = 128 << 10,
    /* More would only wait for their turns. */
    MOST_THREADS = 16,
};

typedef struct {
    const pt_scan *scan;
    bool is_plain; /* whether the log has the encoding and line ends that a run writes */

    pthread_mutex_t reading; /* guards the next three */
    pt_lines lines;
    uint64_t batches_read;
    bool has_ended;

    pthread_mutex_t turns; /* guards the next two */
    pthread_cond_t turn_ended;
    uint64_t batches_done;
    bool has_failed;
    pt_error *error; /* for the thread whose turn it is */
} scanner;

/* One thread's. */
typedef struct {
    scanner *all;
    pt_table *table; /* made when it first has to replay */
    pt_line_batch batch;
    uint64_t turn;
    pt_record records[PT_BATCH_LINES];
    int sound;       /* the lines before the first that is at fault */
    pt_error damage; /* what is wrong with that one, or with the file */
} parser;

static bool measure_pace(parser *self, int index, pt_error *error)
{
    const pt_scan *scan = self->all->scan;
    pt_record *record = &self->records[index];
    if (!self->table)
        self->table = pt_table_create(scan->match, error);
    return self->table &&
           (pt_replay_pace(self->table, record, error) ||
            pt_error_place(error, "%s:%lld: game %" PRIu64 " replays differently", scan->path,
                           self->batch.lines[index].number, record->result.game));
}

static bool check_unedited(const parser *self, int index, pt_error *error)
{
    const pt_scan *scan = self->all->scan;
    const pt_line *line = &self->batch.lines[index];
    uint64_t game = self->records[index].result.game;
    uint64_t due = scan->skipped + (uint64_t)line->number;
    if (game != due)
        return pt_fail(error, "%s:%lld: expected game %" PRIu64 " here, found game %" PRIu64,
                       scan->path, line->number, due, game);
    bool is_as_written = self->all->is_plain && pt_seal_holds(line->bytes, scan->match->seed);
    return is_as_written || pt_fail(error, "%s:%lld: this line is not as the run wrote it",
                                    scan->path, line->number);
}

static bool parse(parser *self, int index, pt_error *error)
{
    const pt_scan *scan = self->all->scan;
    const pt_line *line = &self->batch.lines[index];
    return pt_record_parse(&self->records[index], line->bytes, line->length, scan->match,
                           scan->path, line->number, error) &&
           (!scan->unedited || check_unedited(self, index, error)) &&
           (!scan->match->metrics || measure_pace(self, index, error));
}

/* The batch's text is its lines, each ended by a zero. */
static bool copy_batch(const pt_scan *scan, pt_line_batch *batch, pt_error *error)
{
    size_t end = 0;
    for (int i = 0; i < batch->count; i++) {
        end += batch->lines[i].length;
        batch->text.bytes[end++] = '\n';
    }
    return pt_run_folder_add_games(scan->copy_to, &batch->text, error);
}

static bool hand_over(parser *self, pt_error *error)
{
    const pt_scan *scan = self->all->scan;
    for (int i = 0; i < self->sound; i++) {
        if (!scan->take(scan->user, &self->records[i], error))
            return pt_error_place(error, "%s:%lld", scan->path, self->batch.lines[i].number);
    }
    if (pt_failed(&self->damage)) {
        *error = self->damage;
        return false;
    }
    return !scan->copy_to || copy_batch(scan, &self->batch, error);
}

/* Returns whether there is anything to hand over, which may be a failure to read. */
static bool read_batch(parser *self)
{
    scanner *all = self->all;
    pthread_mutex_lock(&all->reading);
    if (!all->has_ended)
        all->has_ended = !pt_line_batch_next(&self->batch, &all->lines, BATCH_BYTES, &self->damage);
    if (all->has_ended)
        self->batch.count = 0;
    self->turn = all->batches_read++;
    pthread_mutex_unlock(&all->reading);
    return self->batch.count > 0 || pt_failed(&self->damage);
}

/* Returns whether the scan goes on. */
static bool take_turn(parser *self)
{
    scanner *all = self->all;
    pthread_mutex_lock(&all->turns);
    while (all->batches_done != self->turn && !all->has_failed)
        pthread_cond_wait(&all->turn_ended, &all->turns);
    bool goes_on = !all->has_failed && hand_over(self, all->error);
    all->has_failed = !goes_on;
    all->batches_done++;
    pthread_cond_broadcast(&all->turn_ended);
    pthread_mutex_unlock(&all->turns);
    return goes_on;
}

static void work(parser *self)
{
    while (read_batch(self)) {
        self->sound = 0;
        while (self->sound < self->batch.count && parse(self, self->sound, &self->damage))
            self->sound++;
        if (!take_turn(self))
            break;
    }
    for (int i = 0; i < PT_BATCH_LINES; i++)
        pt_record_free(&self->records[i]);
    pt_table_destroy(self->table);
    pt_text_free(&self->batch.text);
}

static bool scan_all(scanner *all, int threads)
{
    parser *parsers = calloc((size_t)threads, sizeof *parsers);
    if (!parsers)
        return pt_fail_memory(all->error);
    all->is_plain = all->lines.encoding == PT_UTF8 && all->lines.line_end == '\n';
    pthread_mutex_init(&all->reading, NULL);
    pthread_mutex_init(&all->turns, NULL);
    pthread_cond_init(&all->turn_ended, NULL);
#pragma omp parallel num_threads(threads) default(none) shared(all, parsers)
    {
        parser *self = &parsers[omp_get_thread_num()];
        self->all = all;
        work(self);
    }
    pthread_cond_destroy(&all->turn_ended);
    pthread_mutex_destroy(&all->turns);
    pthread_mutex_destroy(&all->reading);
    free(parsers);
    return !all->has_failed;
}

bool pt_scan_run(pt_scan *scan, pt_error *error)
{
    scanner all = {.scan = scan, .error = error};
    int threads = pt_min(scan->threads ? scan->threads : omp_get_max_threads(), MOST_THREADS);
    bool done = pt_lines_open_log(&all.lines, scan->path, error) && scan_all(&all, threads);
    scan->was_cut = all.lines.was_cut;
    pt_lines_close(&all.lines);
    return done;
}
