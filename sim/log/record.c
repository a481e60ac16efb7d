#include "sim/log/record.h"

#include "sim/load/json.h"
#include "sim/log/record_parts.h"

#include <inttypes.h>
#include <stdlib.h>

static bool equip(pt_record *record, const pt_rules *rules, pt_error *error)
{
    pt_record_free(record);
    record->faults = json_object();
    record->ready =
        (record->faults || pt_fail_memory(error)) && pt_ledger_open(&record->ledger, rules, error);
    return record->ready;
}

static bool clear(pt_record *record, const pt_rules *rules, pt_error *error)
{
    if (!record->ready && !equip(record, rules, error))
        return false;
    json_decref(record->json);
    record->json = NULL;
    record->result.outcome = (pt_outcome){0};
    record->result.pace = NULL;
    record->opening = 0;
    pt_text_clear(&record->checksums);
    pt_ledger_clear(&record->ledger);
    pt_ledger_lend_held(&record->ledger, &record->result);
    return true;
}

static bool read_json(pt_record *record, pt_text *line, const pt_match *match, const char *path,
                      long long number, pt_error *error)
{
    if (!clear(record, match->rules, error))
        return false;
    record->json = pt_json_parse_text(line, path, number, error);
    if (!record->json)
        return pt_error_add(error, " (a log has one whole game on each line)");
    pt_node root = {.json = record->json, .error = error};
    return (pt_record_take(record, &root, match) && pt_record_check(record, &root, match)) ||
           pt_error_place(error, "%s:%lld", path, number);
}

static void copy_line(pt_record *record, const char *bytes, size_t length)
{
    pt_text_clear(&record->line);
    if (length > 0)
        pt_text_add_bytes(&record->line, bytes, length);
}

bool pt_record_parse(pt_record *record, const char *bytes, size_t length, const pt_match *match,
                     const char *path, long long number, pt_error *error)
{
    if (!clear(record, match->rules, error))
        return false;
    copy_line(record, bytes, length);
    if (pt_record_scan(record, match))
        return pt_record_check(record, &(pt_node){.error = error}, match) ||
               pt_error_place(error, "%s:%lld", path, number);
    copy_line(record, bytes, length);
    if (record->line.failed)
        return pt_fail_memory(error);
    return read_json(record, &record->line, match, path, number, error);
}

bool pt_record_read(pt_record *record, pt_lines *lines, const pt_match *match, pt_error *error)
{
    return read_json(record, &lines->line, match, lines->path, lines->number, error);
}

/* The game's number if the line starts as the recorder starts it, or else 0. This passes over a
 * long log far faster than parsing it would. */
static uint64_t glance_at_game(pt_text *line)
{
    static const char start[] = "{\"game\":";
    const char *text = pt_text_string(line);
    if (strncmp(text, start, strlen(start)) != 0)
        return 0;
    char *end;
    uint64_t game = strtoull(text + strlen(start), &end, 10);
    return *end == ',' ? game : 0;
}

static bool read_game_number(pt_lines *lines, const pt_match *match, uint64_t *game,
                             pt_error *error)
{
    *game = glance_at_game(&lines->line);
    if (*game != 0)
        return true;
    pt_record record = {0};
    bool read = pt_record_parse(&record, lines->line.bytes, lines->line.length, match, lines->path,
                                lines->number, error);
    *game = record.result.game;
    pt_record_free(&record);
    return read;
}

bool pt_record_seek(pt_lines *lines, const pt_match *match, uint64_t game, pt_error *error)
{
    uint64_t records = 0;
    for (uint64_t number; pt_lines_next(lines, error); records++) {
        if (!read_game_number(lines, match, &number, error))
            return false;
        if (number == game)
            return true;
    }
    return pt_fail(error, "%s has no game %" PRIu64 "; it holds %" PRIu64 " game%s", lines->path,
                   game, records, records == 1 ? "" : "s");
}

bool pt_record_find(pt_record *record, pt_lines *lines, const pt_match *match, uint64_t game,
                    pt_error *error)
{
    return pt_record_seek(lines, match, game, error) && pt_record_read(record, lines, match, error);
}

void pt_record_free(pt_record *record)
{
    json_decref(record->json);
    json_decref(record->faults);
    pt_ledger_close(&record->ledger);
    pt_text_free(&record->checksums);
    pt_text_free(&record->line);
    *record = (pt_record){0};
}
