#include "sim/runs/scan.h"

#include "sim/log/line_batch.h"
#include "sim/log/seal.h"
#include "sim/replay/replay.h"

#include <inttypes.h>
#include <omp.h>
#include <stdlib.h>

enum {
    /* A line that a user has edited is parsed into a tree, of up to 30 times its size. */
    BATCH_BYTES = 1 << 20,
    /* More would each get too little of a batch to be worth waking. */
    MOST_THREADS = 16,
};

typedef struct {
    const pt_scan *scan;
    int threads;
    pt_lines lines;
    pt_table *tables[MOST_THREADS]; /* by thread, each made when it first has to replay */
    pt_line_batch batch;
    pt_record records[PT_BATCH_LINES];
    int sound;       /* the lines before the first that is at fault */
    pt_error damage; /* and what is wrong with that one */
} scanner;

static bool measure_pace(scanner *self, int index, pt_error *error)
{
    pt_record *record = &self->records[index];
    pt_table **table = &self->tables[omp_get_thread_num()];
    if (!*table)
        *table = pt_table_create(self->scan->match, error);
    return *table &&
           (pt_replay_pace(*table, record, error) ||
            pt_error_place(error, "%s:%lld: game %" PRIu64 " replays differently", self->scan->path,
                           self->batch.lines[index].number, record->result.game));
}

static bool check_unedited(const scanner *self, int index, pt_error *error)
{
    const pt_line *line = &self->batch.lines[index];
    uint64_t game = self->records[index].result.game;
    uint64_t due = self->scan->skipped + (uint64_t)line->number;
    if (game != due)
        return pt_fail(error, "%s:%lld: expected game %" PRIu64 " here, found game %" PRIu64,
                       self->scan->path, line->number, due, game);
    bool is_as_written = self->lines.encoding == PT_UTF8 && self->lines.line_end == '\n' &&
                         pt_seal_holds(line->bytes, self->scan->match->seed);
    return is_as_written || pt_fail(error, "%s:%lld: this line is not as the run wrote it",
                                    self->scan->path, line->number);
}

static bool parse(scanner *self, int index, pt_error *error)
{
    const pt_scan *scan = self->scan;
    const pt_line *line = &self->batch.lines[index];
    return pt_record_parse(&self->records[index], line->bytes, line->length, scan->match,
                           scan->path, line->number, error) &&
           (!scan->unedited || check_unedited(self, index, error)) &&
           (!scan->match->metrics || measure_pace(self, index, error));
}

static void parse_batch(scanner *self)
{
#pragma omp parallel for num_threads(self->threads) schedule(dynamic, 8) default(none) shared(self)
    for (int i = 0; i < self->batch.count; i++) {
        pt_error error = {0};
        if (parse(self, i, &error))
            continue;
#pragma omp critical(pt_scan_damage)
        if (i < self->sound) {
            self->sound = i;
            self->damage = error;
        }
    }
}

static bool hand_over_batch(scanner *self, pt_error *error)
{
    const pt_scan *scan = self->scan;
    for (int i = 0; i < self->sound; i++) {
        if (!scan->take(scan->user, &self->records[i], error))
            return pt_error_place(error, "%s:%lld", scan->path, self->batch.lines[i].number);
    }
    if (self->sound == self->batch.count)
        return true;
    *error = self->damage;
    return false;
}

/* The batch's text is its lines, each ended by a zero. */
static bool copy_batch(scanner *self, pt_error *error)
{
    pt_text *text = &self->batch.text;
    size_t end = 0;
    for (int i = 0; i < self->batch.count; i++) {
        end += self->batch.lines[i].length;
        text->bytes[end++] = '\n';
    }
    return pt_run_folder_add_games(self->scan->copy_to, text, error);
}

static bool scan_all(scanner *self, pt_error *error)
{
    while (pt_line_batch_next(&self->batch, &self->lines, BATCH_BYTES, error)) {
        self->sound = self->batch.count;
        parse_batch(self);
        if (!hand_over_batch(self, error) || (self->scan->copy_to && !copy_batch(self, error)))
            return false;
    }
    return !pt_failed(error);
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
    for (int i = 0; i < PT_BATCH_LINES; i++)
        pt_record_free(&self->records[i]);
    for (int i = 0; i < MOST_THREADS; i++)
        pt_table_destroy(self->tables[i]);
    pt_text_free(&self->batch.text);
    pt_lines_close(&self->lines);
    free(self);
    return done;
}
