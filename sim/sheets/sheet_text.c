#include "sim/sheets/sheet_text.h"

#include "engine/names.h"
#include "sim/load/encoding.h"

enum { BYTE_ORDER_MARK = 0xfeff, END_OF_DOS_FILE = 0x1a };

static bool is_workbook(const pt_text *bytes)
{
    return bytes->length >= 4 && (memcmp(bytes->bytes, "PK\3\4", 4) == 0 ||
                                  memcmp(bytes->bytes, "\xd0\xcf\x11\xe0", 4) == 0);
}

/* It is Latin-1 but for these. A zero stands for a byte that has no meaning. */
static uint32_t from_windows_1252(unsigned char byte)
{
    static const uint16_t from_0x80[32] = {
        0x20ac, 0,      0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0,      0x017d, 0,      0,      0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0,      0x017e, 0x0178,
    };
    return byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
}

/* Windows-1252 passes for UTF-8 only by accident, as "ß“" does, and damaged UTF-8 is mostly sound.
 */
static bool is_mostly_bad_utf8(const char *text)
{
    size_t sound = 0;
    size_t bad = 0;
    while (*text) {
        uint32_t character = pt_utf8_next(&text);
        bad += character == PT_BAD_UTF8;
        sound += character != PT_BAD_UTF8 && character >= 0x80;
    }
    return bad > 4 * sound;
}

static bool add_lines(pt_text *out, pt_text *text, bool is_1252, const char *name, pt_error *error)
{
    const char *next = pt_text_string(text);
    const char *end = next + text->length;
    size_t line = 1;
    while (next < end) {
        uint32_t character = 0;
        if (*next)
            character = is_1252 ? from_windows_1252((unsigned char)*next++) : pt_utf8_next(&next);
        if (character == 0 || character == PT_BAD_UTF8)
            return pt_fail(error, "%s: line %zu is not text in the file's encoding; %s", name, line,
                           "save the sheet as CSV in UTF-8");
        if (character == '\r' && *next == '\n')
            continue;
        character = character == '\r' ? '\n' : character;
        line += character == '\n';
        if (character != BYTE_ORDER_MARK && (character != END_OF_DOS_FILE || next < end))
            pt_utf8_add(out, character);
    }
    return true;
}

bool pt_add_sheet_text(pt_text *out, const pt_text *bytes, const char *name, pt_error *error)
{
    if (is_workbook(bytes))
        return pt_fail(error, "%s is a workbook, such as .xlsx or .ods; save its sheet as CSV",
                       name);
    pt_text text = {0};
    pt_encoding encoding = pt_encoding_of(bytes->bytes, bytes->length);
    pt_decode(encoding, bytes->bytes, bytes->length, &text);
    bool is_unmarked = encoding == PT_UTF8 && text.length == bytes->length;
    bool is_1252 = is_unmarked && is_mostly_bad_utf8(pt_text_string(&text));
    bool added = text.failed ? pt_fail_memory(error) : add_lines(out, &text, is_1252, name, error);
    pt_text_free(&text);
    return added && (!out->failed || pt_fail_memory(error));
}
