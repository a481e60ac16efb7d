#include "sim/scenario/shelf.h"

#include "engine/path.h"
#include "engine/script/script.h"
#include "sim/cli/match_flags.h"
#include "sim/load/edit.h"
#include "sim/load/files.h"
#include "sim/scenario/layout.h"
#include "sim/scenario/match.h"
#include "sim/scenario/paths.h"

static void clear_place(pt_shelved *place)
{
    for (int seats = 0; seats <= PT_MAX_SEATS; seats++)
        pt_rules_destroy(place->rules[seats]);
    pt_pack_free(&place->pack);
    pt_text_free(&place->key);
    *place = (pt_shelved){0};
}

void pt_shelf_free(pt_shelf *shelf)
{
    for (int i = 0; i < PT_SHELF_SIZE; i++)
        clear_place(&shelf->places[i]);
}

/* The place that has `key`, or else an empty one, for which the least lately used makes room. */
static pt_shelved *place_for(pt_shelf *shelf, const char *key)
{
    pt_shelved *chosen = &shelf->places[0];
    bool found = false;
    for (int i = 0; i < PT_SHELF_SIZE && !found; i++) {
        pt_shelved *place = &shelf->places[i];
        found = place->key.length > 0 && strcmp(pt_text_string(&place->key), key) == 0;
        if (found || place->last_use < chosen->last_use)
            chosen = place;
    }
    if (!found)
        clear_place(chosen);
    chosen->last_use = ++shelf->uses;
    return chosen;
}

/* The pack that a scenario starts from. */

static void name_as_path(pt_text *game, const char *path)
{
    pt_text_printf(game, "%s%s", strchr(path, '/') ? "" : "./", path);
}

/* Sets `game` to what a user would type for it. */
static bool find_game(const pt_node *node, pt_document *document, pt_text *game)
{
    const char *path = pt_text_string(&document->path);
    if (!node->json && document->shipped) {
        pt_text_add_bytes(game, path, strcspn(path, "/"));
        return true;
    }
    if (!node->json)
        return pt_path_of_pack_over(game, path) ||
               pt_node_fail(node, "missing, and the file lies in no pack's folder; give a "
                                  "game's name or a pack's path");
    if (!json_is_string(node->json))
        return pt_node_fail_type(node, "a game's name, a pack's path, or a pack in { }");
    const char *name = json_string_value(node->json);
    pt_text beside = {0};
    pt_path_beside(&beside, path, name);
    bool is_path = strpbrk(name, "/.") || (name[0] && pt_file_exists(pt_text_string(&beside)));
    if (is_path && !pt_is_shipped(name))
        name_as_path(game, pt_text_string(&beside));
    else if (pt_is_shipped(name) || pt_find_game(pt_catalogue, name, node->error))
        pt_text_add(game, name);
    pt_text_free(&beside);
    return !pt_failed(node->error) || pt_blame_node(node);
}

static bool load_base(pt_pack *pack, const char *game, const pt_node *whole)
{
    if (!game) {
        json_t *copy = json_deep_copy(whole->json);
        bool adopted = pt_pack_adopt(pack, copy, "the scenario's pack", whole->error);
        json_decref(copy);
        return adopted;
    }
    pt_source source = {0};
    bool loaded = pt_open_pack(game, &source, pack, whole->error);
    pt_source_free(&source);
    return loaded;
}

static pt_shelved *base_pack(pt_shelf *shelf, pt_scenario *scenario, pt_text *key)
{
    const pt_suite_options *options = shelf->options;
    pt_node node = pt_scenario_value(scenario, "game");
    bool is_whole = !options->rules && json_is_object(node.json);
    if (options->rules)
        pt_text_add(key, options->rules);
    else if (!node.json && shelf->usual_game)
        pt_text_add(key, shelf->usual_game);
    else if (is_whole)
        pt_add_json_line(key, node.json);
    else if (!find_game(&node, scenario->in_use, key))
        return NULL;

    pt_shelved *place = place_for(shelf, pt_text_string(key));
    if (place->key.length > 0)
        return place;
    if (!load_base(&place->pack, is_whole ? NULL : pt_text_string(key), &node) ||
        (options->edit && !options->edit(options->user, &place->pack, node.error))) {
        if (node.json && !options->rules)
            pt_blame_node(&node);
        else
            scenario->in_use = NULL;
        return NULL;
    }
    pt_text_add(&place->key, pt_text_string(key));
    return place;
}

/* A layer's settings. `place` is the name of the file that they are written in. */

static bool put_value(pt_pack *pack, const char *path, const pt_node *value, const char *place)
{
    pt_error *error = value->error;
    if (pt_path_set(pack->json, path, value->json, error))
        return pt_pack_note_origin(pack, path, place, error);
    pt_suggest_section(pack->json, path, error);
    error->path[0] = '\0';
    return pt_blame_node(value);
}

static bool merge_patch(pt_pack *pack, const pt_node *patch, pt_document *from)
{
    return pt_pack_merge(pack, patch, pt_text_string(&from->name));
}

static bool apply_patch(pt_pack *pack, const pt_node *item, pt_document *from)
{
    if (json_is_object(item->json))
        return merge_patch(pack, item, from);
    if (!json_is_string(item->json))
        return pt_node_fail_type(item, "a patch in { }, or a file's name");
    pt_document file = {0};
    pt_document_name_beside(&file, from, json_string_value(item->json));
    bool applied = pt_document_read(&file, item->error) &&
                   merge_patch(pack, &(pt_node){.json = file.json, .error = item->error}, &file);
    pt_document_free(&file);
    return applied || pt_blame_node(item);
}

static bool apply_settings(pt_pack *pack, const pt_node *settings, pt_document *from)
{
    if (settings->json && !pt_expect_object(settings))
        return false;
    const char *path;
    json_t *value;
    json_object_foreach (settings->json, path, value) {
        pt_node setting = pt_member(settings, path);
        if (!put_value(pack, path, &setting, pt_text_string(&from->name)))
            return false;
    }
    return true;
}

static pt_shelved *edited_pack(pt_shelf *shelf, pt_scenario *scenario, int layer,
                               pt_shelved *before, pt_text *key)
{
    pt_node patches = pt_scenario_part(scenario, layer, "patch");
    pt_node settings = pt_scenario_part(scenario, layer, "set");
    if (!patches.json && !settings.json)
        return before;
    pt_text_printf(key, "\n%s\n", pt_text_string(&scenario->in_use->name));
    pt_add_json_line(key, patches.json);
    pt_add_json_line(key, settings.json);

    pt_shelved *place = place_for(shelf, pt_text_string(key));
    if (place->key.length > 0)
        return place;
    bool done = pt_pack_clone(&place->pack, &before->pack, patches.error);
    for (int i = 0; done && i < pt_list_size(&patches); i++) {
        pt_node item = pt_item(&patches, i);
        done = apply_patch(&place->pack, &item, scenario->in_use);
    }
    if (!done || !apply_settings(&place->pack, &settings, scenario->in_use))
        return NULL;
    pt_text_add(&place->key, pt_text_string(key));
    return place;
}

static const pt_rules *compile(pt_shelf *shelf, pt_scenario *scenario, pt_shelved *place)
{
    pt_error *error = &scenario->error;
    const pt_catalogue_entry *entry =
        pt_pack_find_game(&place->pack, shelf->options->catalogue, error);
    shelf->entry = entry;
    if (entry) {
        const pt_game *game = entry->game;
        pt_node players = pt_scenario_value(scenario, "players");
        int seats = pt_as_int(&players, game->min_seats, game->max_seats, game->default_seats);
        if (pt_failed(error))
            return NULL;
        if (!place->rules[seats])
            place->rules[seats] = pt_pack_compile(&place->pack, game, seats, error);
        if (place->rules[seats]) {
            pt_script_put_under_test(place->rules[seats]);
            return place->rules[seats];
        }
    }
    scenario->in_use = NULL;
    return NULL;
}

const pt_rules *pt_shelf_rules(pt_shelf *shelf, pt_scenario *scenario)
{
    pt_text key = {0};
    pt_shelved *place = base_pack(shelf, scenario, &key);
    for (int layer = 0; place && layer < scenario->layer_count; layer++)
        place = edited_pack(shelf, scenario, layer, place, &key);
    if (key.failed) {
        pt_fail_memory(&scenario->error);
        place = NULL;
    }
    pt_text_free(&key);
    return place ? compile(shelf, scenario, place) : NULL;
}
