#include "sim/plugins/plugin_pack.h"

#include "engine/script/script.h"
#include "sim/bots/library.h"
#include "sim/plugins/hosted.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { MOST_ALLOWED = 16 };

static const char *allowed[MOST_ALLOWED];
static int allowed_count;

typedef struct {
    pt_library *library;
    pt_hosted_game hosted;
    json_t *settings; /* as pt_own_game takes them */
} loaded_game;

bool pt_is_plugin_file(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && strcmp(dot, ".so") == 0;
}

bool pt_is_plugin_pack(const json_t *pack)
{
    return !pt_is_script_pack(pack) && json_is_string(json_object_get(pack, PT_PLUGIN_KEY));
}

void pt_plugin_allow(const char *path)
{
    if (allowed_count < MOST_ALLOWED)
        allowed[allowed_count++] = path;
}

void pt_plugin_allow_none(void)
{
    allowed_count = 0;
}

static bool is_allowed(const char *path)
{
    struct stat wanted;
    struct stat each;
    for (int i = 0; i < allowed_count; i++) {
        if (stat(path, &wanted) == 0 && stat(allowed[i], &each) == 0 &&
            each.st_dev == wanted.st_dev && each.st_ino == wanted.st_ino)
            return true;
    }
    return false;
}

static const char *hash_of(const json_t *pack)
{
    return json_string_value(json_object_get(pack, PT_PLUGIN_KEY));
}

const char *pt_plugin_file_of(const json_t *pack)
{
    const char *found = NULL;
    for (int i = 0; i < allowed_count && !found && pt_is_plugin_pack(pack); i++) {
        pt_library *library = pt_library_read(allowed[i], &(pt_error){0});
        found = library && strcmp(library->hash, hash_of(pack)) == 0 ? allowed[i] : NULL;
        pt_library_close(library);
    }
    return found;
}

/* Loading. */

static void unload(void *maker)
{
    loaded_game *game = maker;
    json_decref(game->settings);
    pt_library_close(game->library);
    free(game);
}

_Static_assert(sizeof(pt_game_plugin) == offsetof(pt_game_plugin, team) + sizeof(void (*)(void)),
               "built plugins end at `team`: raise PT_GAME_VERSION, and read no further in them");

static const pt_game_plugin *find_game(pt_library *library, pt_error *error)
{
    const char *path = pt_text_string(&library->path);
    const pt_game_plugin *plugin = pt_library_load(library, "playtest_game", error);
    if (!plugin || !pt_library_check_version(library, plugin->version, PT_GAME_VERSION,
                                             "PT_GAME_VERSION", error))
        return NULL;
    if (!pt_hosted_check(plugin, error))
        pt_error_place(error, "%s", path);
    return pt_failed(error) ? NULL : plugin;
}

static json_t *describe_setting(const pt_game_setting *setting)
{
    json_t *usual = pt_hosted_value(setting->usual, setting->min, setting->words);
    json_t *about = json_pack("{so ss*}", "default", usual, "help", setting->help);
    if (!setting->words) {
        json_object_update_new(
            about, json_pack("{si si sb}", "min", setting->min, "max", setting->max, "whole", 1));
        return about;
    }
    json_t *choices = json_array();
    for (const char *const *word = setting->words; *word; word++)
        json_array_append_new(choices, json_string(*word));
    json_object_set_new(about, "choices", choices);
    return about;
}

static bool load_game(pt_pack *pack, const char *path, pt_error *error)
{
    loaded_game *game = calloc(1, sizeof *game);
    pt_own_game *own = pack->own = game ? pt_own_game_create(game, unload, error) : NULL;
    if (!own) {
        pt_fail_memory(error);
        return false;
    }
    game->library = pt_library_read(path, error);
    const pt_game_plugin *plugin = game->library ? find_game(game->library, error) : NULL;
    if (!plugin)
        return false;
    game->hosted = pt_hosted_game_of(plugin);
    own->entry = (pt_catalogue_entry){&game->hosted.game, pt_general_agents};
    own->code = json_pack("{ss}", PT_PLUGIN_KEY, game->library->hash);
    own->settings = game->settings = json_object();
    for (const pt_game_setting *each = plugin->settings; each && each->name; each++) {
        if (json_object_set_new(own->settings, each->name, describe_setting(each)) != 0)
            return pt_fail_memory(error);
    }
    return own->code || pt_fail_memory(error);
}

static bool make_document(pt_pack *pack, pt_error *error)
{
    const pt_own_game *own = pack->own;
    pack->json = json_pack("{si ss ss}", "format", PT_PACK_FORMAT, "game", own->entry.game->name,
                           PT_PLUGIN_KEY, hash_of(own->code));
    const char *name;
    json_t *about;
    json_object_foreach (own->settings, name, about) {
        if (json_object_set_new(pack->json, name, json_copy(json_object_get(about, "default"))))
            return pt_fail_memory(error);
    }
    return pack->json || pt_fail_memory(error);
}

bool pt_plugin_pack_load(pt_pack *pack, pt_source *source, pt_error *error)
{
    pt_text name = {0};
    const char *path = pt_source_name(source, source->main_file, &name);
    if (!is_allowed(path))
        pt_fail(error, "%s is a plugin, which runs only if you name it; if you trust it, add %s",
                path, "--plugin FILE.so");
    bool loaded = !pt_failed(error) && pt_pack_begin(pack, path, error) &&
                  load_game(pack, path, error) && make_document(pack, error);
    pt_text_free(&name);
    return loaded;
}

static bool fail_not_given(const pt_pack *pack, pt_error *error)
{
    const char *hash = hash_of(pack->json);
    if (allowed_count == 0)
        return pt_fail(error,
                       "this game is a plugin, which runs only if you name it; add --plugin "
                       "FILE.so, the file whose hash is %.16s",
                       hash);
    pt_library *library = pt_library_read(allowed[0], error);
    if (library)
        pt_fail(error,
                "this game is the plugin whose hash is %.16s, and that of %s is %s; give that very "
                "build with --plugin",
                hash, allowed[0], library->hash);
    pt_library_close(library);
    return false;
}

bool pt_plugin_pack_attach(pt_pack *pack, pt_error *error)
{
    if (!pt_is_plugin_pack(pack->json))
        return true;
    const char *path = pt_plugin_file_of(pack->json);
    return path ? load_game(pack, path, error) : fail_not_given(pack, error);
}
