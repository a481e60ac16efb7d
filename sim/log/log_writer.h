/* Writes a log's lines, compressed if its name ends in .zst. The file's bytes depend on the lines
 * alone: not on the pieces that they came in, nor on where an earlier writer left off. */
#ifndef PT_SIM_LOG_LOG_WRITER_H
#define PT_SIM_LOG_LOG_WRITER_H

#include "sim/log/appender.h"

/* Start from {0}, and close it whether or not it opened. */
typedef struct {
    pt_appender file;
    struct ZSTD_CCtx_s *zstd; /* NULL for a plain file */
    pt_text block;            /* lines that wait to be compressed */
    pt_text packed;
    uint64_t content_size; /* before the block */
    uint64_t frame_size;   /* the part of that which is in the open frame */
} pt_log_writer;

/* Goes on after the file's first `lines` lines, which it must have. With none, it may be missing.
 */
bool pt_log_writer_open(pt_log_writer *writer, const char *path, uint64_t lines, pt_error *error);

/* Takes whole lines. A compressed file holds back at most a 64th of all so far, and 128 KiB. */
bool pt_log_writer_add(pt_log_writer *writer, const pt_text *lines, pt_error *error);

/* Completes the file, if one is open, and waits until the disk has it. */
bool pt_log_writer_end(pt_log_writer *writer, pt_error *error);

void pt_log_writer_close(pt_log_writer *writer);

#endif
