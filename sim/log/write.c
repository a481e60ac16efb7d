#include "sim/log/write.h"

#include "engine/names.h"

void pt_write_int(pt_text *out, int64_t value)
{
    if (!pt_text_reserve(out, 1 + PT_LONGEST_NUMBER))
        return;
    if (value < 0)
        out->bytes[out->length++] = '-';
    uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    out->length = (size_t)(pt_put_number(out->bytes + out->length, size) - out->bytes);
}

static bool is_plain(char byte)
{
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

static void write_special(pt_text *out, uint32_t character)
{
    if (character == '"' || character == '\\')
        pt_text_printf(out, "\\%c", (char)character);
    else if (character != PT_BAD_UTF8 && pt_is_control(character))
        pt_text_printf(out, "\\u%04x", character);
    else
        pt_utf8_add(out, character);
}

void pt_write_string(pt_text *out, const char *string)
{
    pt_text_add_char(out, '"');
    while (*string) {
        size_t plain = 0;
        while (is_plain(string[plain]))
            plain++;
        pt_text_add_bytes(out, string, plain);
        string += plain;
        if (*string)
            write_special(out, pt_utf8_next(&string));
    }
    pt_text_add_char(out, '"');
}

void pt_write_seats(pt_text *out, const char *key, uint32_t seats)
{
    pt_write_list(out, key);
    for (; seats; seats &= seats - 1) {
        pt_write_item(out);
        pt_write_int(out, pt_lowest_bit(seats) + 1);
    }
    pt_text_add_char(out, ']');
}
