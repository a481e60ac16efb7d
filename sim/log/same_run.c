#include "sim/log/same_run.h"

#include "sim/load/files.h"
#include "sim/load/json.h"
#include "sim/log/manifest.h"
#include "sim/log/run_folder.h"
#include "sim/verify/changes.h"

#include <stdlib.h>

/* The same part of two manifests. */
typedef struct {
    json_t *stored;
    json_t *asked;
} versions;

const char *pt_manifest_command(const json_t *manifest)
{
    const json_t *command = json_object_get(manifest, "command");
    const char *name =
        json_string_value(json_is_array(command) ? json_array_get(command, 0) : command);
    return name ? name : "";
}

static versions part_of(versions both, const char *key)
{
    return (versions){json_object_get(both.stored, key), json_object_get(both.asked, key)};
}

static void allow(versions both, const char *key)
{
    json_object_del(both.stored, key);
    json_object_del(both.asked, key);
}

static double growth(versions both, const char *key)
{
    versions number = part_of(both, key);
    return json_number_value(number.asked) - json_number_value(number.stored);
}

/* Takes out what changes no game, or only lets the run go further. */
static void allow_harmless_changes(versions both)
{
    versions experiment = part_of(both, "experiment");
    /* A search plans its games from the budget, so another budget is another search. */
    if (strcmp(pt_manifest_command(both.asked), "tune") != 0 && growth(experiment, "games") > 0)
        allow(experiment, "games");
    allow(experiment, "min_effect");
    /* The file's hash stays, and the file may have moved. */
    allow(part_of(both, "compare"), "openings");
    /* More games would move each shard's share. */
    if (growth(both, "games") > 0 && !part_of(both, "shard").stored)
        allow(both, "games");
    if (growth(both, "precision") < 0)
        allow(both, "precision");
    for (const char *const *key =
             PT_WORDS("program_version", "command", "settings", "min_effect", "require");
         *key; key++)
        allow(both, *key);
}

static bool fail_with_changes(const json_t *changes, pt_error *error)
{
    enum { MOST_NAMED = 3 };
    size_t count = json_array_size(changes);
    pt_text text = {0};
    for (size_t i = 0; i < count && i < MOST_NAMED; i++) {
        const json_t *change = json_array_get(changes, i);
        pt_text_printf(&text, "%s%s was ", i > 0 ? ", " : "",
                       json_string_value(json_object_get(change, "path")));
        pt_change_add_value(&text, json_object_get(change, "old"));
        pt_text_add(&text, " and is now ");
        pt_change_add_value(&text, json_object_get(change, "new"));
    }
    if (count > MOST_NAMED)
        pt_text_printf(&text, ", and %zu more", count - MOST_NAMED);
    pt_fail(error, "%s", pt_text_string(&text));
    pt_text_free(&text);
    return false;
}

/* Equal objects may differ in the order of their keys, which numbers a pack's cards and spaces. */
static bool check_order(versions rules, pt_error *error)
{
    char *stored = json_dumps(rules.stored, JSON_COMPACT);
    char *asked = json_dumps(rules.asked, JSON_COMPACT);
    if (!stored || !asked)
        pt_fail_memory(error);
    else if (strcmp(stored, asked) != 0)
        pt_fail(error, "the rules now have their entries in another order");
    free(stored);
    free(asked);
    return !pt_failed(error);
}

static bool check_values(versions both, pt_error *error)
{
    json_t *changes = json_array();
    pt_node stored = {.json = both.stored, .error = error};
    if (pt_list_changes(&stored, both.asked, PT_CHANGES_ALL, changes) &&
        json_array_size(changes) > 0)
        fail_with_changes(changes, error);
    json_decref(changes);
    return !pt_failed(error);
}

bool pt_check_equal_runs(const json_t *first, const json_t *second, pt_error *error)
{
    versions both = {json_deep_copy(first), json_deep_copy(second)};
    allow(both, "command");
    allow(both, "settings");
    if (!both.stored || !both.asked)
        pt_fail_memory(error);
    else if (check_values(both, error))
        check_order(part_of(both, "rules"), error);
    json_decref(both.stored);
    json_decref(both.asked);
    return !pt_failed(error);
}

static bool check_versions(versions both, pt_error *error)
{
    const char *command = pt_manifest_command(both.stored);
    if (strcmp(command, pt_manifest_command(both.asked)) != 0)
        return pt_fail(error, "it was made by %.40s, and this is %s",
                       *command ? command : "another command", pt_manifest_command(both.asked));
    allow_harmless_changes(both);
    check_values(both, error);
    versions after = part_of(part_of(part_of(both, "experiment"), "after"), "rules");
    return !pt_failed(error) && check_order(part_of(both, "rules"), error) &&
           (!after.asked || check_order(after, error));
}

bool pt_check_same_run(const char *folder, const pt_text *manifest, pt_error *error)
{
    if (!pt_check_manifest_format(folder, error) || !pt_check_summary_file(folder, error))
        return false;
    pt_text text = {0};
    const char *path = pt_file_path(&text, folder, PT_MANIFEST_FILE);
    versions both = {pt_json_read(path, error),
                     pt_json_parse(manifest->bytes, manifest->length, path, error)};
    if (!pt_failed(error) && !check_versions(both, error)) {
        pt_error_place(error, "cannot resume %s", folder);
        pt_error_add(error, "; ask for the same run, or choose another folder with --out");
        versions rules = part_of(both, "rules");
        if (!json_equal(rules.stored, rules.asked))
            pt_error_add(error, "; the rules that it had are \"rules\" in %s, a pack of its own",
                         path);
    }
    json_decref(both.stored);
    json_decref(both.asked);
    pt_text_free(&text);
    return !pt_failed(error);
}
