#include "sim/log/log_writer.h"

#include "sim/log/lines.h"

#include <zstd.h>

/* Blocks and frames end with the line that fills them. A reader gets every whole block, and a
 * writer that goes on compresses only the last frame again. Blocks grow with the log, and not by
 * the clock, so that a kill costs slow games little and equal runs still have equal files. */
enum { BLOCKS_SO_FAR = 64, LARGEST_BLOCK = 1 << 17, FRAME = 4 << 20, PIECE = 1 << 17 };

/* Compressing. */

static bool write_block(pt_log_writer *self, bool is_last, pt_error *error)
{
    self->content_size += self->block.length;
    self->frame_size += self->block.length;
    bool ends_frame = is_last || self->frame_size >= FRAME;
    if (self->block.failed || !pt_text_reserve(&self->packed, ZSTD_CStreamOutSize()))
        return pt_fail_memory(error);
    ZSTD_inBuffer input = {self->block.bytes, self->block.length, 0};
    for (size_t left = 1; left > 0;) {
        ZSTD_outBuffer output = {self->packed.bytes, ZSTD_CStreamOutSize(), 0};
        left = ZSTD_compressStream2(self->zstd, &output, &input,
                                    ends_frame ? ZSTD_e_end : ZSTD_e_flush);
        if (ZSTD_isError(left))
            return pt_fail_as(error, PT_SYSTEM_FAILED, "cannot compress %s: %s",
                              pt_text_string(&self->file.path), ZSTD_getErrorName(left));
        if (!pt_appender_add(&self->file, output.dst, output.pos, error))
            return false;
    }
    pt_text_clear(&self->block);
    if (ends_frame)
        self->frame_size = 0;
    return true;
}

/* How many more bytes the block takes before a line's end may end it. */
static size_t room_in_block(const pt_log_writer *self)
{
    uint64_t share = self->content_size / BLOCKS_SO_FAR;
    size_t size = share < LARGEST_BLOCK ? (size_t)share : LARGEST_BLOCK;
    if (self->frame_size + size >= FRAME)
        size = (size_t)(FRAME - 1 - self->frame_size);
    return size > self->block.length ? size - self->block.length : 0;
}

bool pt_log_writer_add(pt_log_writer *writer, const pt_text *lines, pt_error *error)
{
    if (!writer->zstd)
        return pt_appender_add(&writer->file, lines->bytes, lines->length, error);
    for (size_t done = 0; done < lines->length;) {
        const char *rest = lines->bytes + done;
        size_t size = lines->length - done;
        size_t room = room_in_block(writer);
        const char *newline = room < size ? memchr(rest + room, '\n', size - room) : NULL;
        size_t taken = newline ? (size_t)(newline - rest) + 1 : size;
        pt_text_add_bytes(&writer->block, rest, taken);
        done += taken;
        if (newline && !write_block(writer, false, error))
            return false;
    }
    return true;
}

/* Finding where to go on. */

typedef struct {
    pt_unpacker source;
    uint64_t lines_wanted; /* that have not been read yet */
    uint64_t content_size; /* of those that have */

    /* The file is left alone up to `place`, and the lines after that are written again. */
    uint64_t place;
    pt_text again;
    bool has_too_much; /* for `again`, which only a frame from another program can */
} survey;

/* Returns how many of the bytes belong to the lines that are wanted. */
static size_t count_lines(survey *self, const char *bytes, size_t size)
{
    size_t used = 0;
    while (self->lines_wanted > 0 && used < size) {
        const char *newline = memchr(bytes + used, '\n', size - used);
        used = newline ? (size_t)(newline - bytes) + 1 : size;
        self->lines_wanted -= newline != NULL;
    }
    self->content_size += used;
    return used;
}

static void take_compressed(survey *self, const char *bytes, size_t used, bool ends_frame)
{
    self->has_too_much |= self->again.length > FRAME + ((size_t)PT_MAX_LINE_MIB << 20);
    if (!self->has_too_much)
        pt_text_add_bytes(&self->again, bytes, used);
    if (ends_frame && self->again.length >= FRAME) {
        self->place = self->source.offset;
        self->has_too_much = false;
        pt_text_clear(&self->again);
    }
}

static bool read_lines(survey *self, char *piece, pt_error *error)
{
    while (self->lines_wanted > 0) {
        size_t size = pt_unpacker_read(&self->source, piece, PIECE, error);
        if (size == 0)
            break;
        size_t used = count_lines(self, piece, size);
        if (self->source.zstd)
            take_compressed(self, piece, used, used == size && !self->source.in_frame);
        else
            self->place += used;
    }
    if (self->lines_wanted > 1)
        return pt_fail(error, "%s has lost lines since it was read", self->source.path);
    if (self->has_too_much)
        return pt_fail(error, "%s ends in a frame that is too large to go on from; decompress it",
                       self->source.path);
    /* The last line is whole but for its newline. */
    if (self->lines_wanted == 1) {
        pt_text_add_char(&self->again, '\n');
        self->content_size++;
    }
    return !pt_failed(error) && (!self->again.failed || pt_fail_memory(error));
}

static bool take_survey(survey *self, const char *path, pt_error *error)
{
    if (self->lines_wanted == 0)
        return true;
    pt_text piece = {0};
    bool taken = (pt_text_reserve(&piece, PIECE) || pt_fail_memory(error)) &&
                 pt_unpacker_open(&self->source, path, error) &&
                 read_lines(self, piece.bytes, error);
    pt_unpacker_close(&self->source);
    pt_text_free(&piece);
    return taken;
}

static bool start_compressing(pt_log_writer *self, pt_error *error)
{
    self->zstd = ZSTD_createCCtx();
    if (!self->zstd)
        return pt_fail_memory(error);
    ZSTD_CCtx_setParameter(self->zstd, ZSTD_c_checksumFlag, 1);
    return true;
}

bool pt_log_writer_open(pt_log_writer *writer, const char *path, uint64_t lines, pt_error *error)
{
    survey found = {.lines_wanted = lines};
    bool opened = take_survey(&found, path, error) &&
                  (!pt_is_compressed(path) || start_compressing(writer, error)) &&
                  pt_appender_open(&writer->file, path, found.place, error);
    writer->content_size = found.content_size - found.again.length;
    opened = opened && pt_log_writer_add(writer, &found.again, error);
    pt_text_free(&found.again);
    return opened;
}

bool pt_log_writer_end(pt_log_writer *writer, pt_error *error)
{
    bool has_open_frame = writer->file.is_open && writer->frame_size + writer->block.length > 0;
    return (!has_open_frame || write_block(writer, true, error)) &&
           pt_appender_end(&writer->file, error);
}

void pt_log_writer_close(pt_log_writer *writer)
{
    pt_appender_close(&writer->file);
    ZSTD_freeCCtx(writer->zstd);
    pt_text_free(&writer->block);
    pt_text_free(&writer->packed);
    *writer = (pt_log_writer){0};
}
