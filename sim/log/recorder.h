/* Watches a table, and writes each game that it plays as a line of games.jsonl. */
#ifndef PT_SIM_LOG_RECORDER_H
#define PT_SIM_LOG_RECORDER_H

#include "sim/table/table.h"

typedef enum { PT_LOG_NONE, PT_LOG_MOVES, PT_LOG_EVENTS } pt_log_level;

/* As --log spells them; ends in NULL. */
extern const char *const pt_log_level_names[];

/* A checksum is the hash of the position at the choice that follows each this many, and at the end.
 * It is written as 16 hexadecimal digits. */
enum { PT_CHECKSUM_INTERVAL = 128, PT_CHECKSUM_DIGITS = 16 };

/* Whether the decision that the table is waiting for has a checksum. */
static inline bool pt_checksum_is_due(const pt_table *table)
{
    return table->result.decisions % PT_CHECKSUM_INTERVAL == 0 && table->result.decisions > 0;
}

void pt_checksum(const pt_table *table, char digits[PT_CHECKSUM_DIGITS + 1]);

typedef struct pt_recorder pt_recorder;

/* Becomes the table's watcher until it is destroyed. `level` is not PT_LOG_NONE. */
pt_recorder *pt_recorder_create(pt_table *table, pt_log_level level, pt_error *error);
void pt_recorder_destroy(pt_recorder *recorder);

/* Appends the line of the game that has just ended, and gets ready for the next. Running out of
 * memory shows in out->failed. */
void pt_recorder_write(pt_recorder *recorder, pt_text *out);

#endif
