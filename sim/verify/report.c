#include "sim/verify/report.h"

#include "analysis/checks/sections.h"
#include "analysis/report.h"
#include "analysis/terminal.h"
#include "sim/cli/shell.h"
#include "sim/verify/changes.h"

#include <inttypes.h>

enum {
    MOST_EXAMPLES = 3,
    MOST_CHANGES = 5,
    COLUMN = (PT_REPORT_WIDTH - 7) / 2,
};

static pt_figure count_at(const json_t *object, const char *key)
{
    return pt_figure_count(pt_read_whole(object, key));
}

static void end_item(pt_page *page)
{
    pt_text_add(page->out, "  ");
    pt_page_end_prose(page, 2, PT_INK_PLAIN);
}

/* The rules. */

static void add_settings(pt_page *page, const json_t *settings)
{
    for (size_t i = 0; i < json_array_size(settings); i++) {
        const json_t *setting = json_array_get(settings, i);
        const char *flag = json_object_get(setting, "patch") ? "patch" : "set";
        pt_page_prose(page, " --%s", flag);
        pt_shell_add(&page->line, pt_read_text(setting, flag));
    }
}

static void add_source(pt_page *page, const json_t *rules)
{
    const char *kind = pt_read_text(rules, "kind");
    const char *source = pt_read_text(rules, "source");
    if (strcmp(kind, "shipped") == 0)
        pt_page_prose(page, "Rules: the built-in %s", source);
    else if (strcmp(kind, "run") == 0)
        pt_page_prose(page, "Rules: those stored in %s", source);
    else
        pt_page_prose(page, "Rules: the pack %s as it is now", source);
}

static void add_rules(pt_page *page, const json_t *rules)
{
    const json_t *settings = json_object_get(rules, "settings");
    const json_t *left_out = json_object_get(rules, "left_out");
    add_source(page, rules);
    pt_page_prose(page, "%s", json_array_size(settings) > 0 ? ", with" : "");
    add_settings(page, settings);
    pt_page_prose(page, "%s", json_array_size(left_out) > 0 ? ", without the run's own" : "");
    add_settings(page, left_out);
    uint64_t changes = pt_read_whole(rules, "changes");
    if (changes == 0)
        pt_page_prose(page, ". They are the same as the run's.");
    else
        pt_page_prose(page, ". They differ from the run's in %s place%s.",
                      pt_figure_count(changes).text, changes == 1 ? "" : "s");
    pt_page_end_prose(page, 0, PT_INK_PLAIN);
}

static void add_versions(pt_page *page, const json_t *report)
{
    uint64_t logged = pt_read_whole(report, "run_rules_version");
    uint64_t today = pt_read_whole(report, "rules_version");
    if (logged == today)
        return;
    pt_page_prose(page, "The run has rules version %" PRIu64 ", and this program %" PRIu64 ".",
                  logged, today);
    pt_page_end_prose(page, 0, PT_INK_PLAIN);
}

/* One step, old beside new. */

/* Moves the first line of a wrapped text to a cell. */
static void add_cell(pt_text *out, char **rest, int width)
{
    char *end = *rest + strcspn(*rest, "\n");
    bool goes_on = *end != '\0';
    *end = '\0';
    if (width > 0)
        pt_terminal_add_cell(out, *rest, width);
    else if (**rest)
        pt_text_printf(out, " %s", *rest);
    *rest = end + goes_on;
}

static void add_row(pt_page *page, const char *old, const char *new, bool differs)
{
    pt_text cells[2] = {{0}};
    pt_terminal_add_wrapped(&cells[0], old, 0, COLUMN);
    pt_terminal_add_wrapped(&cells[1], new, 0, COLUMN);
    pt_text_add_char(&cells[0], '\0');
    pt_text_add_char(&cells[1], '\0');
    page->out->failed |= cells[0].failed || cells[1].failed;
    char *left = cells[0].bytes;
    char *right = cells[1].bytes;
    for (bool is_first = true; !page->out->failed && (*left || *right); is_first = false) {
        pt_page_ink(page, differs ? PT_INK_BOLD : PT_INK_DIM);
        pt_text_add(page->out, differs && is_first ? "  * " : "    ");
        add_cell(page->out, &left, COLUMN);
        pt_text_add(page->out, " |");
        add_cell(page->out, &right, 0);
        pt_page_ink(page, PT_INK_PLAIN);
        pt_text_add_char(page->out, '\n');
    }
    pt_text_free(&cells[0]);
    pt_text_free(&cells[1]);
}

static void add_place(pt_page *page, const json_t *example)
{
    uint64_t step = pt_read_whole(example, "step");
    pt_page_prose(page, "Game %" PRIu64, pt_read_whole(example, "game"));
    if (json_object_get(example, "earliest_step"))
        pt_page_prose(page, ", somewhere in steps %" PRIu64 " to %" PRIu64,
                      pt_read_whole(example, "earliest_step"), step);
    else if (json_object_get(example, "action"))
        pt_page_prose(page, ", step %" PRIu64 ", round %" PRIu64 ", seat %" PRIu64 ": %s", step,
                      pt_read_whole(example, "round"), pt_read_whole(example, "seat"),
                      pt_read_text(example, "action"));
    else if (json_object_get(example, "step"))
        pt_page_prose(page, ", as it is set up");
    if (!json_object_get(example, "rows"))
        pt_page_prose(page, ": %s", pt_read_text(example, "reason"));
    end_item(page);
}

static bool is_edit(const json_t *group)
{
    return strcmp(pt_read_text(group, "kind"), "edit") == 0;
}

static void add_example(pt_page *page, const json_t *group)
{
    const json_t *example = json_object_get(group, "example");
    const json_t *rows = json_object_get(example, "rows");
    add_place(page, example);
    if (rows)
        add_row(page, is_edit(group) ? "OLD RULES" : "THE LOG",
                is_edit(group) ? "NEW RULES" : "THIS PROGRAM", false);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        add_row(page, pt_read_text(row, "old"), pt_read_text(row, "new"),
                json_is_true(json_object_get(row, "differs")));
    }
    /* The command's words are quoted already, and it must stay on one line. */
    pt_text_printf(page->out, "  Replay the game up to there:\n    %s\n",
                   pt_read_text(example, "replay"));
}

/* The groups. */

static void add_cause(pt_page *page, const json_t *group)
{
    const char *cause = pt_read_text(group, "cause");
    if (is_edit(group))
        pt_page_prose(page, "%s", cause);
    else
        pt_page_prose(page, "a change in the program%s%s", *cause ? ", at " : "", cause);
}

static void add_changes(pt_page *page, const json_t *changes)
{
    size_t count = json_array_size(changes);
    for (size_t i = 0; i < count && i < MOST_CHANGES; i++) {
        const json_t *change = json_array_get(changes, i);
        pt_page_prose(page, "%s was ", pt_read_text(change, "path"));
        pt_change_add_value(&page->line, json_object_get(change, "old"));
        pt_page_prose(page, ", and is ");
        pt_change_add_value(&page->line, json_object_get(change, "new"));
        end_item(page);
    }
    if (count > MOST_CHANGES)
        pt_text_printf(page->out, "  and %zu more\n", count - MOST_CHANGES);
}

static void add_group(pt_page *page, const json_t *group)
{
    pt_text_add_char(page->out, '\n');
    add_cause(page, group);
    pt_page_end_prose(page, 0, PT_INK_BOLD);
    add_changes(page, json_object_get(group, "changes"));
    if (!is_edit(group)) {
        pt_page_prose(page, "The log is as it was written, and the rules in run.json no longer "
                            "give it: the program has changed since, or that file has.");
        end_item(page);
    }
    add_example(page, group);
}

static void add_groups(pt_page *page, const json_t *groups)
{
    enum { INDENT = 12 };
    size_t count = json_array_size(groups);
    if (count > 0)
        pt_text_add(page->out, "\n     Games  First differ because of\n");
    for (size_t i = 0; i < count; i++) {
        const json_t *group = json_array_get(groups, i);
        pt_text_printf(page->out, "%*s  ", INDENT - 2, count_at(group, "games").text);
        add_cause(page, group);
        if (count > MOST_EXAMPLES)
            pt_page_prose(page, " (game %" PRIu64 ")",
                          pt_read_whole(json_object_get(group, "example"), "game"));
        pt_page_end_prose(page, INDENT, PT_INK_PLAIN);
    }
    for (size_t i = 0; i < count && i < MOST_EXAMPLES; i++)
        add_group(page, json_array_get(groups, i));
    if (count > MOST_EXAMPLES)
        pt_text_add(page->out, "\nTo see another group's game, add --game N.\n");
}

static void add_damage(pt_page *page, const json_t *report)
{
    const json_t *list = json_object_get(report, "damage");
    uint64_t more = pt_read_whole(report, "damaged") - json_array_size(list);
    if (json_array_size(list) == 0)
        return;
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "The log is damaged, or has been edited");
    pt_page_end_prose(page, 0, PT_INK_BOLD);
    /* Each stays on one line, for editors and grep. */
    for (size_t i = 0; i < json_array_size(list); i++) {
        pt_text_add(page->out, "  ");
        pt_terminal_add(page->out, pt_read_text(json_array_get(list, i), "text"));
        pt_text_add_char(page->out, '\n');
    }
    if (more > 0)
        pt_text_printf(page->out, "  and %s more\n", pt_figure_count(more).text);
}

static void add_headline(pt_page *page, const json_t *report)
{
    uint64_t differ = pt_read_whole(report, "differ");
    pt_page_prose(page, "%s, seed %s: %s of %s %sgame%s differ%s", pt_read_text(report, "game"),
                  pt_read_text(report, "seed"), count_at(report, "differ").text,
                  count_at(report, "games").text,
                  pt_read_whole(report, "damaged") > 0 ? "undamaged " : "",
                  pt_read_whole(report, "games") == 1 ? "" : "s", differ == 1 ? "s" : "");
    pt_page_end_prose(page, 0, PT_INK_BOLD);
}

void pt_verify_add_report(const json_t *report, bool color, pt_text *out)
{
    pt_page page = {.out = out, .color = color};
    add_headline(&page, report);
    add_rules(&page, json_object_get(report, "rules"));
    add_versions(&page, report);
    add_groups(&page, json_object_get(report, "groups"));
    add_damage(&page, report);
    pt_text_free(&page.line);
}
