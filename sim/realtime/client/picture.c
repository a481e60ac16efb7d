#include "sim/realtime/client/picture.h"

#include "analysis/terminal.h"
#include "sim/realtime/client/keyboard.h"
#include "sim/render/render.h"

enum { FOOTER_ROWS = 2 };

/* Hearing. */

static void take_line(pt_picture *picture, pt_host_line *line, pt_error *error)
{
    bool is_welcomed = picture->seats.count > 0;
    if (line->type == PT_WIRE_ERROR) {
        pt_fail(error, "%s", *line->text ? line->text : "refused");
    } else if (line->type == PT_WIRE_BYE) {
        picture->has_ended = true;
        memcpy(picture->farewell, line->text, sizeof picture->farewell);
    } else if (is_welcomed == (line->type == PT_WIRE_WELCOME)) {
        pt_fail(error, "breaks the protocol: expected one welcome, and then frames");
    } else if (line->type == PT_WIRE_WELCOME) {
        picture->seats = line->seats;
        picture->keys = line->keys;
    } else {
        pt_host_line older = picture->frame;
        picture->frame = *line;
        *line = older;
        picture->is_stale = true;
    }
}

bool pt_picture_hear(pt_picture *picture, const char *bytes, size_t size, pt_error *error)
{
    picture->heard.limit = PT_MOST_HOST_LINE;
    pt_host_line line = {0};
    for (const char *end = bytes + size; bytes < end && !picture->has_ended && !pt_failed(error);) {
        if (pt_gather_line(&picture->heard, &bytes, end, error) &&
            pt_host_line_read(&picture->heard.line, &line, error))
            take_line(picture, &line, error);
        else if (pt_failed(error))
            pt_error_place(error, "breaks the protocol");
    }
    pt_scene_free(&line.scene);
    return !pt_failed(error);
}

/* Drawing. */

/* Of a line of the renderer's, whose only escapes are colours. */
static int columns_of(const char *line)
{
    pt_text plain = {0};
    while (*line) {
        size_t length = strcspn(line, "\033");
        pt_text_add_bytes(&plain, line, length);
        line += length;
        line += strcspn(line, "m");
        line += *line != '\0';
    }
    int columns = pt_terminal_width(pt_text_string(&plain));
    pt_text_free(&plain);
    return columns;
}

/* A row is written over and never cleared first, so nothing flickers. After a full one the cursor
 * is still on its last character, which clearing the rest would take. */
static void draw_row(pt_picture *picture, pt_screen_kind screen, int row, const char *line,
                     pt_text *out)
{
    pt_text *shown = &picture->shown[row];
    if (shown->length > 0 && strcmp(pt_text_string(shown), line) == 0)
        return;
    pt_text_clear(shown);
    pt_text_add_bytes(shown, line, strlen(line) + 1);
    pt_text_printf(out, "\033[%dH%s%s", row + 1, line,
                   columns_of(line) < screen.columns ? "\033[K" : "");
}

typedef struct {
    pt_text text;
    const char *lines[PT_MOST_SCREEN_ROWS];
    int columns, rows; /* of all the scene */
} rendering;

static void render(const pt_picture *picture, pt_screen_kind screen, rendering *out)
{
    pt_render_text(&picture->frame.scene, (pt_text_style){screen.columns, screen.color},
                   &out->text);
    pt_text_string(&out->text);
    char *line = out->text.failed ? NULL : out->text.bytes;
    for (char *end; line && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        out->columns = pt_max(out->columns, columns_of(line));
        if (out->rows < PT_MOST_SCREEN_ROWS)
            out->lines[out->rows] = line;
        out->rows++;
    }
}

/* The renderer narrows the cells of a grid that, with its outline, would be too wide. */
static bool is_squeezed(const pt_picture *picture, pt_screen_kind screen)
{
    const pt_scene *scene = &picture->frame.scene;
    for (int i = 0; i < scene->panel_count; i++) {
        const pt_panel *panel = &scene->panels[i];
        if (panel->layout == PT_GRID && panel->columns * panel->cell_width + 2 > screen.columns)
            return true;
    }
    return false;
}

static pt_screen_kind size_at(const pt_picture *picture, int columns)
{
    rendering trial = {0};
    render(picture, (pt_screen_kind){.columns = columns}, &trial);
    pt_text_free(&trial.text);
    return (pt_screen_kind){.columns = trial.columns, .rows = trial.rows + FOOTER_ROWS};
}

/* A panel may claim more columns than it draws in, so a width is tried before it is named. */
static void add_needs(const pt_picture *picture, pt_text *out)
{
    enum { STEP = 10 };
    pt_screen_kind at_ease = size_at(picture, PT_MOST_SCREEN_COLUMNS);
    int columns = (at_ease.columns + STEP - 1) / STEP * STEP;
    while (columns < PT_MOST_SCREEN_COLUMNS && size_at(picture, columns).rows > at_ease.rows)
        columns += STEP;
    pt_text_printf(out, "Does not fit: needs %dx%d. ", columns, at_ease.rows);
}

static void add_help(const pt_picture *picture, pt_text *out)
{
    pt_match_phase phase = picture->frame.phase;
    if (phase == PT_ENDED) {
        pt_text_add(out, "Play again? Enter: yes   q: quit");
    } else if (phase == PT_WAITING) {
        pt_text_add(out, "Enter: start now, with agents in the free seats   q: quit");
    } else if (picture->is_quitting) {
        pt_text_add(out, "Press q again to leave the match.");
    } else {
        pt_keyboard_add_help(&picture->seats, picture->keys, out);
        pt_text_add(out, phase == PT_PAUSED ? "   q: quit   Get ready!" : "   q: quit");
    }
}

static void draw_words(pt_picture *picture, pt_screen_kind screen, int row, const char *words,
                       pt_text *out)
{
    pt_text line = {0};
    pt_terminal_add_cell(&line, words, pt_min(pt_terminal_width(words), screen.columns));
    draw_row(picture, screen, row, pt_text_string(&line), out);
    pt_text_free(&line);
}

void pt_picture_draw(pt_picture *picture, pt_screen_kind screen, pt_text *out)
{
    screen.columns = pt_clamp(screen.columns, 1, PT_MOST_SCREEN_COLUMNS);
    screen.rows = pt_clamp(screen.rows, FOOTER_ROWS + 1, PT_MOST_SCREEN_ROWS);
    rendering scene = {0};
    render(picture, screen, &scene);
    picture->tallest = pt_max(picture->tallest, scene.rows);
    int footer = pt_min(picture->tallest + 1, screen.rows - FOOTER_ROWS);
    for (int row = 0; row < footer; row++)
        draw_row(picture, screen, row, row < scene.rows ? scene.lines[row] : "", out);

    pt_text help = {0};
    if (scene.rows > footer || scene.columns > screen.columns || is_squeezed(picture, screen))
        add_needs(picture, &help);
    add_help(picture, &help);
    draw_words(picture, screen, footer, picture->frame.text, out);
    draw_words(picture, screen, footer + 1, pt_text_string(&help), out);
    out->failed |= scene.text.failed || help.failed;
    picture->is_stale = false;
    pt_text_free(&help);
    pt_text_free(&scene.text);
}

void pt_picture_forget_screen(pt_picture *picture)
{
    for (int row = 0; row < PT_MOST_SCREEN_ROWS; row++)
        pt_text_free(&picture->shown[row]);
    picture->tallest = 0;
    picture->is_stale = true;
}

void pt_picture_free(pt_picture *picture)
{
    pt_picture_forget_screen(picture);
    pt_text_free(&picture->heard.line);
    pt_scene_free(&picture->frame.scene);
}
