#include "sim/render/svg/marks.h"

#include "analysis/export/html.h"
#include "engine/names.h"

enum { SMALLEST_FONT = 9 };

void pt_svg_escape(pt_text *out, const char *text)
{
    size_t start = out->length;
    pt_html_add(out, text);
    /* XML forbids U+FFFE and U+FFFF, so they become U+FFFD. */
    for (size_t i = start; i + 2 < out->length; i++) {
        const char *at = out->bytes + i;
        if (at[0] == '\xef' && at[1] == '\xbf' && (at[2] == '\xbe' || at[2] == '\xbf'))
            out->bytes[i + 2] = '\xbd';
    }
}

static void end_shape(pt_text *out, pt_brush brush)
{
    pt_text_printf(out, " fill=\"%s\"", brush.fill ? brush.fill : "none");
    if (brush.stroke)
        pt_text_printf(out, " stroke=\"%s\"", brush.stroke);
    if (brush.stroke && brush.stroke_width > 1)
        pt_text_printf(out, " stroke-width=\"%d\"", brush.stroke_width);
    pt_text_add(out, "/>");
}

void pt_svg_box(pt_text *out, pt_box box, pt_brush brush)
{
    pt_text_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", box.x, box.y,
                   pt_max(box.width, 0), pt_max(box.height, 0));
    if (brush.radius)
        pt_text_printf(out, " rx=\"%d\"", brush.radius);
    else if (!brush.stroke)
        pt_text_add(out, " shape-rendering=\"crispEdges\"");
    end_shape(out, brush);
}

void pt_svg_circle(pt_text *out, int x, int y, int radius, pt_brush brush)
{
    pt_text_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"", x, y, pt_max(radius, 1));
    end_shape(out, brush);
}

/* Widths are in hundredths of the font's size. */
static const uint8_t plain_widths[] = {
    31, 31, 61, 61, 61, 92, 61, 31, 41, 41, 61, 61, 31, 41, 31, 41, /* space to slash */
    61, 61, 61, 61, 61, 61, 61, 61, 61, 61, 31, 31, 61, 61, 61, 61, /* 0 to ? */
    92, 70, 70, 70, 70, 70, 70, 70, 70, 31, 70, 70, 70, 92, 70, 70, /* @ to O */
    70, 70, 70, 70, 70, 70, 70, 92, 70, 70, 70, 41, 61, 41, 61, 61, /* P to _ */
    61, 61, 61, 61, 61, 61, 41, 61, 61, 31, 31, 61, 31, 92, 61, 61, /* ` to o */
    61, 61, 41, 61, 41, 61, 61, 92, 61, 61, 61, 61, 31, 61, 61,     /* p to ~ */
};

static int unusual_width(uint32_t character)
{
    if (pt_is_control(character))
        return character < 0x80 || character == PT_BAD_UTF8 ? 240 : 360;
    return (int[]){0, character < 0x2000 ? 68 : 88, 105}[pt_character_columns(character)];
}

/* Moves past a character, and returns its width. */
static inline int advance(const char **cursor)
{
    unsigned place = (unsigned char)**cursor - (unsigned)' ';
    if (PT_UNLIKELY(place >= sizeof plain_widths)) {
        const char *next = *cursor;
        int width = unusual_width(pt_utf8_next(&next));
        *cursor = next;
        return width;
    }
    ++*cursor;
    return plain_widths[place];
}

static int scale_of(pt_font font)
{
    return font.size * (font.bold ? 110 : 100);
}

static int64_t in_pixels(int64_t hundredths, pt_font font)
{
    return (hundredths * scale_of(font) + 9999) / 10000;
}

/* The end of the longest start of `text` that fits, going no further than `end`. */
static const char *fitting(const char *text, const char *end, pt_font font, int room, int *width)
{
    int64_t taken = 0;
    while (text < end) {
        const char *next = text;
        int64_t longer = taken + advance(&next);
        if (longer * scale_of(font) > (int64_t)room * 10000)
            break;
        taken = longer;
        text = next;
    }
    *width = (int)in_pixels(taken, font);
    return text;
}

int pt_svg_width(const char *text, pt_font font)
{
    enum { WIDEST = 1 << 20 };
    int64_t taken = 0;
    while (*text)
        taken += advance(&text);
    int64_t width = in_pixels(taken, font);
    return width < WIDEST ? (int)width : WIDEST;
}

static void add_line(pt_text *out, pt_box box, const char *text, const char *end, pt_font font)
{
    int width = 0;
    bool is_cut = fitting(text, end, font, box.width, &width) < end;
    if (is_cut)
        end = fitting(text, end, font, box.width - font.size, &width);
    pt_text line = {0};
    pt_text_add_bytes(&line, text, (size_t)(end - text));
    pt_text_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"",
                   box.x + (font.centred ? box.width / 2 : 0),
                   box.y + (box.height * 50 + font.size * 36) / 100, font.size);
    if (font.colour)
        pt_text_printf(out, " fill=\"%s\"", font.colour);
    pt_text_printf(out, "%s%s>", font.bold ? " font-weight=\"600\"" : "",
                   font.centred ? " text-anchor=\"middle\"" : "");
    pt_svg_escape(out, pt_text_string(&line));
    pt_text_add(out, is_cut ? "…</text>" : "</text>");
    out->failed |= line.failed;
    pt_text_free(&line);
}

void pt_svg_words(pt_text *out, pt_box box, const char *text, pt_font font)
{
    int least = pt_min(font.size, pt_max(SMALLEST_FONT, font.size / 2));
    while (font.size > least && pt_svg_width(text, font) > box.width)
        font.size--;
    if (*text)
        add_line(out, box, text, text + strlen(text), font);
}

/* Where the line that begins at `text` ends: at a newline, at a space, or within a long word. */
static const char *end_of_line(const char *text, pt_font font, int room)
{
    int width = 0;
    const char *last = text + strcspn(text, "\n");
    const char *end = fitting(text, last, font, room, &width);
    for (const char *space = end; end < last && space > text; space--) {
        if (*space == ' ')
            return space;
    }
    if (end == text && end < last)
        pt_utf8_next(&end);
    return end;
}

pt_box pt_svg_paragraph(pt_text *out, pt_box box, const char *text, pt_font font)
{
    pt_box taken = {box.x, box.y, 0, 0};
    pt_box line = {box.x, box.y, box.width, pt_svg_line_height(font)};
    while (*text && taken.height + line.height <= box.height) {
        bool is_last = taken.height + 2 * line.height > box.height;
        const char *end = is_last ? text + strcspn(text, "\n") : end_of_line(text, font, box.width);
        int width = 0;
        fitting(text, end, font, box.width, &width);
        if (out && end > text)
            add_line(out, line, text, end, font);
        taken.width = pt_max(taken.width, width);
        taken.height += line.height;
        line.y += line.height;
        text = end + (*end == '\n' ? 1 : strspn(end, " "));
    }
    return taken;
}
