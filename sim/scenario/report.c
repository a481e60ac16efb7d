#include "sim/scenario/report.h"

#include "analysis/terminal.h"
#include "sim/scenario/layout.h"

enum { MOST_STORY_LINES = 200 };

static void add_line(pt_text *out, const char *start, const char *text)
{
    pt_text_add(out, start);
    pt_terminal_add(out, text);
    pt_text_add_char(out, '\n');
}

static void add_value(pt_text *out, const char *label, const json_t *value)
{
    pt_text text = {0};
    if (json_is_null(value))
        pt_text_add(&text, "nothing");
    else
        pt_add_json_line(&text, value);
    add_line(out, label, pt_text_string(&text));
    pt_text_free(&text);
}

static void add_problem(json_t *problem, pt_text *out)
{
    json_int_t number = json_integer_value(json_object_get(problem, "line"));
    pt_text line = {0};
    /* The message of a file that could not be parsed names its own place. */
    if (number > 0)
        pt_text_printf(&line, "%s:%lld", pt_result_text(problem, "file"), number);
    for (const char *const *key = PT_WORDS("path", "message"); *key; key++) {
        const char *part = pt_result_text(problem, *key);
        if (part[0])
            pt_text_printf(&line, "%s%s", line.length ? ": " : "", part);
    }
    add_line(out, "  ", pt_text_string(&line));
    pt_text_free(&line);
    if (json_object_get(problem, "expected")) {
        add_value(out, "    expected: ", json_object_get(problem, "expected"));
        add_value(out, "    actual:   ", json_object_get(problem, "actual"));
    }
}

void pt_scenario_add_details(json_t *scenario, pt_text *out)
{
    size_t index;
    json_t *problem;
    json_array_foreach (json_object_get(scenario, "problems"), index, problem)
        add_problem(problem, out);

    json_t *story = json_object_get(scenario, "story");
    size_t lines = json_array_size(story);
    size_t skipped = lines > MOST_STORY_LINES ? lines - MOST_STORY_LINES : 0;
    if (skipped > 0)
        pt_text_printf(out, "  The story, after %zu lines that --json has:\n", skipped);
    else if (lines > 0)
        pt_text_add(out, "  The story:\n");
    for (size_t i = skipped; i < lines; i++)
        add_line(out, "    ", json_string_value(json_array_get(story, i)));
}

static bool is_result(const json_t *scenario, const char *result)
{
    return strcmp(pt_result_text(scenario, "result"), result) == 0;
}

static void add_heading(json_t *scenario, bool color, pt_text *out)
{
    bool passed = is_result(scenario, "passed");
    const char *label = is_result(scenario, "failed") ? "FAILED" : "ERROR";
    pt_text_add(out, color && !passed ? "\033[1;31m" : "");
    pt_text_add(out, passed ? "passed" : label);
    add_line(out, color && !passed ? "\033[0m " : " ", pt_result_text(scenario, "name"));
}

/* A fault in a pack or in shared defaults stops many scenarios in the same words. */
static bool has_same_error(json_t *scenario, json_t *other)
{
    json_t *first = json_array_get(json_object_get(scenario, "problems"), 0);
    json_t *second = json_array_get(json_object_get(other, "problems"), 0);
    return other && is_result(scenario, "error") && is_result(other, "error") &&
           json_array_size(json_object_get(other, "story")) == 0 && json_equal(first, second);
}

static void add_totals(json_t *results, pt_text *out)
{
    size_t total = json_array_size(json_object_get(results, "scenarios"));
    json_int_t failed = json_integer_value(json_object_get(results, "failed"));
    json_int_t errors = json_integer_value(json_object_get(results, "errors"));
    pt_text_printf(out, "%zu scenario%s: %lld passed", total, total == 1 ? "" : "s",
                   json_integer_value(json_object_get(results, "passed")));
    if (failed > 0)
        pt_text_printf(out, ", %lld failed", failed);
    if (errors > 0)
        pt_text_printf(out, ", %lld with an error", errors);
    pt_text_add_char(out, '\n');
}

void pt_scenario_report(json_t *results, bool verbose, bool color, pt_text *out)
{
    json_t *scenarios = json_object_get(results, "scenarios");
    for (size_t i = 0; i < json_array_size(scenarios); i++) {
        json_t *scenario = json_array_get(scenarios, i);
        if (is_result(scenario, "passed") && !verbose)
            continue;
        add_heading(scenario, color, out);
        pt_scenario_add_details(scenario, out);
        size_t first = i;
        while (!verbose && has_same_error(scenario, json_array_get(scenarios, i + 1)))
            i++;
        if (i > first)
            pt_text_printf(out, "  The same error stops the next %zu.\n", i - first);
        pt_text_add_char(out, '\n');
    }
    add_totals(results, out);
}
