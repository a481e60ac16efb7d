/* Reads the lines of games.jsonl. */
#ifndef PT_SIM_LOG_RECORD_H
#define PT_SIM_LOG_RECORD_H

#include "sim/log/lines.h"
#include "sim/table/table.h"

/* Start from {0}. Its strings belong to `json`. */
typedef struct {
    json_t *json;
    pt_result result; /* ready for a tally; without the cards held */
    uint64_t deal;
    uint64_t opening;
    const char *choices; /* well formed, and as many as result.decisions */
} pt_record;

/* Replaces `record` with the current line, checked against the match that it was played in. */
bool pt_record_read(pt_record *record, pt_lines *lines, const pt_match *match, pt_error *error);

/* Reads on to the record of a game, wherever it is in the file. */
bool pt_record_find(pt_record *record, pt_lines *lines, const pt_match *match, uint64_t game,
                    pt_error *error);

void pt_record_free(pt_record *record);

#endif
