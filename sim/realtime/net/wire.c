#include "sim/realtime/net/wire.h"

#include "analysis/json_build.h"
#include "engine/names.h"
#include "engine/reader.h"
#include "engine/view.h"
#include "sim/cli/match_flags.h"
#include "sim/realtime/net/scene_reader.h"

#include <stdio.h>

const char *const pt_key_names[PT_KEYS + 1] = {"up", "down", "left", "right", "fire", NULL};
static const char *const client_types[] = {"join", "key", "ready", NULL};
static const char *const host_types[] = {"welcome", "frame", "bye", "error", NULL};
static const char *const phases[] = {"waiting", "paused", "ticking", "ended", NULL};

static json_t *parse(const pt_text *line, pt_error *error)
{
    json_t *json = json_loadb(line->bytes, line->length, JSON_REJECT_DUPLICATES, NULL);
    if (json_is_object(json))
        return json;
    json_decref(json);
    pt_fail(error, "expected a JSON object on each line");
    return NULL;
}

static int add_bytes(const char *bytes, size_t size, void *out)
{
    pt_text_add_bytes(out, bytes, size);
    return 0;
}

/* Takes over `json`. */
static void add_line(json_t *json, pt_text *out)
{
    out->failed |= !json || json_dump_callback(json, add_bytes, out, JSON_COMPACT) != 0;
    pt_text_add_char(out, '\n');
    json_decref(json);
}

static void check_version(const pt_node *root)
{
    int version = pt_read_int(root, "version", 1, INT_MAX, PT_REQUIRED);
    if (!pt_failed(root->error) && version != PT_WIRE_VERSION)
        pt_fail(root->error, "version %d of the protocol was offered, and only %d is spoken here",
                version, PT_WIRE_VERSION);
}

bool pt_client_line_read(const pt_text *line, pt_client_line *out, pt_error *error)
{
    pt_node root = {.json = parse(line, error), .error = error};
    if (!root.json)
        return false;
    int type = pt_read_word(&root, "type", client_types, PT_REQUIRED);
    *out = (pt_client_line){.type = (pt_client_line_type)type};
    if (out->type == PT_WIRE_JOIN) {
        check_version(&root);
        out->players = pt_read_int(&root, "players", 1, PT_MOST_AT_KEYBOARD, 1);
    } else if (out->type == PT_WIRE_KEY) {
        out->player = pt_read_int(&root, "player", 1, PT_MOST_AT_KEYBOARD, 1) - 1;
        out->key = (pt_key)pt_read_word(&root, "key", pt_key_names, PT_REQUIRED);
    }
    json_decref(root.json);
    return !pt_failed(error);
}

void pt_client_line_add(const pt_client_line *line, pt_text *out)
{
    json_t *json = json_pack("{ss}", "type", client_types[line->type]);
    if (line->type == PT_WIRE_JOIN) {
        pt_json_put(&json, "version", json_integer(PT_WIRE_VERSION));
        pt_json_put(&json, "players", json_integer(line->players));
    } else if (line->type == PT_WIRE_KEY) {
        pt_json_put(&json, "player", json_integer(line->player + 1));
        pt_json_put(&json, "key", json_string(pt_key_names[line->key]));
    }
    add_line(json, out);
}

static void read_welcome(const pt_node *root, pt_host_line *out)
{
    check_version(root);
    pt_node seats = pt_child(root, "seats");
    int count = pt_list_size(&seats);
    if (count < 1 || count > PT_MOST_AT_KEYBOARD)
        pt_node_fail(&seats, "expected 1 to %d seats", PT_MOST_AT_KEYBOARD);
    out->seats.count = pt_min(count, PT_MOST_AT_KEYBOARD);
    for (int i = 0; i < out->seats.count; i++) {
        pt_node seat = pt_item(&seats, i);
        out->seats.seats[i] = pt_as_int(&seat, 1, PT_MAX_SEATS, PT_REQUIRED) - 1;
    }
    out->keys = pt_read_word_mask(root, "keys", pt_key_names);
}

static void read_text(const pt_node *root, pt_host_line *out)
{
    const char *text = pt_read_string(root, "text", "");
    snprintf(out->text, sizeof out->text, "%.*s", pt_text_fit(text, sizeof out->text - 1), text);
}

static void read_frame(const pt_node *root, pt_host_line *out)
{
    out->phase = (pt_match_phase)pt_read_word(root, "phase", phases, PT_REQUIRED);
    out->match = pt_read_int(root, "match", 1, INT_MAX, PT_REQUIRED);
    out->tick = pt_read_int(root, "tick", 0, INT_MAX, PT_REQUIRED);
    pt_node scene = pt_child(root, "scene");
    pt_wire_read_scene(&scene, &out->scene);
}

bool pt_host_line_read(const pt_text *line, pt_host_line *out, pt_error *error)
{
    pt_scene_free(&out->scene);
    pt_node root = {.json = parse(line, error), .error = error};
    if (!root.json)
        return false;
    int type = pt_read_word(&root, "type", host_types, PT_REQUIRED);
    *out = (pt_host_line){.type = (pt_host_line_type)type};
    read_text(&root, out);
    if (out->type == PT_WIRE_WELCOME)
        read_welcome(&root, out);
    else if (out->type == PT_WIRE_FRAME)
        read_frame(&root, out);
    json_decref(root.json);
    return !pt_failed(error);
}

static void put_welcome(json_t **json, const pt_host_line *line)
{
    json_t *seats = json_array();
    for (int i = 0; i < line->seats.count; i++)
        pt_json_append(&seats, json_integer(line->seats.seats[i] + 1));
    json_t *keys = json_array();
    for (int key = 0; key < PT_KEYS; key++) {
        if (line->keys >> key & 1)
            pt_json_append(&keys, json_string(pt_key_names[key]));
    }
    pt_json_put(json, "version", json_integer(PT_WIRE_VERSION));
    pt_json_put(json, "seats", seats);
    pt_json_put(json, "keys", keys);
}

void pt_host_line_add(const pt_host_line *line, pt_text *out)
{
    json_t *json = json_pack("{ss}", "type", host_types[line->type]);
    if (line->type == PT_WIRE_WELCOME)
        put_welcome(&json, line);
    else
        pt_json_put(&json, "text", pt_argument_json(line->text));
    if (line->type == PT_WIRE_FRAME) {
        pt_json_put(&json, "phase", json_string(phases[line->phase]));
        pt_json_put(&json, "match", json_integer(line->match));
        pt_json_put(&json, "tick", json_integer(line->tick));
        pt_json_put(&json, "scene", pt_scene_json(&line->scene));
    }
    add_line(json, out);
}
