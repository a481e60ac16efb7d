#include "sim/live/show.h"

#include "analysis/json_build.h"
#include "analysis/terminal.h"
#include "engine/view.h"
#include "sim/cli/console.h"
#include "sim/live/report.h"
#include "sim/live/typed.h"
#include "sim/render/render.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { VIEW_FORMAT = 1, USUAL_WIDTH = 100, LEAST_WIDTH = 20 };

static const char bold[] = "\033[1m";
static const char cyan[] = "\033[36m";

int pt_live_usual_seat(const pt_live *live)
{
    if (pt_live_is_person(live, pt_live_mover(live)))
        return pt_live_mover(live);
    return live->people ? pt_lowest_bit(live->people) : PT_ALL_SHOWN;
}

static bool may_act(const pt_live *live, int seat)
{
    return pt_live_is_person(live, seat) && seat == pt_live_mover(live);
}

/* JSON. */

static json_t *seat_json(int seat)
{
    return seat < 0 ? json_null() : json_integer(seat + 1);
}

static json_t *agents_json(const pt_live *live)
{
    json_t *agents = json_array();
    for (int seat = 0; seat < live->match.rules->seats; seat++) {
        const char *spec = live->match.lineup.specs[live->table->result.agents[seat]];
        pt_json_append(&agents, pt_argument_json(spec));
    }
    return agents;
}

json_t *pt_live_show_json(const pt_live *live, int seat, pt_error *error)
{
    const pt_table *table = live->table;
    pt_scene scene = {0};
    json_t *shown = NULL;
    if (pt_view(table->context, table->state, seat, &scene, error)) {
        json_t *actions = may_act(live, seat)
                              ? pt_view_actions_json(table->context, table->state, &scene, error)
                              : json_array();
        shown = json_pack("{si ss so so so so so so so so}", "format", VIEW_FORMAT, "game",
                          live->match.rules->game->name, "agents", agents_json(live), "step",
                          pt_json_whole(pt_live_steps(live)), "seat", seat_json(seat), "to_act",
                          seat_json(pt_live_mover(live)), "report",
                          pt_live_report_json(live, seat, pt_live_report_start(live, seat)),
                          "scene", pt_scene_json(&scene), "actions", actions, "result",
                          live->options > 0 ? json_null() : pt_live_result_json(live));
    }
    pt_scene_free(&scene);
    if (!shown)
        pt_fail_memory(error);
    return shown;
}

/* Text. */

pt_screen pt_screen_for_output(void)
{
    struct winsize size = {0};
    bool has_size = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return (pt_screen){.width = has_size ? pt_max(size.ws_col, LEAST_WIDTH) : USUAL_WIDTH,
                       .height = size.ws_row,
                       .color = pt_wants_color()};
}

/* `style` may be NULL. */
static void add_line(pt_screen *screen, const char *margin, const char *text, const char *style)
{
    pt_text *out = &screen->text;
    bool styled = style && screen->color;
    pt_text_printf(out, "%s%s", styled ? style : "", margin);
    pt_terminal_add_wrapped(out, text, (int)strlen(margin), screen->width);
    if (styled && !out->failed) {
        out->length--; /* the line's end */
        pt_text_add(out, "\033[0m\n");
    }
}

void pt_screen_say(pt_screen *screen, const char *format, ...)
{
    pt_text text = {0};
    va_list arguments;
    va_start(arguments, format);
    pt_text_vprintf(&text, format, arguments);
    va_end(arguments);
    char *line = text.failed ? NULL : strdup(pt_text_string(&text));
    screen->text.failed |= !line;
    char *rest = NULL;
    for (char *part = line ? strtok_r(line, "\n", &rest) : NULL; part;
         part = strtok_r(NULL, "\n", &rest))
        add_line(screen, "", part, NULL);
    free(line);
    pt_text_free(&text);
}

static bool is_in_prose(const pt_scene *scene, const char *text)
{
    for (int i = 0; i < scene->item_count; i++) {
        const pt_scene_item *item = &scene->items[i];
        if (scene->panels[item->panel].layout == PT_PROSE && strcmp(item->label, text) == 0)
            return true;
    }
    return false;
}

/* What the last step has told is left out if `scene` says it too, as it may a room's text. */
static void add_report(pt_screen *screen, const pt_live *live, int seat, size_t start,
                       const pt_scene *scene)
{
    const pt_chronicle *chronicle = &live->chronicle;
    bool any = false;
    for (size_t i = start; i < pt_chronicle_size(chronicle); i++) {
        const pt_chronicle_line *line = pt_chronicle_read(chronicle, i, seat);
        if (!line)
            continue;
        const char *text = pt_chronicle_text(chronicle, line);
        if (line->step == pt_live_steps(live) && is_in_prose(scene, text))
            continue;
        if (line->kind == PT_LINE_HEADING)
            add_line(screen, "", text, bold);
        else if (line->kind == PT_LINE_CHOICE)
            add_line(screen, "  > ", text, cyan);
        else
            add_line(screen, "  ", text, NULL);
        any = true;
    }
    pt_text_add(&screen->text, any ? "\n" : "");
}

void pt_show_report(pt_screen *screen, const pt_live *live, int seat, size_t start)
{
    add_report(screen, live, seat, start, &(pt_scene){0});
}

int pt_count_lines(const pt_text *text)
{
    int lines = 0;
    for (size_t i = 0; i < text->length; i++)
        lines += text->bytes[i] == '\n';
    return lines;
}

static bool is_tall(const pt_screen *screen, const pt_text *picture)
{
    return screen->height > 0 && 3 * pt_count_lines(picture) > 2 * screen->height;
}

bool pt_show_position(pt_screen *screen, const pt_live *live, int seat, size_t start,
                      pt_error *error)
{
    pt_scene scene = {0};
    pt_text picture = {0};
    if (pt_view(live->table->context, live->table->state, seat, &scene, error)) {
        pt_render_text(&scene, (pt_text_style){screen->width, screen->color}, &picture);
        bool picture_first = is_tall(screen, &picture);
        if (!picture_first)
            add_report(screen, live, seat, start, &scene);
        pt_text_printf(&screen->text, "%s\n", pt_text_string(&picture));
        if (picture_first)
            add_report(screen, live, seat, start, &scene);
    }
    screen->text.failed |= picture.failed;
    pt_text_free(&picture);
    pt_scene_free(&scene);
    return !pt_failed(error);
}

void pt_show_status(pt_screen *screen, const pt_live *live)
{
    pt_text line = {0};
    if (live->options == 0) {
        pt_live_add_result(live, &line);
    } else {
        pt_text_printf(&line, "Step %" PRIu64 ": ", pt_live_steps(live));
        pt_chronicle_add_seat(&live->chronicle, live->match.rules, pt_live_mover(live), &line);
        pt_text_add(&line, " is to act.");
    }
    add_line(screen, "", pt_text_string(&line), bold);
    pt_text_free(&line);
}

bool pt_show_all(pt_screen *screen, const pt_live *live, int seat, pt_error *error)
{
    if (!pt_show_position(screen, live, seat, pt_live_report_start(live, seat), error))
        return false;
    pt_show_status(screen, live);
    pt_menu menu = {0};
    if (may_act(live, seat) && pt_live_menu(live, &menu, error))
        pt_show_menu(screen, &menu, "", INT_MAX);
    pt_menu_free(&menu);
    return !pt_failed(error);
}
