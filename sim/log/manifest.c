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

bool pt_manifest_print(const pt_match *match, const pt_run_plan *plan, json_t *settings,
                       pt_text *out, pt_error *error)
{
    json_t *json = json_pack("{si ss sO* sI ss sO}", "format", PT_RUN_FORMAT, "program_version",
                             PT_VERSION, "command", plan->command, "games", (json_int_t)plan->games,
                             "log", pt_log_level_names[plan->log], "settings", settings);
    bool printed = pt_match_save(match, json, error) &&
                   pt_run_plan_save(plan, match, json, error) &&
                   pt_json_print(json, 17, out, error) && check_readable(&match->pack, out, error);
    json_decref(json);
    return printed;
}

static bool load(const pt_node *root, const pt_catalogue_entry *catalogue, pt_match *match,
                 pt_run_plan *plan)
{
    if (!pt_expect_format(root, "run", PT_RUN_FORMAT))
        return false;
    if (pt_child(root, "experiment").json)
        return pt_node_fail(root, "this is an experiment, which keeps no games; replay one with: "
                                  "playtest replay GAME --seed S --game N, and its settings");
    pt_expect_keys(root, pt_run_plan_keys, pt_match_keys);
    return pt_match_load(match, catalogue, root, PT_AGENT_NAMES) &&
           pt_run_plan_load(plan, match, root);
}

bool pt_manifest_read(const char *folder, const pt_catalogue_entry *catalogue, pt_match *match,
                      pt_run_plan *plan, pt_error *error)
{
    *plan = (pt_run_plan){0};
    pt_text path = {0};
    pt_file_path(&path, folder, PT_MANIFEST_FILE);
    pt_node root = {.json = pt_json_read(pt_text_string(&path), error), .error = error};
    if (root.json && !load(&root, catalogue, match, plan))
        pt_error_place(error, "%s", pt_text_string(&path));
    json_decref(root.json);
    pt_text_free(&path);
    return !pt_failed(error);
}

bool pt_check_manifest_format(const char *folder, pt_error *error)
{
    pt_text path = {0};
    pt_node root = {.json = pt_json_read(pt_file_path(&path, folder, PT_MANIFEST_FILE), error),
                    .error = error};
    if (root.json && !pt_expect_format(&root, "run", PT_RUN_FORMAT))
        pt_error_place(error, "%s", pt_text_string(&path));
    json_decref(root.json);
    pt_text_free(&path);
    return !pt_failed(error);
}

bool pt_check_summary_format(json_t *summary, pt_error *error)
{
    return json_integer_value(json_object_get(summary, "format")) <= PT_SUMMARY_FORMAT ||
           pt_expect_format(&(pt_node){.json = summary, .error = error}, "summary",
                            PT_SUMMARY_FORMAT);
}

bool pt_check_summary_file(const char *folder, pt_error *error)
{
    json_t *summary = pt_run_folder_peek(folder, PT_SUMMARY_FILE);
    bool is_known = pt_check_summary_format(summary, error) ||
                    pt_error_place(error, "%s/" PT_SUMMARY_FILE, folder);
    json_decref(summary);
    return is_known;
}
