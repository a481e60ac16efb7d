#include "sim/scenario/report.h"

#include "engine/names.h"

/* XML 1.0 has no way to hold most control characters, so they are spelt out. */
static void add_escaped(pt_text *out, const char *text, bool keeps_lines)
{
    while (*text) {
        uint32_t character = pt_utf8_next(&text);
        if (character == '\n' && keeps_lines)
            pt_text_add_char(out, '\n');
        else if (pt_is_control(character) || character == 0xFFFE || character == 0xFFFF)
            pt_text_printf(out, "\\u%04x", character);
        else if (character == '&')
            pt_text_add(out, "&amp;");
        else if (character == '<')
            pt_text_add(out, "&lt;");
        else if (character == '>')
            pt_text_add(out, "&gt;");
        else if (character == '"')
            pt_text_add(out, "&quot;");
        else
            pt_utf8_add(out, character);
    }
}

static void add_attribute(pt_text *out, const char *name, const char *value)
{
    pt_text_printf(out, " %s=\"", name);
    add_escaped(out, value, false);
    pt_text_add_char(out, '"');
}

static void add_case(pt_text *out, json_t *scenario)
{
    const char *result = pt_result_text(scenario, "result");
    pt_text_add(out, "    <testcase");
    add_attribute(out, "name", pt_result_text(scenario, "name"));
    add_attribute(out, "classname", pt_result_text(scenario, "file"));
    if (strcmp(result, "passed") == 0) {
        pt_text_add(out, "/>\n");
        return;
    }
    const char *element = strcmp(result, "failed") == 0 ? "failure" : "error";
    json_t *problem = json_array_get(json_object_get(scenario, "problems"), 0);
    const char *message = pt_result_text(problem, "message");
    pt_text_printf(out, ">\n      <%s", element);
    add_attribute(out, "message", message[0] ? message : pt_result_text(problem, "path"));
    pt_text_add_char(out, '>');
    pt_text details = {0};
    pt_scenario_add_details(scenario, &details);
    add_escaped(out, pt_text_string(&details), true);
    out->failed |= details.failed;
    pt_text_free(&details);
    pt_text_printf(out, "</%s>\n    </testcase>\n", element);
}

/* Ends an opening tag with the counts of the scenarios from `first` up to `end`. */
static void add_counts(pt_text *out, json_t *scenarios, size_t first, size_t end)
{
    int failures = 0;
    int errors = 0;
    for (size_t i = first; i < end; i++) {
        const char *result = pt_result_text(json_array_get(scenarios, i), "result");
        failures += strcmp(result, "failed") == 0;
        errors += strcmp(result, "error") == 0;
    }
    pt_text_printf(out, " tests=\"%zu\" failures=\"%d\" errors=\"%d\">\n", end - first, failures,
                   errors);
}

/* Adds the scenarios of one file, and returns where the next file's begin. */
static size_t add_suite(pt_text *out, json_t *scenarios, size_t first)
{
    json_t *file = json_object_get(json_array_get(scenarios, first), "file");
    size_t end = first + 1;
    while (json_equal(json_object_get(json_array_get(scenarios, end), "file"), file))
        end++;
    pt_text_add(out, "  <testsuite");
    add_attribute(out, "name", json_string_value(file));
    add_counts(out, scenarios, first, end);
    for (size_t i = first; i < end; i++)
        add_case(out, json_array_get(scenarios, i));
    pt_text_add(out, "  </testsuite>\n");
    return end;
}

void pt_scenario_junit(json_t *results, pt_text *out)
{
    json_t *scenarios = json_object_get(results, "scenarios");
    pt_text_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"playtest\"");
    add_counts(out, scenarios, 0, json_array_size(scenarios));
    for (size_t first = 0; first < json_array_size(scenarios);)
        first = add_suite(out, scenarios, first);
    pt_text_add(out, "</testsuites>\n");
}
