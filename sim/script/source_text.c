#include "sim/script/source_text.h"

#include "engine/names.h"
#include "sim/load/encoding.h"

static bool add_lines(pt_text *out, pt_text *text, const char *file, pt_error *error)
{
    const char *next = pt_text_string(text);
    const char *end = next + text->length;
    uint32_t character = '\n';
    for (int line = 1; next < end; line += character == '\n') {
        if (!*next)
            return pt_fail(error, "%s:%d: a zero byte; a script must be Lua source, as plain text",
                           file, line);
        character = pt_utf8_next(&next);
        if (character == PT_BAD_UTF8)
            return pt_fail(error, "%s:%d: this is not UTF-8 text; save the file as UTF-8", file,
                           line);
        if (character == '\r') {
            next += *next == '\n';
            character = '\n';
        }
        pt_utf8_add(out, character);
    }
    if (character != '\n')
        pt_text_add_char(out, '\n');
    return true;
}

bool pt_add_source_text(pt_text *out, const pt_text *bytes, const char *file, pt_error *error)
{
    pt_text text = {0};
    pt_decode(pt_encoding_of(bytes->bytes, bytes->length), bytes->bytes, bytes->length, &text);
    bool added = text.failed ? pt_fail_memory(error) : add_lines(out, &text, file, error);
    pt_text_free(&text);
    return added && (!out->failed || pt_fail_memory(error));
}
