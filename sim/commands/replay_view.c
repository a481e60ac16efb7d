#include "sim/commands/replay_view.h"

#include "engine/names.h"
#include "engine/view.h"
#include "sim/cli/console.h"
#include "sim/commands/replay_files.h"
#include "sim/export/replace.h"
#include "sim/load/json.h"
#include "sim/render/render.h"

#include <inttypes.h>

const pt_flag pt_flag_view = {
    "--view", "SEAT", "in place of the story, show the position as a seat sees it, or \"all\"",
    false};
const pt_flag pt_flag_info = {
    "--info", "THING",
    "in place of the story, tell of a card, a space, or \"me\" for --view's seat", false};
const pt_flag pt_flag_picture = {
    "--picture", "FILE", "draw that view in FILE.svg, or in both renderers in FILE.html", false};

bool pt_replay_wants_view(const pt_arguments *arguments)
{
    return pt_flag_value(arguments, &pt_flag_view) || pt_flag_value(arguments, &pt_flag_info) ||
           pt_flag_value(arguments, &pt_flag_picture);
}

static bool read_seat(const pt_arguments *arguments, int seats, int *seat, pt_error *error)
{
    const char *given = pt_flag_value(arguments, &pt_flag_view);
    uint64_t number = 0;
    *seat = PT_ALL_SHOWN;
    if (!given || pt_name_equal(given, "all"))
        return true;
    if (!pt_flag_count(arguments, &pt_flag_view, 1, (uint64_t)seats, &number, &(pt_error){0}))
        return pt_fail(error, "--view takes a seat from 1 to %d, or \"all\", not \"%.*s\"", seats,
                       pt_text_fit(given, 60), given);
    *seat = (int)number - 1;
    return true;
}

static bool write_picture(const pt_table *table, const pt_scene *scene,
                          const pt_arguments *arguments, pt_error *error)
{
    const char *path = pt_flag_value(arguments, &pt_flag_picture);
    const char *ending = strrchr(path, '.');
    bool is_svg = ending && pt_name_equal(ending, ".svg");
    if (!is_svg && !(ending && pt_name_equal(ending, ".html")))
        return pt_fail(error, "--picture takes a file whose name ends in .svg or .html");
    pt_text title = {0};
    pt_text text = {0};
    pt_text_printf(&title, "%s, game %" PRIu64 ", after step %" PRIu64,
                   table->match->rules->game->name, table->result.game, table->result.steps);
    (is_svg ? pt_render_svg : pt_render_proof)(scene, pt_text_string(&title), &text);
    bool may_replace = pt_flag_value(arguments, &pt_flag_replace) != NULL;
    bool written = pt_check_destination(path, may_replace, error) &&
                   pt_keep_file(path, &text, may_replace, error);
    pt_text_free(&title);
    pt_text_free(&text);
    return written;
}

static bool add_json(const pt_table *table, int seat, const pt_scene *scene, pt_text *out,
                     pt_error *error)
{
    pt_scene topics = {0};
    json_t *json = pt_scene_json(scene);
    json_t *told = NULL;
    if (pt_topics(table->context, table->state, seat, &topics, error))
        told = pt_scene_json(&topics);
    if (!json || !told || json_object_update_missing(json, told) != 0)
        pt_fail_memory(error);
    if (!pt_failed(error) && seat == pt_who(table->state) &&
        json_object_set_new(json, "actions",
                            pt_view_actions_json(table->context, table->state, scene, error)) != 0)
        pt_fail_memory(error);
    bool added = !pt_failed(error) && pt_json_print(json, 17, out, error);
    json_decref(json);
    json_decref(told);
    pt_scene_free(&topics);
    return added;
}

static bool add_info(const pt_table *table, int seat, const char *name, bool as_json, pt_text *out,
                     pt_error *error)
{
    if (as_json)
        return pt_fail(error, "--info does not go with --json; --view --json lists every topic");
    pt_text told = {0};
    bool found = pt_info(table->context, table->state, seat, name, &told, error);
    if (found)
        pt_render_info(pt_text_string(&told), (pt_text_style){.color = pt_wants_color()}, out);
    pt_text_free(&told);
    return found;
}

bool pt_replay_view(const pt_table *table, const pt_arguments *arguments, bool as_json,
                    pt_text *out, pt_error *error)
{
    const char *name = pt_flag_value(arguments, &pt_flag_info);
    int seat = 0;
    pt_scene scene = {0};
    bool shown = read_seat(arguments, table->match->rules->seats, &seat, error) &&
                 pt_view(table->context, table->state, seat, &scene, error);
    if (shown && name)
        shown = add_info(table, seat, name, as_json, out, error);
    else if (shown && as_json)
        shown = add_json(table, seat, &scene, out, error);
    else if (shown)
        pt_render_text(&scene, (pt_text_style){.color = pt_wants_color()}, out);
    if (shown && pt_flag_value(arguments, &pt_flag_picture))
        shown = write_picture(table, &scene, arguments, error);
    pt_scene_free(&scene);
    return shown;
}
