#include "sim/render/text/canvas.h"

#include "analysis/terminal.h"
#include "engine/names.h"
#include "sim/render/palette.h"

#include <stdlib.h>

pt_spot *pt_pen_spot(pt_pen *pen, int x, int y)
{
    pen->used_width = pt_max(pen->used_width, x + 1);
    pen->used_height = pt_max(pen->used_height, y + 1);
    if (!pen->spots || x < 0 || y < 0 || x >= pen->area.width || y >= pen->area.height)
        return NULL;
    return &pen->spots[(size_t)(pen->area.y + y) * (size_t)pen->stride + (size_t)(pen->area.x + x)];
}

/* Half of a wide character cannot stay, so the other half goes with it. */
static pt_spot *clear(pt_pen *pen, int x, int y, pt_look look)
{
    pt_spot *spot = pt_pen_spot(pen, x, y);
    if (!spot)
        return NULL;
    if (spot->covered)
        spot[-1].bytes[0] = '\0';
    if (x + 1 < pen->area.width)
        spot[1].covered = false;
    look.ground = look.ground ? look.ground : spot->look.ground;
    *spot = (pt_spot){.look = look};
    return spot;
}

static void add_bytes(pt_spot *spot, const char *from, const char *to)
{
    size_t length = spot ? strlen(spot->bytes) : 0;
    size_t added = (size_t)(to - from);
    if (spot && length + added < sizeof spot->bytes) {
        memcpy(spot->bytes + length, from, added);
        spot->bytes[length + added] = '\0';
    }
}

/* `text` has no control characters, and fits. */
static int put(pt_pen *pen, int x, int y, const char *text, pt_look look)
{
    int taken = 0;
    pt_spot *spot = NULL;
    while (*text) {
        const char *start = text;
        int columns = pt_character_columns(pt_utf8_next(&text));
        if (columns > 0)
            spot = clear(pen, x + taken, y, look);
        pt_spot *second = columns == 2 ? clear(pen, x + taken + 1, y, look) : NULL;
        if (second && spot)
            second->covered = true;
        else if (columns == 2)
            spot = NULL;
        add_bytes(spot, start, text);
        taken += columns;
    }
    return taken;
}

/* The columns of text that needs no escape, or else -1. */
static int plain_columns(const char *text)
{
    int columns = 0;
    while (*text) {
        uint32_t character = pt_utf8_next(&text);
        if (pt_is_control(character))
            return -1;
        columns += pt_character_columns(character);
    }
    return columns;
}

int pt_columns(const char *text)
{
    int columns = plain_columns(text);
    return columns < 0 ? pt_terminal_width(text) : columns;
}

int pt_pen_write(pt_pen *pen, int x, int y, int room, const char *text, pt_look look)
{
    int columns = plain_columns(text);
    if (columns >= 0 && columns <= room)
        return put(pen, x, y, text, look);
    pt_text shown = {0};
    pt_terminal_add_cell(&shown, text, pt_min(room, pt_columns(text)));
    int taken = put(pen, x, y, pt_text_string(&shown), look);
    pen->failed |= shown.failed;
    pt_text_free(&shown);
    return taken;
}

void pt_pen_centre(pt_pen *pen, pt_box box, const char *text, pt_look look)
{
    int spare = pt_max(box.width - pt_columns(text), 0);
    pt_pen_write(pen, box.x + spare / 2, box.y + (box.height - 1) / 2, box.width, text, look);
}

static void break_into_lines(const char *text, int width, pt_text *out)
{
    pt_text paragraph = {0};
    do {
        size_t length = strcspn(text, "\n");
        pt_text_clear(&paragraph);
        pt_text_add_bytes(&paragraph, text, length);
        pt_terminal_add_wrapped(out, pt_text_string(&paragraph), 0, width);
        text += length + (text[length] == '\n');
    } while (*text);
    out->failed |= paragraph.failed;
    pt_text_free(&paragraph);
}

int pt_pen_wrap(pt_pen *pen, pt_box box, const char *text, pt_look look)
{
    pt_text lines = {0};
    break_into_lines(text, box.width, &lines);
    pt_text_string(&lines);
    pen->failed |= lines.failed;
    int count = 0;
    for (char *line = lines.bytes; !lines.failed && *line && count < box.height; count++) {
        char *end = strchr(line, '\n');
        bool is_cut = count + 1 == box.height && end[1];
        *end = is_cut ? ' ' : '\0';
        if (is_cut)
            *strchr(line, '\n') = '\0';
        pt_pen_write(pen, box.x, box.y + count, box.width, line, look);
        line = end + 1;
    }
    pt_text_free(&lines);
    return count;
}

void pt_pen_fill(pt_pen *pen, pt_box box, const char *texture, pt_look look)
{
    int step = pt_max(pt_columns(texture), 1);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = 0; x < box.width; x += step) {
            bool fits = x + step <= box.width;
            pt_pen_write(pen, box.x + x, y, box.width - x, fits ? texture : " ", look);
        }
    }
}

static void join(pt_pen *pen, int x, int y, int ways, bool heavy, pt_look look)
{
    static const char *const lines[2][16] = {
        {" ", "│", "─", "└", "│", "│", "┌", "├", "─", "┘", "─", "┴", "┐", "┤", "┬", "┼"},
        {" ", "║", "═", "╚", "║", "║", "╔", "╠", "═", "╝", "═", "╩", "╗", "╣", "╦", "╬"},
    };
    enum { HEAVY = 16 };
    pt_spot *spot = pt_pen_spot(pen, x, y);
    if (!spot)
        return;
    if ((spot->joins >= HEAVY) == heavy)
        ways |= spot->joins % HEAVY;
    put(pen, x, y, lines[heavy][ways], look);
    spot->joins = (uint8_t)(ways + (heavy ? HEAVY : 0));
}

void pt_pen_rule(pt_pen *pen, pt_box from_and_span, bool heavy, pt_look look)
{
    pt_box line = from_and_span;
    bool across = line.height == 0;
    int length = abs(across ? line.width : line.height);
    int x = pt_min(line.x, line.x + line.width);
    int y = pt_min(line.y, line.y + line.height);
    for (int i = 0; i <= length; i++) {
        int back = i > 0 ? (across ? PT_LEFT : PT_UP) : 0;
        int on = i < length ? (across ? PT_RIGHT : PT_DOWN) : 0;
        join(pen, across ? x + i : x, across ? y : y + i, back | on, heavy, look);
    }
}

void pt_pen_outline(pt_pen *pen, pt_box box, bool heavy, pt_look look)
{
    int right = box.width - 1;
    int down = box.height - 1;
    pt_pen_rule(pen, (pt_box){box.x, box.y, right, 0}, heavy, look);
    pt_pen_rule(pen, (pt_box){box.x, box.y + down, right, 0}, heavy, look);
    pt_pen_rule(pen, (pt_box){box.x, box.y, 0, down}, heavy, look);
    pt_pen_rule(pen, (pt_box){box.x + right, box.y, 0, down}, heavy, look);
}

static bool is_blank(const pt_spot *spot)
{
    return !spot->covered && (!spot->bytes[0] || strcmp(spot->bytes, " ") == 0);
}

static void change_look(pt_look *current, const pt_spot *spot, pt_text *out)
{
    pt_look look = spot->look;
    bool only_ground_shows = is_blank(spot) && !look.underlined && !current->underlined;
    if (only_ground_shows && look.ground == current->ground)
        return;
    if (look.ground && !look.ink)
        look.ink = (uint8_t)pt_paint_of(pt_is_dark_code(look.ground) ? PT_WHITE : PT_BLACK)->code;
    if (look.ink == current->ink && look.ground == current->ground && look.bold == current->bold &&
        look.faint == current->faint && look.underlined == current->underlined)
        return;
    pt_text_printf(out, "\x1b[0%s%s%s", look.bold ? ";1" : "", look.faint ? ";2" : "",
                   look.underlined ? ";4" : "");
    if (look.ink)
        pt_text_printf(out, ";38;5;%d", look.ink);
    if (look.ground)
        pt_text_printf(out, ";48;5;%d", look.ground);
    pt_text_add_char(out, 'm');
    *current = look;
}

void pt_pen_print(const pt_pen *pen, pt_text *out)
{
    for (int y = 0; y < pen->area.height; y++) {
        const pt_spot *line = &pen->spots[(size_t)y * (size_t)pen->stride];
        int end = pen->area.width;
        while (end > 0 && is_blank(&line[end - 1]) && !(pen->color && line[end - 1].look.ground))
            end--;
        pt_look look = {0};
        for (int x = 0; x < end; x++) {
            if (line[x].covered)
                continue;
            if (pen->color)
                change_look(&look, &line[x], out);
            pt_text_add(out, line[x].bytes[0] ? line[x].bytes : " ");
        }
        change_look(&look, &(pt_spot){.bytes = "."}, out);
        pt_text_add_char(out, '\n');
    }
}
