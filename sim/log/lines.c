#include "sim/log/lines.h"

enum { BLOCK = 1 << 18 };

/* Drops the lines already given, and reads on. Returns false if there is no more. */
static bool refill(pt_lines *lines, pt_error *error)
{
    pt_text *buffer = &lines->buffer;
    if (lines->has_ended)
        return false;
    if (lines->used > 0) {
        buffer->length -= lines->used;
        memmove(buffer->bytes, buffer->bytes + lines->used, buffer->length);
        lines->used = 0;
    }
    if (buffer->length > (size_t)PT_MAX_LINE_MIB << 20)
        return pt_fail(error, "%s:%lld: this line is longer than the limit of %d MiB", lines->path,
                       lines->number + 1, PT_MAX_LINE_MIB);
    if (!pt_text_reserve(buffer, BLOCK))
        return pt_fail_memory(error);
    for (size_t room = BLOCK; room > 0 && !lines->has_ended;) {
        size_t size = pt_unpacker_read(&lines->source, buffer->bytes + buffer->length, room, error);
        buffer->length += size;
        room -= size;
        lines->has_ended = size == 0;
    }
    return !pt_failed(error);
}

bool pt_lines_open(pt_lines *lines, const char *path, pt_error *error)
{
    *lines = (pt_lines){.path = path};
    if (!pt_unpacker_open(&lines->source, path, error) || !refill(lines, error))
        return false;
    lines->encoding = pt_encoding_of(lines->buffer.bytes, lines->buffer.length);
    bool only_returns = memchr(lines->buffer.bytes, '\r', lines->buffer.length) &&
                        !memchr(lines->buffer.bytes, '\n', lines->buffer.length);
    lines->line_end = only_returns ? '\r' : '\n';
    return true;
}

bool pt_lines_open_log(pt_lines *lines, const char *path, pt_error *error)
{
    lines->is_log = pt_lines_open(lines, path, error);
    return lines->is_log;
}

void pt_lines_close(pt_lines *lines)
{
    pt_unpacker_close(&lines->source);
    pt_text_free(&lines->line);
    pt_text_free(&lines->buffer);
    *lines = (pt_lines){0};
}

/* Searches the unused part of the buffer from `from`. Returns the length of the line with its
 * newline, or 0 if it goes on past the buffer. */
static size_t find_line_end(const pt_lines *lines, size_t from)
{
    const char *start = lines->buffer.bytes + lines->used;
    size_t size = lines->buffer.length - lines->used;
    if (lines->encoding == PT_UTF8) {
        const char *newline = memchr(start + from, lines->line_end, size - from);
        return newline ? (size_t)(newline - start) + 1 : 0;
    }
    size_t width = pt_encoding_width(lines->encoding);
    for (size_t at = from - from % width; at + width <= size; at += width) {
        if (pt_encoding_unit(lines->encoding, start + at) == (uint32_t)lines->line_end)
            return at + width;
    }
    return 0;
}

/* Whether the line opens an object and never closes it. After a power cut, a file may end in zeros
 * where its last bytes should be. */
static bool is_torn(const pt_text *line)
{
    size_t length = line->length;
    while (length > 0 && line->bytes[length - 1] == '\0')
        length--;
    if (length == 0 || line->bytes[0] != '{')
        return length == 0;
    long depth = 0;
    bool in_string = false;
    for (size_t i = 0; i < length; i++) {
        char byte = line->bytes[i];
        if (in_string && byte == '\\')
            i++;
        else if (byte == '"')
            in_string = !in_string;
        else if (!in_string)
            depth += (byte == '{') - (byte == '}');
    }
    return depth > 0 || length < line->length;
}

static bool read_line(pt_lines *lines, pt_error *error)
{
    size_t length = find_line_end(lines, 0);
    bool has_line_end = true;
    while (length == 0) {
        size_t searched = lines->buffer.length - lines->used;
        if (!refill(lines, error)) {
            length = searched;
            has_line_end = false;
            break;
        }
        length = find_line_end(lines, searched);
    }
    if (length == 0 || pt_failed(error))
        return false;
    pt_text_clear(&lines->line);
    pt_decode(lines->encoding, lines->buffer.bytes + lines->used, length, &lines->line);
    lines->used += length;
    if (!has_line_end && lines->is_log && !lines->line.failed && is_torn(&lines->line)) {
        lines->was_cut = true;
        return false;
    }
    lines->number++;
    return !lines->line.failed || pt_fail_memory(error);
}

static bool is_space(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

bool pt_lines_next(pt_lines *lines, pt_error *error)
{
    pt_text *line = &lines->line;
    while (read_line(lines, error)) {
        while (line->length > 0 && is_space(line->bytes[line->length - 1]))
            line->length--;
        if (line->length > 0 && strncmp(pt_text_string(line), "//", 2) != 0)
            return true;
    }
    return false;
}
