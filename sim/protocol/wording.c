/* A reply as a line of text. */
#include "sim/protocol/commands.h"

#include "analysis/terminal.h"
#include "engine/json_fields.h"

#include <stdlib.h>

void pt_word_json(const json_t *json, pt_text *out)
{
    char *dump = json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    out->failed |= !dump;
    for (const char *next = dump; next && *next;) {
        uint32_t character = pt_utf8_next(&next);
        if (pt_is_control(character) || character == 0x2028 || character == 0x2029)
            pt_text_printf(out, "\\u%04x", (unsigned)character);
        else
            pt_utf8_add(out, character);
    }
    free(dump);
}

/* Whether a text can stand bare in a list, and be sent back as it stands. */
static bool is_plain(const char *text)
{
    size_t length = strlen(text);
    if (length == 0 || strchr("\" ", text[0]) || strchr(", ", text[length - 1]) ||
        strstr(text, ", ") || strncmp(text, "auto ", strlen("auto ")) == 0)
        return false;
    while (*text) {
        if (pt_is_control(pt_utf8_next(&text)))
            return false;
    }
    return true;
}

static void add_value(const json_t *value, pt_text *out)
{
    if (json_is_string(value) && is_plain(json_string_value(value)))
        pt_text_add(out, json_string_value(value));
    else
        pt_word_json(value, out);
}

/* Lists never start with an empty entry, so one that has only its bracket is still empty. */
static void begin_entry(pt_text *out, size_t list_start)
{
    pt_text_add(out, out->length > list_start ? ", " : "");
}

static size_t begin_list(pt_text *out)
{
    pt_text_add_char(out, '[');
    return out->length;
}

static void add_list(const json_t *list, void (*add)(const json_t *, pt_text *), pt_text *out)
{
    size_t start = begin_list(out);
    for (size_t i = 0; i < json_array_size(list); i++) {
        begin_entry(out, start);
        add(json_array_get(list, i), out);
    }
    pt_text_add_char(out, ']');
}

static void add_forced(const json_t *action, pt_text *out)
{
    pt_text_add(out, "auto ");
    add_value(action, out);
}

static void add_scored(const json_t *scored, pt_text *out)
{
    pt_word_json(json_object_get(scored, "score"), out);
    pt_text_add_char(out, ' ');
    add_value(json_object_get(scored, "action"), out);
}

/* "(ID, {...})" for a panel or an item. `panel` is the id to add to an item, or NULL. */
static void add_thing(json_t *thing, json_t *panel, pt_text *out)
{
    json_t *looks = json_copy(thing);
    json_object_del(looks, "id");
    json_object_del(looks, "items");
    out->failed |= panel && json_object_set(looks, "panel", panel) != 0;
    pt_text_add_char(out, '(');
    add_value(json_object_get(thing, "id"), out);
    pt_text_add(out, ", ");
    pt_word_json(looks, out);
    pt_text_add_char(out, ')');
    json_decref(looks);
}

static void add_scene(const json_t *scene, pt_text *out)
{
    const json_t *panels = json_object_get(scene, "panels");
    size_t start = begin_list(out);
    for (size_t i = 0; i < json_array_size(panels); i++) {
        json_t *panel = json_array_get(panels, i);
        const json_t *items = json_object_get(panel, "items");
        begin_entry(out, start);
        add_thing(panel, NULL, out);
        for (size_t item = 0; item < json_array_size(items); item++) {
            begin_entry(out, start);
            add_thing(json_array_get(items, item), json_object_get(panel, "id"), out);
        }
    }
    pt_text_add_char(out, ']');
}

static void add_change(const json_t *change, pt_text *out)
{
    static const char *const kinds[][2] = {
        {"remove", "remove "}, {"panels", "panel "}, {"put", "add "}};
    size_t start = begin_list(out);
    for (int kind = 0; kind < PT_COUNT(kinds); kind++) {
        const json_t *list = json_object_get(change, kinds[kind][0]);
        for (size_t i = 0; i < json_array_size(list); i++) {
            json_t *thing = json_array_get(list, i);
            begin_entry(out, start);
            pt_text_add(out, kinds[kind][1]);
            if (json_is_string(thing))
                add_value(thing, out);
            else
                add_thing(thing, NULL, out);
        }
    }
    pt_text_add_char(out, ']');
}

static void add_preview(const json_t *preview, pt_text *out)
{
    const json_t *picks = json_object_get(preview, "picks");
    pt_text_add_char(out, '(');
    add_value(json_object_get(preview, "text"), out);
    pt_text_add(out, ", Diff ");
    add_change(json_object_get(preview, "change"), out);
    for (size_t i = 0; i < json_array_size(picks); i++) {
        pt_text_add(out, ", OnChoose ");
        add_value(json_array_get(picks, i), out);
    }
    pt_text_add(out, json_is_true(json_object_get(preview, "certain")) ? ")" : ", Uncertain)");
}

static void add_finish(const json_t *reply, pt_text *out)
{
    const json_t *wins = json_object_get(reply, "wins");
    const json_t *scores = json_object_get(reply, "scores");
    pt_text_add(out, " ; Win ");
    size_t start = out->length;
    for (size_t seat = 0; seat < json_array_size(wins); seat++) {
        if (json_number_value(json_array_get(wins, seat)) > 0) {
            begin_entry(out, start);
            pt_text_printf(out, "Player%zu", seat + 1);
        }
    }
    pt_text_add(out, out->length == start ? "none; Details " : "; Details ");
    for (size_t seat = 0; seat < json_array_size(wins); seat++)
        pt_text_printf(out, "%sPlayer%zu %.12g", seat ? ", " : "", seat + 1,
                       json_number_value(json_array_get(scores ? scores : wins, seat)));
    if (strcmp(pt_text_field(reply, "end"), pt_end_names[PT_END_FINISHED]) != 0)
        pt_text_printf(out, "; End %s", pt_text_field(reply, "end"));
}

static void add_result(const json_t *reply, pt_text *out)
{
    pt_text_add(out, pt_text_field(reply, "result"));
    if (pt_text_field(reply, "game")) {
        pt_text_add_char(out, ' ');
        pt_terminal_add(out, pt_text_field(reply, "game"));
    } else if (pt_text_field(reply, "end")) {
        add_finish(reply, out);
    }
}

static void add_setting(const json_t *reply, pt_text *out)
{
    const json_t *value = json_object_get(reply, "value");
    pt_terminal_add(out, pt_text_field(reply, "name"));
    pt_text_add(out, " = ");
    add_value(value, out);
}

void pt_word_reply(const json_t *reply, pt_text *out)
{
    const json_t *part;
    if (pt_text_field(reply, "error")) {
        pt_text_add(out, "ERROR ");
        pt_terminal_add(out, pt_text_field(reply, "error"));
    } else if ((part = json_object_get(reply, "actions"))) {
        add_list(part, json_is_true(json_object_get(reply, "auto")) ? add_forced : add_value, out);
    } else if ((part = json_object_get(reply, "analysis"))) {
        add_list(part, add_scored, out);
    } else if ((part = json_object_get(reply, "previews"))) {
        add_list(part, add_preview, out);
    } else if ((part = json_object_get(reply, "scene"))) {
        add_scene(part, out);
    } else if (pt_text_field(reply, "result")) {
        add_result(reply, out);
    } else if (pt_text_field(reply, "name")) {
        add_setting(reply, out);
    } else if (pt_text_field(reply, "who")) {
        pt_text_add(out, pt_text_field(reply, "who"));
    } else {
        pt_terminal_add(out, pt_text_field(reply, pt_text_field(reply, "it") ? "it" : "command"));
    }
}
