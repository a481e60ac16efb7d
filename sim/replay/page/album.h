/* An album holds many texts that are much alike, such as a board at each step, in little room.
 * web/replay/album.js reads it.
 *
 * - A form is a line with its numbers taken out, and a line break in the place of each.
 * - A line is a row: its form, and how its numbers differ from those of that form's last line.
 * - A drawing is a list of lines, told as runs from an earlier drawing and the lines between them.
 *
 * Each distinct one of the three is stored once, and numbered from 0. In a form, <, > and " change
 * places with {, } and `, which a page's JSON need not escape. */
#ifndef PT_SIM_REPLAY_PAGE_ALBUM_H
#define PT_SIM_REPLAY_PAGE_ALBUM_H

#include "engine/known.h"
#include "engine/text.h"

/* Start from {0}, and free it. */
typedef struct {
    pt_text list; /* the numbers of the lines of the drawing in hand, to which a caller may add */

    /* The rest is private. */
    pt_known known_forms, known_lines, known_drawings;
    pt_text forms;                /* each ends in a zero */
    pt_text form_starts, numbers; /* the numbers of each form's last line, and where they start */
    pt_text lines, drawings;      /* as the page has them */
    int drawing_count;
    pt_text places;    /* by line: where it may be in the drawing that is being followed */
    pt_text form, row; /* scratch */
} pt_album;

/* The last drawing of one thing, which its next is told from. Start from {0}, and free `lines`. */
typedef struct {
    int drawing;
    pt_text lines;
} pt_album_track;

/* Returns its number. It is UTF-8 with no line break or zero, and is followed by one of those. */
int pt_album_add_line(pt_album *album, const char *line, size_t length);

/* Adds lines to the drawing in hand; and ends that, and returns its number. */
void pt_album_draw(pt_album *album, const char *text);
int pt_album_end_drawing(pt_album *album, pt_album_track *track);

/* About how many bytes it will take in a page. */
size_t pt_album_size(const pt_album *album);

/* Appends {"forms", "lines", "drawings"} for a page, which fails if memory ran out at any time. */
void pt_album_write(pt_album *album, pt_text *out);

void pt_album_free(pt_album *album);

#endif
