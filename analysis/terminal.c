#include "analysis/terminal.h"

#include "engine/names.h"

#include <limits.h>
#include <locale.h>
#include <stdatomic.h>
#include <stdio.h>
#include <wchar.h>

/* One character as it is shown. */
typedef struct {
    char bytes[sizeof "\\U0010ffff"];
    int width;
} glyph;

/* It is kept, since making one opens and maps files. */
static locale_t unicode_locale(void)
{
    static _Atomic(locale_t) kept;
    locale_t known = atomic_load(&kept);
    if (known)
        return known;
    locale_t made = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (!made || atomic_compare_exchange_strong(&kept, &known, made))
        return made;
    freelocale(made);
    return known;
}

/* The C library knows Unicode's widths, but tells them only in a UTF-8 locale. */
static int columns_of(uint32_t character)
{
    if (character < 0x80)
        return 1;
    locale_t unicode = unicode_locale();
    if (!unicode)
        return 1;
    locale_t previous = uselocale(unicode);
    int width = wcwidth((wchar_t)character);
    uselocale(previous);
    return width < 0 ? 1 : width;
}

/* Most characters are shown as they are, in one column. */
static bool is_plain(char byte)
{
    return byte >= ' ' && byte <= '~';
}

static glyph next_glyph(const char **cursor)
{
    glyph shown = {0};
    const char *start = *cursor;
    uint32_t character = pt_utf8_next(cursor);
    if (!pt_is_control(character)) {
        memcpy(shown.bytes, start, (size_t)(*cursor - start));
        shown.width = columns_of(character);
    } else if (*cursor - start == 1) {
        shown.width = snprintf(shown.bytes, sizeof shown.bytes, "\\x%02x", (unsigned char)*start);
    } else {
        shown.width = snprintf(shown.bytes, sizeof shown.bytes, "\\u%04x", character);
    }
    return shown;
}

/* The longest start of a text that fits in some columns. */
typedef struct {
    const char *end;
    int width;
} fit;

static fit fit_within(const char *text, int width)
{
    fit part = {.end = text};
    while (*text) {
        int needed = 1;
        if (is_plain(*text))
            text++;
        else
            needed = next_glyph(&text).width;
        if (needed > width - part.width)
            break;
        part = (fit){.end = text, .width = part.width + needed};
    }
    return part;
}

static void add_until(pt_text *out, const char *text, const char *end)
{
    while (text < end) {
        const char *plain = text;
        while (text < end && is_plain(*text))
            text++;
        pt_text_add_bytes(out, plain, (size_t)(text - plain));
        if (text < end)
            pt_text_add(out, next_glyph(&text).bytes);
    }
}

void pt_terminal_add(pt_text *out, const char *text)
{
    add_until(out, text, text + strlen(text));
}

int pt_terminal_width(const char *text)
{
    return fit_within(text, INT_MAX).width;
}

void pt_terminal_add_cell(pt_text *out, const char *text, int width)
{
    if (width <= 0)
        return;
    fit part = fit_within(text, width);
    bool cut_short = *part.end != '\0';
    if (cut_short)
        part = fit_within(text, width - 1);
    add_until(out, text, part.end);
    pt_text_printf(out, "%s%*s", cut_short ? "…" : "", width - part.width - cut_short, "");
}

static const char *end_of_line(const char *text, int width)
{
    const char *end = fit_within(text, width).end;
    if (!*end)
        return end;
    for (const char *space = end; space > text; space--) {
        if (*space == ' ')
            return space;
    }
    /* Even a line too narrow for one character must make headway. */
    if (end == text)
        pt_utf8_next(&end);
    return end;
}

void pt_terminal_add_wrapped(pt_text *out, const char *text, int indent, int width)
{
    for (;;) {
        const char *end = end_of_line(text, width - indent);
        add_until(out, text, end);
        pt_text_add_char(out, '\n');
        text = end + strspn(end, " ");
        if (!*text)
            return;
        pt_text_printf(out, "%*s", indent, "");
    }
}
