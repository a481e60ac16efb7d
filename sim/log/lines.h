/* Reads a file of any size line by line, in any encoding that sim/load/encoding.h knows. One
 * whose name ends in .zst is decompressed. */
#ifndef PT_SIM_LOG_LINES_H
#define PT_SIM_LOG_LINES_H

#include "sim/load/encoding.h"
#include "sim/log/unpacker.h"

enum { PT_MAX_LINE_MIB = 256 };

/* Close it whether or not it opened. */
typedef struct {
    const char *path;
    pt_text line;     /* the current one, in UTF-8; the caller may change it */
    long long number; /* from 1 */
    bool was_cut;     /* a log's last line was left out */

    pt_unpacker source;
    bool is_log;
    bool has_ended;
    pt_encoding encoding;
    char line_end;
    pt_text buffer;
    size_t used; /* of the buffer, by lines already given */
} pt_lines;

/* Borrows `path`. */
bool pt_lines_open(pt_lines *lines, const char *path, pt_error *error);

/* The same, but that a last line which was cut short in the middle of its JSON is left out. */
bool pt_lines_open_log(pt_lines *lines, const char *path, pt_error *error);

void pt_lines_close(pt_lines *lines);

/* Moves to the next line that is not blank or a // comment. Returns false at the end, or after an
 * error. */
bool pt_lines_next(pt_lines *lines, pt_error *error);

#endif
