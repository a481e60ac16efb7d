/* Bytes to and from a peer or a terminal, none of which is ever waited for. */
#ifndef PT_SIM_REALTIME_NET_STREAM_H
#define PT_SIM_REALTIME_NET_STREAM_H

#include "engine/error.h"
#include "engine/text.h"

#include <sys/types.h>

/* Milliseconds on a clock that never jumps. */
int64_t pt_clock_ms(void);

/* Returns how many bytes were there, which may be 0, or -1 once the other end has gone. */
ssize_t pt_stream_read(int descriptor, char *bytes, size_t room);

/* Writes what the descriptor takes now, and removes that from `queue`. Returns false once the other
 * end has gone. SIGPIPE must be ignored. */
bool pt_stream_write(int descriptor, pt_text *queue);

/* Gathers lines from bytes that come in any pieces. Start from {.limit = ...}, and free `line`. */
typedef struct {
    size_t limit; /* of a line's bytes, without its line feed */
    pt_text line;
    bool is_whole;
} pt_line_gatherer;

/* Takes bytes from `*next` up to the end of a line, and returns whether `line` is now whole. A line
 * beyond the limit is an error. */
bool pt_gather_line(pt_line_gatherer *gatherer, const char **next, const char *end,
                    pt_error *error);

#endif
