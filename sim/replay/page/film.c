#include "sim/replay/page/film.h"

#include "analysis/export/html.h"
#include "analysis/json_build.h"
#include "analysis/terminal.h"
#include "engine/scene_memory.h"
#include "engine/script/script.h"
#include "engine/view.h"
#include "sim/cli/match_flags.h"
#include "sim/live/report.h"
#include "sim/log/write.h"
#include "sim/render/palette.h"
#include "sim/replay/page/camera.h"
#include "sim/replay/page/numbers.h"

#include <inttypes.h>
#include <stdlib.h>

enum { STANDING_SCALE = 1000 };

/* A step's row has these, and then each seat's name and standing. */
enum { ROUND, TURN, MOVER, FIRST_SEAT, STEP_COLUMNS = FIRST_SEAT + 2 * PT_MAX_SEATS };

typedef struct {
    pt_table *table;
    pt_film_budget *budget;
    pt_error *error;
    pt_chronicle chronicle;
    pt_scene whole, own; /* with all shown, and as one seat has it */
    pt_scene_memory memory;
    pt_studio studio;
    pt_camera cameras[1 + PT_MAX_SEATS]; /* with all shown, and then by seat */
    pt_text steps, name, shown;
    int last_step[STEP_COLUMNS];
    pt_known names; /* the album's line for each seat, by what the story calls it */
} film;

static int seats_of(const film *self)
{
    return self->table->match->rules->seats;
}

static void check_budget(const film *self)
{
    size_t size = pt_album_size(&self->studio.easel.album) + self->steps.length;
    size += self->chronicle.texts.length;
    for (int view = 0; view <= seats_of(self); view++)
        size += self->cameras[view].pictures.length;
    if (size <= self->budget->most_bytes && self->studio.easel.work <= self->budget->most_work)
        return;
    self->budget->was_passed = true;
    pt_fail(self->error, "the page is too large by step %" PRIu64, self->table->result.steps);
}

/* Returns its line in the album. */
static int add_words(film *self, const char *words)
{
    pt_text_clear(&self->shown);
    pt_terminal_add(&self->shown, words);
    return pt_album_add_line(&self->studio.easel.album, pt_text_string(&self->shown),
                             self->shown.length);
}

static int name_line(film *self, int seat)
{
    uint64_t key =
        (uint64_t)pt_chronicle_seat_name(&self->chronicle, seat) * PT_MAX_SEATS + (uint64_t)seat;
    int line = pt_known_find(&self->names, key);
    if (line >= 0)
        return line;
    pt_text_clear(&self->name);
    pt_chronicle_add_seat(&self->chronicle, self->table->match->rules, seat, &self->name);
    line = add_words(self, pt_text_string(&self->name));
    pt_known_add(&self->names, key, line);
    return line;
}

static void add_step(film *self, bool has_ended)
{
    const pt_table *table = self->table;
    double standings[PT_MAX_SEATS];
    pt_evaluate(table->context, table->state, standings);
    /* The position knows nothing of a forfeit. */
    const pt_outcome *outcome = &table->result.outcome;
    for (int seat = 0; has_ended && pt_is_forfeit(outcome->end) && seat < seats_of(self); seat++)
        standings[seat] = (double)outcome->wins[seat] / PT_WIN;
    int row[STEP_COLUMNS] = {
        [ROUND] = pt_max(pt_round(table->state), 0),
        [TURN] = pt_max(pt_turn(table->state), 0),
        [MOVER] = has_ended ? 0 : pt_who(table->state) + 1,
    };
    for (int seat = 0; seat < seats_of(self); seat++) {
        double standing = standings[seat] > 0 ? fmin(standings[seat], 1) : 0;
        row[FIRST_SEAT + 2 * seat] = name_line(self, seat);
        row[FIRST_SEAT + 2 * seat + 1] = (int)round(standing * STANDING_SCALE);
    }
    pt_row_add(&self->steps, self->last_step, row, FIRST_SEAT + 2 * seats_of(self));
}

/* Takes the position that the table is in. */
static void shoot(film *self, bool has_ended)
{
    const pt_table *table = self->table;
    pt_chronicle_end_step(&self->chronicle, table);
    if (!pt_view_next(table->context, table->state, PT_ALL_SHOWN, &self->memory, &self->whole,
                      self->error))
        return;
    pt_camera_shoot_whole(&self->cameras[0], &self->studio, &self->whole);
    for (int seat = 0; seat < seats_of(self); seat++) {
        if (!pt_view_next(table->context, table->state, seat, &self->memory, &self->own,
                          self->error))
            return;
        pt_camera_shoot_own(&self->cameras[1 + seat], &self->studio, &self->own);
    }
    if (pt_studio_failed(&self->studio))
        pt_fail_memory(self->error);
    add_step(self, has_ended);
    check_budget(self);
}

static void note_action(void *user, const pt_table *table, pt_action action, int options)
{
    film *self = user;
    if (pt_failed(self->error))
        return;
    shoot(self, false);
    pt_chronicle_add_action(&self->chronicle, table, action, options > 1);
}

static void note_event(void *user, const pt_event *event)
{
    film *self = user;
    if (!pt_failed(self->error))
        pt_chronicle_add_event(&self->chronicle, self->table, event);
}

/* A row for each line: its step, its kind, a bit for each view that shows it, and its text. */
static void write_story(film *self, pt_text *out)
{
    const pt_chronicle *chronicle = &self->chronicle;
    pt_text rows = {0};
    int last[4] = {0};
    for (size_t i = 0; i < pt_chronicle_size(chronicle); i++) {
        const pt_chronicle_line *line = NULL;
        int views = 0;
        for (int view = 0; view <= seats_of(self); view++) {
            const pt_chronicle_line *read =
                pt_chronicle_read(chronicle, i, view == 0 ? PT_ALL_SHOWN : view - 1);
            line = read ? read : line;
            views |= (read != NULL) << view;
        }
        if (!line)
            continue;
        int words = add_words(self, pt_chronicle_text(chronicle, line));
        pt_row_add(&rows, last, (int[]){(int)line->step, (int)line->kind, views, words}, 4);
    }
    out->failed |= self->name.failed || self->shown.failed || pt_chronicle_failed(chronicle);
    pt_rows_write(out, &rows);
    pt_text_free(&rows);
}

static json_t *seats_json(const film *self)
{
    const pt_match *match = self->table->match;
    json_t *seats = json_array();
    for (int seat = 0; seat < seats_of(self); seat++) {
        const char *agent = match->lineup.specs[self->table->result.agents[seat]];
        pt_json_append(&seats, json_pack("{so ss}", "agent", pt_argument_json(agent), "colour",
                                         pt_paint_of(pt_seat_colour(seat))->fill));
    }
    return seats;
}

/* Views that are alike all through are stored once: the later is the number of the earlier. */
static void write_views(film *self, pt_text *out)
{
    pt_write_list(out, "views");
    for (int view = 0; view <= seats_of(self); view++) {
        const char *rows = pt_text_string(&self->cameras[view].pictures);
        int same = 0;
        while (strcmp(pt_text_string(&self->cameras[same].pictures), rows) != 0)
            same++;
        pt_write_item(out);
        if (same < view)
            pt_write_int(out, same);
        else
            pt_rows_write(out, &self->cameras[view].pictures);
    }
    pt_text_add_char(out, ']');
}

static json_t *ending_json(const film *self, bool has_ended)
{
    pt_text text = {0};
    if (has_ended)
        pt_add_result(self->table, &self->chronicle, &text);
    else
        pt_text_add(&text, "The game goes on from here.");
    json_t *json = text.failed ? NULL : pt_argument_json(pt_text_string(&text));
    pt_text_free(&text);
    return json;
}

/* Takes over the value. */
static void write_field(pt_text *out, const char *key, json_t *value)
{
    pt_write_key(out, key);
    pt_html_add_json(out, value);
    json_decref(value);
}

/* Most of it is rows, which would take far longer as part of a tree. */
static void write_film(film *self, bool has_ended, pt_text *out)
{
    pt_text_add_char(out, '{');
    pt_write_int_field(out, "width", self->studio.largest.width);
    pt_write_int_field(out, "height", self->studio.largest.height);
    write_field(out, "has_standings", json_boolean(self->table->match->rules->game->evaluate));
    write_field(out, "seats", seats_json(self));
    write_field(out, "ending", ending_json(self, has_ended));
    pt_write_key(out, "steps");
    pt_rows_write(out, &self->steps);
    pt_write_key(out, "story");
    write_story(self, out);
    write_views(self, out);
    pt_write_key(out, "album");
    pt_album_write(&self->studio.easel.album, out);
    pt_text_add_char(out, '}');
    if (out->failed)
        pt_fail_memory(self->error);
}

static void destroy(film *self)
{
    for (int view = 0; view < PT_COUNT(self->cameras); view++)
        pt_camera_free(&self->cameras[view]);
    pt_studio_free(&self->studio);
    pt_scene_free(&self->whole);
    pt_scene_free(&self->own);
    pt_scene_memory_free(&self->memory);
    pt_known_free(&self->names);
    pt_chronicle_free(&self->chronicle);
    pt_text_free(&self->steps);
    pt_text_free(&self->name);
    pt_text_free(&self->shown);
    free(self);
}

bool pt_film(pt_excerpt *excerpt, pt_film_budget *budget, pt_text *out, pt_error *error)
{
    film *self = calloc(1, sizeof *self);
    if (!self)
        return pt_fail_memory(error);
    pt_table *table = excerpt->table;
    self->table = table;
    self->budget = budget;
    self->error = error;
    table->watcher = &(pt_watcher){.action = note_action, .event = note_event, .user = self};
    pt_excerpt_play(excerpt);
    table->watcher = NULL;
    if (!pt_failed(error))
        shoot(self, excerpt->ended);
    const char *failure = pt_script_failure(table->context);
    if (failure)
        pt_fail_as(error, PT_CHECK_FAILED, "the script failed: %s", failure);
    if (!pt_failed(error))
        write_film(self, excerpt->ended, out);
    destroy(self);
    return !pt_failed(error);
}
