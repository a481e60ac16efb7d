#include "sim/runs/scan.h"

#include "sim/log/line_batch.h"
#include "sim/log/seal.h"
#include "sim/replay/replay.h"

#include <inttypes.h>
#include <omp.h>
#include <stdlib.h>

enum {
    /* A line that a user has edited is parsed into a tree, of up to 30 times its size. */
    BATCH_BYTES = 1 << 19,
    /* More would each get too little of a batch to be worth waking. */
    MOST_THREADS = 16,
};

typedef struct {
    pt_line_batch text;
    pt_error reading; /* why the log could not be read beyond the last batch */
    pt_record records[PT_BATCH_LINES];
    int sound;       /* the lines before the first that is at fault */
    pt_error damage; /* and what is wrong with that one */
} batch;

typedef struct {
    const pt_scan *scan;
    int threads;
    pt_lines lines;
    bool is_plain; /* whether the log has the encoding and line ends that a run writes */
    pt_table *tables[MOST_THREADS]; /* by thread, each made when it first has to replay */
    batch batches[2]; /* one is parsed while the other is handed over and filled again */
} scanner;

static bool measure_pace(scanner *self, batch *part, int index, pt_error *error)
{
    pt_record *record = &part->records[index];
    pt_table **table = &self->tables[omp_get_thread_num()];
    if (!*table)
        *table = pt_table_create(self->scan->match, error);
    return *table &&
           (pt_replay_pace(*table, record, error) ||
            pt_error_place(error, "%s:%lld: game %" PRIu64 " replays differently", self->scan->path,
                           part->text.lines[index].number, record->result.game));
}

static bool check_unedited(const scanner *self, const batch *part, int index, pt_error *error)
{
    const pt_line *line = &part->text.lines[index];
    uint64_t game = part->records[index].result.game;
    uint64_t due = self->scan->skipped + (uint64_t)line->number;
    if (game != due)
        return pt_fail(error, "%s:%lld: expected game %" PRIu64 " here, found game %" PRIu64,
                       self->scan->path, line->number, due, game);
    bool is_as_written = self->is_plain && pt_seal_holds(line->bytes, self->scan->match->seed);
    return is_as_written || pt_fail(error, "%s:%lld: this line is not as the run wrote it",
                                    self->scan->path, line->number);
}

static bool parse(scanner *self, batch *part, int index, pt_error *error)
{
    const pt_scan *scan = self->scan;
    const pt_line *line = &part->text.lines[index];
    return pt_record_parse(&part->records[index], line->bytes, line->length, scan->match,
                           scan->path, line->number, error) &&
           (!scan->unedited || check_unedited(self, part, index, error)) &&
           (!scan->match->metrics || measure_pace(self, part, index, error));
}

static void parse_line(scanner *self, batch *part, int index)
{
    pt_error error = {0};
    if (parse(self, part, index, &error))
        return;
#pragma omp critical(pt_scan_damage)
    if (index < part->sound) {
        part->sound = index;
        part->damage = error;
    }
}

/* The batch's text is its lines, each ended by a zero. */
static bool copy_batch(const pt_scan *scan, pt_line_batch *lines, pt_error *error)
{
    size_t end = 0;
    for (int i = 0; i < lines->count; i++) {
        end += lines->lines[i].length;
        lines->text.bytes[end++] = '\n';
    }
    return pt_run_folder_add_games(scan->copy_to, &lines->text, error);
}

static bool hand_over(const pt_scan *scan, batch *part, pt_error *error)
{
    for (int i = 0; i < part->sound; i++) {
        if (!scan->take(scan->user, &part->records[i], error))
            return pt_error_place(error, "%s:%lld", scan->path, part->text.lines[i].number);
    }
    if (part->sound < part->text.count) {
        *error = part->damage;
        return false;
    }
    return !scan->copy_to || part->text.count == 0 || copy_batch(scan, &part->text, error);
}

/* It has no lines at the end of the log, or after a failure. */
static void fill(scanner *self, batch *part)
{
    if (!pt_line_batch_next(&part->text, &self->lines, BATCH_BYTES, &part->reading))
        part->text.count = 0;
    part->sound = part->text.count;
}

/* The calling thread joins in the parsing of `now` once it has dealt with the batch before. */
static void advance(scanner *self, batch *now, batch *other, pt_error *error)
{
#pragma omp parallel num_threads(self->threads) default(none) shared(self, now, other, error)
    {
#pragma omp master
        if (hand_over(self->scan, other, error))
            fill(self, other);
#pragma omp for schedule(dynamic, 2) nowait
        for (int i = 0; i < now->text.count; i++)
            parse_line(self, now, i);
    }
}

static bool scan_all(scanner *self, pt_error *error)
{
    self->is_plain = self->lines.encoding == PT_UTF8 && self->lines.line_end == '\n';
    batch *now = &self->batches[0];
    batch *other = &self->batches[1];
    fill(self, now);
    while (now->text.count > 0 && !pt_failed(error)) {
        advance(self, now, other, error);
        batch *parsed = now;
        now = other;
        other = parsed;
    }
    if (!pt_failed(error) && hand_over(self->scan, other, error))
        *error = now->reading;
    return !pt_failed(error);
}

static void free_batch(batch *part)
{
    for (int i = 0; i < PT_BATCH_LINES; i++)
        pt_record_free(&part->records[i]);
    pt_text_free(&part->text.text);
}

bool pt_scan_run(pt_scan *scan, pt_error *error)
{
    scanner *self = calloc(1, sizeof *self);
    if (!self)
        return pt_fail_memory(error);
    self->scan = scan;
    self->threads = pt_min(scan->threads ? scan->threads : omp_get_max_threads(), MOST_THREADS);
    bool done = pt_lines_open_log(&self->lines, scan->path, error) && scan_all(self, error);
    scan->was_cut = self->lines.was_cut;
    for (int i = 0; i < PT_COUNT(self->batches); i++)
        free_batch(&self->batches[i]);
    for (int i = 0; i < MOST_THREADS; i++)
        pt_table_destroy(self->tables[i]);
    pt_lines_close(&self->lines);
    free(self);
    return done;
}
