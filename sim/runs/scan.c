#include "sim/runs/scan.h"

#include "sim/replay/replay.h"

#include <inttypes.h>
#include <omp.h>
#include <stdlib.h>

enum {
    /* A line that a user has edited is parsed into a tree, of up to 30 times its size. */
    BATCH_BYTES = 1 << 20,
    BATCH_LINES = 256,
    /* More would each get too little of a batch to be worth waking. */
    MOST_THREADS = 16,
};

typedef struct {
    size_t start; /* in the batch's text */
    size_t length;
    long long number;
    pt_record record;
} slot;

typedef struct {
    const pt_scan *scan;
    int threads;
    pt_lines lines;
    pt_table *tables[MOST_THREADS]; /* by thread, each made when it first has to replay */
    pt_text text;
    slot slots[BATCH_LINES];
    int count;
    int sound;       /* the slots before the first that is at fault */
    pt_error damage; /* and what is wrong with that one */
} scanner;

static bool fill_batch(scanner *self, pt_error *error)
{
    pt_lines *lines = &self->lines;
    pt_text_clear(&self->text);
    self->count = 0;
    while (self->count < BATCH_LINES && self->text.length < BATCH_BYTES &&
           pt_lines_next(lines, error)) {
        slot *item = &self->slots[self->count++];
        item->start = self->text.length;
        item->length = lines->line.length;
        item->number = lines->number;
        pt_text_add_bytes(&self->text, lines->line.bytes, item->length);
        pt_text_add_char(&self->text, '\0');
    }
    self->sound = self->count;
    return !pt_failed(error) && (!self->text.failed || pt_fail_memory(error));
}

static bool measure_pace(scanner *self, slot *item, pt_error *error)
{
    pt_table **table = &self->tables[omp_get_thread_num()];
    if (!*table)
        *table = pt_table_create(self->scan->match, error);
    return *table && (pt_replay_pace(*table, &item->record, error) ||
                      pt_error_place(error, "%s:%lld: game %" PRIu64 " replays differently",
                                     self->scan->path, item->number, item->record.result.game));
}

static bool parse(scanner *self, slot *item, pt_error *error)
{
    const pt_scan *scan = self->scan;
    return pt_record_parse(&item->record, self->text.bytes + item->start, item->length, scan->match,
                           scan->path, item->number, error) &&
           (!scan->match->metrics || measure_pace(self, item, error));
}

static void parse_batch(scanner *self)
{
#pragma omp parallel for num_threads(self->threads) schedule(dynamic, 8) default(none) shared(self)
    for (int i = 0; i < self->count; i++) {
        pt_error error = {0};
        if (parse(self, &self->slots[i], &error))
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
        if (!scan->take(scan->user, &self->slots[i].record, error))
            return pt_error_place(error, "%s:%lld", scan->path, self->slots[i].number);
    }
    if (self->sound == self->count)
        return true;
    const slot *item = &self->slots[self->sound];
    bool is_torn = self->text.bytes[item->start + item->length - 1] != '}';
    *error = self->damage;
    if (is_torn && self->sound + 1 == self->count && !pt_lines_next(&self->lines, &(pt_error){0}))
        pt_error_add(error, "; if the run was killed as it wrote this last line, delete the line");
    return false;
}

static bool scan_all(scanner *self, pt_error *error)
{
    while (fill_batch(self, error) && self->count > 0) {
        parse_batch(self);
        if (!hand_over_batch(self, error))
            return false;
    }
    return !pt_failed(error);
}

bool pt_scan_run(const pt_scan *scan, pt_error *error)
{
    scanner *self = calloc(1, sizeof *self);
    if (!self)
        return pt_fail_memory(error);
    self->scan = scan;
    self->threads = pt_min(scan->threads ? scan->threads : omp_get_max_threads(), MOST_THREADS);
    bool done = pt_lines_open(&self->lines, scan->path, error) && scan_all(self, error);
    for (int i = 0; i < BATCH_LINES; i++)
        pt_record_free(&self->slots[i].record);
    for (int i = 0; i < MOST_THREADS; i++)
        pt_table_destroy(self->tables[i]);
    pt_text_free(&self->text);
    pt_lines_close(&self->lines);
    free(self);
    return done;
}
