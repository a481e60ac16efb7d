/* The next few lines of a log, for many threads to work on at once. */
#ifndef PT_SIM_LOG_LINE_BATCH_H
#define PT_SIM_LOG_LINE_BATCH_H

#include "sim/log/lines.h"

enum { PT_BATCH_LINES = 256 };

typedef struct {
    const char *bytes; /* followed by a zero */
    size_t length;
    long long number;
} pt_line;

/* Start from {0}, and release `text` with pt_text_free. */
typedef struct {
    pt_line lines[PT_BATCH_LINES];
    int count;
    pt_text text;
} pt_line_batch;

/* Replaces the batch's lines with about `bytes` of new ones. Returns false at the end of the file,
 * or after an error. */
bool pt_line_batch_next(pt_line_batch *batch, pt_lines *lines, size_t bytes, pt_error *error);

#endif
