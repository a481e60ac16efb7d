#include "sim/verify/today.h"

#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/shell.h"
#include "sim/load/edit.h"
#include "sim/load/files.h"
#include "sim/load/json.h"
#include "sim/log/run_folder.h"
#include "sim/plugins/plugin_pack.h"

#include <stdlib.h>
#include <sys/stat.h>

const pt_flag pt_flag_rules = {
    "--rules", "GAME",
    "use this game, pack or run's folder in place of the run's own pack and settings", false};

/* A pipe that a run once read has nothing more to give, and may never say so. */
static bool can_read_again(const char *path)
{
    struct stat status;
    if (strcmp(path, "/dev/stdin") == 0)
        return false;
    if (stat(path, &status) != 0)
        return false;
    return S_ISREG(status.st_mode) || pt_main_file_in(path);
}

/* A run keeps paths as they were typed, and not the folder that they were typed in. That is most
 * likely the current one, or else one that holds the run. */
static bool find_again(const char *typed, const char *folder, pt_text *found)
{
    pt_text_add(found, typed);
    if (can_read_again(typed))
        return true;
    char *above = typed[0] == '/' ? NULL : realpath(folder, NULL);
    bool is_there = false;
    for (char *slash; !is_there && above && (slash = strrchr(above, '/'));) {
        *slash = '\0';
        is_there = can_read_again(pt_file_path(found, above[0] ? above : "/", typed));
    }
    free(above);
    return is_there;
}

static bool add_way_out(const char *folder, pt_error *error)
{
    pt_text words = {0};
    pt_shell_add_path(&words, folder);
    pt_error_add(error,
                 "; name the rules with --rules GAME and any --set or --patch, or use those that "
                 "the run stored with --rules%s",
                 pt_text_string(&words));
    pt_text_free(&words);
    return false;
}

static bool note_origin(pt_today *today, const char *source, const char *kind, pt_error *error)
{
    today->origin = json_pack("{so ss s[] s[]}", "source", pt_argument_json(source), "kind", kind,
                              "settings", "left_out");
    return today->origin || pt_fail_memory(error);
}

static bool load_pack(pt_today *today, const char *game, pt_error *error)
{
    pt_source source = {0};
    bool loaded = pt_open_pack(game, &source, &today->pack, error) &&
                  note_origin(today, game, source.shipped ? "shipped" : "pack", error);
    pt_source_free(&source);
    return loaded;
}

static bool load_stored(pt_today *today, const char *folder, pt_error *error)
{
    pt_text path = {0};
    pt_file_path(&path, folder, PT_MANIFEST_FILE);
    pt_node manifest = {.json = pt_json_read(pt_text_string(&path), error), .error = error};
    pt_node rules = pt_child(&manifest, "rules");
    if (manifest.json && !pt_expect_object(&rules))
        pt_error_place(error, "%s", pt_text_string(&path));
    bool loaded = !pt_failed(error) &&
                  pt_pack_adopt(&today->pack, rules.json, pt_text_string(&path), error) &&
                  note_origin(today, folder, "run", error);
    json_decref(manifest.json);
    pt_text_free(&path);
    return loaded;
}

static bool load_named(pt_today *today, const char *game, json_t *manifest, pt_error *error)
{
    bool is_run =
        !pt_is_shipped(game) && !pt_main_file_in(game) && pt_folder_has(game, PT_MANIFEST_FILE);
    if (is_run)
        return load_stored(today, game, error);
    if (!load_pack(today, game, error))
        return false;
    json_array_extend(json_object_get(today->origin, "left_out"),
                      json_object_get(manifest, "settings"));
    return true;
}

static bool load_source(pt_today *today, const char *folder, const char *typed, pt_error *error)
{
    if (!typed) {
        pt_fail(error, "%s does not say which pack it was made from", folder);
        return add_way_out(folder, error);
    }
    if (pt_is_shipped(typed))
        return load_pack(today, typed, error);
    pt_text path = {0};
    if (find_again(typed, folder, &path)) {
        load_pack(today, pt_text_string(&path), error);
    } else {
        pt_fail(error, "the run was made from the pack %s, which is gone", typed);
        add_way_out(folder, error);
    }
    pt_text_free(&path);
    return !pt_failed(error);
}

static bool apply(pt_today *today, const pt_flag *flag, const char *value, pt_error *error)
{
    bool applied = flag == &pt_flag_set ? pt_pack_set(&today->pack, value, error)
                                        : pt_pack_patch(&today->pack, value, error);
    json_t *setting = json_pack("{so}", flag->name + strlen("--"), pt_argument_json(value));
    if (json_array_append_new(json_object_get(today->origin, "settings"), setting) != 0)
        return pt_fail_memory(error);
    return applied;
}

static bool apply_again(pt_today *today, const char *folder, const pt_node *setting)
{
    pt_error *error = setting->error;
    bool is_patch = pt_child(setting, "patch").json != NULL;
    const char *typed = pt_read_string(setting, is_patch ? "patch" : "set", NULL);
    if (pt_failed(error))
        return pt_error_place(error, "%s/" PT_MANIFEST_FILE, folder);
    pt_text path = {0};
    if (!is_patch)
        apply(today, &pt_flag_set, typed, error);
    else if (find_again(typed, folder, &path))
        apply(today, &pt_flag_patch, pt_text_string(&path), error);
    else
        pt_fail(error, "the patch %s is gone", typed);
    pt_text_free(&path);
    return !pt_failed(error) || pt_error_place(error, "the run's own settings");
}

static bool load_own(pt_today *today, const char *folder, json_t *manifest, pt_error *error)
{
    const json_t *command = json_object_get(manifest, "command");
    const char *operand = json_string_value(json_array_get(command, 1));
    if (json_array_size(command) == 1 ||
        (operand && operand[0] == '-' && json_object_get(manifest, "start"))) {
        pt_say("This run took its rules from a saved position; to try a pack, add --rules GAME");
        return load_stored(today, folder, error);
    }
    /* The run's command names a file, but only the user may choose which code runs. */
    if (pt_is_plugin_pack(json_object_get(manifest, "rules"))) {
        pt_say("This run is of a plugin; to try another build, add --rules FILE.so");
        return load_stored(today, folder, error);
    }
    if (!load_source(today, folder, operand, error))
        return false;
    pt_node root = {.json = manifest, .error = error};
    pt_node settings = pt_child(&root, "settings");
    for (int i = 0; i < pt_list_size(&settings); i++) {
        pt_node setting = pt_item(&settings, i);
        if (!apply_again(today, folder, &setting))
            return add_way_out(folder, error);
    }
    return true;
}

bool pt_today_load(pt_today *today, const char *folder, json_t *manifest,
                   const pt_arguments *arguments, pt_error *error)
{
    const char *named = pt_flag_value(arguments, &pt_flag_rules);
    if (named)
        load_named(today, named, manifest, error);
    else
        load_own(today, folder, manifest, error);
    for (int i = 0; i < arguments->count && !pt_failed(error); i++) {
        const pt_given *given = &arguments->given[i];
        if (given->flag == &pt_flag_set || given->flag == &pt_flag_patch)
            apply(today, given->flag, given->value, error);
    }
    return !pt_failed(error);
}

void pt_today_free(pt_today *today)
{
    pt_pack_free(&today->pack);
    json_decref(today->origin);
}
