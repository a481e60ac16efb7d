#include "sim/scenario/suite.h"

#include "sim/cli/match_flags.h"
#include "sim/load/files.h"
#include "sim/plugins/plugin_pack.h"
#include "sim/scenario/find.h"
#include "sim/scenario/paths.h"
#include "sim/scenario/run.h"

#include <stdlib.h>

struct pt_suite {
    pt_suite_options options;
    pt_shelf shelf;
    pt_scenario scenario;
    json_t *results;
};

pt_suite *pt_suite_create(const pt_suite_options *options)
{
    pt_suite *suite = calloc(1, sizeof *suite);
    if (!suite)
        return NULL;
    suite->options = *options;
    suite->shelf.options = &suite->options;
    suite->results = json_pack("{si si si si s[]}", "format", PT_SCENARIO_FORMAT, "passed", 0,
                               "failed", 0, "errors", 0, "scenarios");
    if (suite->results)
        return suite;
    free(suite);
    return NULL;
}

void pt_suite_destroy(pt_suite *suite)
{
    if (!suite)
        return;
    pt_shelf_free(&suite->shelf);
    json_decref(suite->results);
    free(suite);
}

json_t *pt_suite_results(const pt_suite *suite)
{
    return suite->results;
}

pt_status pt_suite_status(const pt_suite *suite)
{
    if (json_integer_value(json_object_get(suite->results, "errors")) > 0)
        return PT_BAD_INPUT;
    return json_integer_value(json_object_get(suite->results, "failed")) ? PT_CHECK_FAILED : PT_OK;
}

/* Results. */

static void count_result(pt_suite *suite, const char *key)
{
    json_t *count = json_object_get(suite->results, key);
    json_integer_set(count, json_integer_value(count) + 1);
}

/* Takes `problems` and `story`, and the scenario's error, which it clears. */
static bool add_result(pt_suite *suite, pt_document *document, const char *name, json_t *problems,
                       json_t *story, pt_error *error)
{
    pt_scenario *scenario = &suite->scenario;
    pt_error *fault = &scenario->error;
    if (fault->status == PT_SYSTEM_FAILED)
        *error = *fault;
    if (pt_failed(fault))
        json_array_append_new(problems,
                              pt_document_problem(scenario->in_use, fault->path, fault->message));
    const char *result = json_array_size(problems) ? "failed" : "passed";
    if (pt_failed(fault) && fault->status != PT_CHECK_FAILED)
        result = "error";
    count_result(suite, strcmp(result, "error") == 0 ? "errors" : result);
    *fault = (pt_error){0};

    if (json_array_size(problems) == 0 && !suite->options.all_stories)
        json_array_clear(story);
    json_t *entry = json_pack("{so so ss so so}", "name", pt_argument_json(name), "file",
                              pt_argument_json(pt_text_string(&document->name)), "result", result,
                              "problems", problems, "story", story);
    if (json_array_append_new(json_object_get(suite->results, "scenarios"), entry) != 0)
        pt_fail_memory(error);
    return !pt_failed(error);
}

static void add_file_stem(pt_document *document, pt_text *out)
{
    const char *file = pt_path_name(pt_text_string(&document->path));
    const char *dot = strrchr(file, '.');
    pt_text_add_bytes(out, file, dot ? (size_t)(dot - file) : strlen(file));
}

/* What has no name goes by its group's or its file's, and its number in the list. */
static void name_scenario(const pt_suite *suite, pt_document *document, const pt_node *node,
                          pt_text *name)
{
    const char *own = json_string_value(json_object_get(node->json, "name"));
    bool has_own = own && own[0];
    pt_scenario_add_name(&suite->scenario, name);
    if (has_own && pt_failed(&suite->scenario.error))
        pt_text_printf(name, "%s%s", name->length ? ": " : "", own);
    if (name->length == 0)
        add_file_stem(document, name);
    if (!has_own && node->parent && !node->key)
        pt_text_printf(name, " %d", node->index + 1);
}

static bool contains(const char *whole, const char *part)
{
    pt_text folded_whole = {0};
    pt_text folded_part = {0};
    pt_name_add_folded(&folded_whole, whole);
    pt_name_add_folded(&folded_part, part);
    bool found = strstr(pt_text_string(&folded_whole), pt_text_string(&folded_part)) != NULL;
    pt_text_free(&folded_whole);
    pt_text_free(&folded_part);
    return found;
}

static bool is_chosen(const pt_suite *suite, pt_document *document, const char *name)
{
    const char *wanted = suite->options.name;
    return !wanted || contains(name, wanted) ||
           contains(pt_path_name(pt_text_string(&document->path)), wanted);
}

/* What could not be read is a result whatever the filter, since it may hide a chosen scenario. */
static bool run_one(pt_suite *suite, pt_document *document, const pt_node *node, pt_error *error)
{
    pt_text name = {0};
    name_scenario(suite, document, node, &name);
    bool is_broken = pt_failed(&suite->scenario.error);
    if (is_broken || is_chosen(suite, document, pt_text_string(&name))) {
        json_t *problems = json_array();
        json_t *story = json_array();
        if (!is_broken)
            pt_scenario_run(&suite->scenario, &suite->shelf, problems, story);
        add_result(suite, document, pt_text_string(&name), problems, story, error);
    }
    pt_text_free(&name);
    return !pt_failed(error);
}

/* `node` is a scenario or a group of them. */
static bool run_node(pt_suite *suite, pt_document *document, const pt_node *node, pt_error *error)
{
    pt_scenario *scenario = &suite->scenario;
    int outer_layers = scenario->layer_count;
    pt_node list = pt_child(node, "scenarios");
    if (list.json && pt_list_size(&list) == 0) {
        scenario->in_use = document;
        pt_node_fail(&list, "this list has no scenarios");
    }
    if (pt_failed(node->error) || !pt_scenario_push(scenario, document, node) || !list.json) {
        run_one(suite, document, node, error);
    } else {
        for (int i = 0; i < pt_list_size(&list) && !pt_failed(error); i++) {
            pt_node item = pt_item(&list, i);
            run_node(suite, document, &item, error);
        }
    }
    pt_scenario_pop_to(scenario, outer_layers);
    return !pt_failed(error);
}

/* Frees the document, which has been read or has left its error in the scenario. */
static bool run_document(pt_suite *suite, pt_document *document, pt_error *error)
{
    pt_node root = {.json = document->json, .error = &suite->scenario.error};
    suite->scenario.in_use = document;
    run_node(suite, document, &root, error);
    pt_document_free(document);
    return !pt_failed(error);
}

bool pt_suite_run_bytes(pt_suite *suite, const char *path, const char *bytes, size_t size,
                        pt_error *error)
{
    pt_document document = {0};
    pt_document_name(&document, false, path);
    pt_document_parse(&document, bytes, size, &suite->scenario.error);
    return run_document(suite, &document, error);
}

static bool run_file(pt_suite *suite, bool shipped, const char *path, pt_error *error)
{
    pt_document document = {0};
    pt_document_name(&document, shipped, path);
    pt_document_read(&document, &suite->scenario.error);
    return run_document(suite, &document, error);
}

static bool run_source(pt_suite *suite, pt_source *source, const char *given, pt_error *error)
{
    json_t *files = pt_find_scenario_files(source, error);
    if (json_array_size(files) == 0)
        pt_fail(error, "there are no scenarios in %s; a pack keeps them in scenarios/*.json",
                given);
    pt_text path = {0};
    for (size_t i = 0; i < json_array_size(files) && !pt_failed(error); i++) {
        pt_file_path(&path, pt_text_string(&source->folder),
                     json_string_value(json_array_get(files, i)));
        run_file(suite, source->shipped, pt_text_string(&path), error);
    }
    pt_text_free(&path);
    json_decref(files);
    return !pt_failed(error);
}

/* A script or a plugin may lie among anything, so only the scenarios/ beside it count. */
static bool run_script(pt_suite *suite, const char *path, pt_error *error)
{
    pt_source source = {0};
    if (!pt_is_folder(pt_path_beside(&source.folder, path, "scenarios")))
        pt_fail(error, "%s has no scenarios; they go in %s/*.json", path,
                pt_text_string(&source.folder));
    suite->shelf.usual_game = path;
    bool done = !pt_failed(error) && run_source(suite, &source, path, error);
    suite->shelf.usual_game = NULL;
    pt_source_free(&source);
    return done;
}

static bool fail_missing(const pt_suite *suite, const char *path, pt_error *error)
{
    if (strpbrk(path, "/.") || pt_find_game(suite->options.catalogue, path, error))
        return pt_fail(error, "there is no file or folder %s", path);
    return pt_error_add(error, " (or give the path of a scenario, a folder or a pack)");
}

bool pt_suite_run_path(pt_suite *suite, const char *path, pt_error *error)
{
    pt_source source = {0};
    if (pt_is_shipped(path) || strcmp(pt_path_name(path), PT_PACK_FILE) == 0)
        pt_source_find(&source, path, error);
    else if ((pt_is_script_file(path) || pt_is_plugin_file(path)) && pt_file_exists(path) &&
             !pt_is_folder(path))
        return run_script(suite, path, error);
    else if (pt_is_folder(path))
        pt_text_add(&source.folder, path);
    else if (pt_file_exists(path))
        return run_file(suite, false, path, error);
    else
        return fail_missing(suite, path, error);
    run_source(suite, &source, path, error);
    pt_source_free(&source);
    return !pt_failed(error);
}
