#include "sim/load/pack.h"

#include "sim/load/json.h"
#include "sim/plugins/plugin_pack.h"
#include "sim/script/script_pack.h"
#include "sim/script/watch.h"

static bool check_header(const pt_pack *pack, pt_error *error)
{
    pt_node root = {.json = pack->json, .error = error};
    if (pt_expect_format(&root, "pack", PT_PACK_FORMAT))
        pt_read_string(&root, "game", NULL);
    return !pt_failed(error) || pt_pack_blame(pack, error);
}

bool pt_pack_begin(pt_pack *pack, const char *place, pt_error *error)
{
    *pack = (pt_pack){.origins = json_array(), .files = json_object(), .edits = json_array()};
    return pt_pack_note_origin(pack, "", place, error);
}

bool pt_pack_adopt(pt_pack *pack, json_t *json, const char *place, pt_error *error)
{
    bool begun = pt_pack_begin(pack, place, error);
    pack->json = json_incref(json);
    return begun && check_header(pack, error) && pt_script_pack_attach(pack, error) &&
           pt_plugin_pack_attach(pack, error);
}

static json_t *read_part(pt_source *source, const char *file, pt_text *name, pt_error *error)
{
    pt_text bytes = {0};
    json_t *json = NULL;
    pt_source_name(source, file, name);
    if (pt_source_read(source, file, &bytes, error))
        json = pt_json_parse(bytes.bytes, bytes.length, pt_text_string(name), error);
    pt_text_free(&bytes);
    return json;
}

static void strip_schema(pt_pack *pack, pt_source *source, json_t *part)
{
    const char *schema = json_string_value(json_object_get(part, "$schema"));
    const char *file = schema ? pt_source_own_file(schema) : NULL;
    if (file && pt_source_has(source, file))
        json_object_set_new(pack->files, file, json_true());
    json_object_del(part, "$schema");
}

static bool join(pt_pack *pack, json_t *part, const char *name, pt_error *error)
{
    pt_node root = {.json = part, .error = error};
    pt_expect_object(&root);
    const char *key;
    json_t *value;
    json_object_foreach (part, key, value) {
        pt_node child = pt_child(&root, key);
        if (strcmp(key, "include") == 0)
            pt_node_fail(&child, "only a pack's main file may include others");
        else if (json_object_get(pack->json, key))
            pt_node_fail(&child, "this key is already given in %s", pt_pack_place_of(pack, key));
        else if (json_object_set(pack->json, key, value) != 0)
            pt_fail_memory(error);
        else
            pt_pack_note_origin(pack, key, name, error);
    }
    return !pt_failed(error) || pt_error_place(error, "%s", name);
}

static bool include_file(pt_pack *pack, pt_source *source, const pt_node *item)
{
    pt_error *error = item->error;
    const char *given = pt_as_string(item, NULL);
    const char *file = pt_source_own_file(given);
    if (!file)
        pt_node_fail(item, "\"%.200s\" is not in the pack's folder; copy the file there", given);
    else if (!pt_source_has(source, file))
        pt_node_fail(item, "the pack's folder has no file \"%.200s\"", file);
    if (pt_failed(error))
        return pt_pack_blame(pack, error);

    pt_text name = {0};
    json_t *part = read_part(source, file, &name, error);
    if (part) {
        json_object_set_new(pack->files, file, json_true());
        strip_schema(pack, source, part);
        join(pack, part, pt_text_string(&name), error);
    }
    json_decref(part);
    pt_text_free(&name);
    return !pt_failed(error);
}

static bool include_all(pt_pack *pack, pt_source *source, pt_error *error)
{
    pt_node root = {.json = pack->json, .error = error};
    pt_node list = pt_child(&root, "include");
    if (pt_list_size(&list) > PT_MAX_INCLUDES) {
        pt_node_fail(&list, "a pack may include at most %d files", PT_MAX_INCLUDES);
        return pt_pack_blame(pack, error);
    }
    for (int i = 0; i < pt_list_size(&list); i++) {
        pt_node item = pt_item(&list, i);
        if (!include_file(pack, source, &item))
            return false;
    }
    json_object_del(pack->json, "include");
    return true;
}

bool pt_pack_load(pt_pack *pack, pt_source *source, pt_error *error)
{
    if (pt_is_script_file(source->main_file))
        return pt_script_pack_load(pack, source, error);
    if (pt_is_plugin_file(source->main_file))
        return pt_plugin_pack_load(pack, source, error);
    pt_text name = {0};
    json_t *main_part = read_part(source, source->main_file, &name, error);
    if (main_part && pt_pack_adopt(pack, main_part, pt_text_string(&name), error)) {
        strip_schema(pack, source, pack->json);
        include_all(pack, source, error);
    }
    json_decref(main_part);
    pt_text_free(&name);
    return !pt_failed(error);
}

bool pt_pack_clone(pt_pack *pack, const pt_pack *from, pt_error *error)
{
    *pack = (pt_pack){.json = json_deep_copy(from->json),
                      .origins = json_deep_copy(from->origins),
                      .files = json_deep_copy(from->files),
                      .given_as = json_deep_copy(from->given_as),
                      .edits = json_deep_copy(from->edits),
                      .own = pt_own_game_share(from->own)};
    return (pack->json && pack->origins && pack->files && pack->edits) || pt_fail_memory(error);
}

void pt_pack_free(pt_pack *pack)
{
    json_decref(pack->json);
    json_decref(pack->origins);
    json_decref(pack->files);
    json_decref(pack->given_as);
    json_decref(pack->edits);
    pt_own_game_release(pack->own);
    *pack = (pt_pack){0};
}

const char *pt_pack_game(const pt_pack *pack)
{
    return json_string_value(json_object_get(pack->json, "game"));
}

const pt_catalogue_entry *pt_pack_find_game(const pt_pack *pack,
                                            const pt_catalogue_entry *catalogue, pt_error *error)
{
    const char *name = pt_pack_game(pack);
    return pack->own ? &pack->own->entry : pt_find_game(catalogue, name ? name : "", error);
}

bool pt_packs_are_akin(const pt_pack *first, const pt_pack *second)
{
    if (first->own || second->own)
        return first->own && second->own;
    const char *names[] = {pt_pack_game(first), pt_pack_game(second)};
    return names[0] && names[1] && pt_name_equal(names[0], names[1]);
}

bool pt_pack_note_edit(pt_pack *pack, const char *flag, const char *value, pt_error *error)
{
    json_t *edit = json_pack("[so]", flag, json_string_nocheck(value));
    return json_array_append_new(pack->edits, edit) == 0 || pt_fail_memory(error);
}

static bool check_code(const pt_pack *pack, pt_error *error)
{
    pt_node root = {.json = pack->json, .error = error};
    const char *key;
    json_t *code;
    json_object_foreach (pack->own ? pack->own->code : NULL, key, code) {
        pt_node now = pt_child(&root, key);
        if (!json_equal(now.json, code))
            pt_node_fail(&now, "this is the game's code and not a setting, so it cannot be edited");
    }
    return !pt_failed(error) || pt_pack_blame(pack, error);
}

pt_rules *pt_pack_compile(const pt_pack *pack, const pt_game *game, int seats, pt_error *error)
{
    /* An edit may have changed the header since it was loaded. */
    if (!check_header(pack, error) || !check_code(pack, error))
        return NULL;
    if (!pt_name_equal(pt_pack_game(pack), game->name)) {
        pt_node root = {.json = pack->json, .error = error};
        pt_node name = pt_child(&root, "game");
        pt_node_fail(&name, "this pack is for %s, and its game cannot be changed", game->name);
        pt_pack_blame(pack, error);
        return NULL;
    }
    pt_rules *rules = pt_rules_compile(game, pack->json, seats, error);
    if (rules)
        pt_watch_rules(rules);
    else if (seats >= game->min_seats && seats <= game->max_seats)
        pt_pack_blame(pack, error);
    return rules;
}
