/* Reads the lines of games.jsonl. */
#ifndef PT_SIM_LOG_RECORD_H
#define PT_SIM_LOG_RECORD_H

#include "sim/log/lines.h"
#include "sim/table/table.h"

/* Start from {0}, and use it for the lines of one match. It shares nothing, so each thread may read
 * with a record of its own. All that it points to lasts until the next read, except a fault's text,
 * which lasts until the record is freed so that a tally may keep it. */
typedef struct {
    json_t *json;     /* the whole line; pt_record_parse may leave it NULL */
    pt_result result; /* ready for a tally */
    uint64_t deal;
    uint64_t opening;
    const char *choices;   /* well formed, and as many as result.decisions */
    uint64_t choices_hash; /* as a table makes it */
    pt_text checksums;     /* PT_CHECKSUM_DIGITS characters for each */

    /* The reader's own, and kept from line to line. */
    bool ready;
    pt_ledger ledger;
    pt_game_pace pace;
    pt_text line;
    json_t *faults;
} pt_record;

/* Replaces `record` with the game in `length` bytes of UTF-8, checked against the match that it was
 * played in. They are line `number` of `path`, for errors. This is the quick way to read many: a
 * line that is as the recorder wrote it takes no tree of JSON, and no allocation. */
bool pt_record_parse(pt_record *record, const char *bytes, size_t length, const pt_match *match,
                     const char *path, long long number, pt_error *error);

/* The same for the current line, and always with its `json`, as pt_replay_verify needs. */
bool pt_record_read(pt_record *record, pt_lines *lines, const pt_match *match, pt_error *error);

/* Moves on to the line of a game, wherever it is in the file. */
bool pt_record_seek(pt_lines *lines, const pt_match *match, uint64_t game, pt_error *error);

/* The same, and reads it. */
bool pt_record_find(pt_record *record, pt_lines *lines, const pt_match *match, uint64_t game,
                    pt_error *error);

void pt_record_free(pt_record *record);

#endif
