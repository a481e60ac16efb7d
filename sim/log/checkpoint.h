/* checkpoint.bin: what a folder with no log keeps of its games, so that --resume need not play them
 * again. It is a line with its format, and then entries. Each has a checksum that starts from a
 * key, so a reader stops at one that is torn or damaged, or is of other games than it asks for.
 *
 * It is only a cache: entries are private to a release and a kind of machine, and whatever cannot
 * be read is played again. Nothing may be kept here alone that play would not give again. */
#ifndef PT_SIM_LOG_CHECKPOINT_H
#define PT_SIM_LOG_CHECKPOINT_H

#include "sim/table/match.h"

#include <stdio.h>

#define PT_CHECKPOINT_FILE "checkpoint.bin"

/* Follows from this release and machine word, and from all that decides the match's games. */
uint64_t pt_checkpoint_key(const pt_match *match);

void pt_checkpoint_add_header(pt_text *out);

/* An entry's content is what is appended to `out` between these two. The first returns `start`. */
size_t pt_checkpoint_begin_entry(pt_text *out);
void pt_checkpoint_end_entry(pt_text *out, size_t start, uint64_t key);

/* Start from {0}, and close it whether or not it opened. */
typedef struct {
    FILE *file;      /* NULL once there is no more to read */
    uint64_t offset; /* the end of what was sound */
    pt_text entry;
} pt_checkpoint_reader;

/* A file that is missing or damaged has no entries. One of a newer format is an error. */
bool pt_checkpoint_open(pt_checkpoint_reader *reader, const char *path, pt_error *error);

/* Moves to the next entry if it is sound and has this key. Otherwise there are no more. */
bool pt_checkpoint_next(pt_checkpoint_reader *reader, uint64_t key);

void pt_checkpoint_close(pt_checkpoint_reader *reader);

#endif
