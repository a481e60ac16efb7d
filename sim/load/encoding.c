#include "sim/load/encoding.h"

#include "engine/names.h"

enum { BYTE_ORDER_MARK = 0xfeff };

size_t pt_encoding_width(pt_encoding encoding)
{
    if (encoding == PT_UTF8)
        return 1;
    return encoding == PT_UTF16_LE || encoding == PT_UTF16_BE ? 2 : 4;
}

uint32_t pt_encoding_unit(pt_encoding encoding, const char *bytes)
{
    size_t width = pt_encoding_width(encoding);
    bool big_endian = encoding == PT_UTF16_BE || encoding == PT_UTF32_BE;
    uint32_t unit = 0;
    for (size_t i = 0; i < width; i++)
        unit = unit << 8 | (unsigned char)bytes[big_endian ? i : width - 1 - i];
    return unit;
}

pt_encoding pt_encoding_of(const char *bytes, size_t size)
{
    /* Widest first, because the start of UTF-32 also passes for UTF-16. */
    static const pt_encoding wide[] = {PT_UTF32_LE, PT_UTF32_BE, PT_UTF16_LE, PT_UTF16_BE};
    for (int i = 0; i < PT_COUNT(wide); i++) {
        uint32_t first = size >= pt_encoding_width(wide[i]) ? pt_encoding_unit(wide[i], bytes) : 0;
        if (first == BYTE_ORDER_MARK || (first > 0 && first < 0x80))
            return wide[i];
    }
    return PT_UTF8;
}

/* `half` is 0xd800 for the first of a pair and 0xdc00 for the second. */
static bool is_surrogate(uint32_t unit, uint32_t half)
{
    return unit >= half && unit < half + 0x400;
}

static void decode_wide(pt_encoding encoding, const char *bytes, size_t size, pt_text *out)
{
    const char not_utf8 = '\xff';
    size_t width = pt_encoding_width(encoding);
    for (size_t at = 0; at + width <= size; at += width) {
        uint32_t character = pt_encoding_unit(encoding, bytes + at);
        if (is_surrogate(character, 0xd800) && at + 2 * width <= size) {
            uint32_t second = pt_encoding_unit(encoding, bytes + at + width);
            if (is_surrogate(second, 0xdc00)) {
                character = 0x10000 + ((character - 0xd800) << 10) + (second - 0xdc00);
                at += width;
            }
        }
        if (character >= PT_BAD_UTF8)
            pt_text_add_char(out, not_utf8);
        else if (at > 0 || character != BYTE_ORDER_MARK)
            pt_utf8_add(out, character);
    }
    if (size % width != 0)
        pt_text_add_char(out, not_utf8);
}

void pt_decode(pt_encoding encoding, const char *bytes, size_t size, pt_text *out)
{
    if (encoding != PT_UTF8)
        decode_wide(encoding, bytes, size, out);
    else if (size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0)
        pt_text_add_bytes(out, bytes + 3, size - 3);
    else if (size > 0)
        pt_text_add_bytes(out, bytes, size);
}
