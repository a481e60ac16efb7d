#include "sim/commands/commands.h"

#include "analysis/json_build.h"
#include "engine/view.h"
#include "sim/cli/console.h"
#include "sim/live/notices.h"
#include "sim/live/save.h"
#include "sim/live/show.h"
#include "sim/render/render.h"

static const pt_flag seat_flag = {
    "--seat", "N", "whose view, or \"all\" for every secret (default: the person who is to act)",
    false};
static const pt_flag json_flag = {"--json", NULL, "print the view as JSON", false};
static const pt_flag svg_flag = {"--svg", NULL, "print the scene alone, as SVG", false};

static bool read_seat(const pt_live *live, const pt_arguments *arguments, int *seat,
                      pt_error *error)
{
    const char *typed = pt_flag_value(arguments, &seat_flag);
    if (!typed || pt_name_equal(typed, "all")) {
        *seat = typed ? PT_ALL_SHOWN : pt_live_usual_seat(live);
        return true;
    }
    int number = 1;
    if (!pt_flag_int(arguments, &seat_flag, 1, live->match.rules->seats, &number, error))
        return pt_error_add(error, "; \"all\" shows every secret");
    *seat = number - 1;
    return true;
}

static void add_svg(const pt_live *live, int seat, pt_text *out, pt_error *error)
{
    pt_scene scene = {0};
    if (pt_view(live->table->context, live->table->state, seat, &scene, error))
        pt_render_svg(&scene, live->match.rules->game->name, out);
    pt_scene_free(&scene);
}

static bool show(const pt_live *live, const pt_arguments *arguments, int seat, pt_error *error)
{
    pt_screen screen = pt_screen_for_output();
    if (pt_flag_value(arguments, &json_flag)) {
        json_t *shown = pt_live_show_json(live, seat, error);
        pt_json_add_text(shown, &screen.text);
        json_decref(shown);
    } else if (pt_flag_value(arguments, &svg_flag)) {
        add_svg(live, seat, &screen.text, error);
    } else {
        pt_show_all(&screen, live, seat, error);
    }
    if (!pt_failed(error))
        return pt_print(&screen.text, error);
    pt_text_free(&screen.text);
    return false;
}

static bool view(const pt_arguments *arguments, pt_error *error)
{
    if (pt_flag_value(arguments, &json_flag) && pt_flag_value(arguments, &svg_flag))
        return pt_fail(error, "give --json or --svg, not both");
    pt_save_file file = {0};
    pt_live_style style = {.only_watches = true};
    pt_live *live = pt_live_open(&file, arguments->operand, NULL, style, error);
    int seat = 0;
    if (live && read_seat(live, arguments, &seat, error)) {
        pt_say_lost_history(live, arguments->operand);
        show(live, arguments, seat, error);
    }
    pt_live_destroy(live);
    pt_save_file_free(&file);
    return !pt_failed(error);
}

static const pt_flag *const flags[] = {&seat_flag, &json_flag, &svg_flag, &pt_flag_plugin, NULL};

const pt_command pt_view_command = {
    .name = "view",
    .summary = "show a saved game, and change nothing",
    .operand = "a saved game",
    .usage = "Usage: playtest view FILE [--seat N] [--json | --svg]\n\n"
             "Shows what one seat sees in a game that play, step or replay --save has kept:\n"
             "what has happened since its last choice, the position, and its actions.\n",
    .flags = flags,
    .examples = "  playtest view game.json\n"
                "  playtest view game.json --seat all --svg >position.svg\n"
                "  playtest view game.json --json | jq -r '.report[].text'\n",
    .run = view,
};
