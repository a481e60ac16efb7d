/* Writes a file on from some place in it. What the file has beyond that place stays for as long as
 * it is what would be written anyway, so to do a piece of work again never puts it at risk. */
#ifndef PT_SIM_LOG_APPENDER_H
#define PT_SIM_LOG_APPENDER_H

#include "engine/error.h"
#include "engine/text.h"

/* Start from {0}, and close it whether or not it opened. */
typedef struct {
    pt_text path;
    bool is_open;
    int descriptor;
    uint64_t place;
    uint64_t file_size;
} pt_appender;

/* Makes the file if it is missing. `place` is within its size. */
bool pt_appender_open(pt_appender *appender, const char *path, uint64_t place, pt_error *error);

/* There is no buffer: the bytes outlive a kill once this returns. */
bool pt_appender_add(pt_appender *appender, const char *bytes, size_t size, pt_error *error);

/* Cuts off what lies beyond the place, waits until the disk has the rest, and closes the file. */
bool pt_appender_end(pt_appender *appender, pt_error *error);

void pt_appender_close(pt_appender *appender);

#endif
