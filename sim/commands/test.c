#include "sim/commands/commands.h"

#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/plugin_flag.h"
#include "sim/load/edit.h"
#include "sim/load/files.h"
#include "sim/load/json.h"
#include "sim/scenario/report.h"
#include "sim/scenario/suite.h"

static const pt_flag name_flag = {
    "--name", "TEXT", "run only the scenarios with TEXT in their name or their file's", false};
static const pt_flag rules_flag = {"--rules", "GAME",
                                   "use these rules in place of each scenario's own", false};
static const pt_flag verbose_flag = {
    "--verbose", NULL, "also show the scenarios that pass, with their stories", false};
static const pt_flag json_flag = {"--json", NULL, "print the results as JSON", false};
static const pt_flag junit_flag = {"--junit", "FILE", "also write the results as JUnit XML", false};

static bool edit_pack(const void *user, pt_pack *pack, pt_error *error)
{
    return pt_apply_edits(pack, user, error);
}

static bool write_junit(json_t *results, const char *path, pt_error *error)
{
    if (!pt_make_folders_for(path, error))
        return false;
    pt_text xml = {0};
    pt_scenario_junit(results, &xml);
    FILE *file = xml.failed ? NULL : fopen(path, "wb");
    bool written = file && fwrite(xml.bytes, xml.length, 1, file) == 1;
    if ((file && fclose(file) != 0) || !written)
        pt_fail_write(error, path);
    pt_text_free(&xml);
    return !pt_failed(error);
}

static bool report(json_t *results, const pt_arguments *arguments, pt_error *error)
{
    pt_text out = {0};
    if (pt_flag_value(arguments, &json_flag))
        pt_json_print(results, 17, &out, error);
    else
        pt_scenario_report(results, pt_flag_value(arguments, &verbose_flag) != NULL,
                           pt_wants_color(), &out);
    const char *junit = pt_flag_value(arguments, &junit_flag);
    return pt_print(&out, error) && (!junit || write_junit(results, junit, error));
}

static bool give_verdict(const pt_suite *suite, pt_error *error)
{
    pt_status status = pt_suite_status(suite);
    const char *key = status == PT_BAD_INPUT ? "errors" : "failed";
    json_int_t count = json_integer_value(json_object_get(pt_suite_results(suite), key));
    return status == PT_OK ||
           pt_fail_as(error, status, "%lld scenario%s %s", count, count == 1 ? "" : "s",
                      status == PT_BAD_INPUT ? "had an error" : "failed");
}

/* A path that holds nothing does not keep the others from running. The first is left in `fault`. */
static void run_paths(pt_suite *suite, const pt_arguments *arguments, pt_error *fault)
{
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *path = arguments->operands[i];
        if (pt_is_shipped(path) && pt_is_folder(path))
            pt_say("Using the built-in %s. For the folder here, write ./%s", path, path);
        pt_error error = {0};
        if (pt_suite_run_path(suite, path, &error))
            continue;
        if (pt_failed(fault))
            pt_say("playtest: %s", error.message);
        else
            *fault = error;
    }
}

static bool test(const pt_arguments *arguments, pt_error *error)
{
    pt_suite_options options = {
        .catalogue = pt_catalogue,
        .rules = pt_flag_value(arguments, &rules_flag),
        .name = pt_flag_value(arguments, &name_flag),
        .all_stories = pt_flag_value(arguments, &verbose_flag) != NULL,
        .edit = edit_pack,
        .user = arguments,
    };
    pt_suite *suite = pt_suite_create(&options);
    if (!suite)
        return pt_fail_memory(error);
    pt_error fault = {0};
    run_paths(suite, arguments, &fault);
    json_t *results = pt_suite_results(suite);
    if (json_array_size(json_object_get(results, "scenarios")) > 0)
        report(results, arguments, error);
    else
        pt_fail(&fault, "no scenario has \"%s\" in its name", options.name ? options.name : "");
    if (pt_failed(&fault))
        pt_fail_as(error, fault.status, "%s", fault.message);
    give_verdict(suite, error);
    pt_suite_destroy(suite);
    return !pt_failed(error);
}

static const pt_flag *const flags[] = {&name_flag,     &rules_flag,     &pt_flag_set,
                                       &pt_flag_patch, &verbose_flag,   &json_flag,
                                       &junit_flag,    &pt_flag_plugin, NULL};

const pt_command pt_test_command = {
    .name = "test",
    .summary = "run scenarios: examples of the rules, written in JSON",
    .operand = "a scenario file, a folder or a game",
    .more_operands = INT_MAX,
    .usage = "Usage: playtest test PATH... [FLAGS]\n\n"
             "Plays each scenario and compares what happens with what it expects. PATH is a\n"
             "file, a folder, a pack, a script or a shipped game. A scenario looks like this:\n\n"
             "  {\"game\": \"pig\", \"state\": {\"scores.1\": 30}, \"dice\": [6, 1],\n"
             "   \"play\": [\"roll\", \"roll\"],\n"
             "   \"expect\": {\"state\": {\"scores.1\": 30}, \"events\": [\"bust lost=6\"]}}\n\n"
             "The manual's docs/scenarios.md has the format. The exit status is 1 if a\n"
             "scenario fails, and 2 if one is malformed or there is none.\n",
    .flags = flags,
    .examples = "  playtest test talisman\n"
                "  playtest test my-talisman --name sword --verbose\n"
                "  playtest test talisman --set rules.carry=3 --junit report.xml\n",
    .run = test,
};
