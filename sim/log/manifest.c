#include "sim/log/manifest.h"

#include "sim/load/files.h"
#include "sim/load/json.h"
#include "sim/log/run_folder.h"
#include "sim/version.h"

/* Many large files, joined, may pass a limit that each of them keeps. */
static bool check_readable(const pt_pack *pack, const pt_text *text, pt_error *error)
{
    if (text->length <= PT_MAX_FILE_SIZE)
        return true;
    pt_fail(error,
            "this is the largest part of rules that are together larger than the limit of %d MiB "
            "for " PT_MANIFEST_FILE,
            PT_MAX_FILE_MIB);
    return pt_pack_blame_largest(pack, error);
}

static bool add_comparison(json_t *json, const pt_run_plan *plan, pt_error *error)
{
    return !plan->comparison ||
           json_object_update(json_object_get(json, "compare"), plan->comparison) == 0 ||
           pt_fail_memory(error);
}

bool pt_manifest_print(const pt_match *match, const pt_run_plan *plan, json_t *settings,
                       pt_text *out, pt_error *error)
{
    json_t *json = json_pack("{si ss sI ss sO}", "format", PT_RUN_FORMAT, "program_version",
                             PT_VERSION, "games", (json_int_t)plan->games, "log",
                             pt_log_level_names[plan->log], "settings", settings);
    bool printed = pt_match_save(match, json, error) && add_comparison(json, plan, error) &&
                   pt_json_print(json, 17, out, error) && check_readable(&match->pack, out, error);
    json_decref(json);
    return printed;
}

static bool load(const pt_node *root, const pt_catalogue_entry *catalogue, pt_match *match,
                 pt_run_plan *plan)
{
    if (!pt_expect_format(root, "run", PT_RUN_FORMAT))
        return false;
    pt_expect_keys(root, PT_WORDS("format", "program_version", "games", "log", "settings"),
                   pt_match_keys);
    plan->games = (uint64_t)pt_read_count(root, "games", 1, PT_MAX_GAMES);
    plan->log = (pt_log_level)pt_read_word(root, "log", pt_log_level_names, PT_REQUIRED);
    return pt_match_load(match, catalogue, root, PT_AGENT_NAMES);
}

bool pt_manifest_read(const char *folder, const pt_catalogue_entry *catalogue, pt_match *match,
                      pt_run_plan *plan, pt_error *error)
{
    pt_text path = {0};
    pt_file_path(&path, folder, PT_MANIFEST_FILE);
    pt_node root = {.json = pt_json_read(pt_text_string(&path), error), .error = error};
    if (root.json && !load(&root, catalogue, match, plan))
        pt_error_place(error, "%s", pt_text_string(&path));
    json_decref(root.json);
    pt_text_free(&path);
    return !pt_failed(error);
}
