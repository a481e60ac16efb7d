/* Items on one line of text, as rows and tables have them. */
#include "sim/render/text/parts.h"

#include <stdio.h>

enum { BAR_LENGTH = 10, MOST_BACKS = 6, NO_LIMIT = 1 << 20 };

pt_look pt_look_of_words(pt_colour colour)
{
    return (pt_look){.ink = (uint8_t)pt_paint_of(colour)->bare_code};
}

pt_look pt_look_of_patch(pt_colour colour)
{
    return (pt_look){.ground = (uint8_t)pt_paint_of(colour)->code};
}

const char *pt_piece_mark(const pt_pen *pen, pt_colour colour)
{
    return pen->color ? "●" : pt_paint_of(colour)->piece;
}

/* What is left of a line. */
typedef struct {
    pt_pen *pen;
    int x, y, end;
} cursor;

static void write(cursor *at, const char *text, pt_look look)
{
    at->x += pt_pen_write(at->pen, at->x, at->y, at->end - at->x, text, look);
}

static void write_number(cursor *at, const char *prefix, int number, pt_look look)
{
    char text[32];
    snprintf(text, sizeof text, "%s%d", prefix, number);
    write(at, text, look);
}

/* With colour, a patch of it stands in for the brackets. */
static void write_enclosed(cursor *at, const char *brackets, const char *text, pt_look look)
{
    char side[] = {at->pen->color ? ' ' : brackets[0], '\0'};
    write(at, side, look);
    at->end--;
    write(at, text, look);
    at->end++;
    side[0] = at->pen->color ? ' ' : brackets[1];
    write(at, side, look);
}

static void write_name(cursor *at, const pt_scene_item *item)
{
    write(at, item->label, (pt_look){.bold = item->marked});
    write(at, *item->label ? " " : "", (pt_look){0});
}

static void write_backs(cursor *at, const pt_scene_item *item)
{
    pt_look look = pt_look_of_words(item->colour ? item->colour : PT_BLUE);
    write_name(at, item);
    if (item->count == 0)
        write(at, "[ ]", (pt_look){.faint = true});
    for (int i = 0; i < (item->count > MOST_BACKS ? 1 : item->count); i++)
        write(at, "[▒]", look);
    if (item->count > MOST_BACKS)
        write_number(at, "×", item->count, (pt_look){0});
}

static void write_bar(cursor *at, const pt_scene_item *item)
{
    write_name(at, item);
    int length = item->limit > 1 && item->limit < BAR_LENGTH ? item->limit : BAR_LENGTH;
    int filled = pt_bar_filled(item, length);
    pt_look full = pt_look_of_words(item->colour ? item->colour : PT_GREEN);
    for (int i = 0; i < length; i++)
        write(at, i < filled ? "█" : "░", i < filled ? full : (pt_look){.faint = true});
    write_number(at, " ", item->count, (pt_look){0});
    write_number(at, "/", item->limit, (pt_look){.faint = true});
}

static void write_die(cursor *at, const pt_scene_item *item)
{
    char face[16];
    snprintf(face, sizeof face, "%d", item->count);
    write_name(at, item);
    write_enclosed(at, "[]", face, pt_look_of_patch(item->colour ? item->colour : PT_WHITE));
}

static void write_piece(cursor *at, const pt_scene_item *item)
{
    if (*item->label) {
        write_enclosed(at, "()", item->label, pt_look_of_patch(item->colour));
    } else if (item->shape == PT_SQUARE && at->pen->color) {
        write(at, "  ", pt_look_of_patch(item->colour));
    } else {
        pt_look look = pt_look_of_words(item->colour);
        write(at,
              look.ink ? pt_piece_mark(at->pen, item->colour) : pt_paint_of(item->colour)->piece,
              look);
    }
}

static void write_shape(cursor *at, const pt_scene_item *item)
{
    pt_look look = pt_look_of_words(item->colour);
    look.bold = item->marked;
    if (item->shape == PT_CARD) {
        look = pt_look_of_patch(PT_WHITE);
        look.ink = (uint8_t)pt_paint_of(item->colour)->ink_code;
        write_enclosed(at, "[]", item->label, look);
    } else if (item->shape == PT_BACK) {
        write_backs(at, item);
    } else if (item->shape == PT_BAR) {
        write_bar(at, item);
    } else if (item->shape == PT_DIE) {
        write_die(at, item);
    } else if (item->shape == PT_LABEL || item->shape == PT_FIGURE) {
        write(at, item->label, look);
    } else {
        write_piece(at, item);
    }
}

int pt_draw_inline(pt_pen *pen, int x, int y, int room, const pt_scene_item *item)
{
    cursor at = {pen, x, y, x + room};
    if (item->marked)
        write(&at, "»", (pt_look){.bold = true});
    write_shape(&at, item);
    if (*item->note && item->shape != PT_CARD) {
        write(&at, at.x > x ? " " : "", (pt_look){0});
        write(&at, item->note, (pt_look){.faint = true});
    }
    return at.x - x;
}

int pt_inline_columns(const pt_pen *pen, const pt_scene_item *item)
{
    return pt_draw_inline(&(pt_pen){.color = pen->color}, 0, 0, NO_LIMIT, item);
}
