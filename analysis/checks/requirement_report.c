#include "analysis/checks/requirement.h"

#include "analysis/checks/sections.h"

enum { MOST_LINES = 20 };

static bool is_met(const pt_requirement_rows *group)
{
    return group->verdicts[PT_BAND_INSIDE] == group->figures;
}

const char *pt_requirement_outcome(const pt_requirement_rows *group)
{
    if (is_met(group))
        return "met";
    bool fails = group->verdicts[PT_BAND_OUTSIDE] > 0 || group->verdicts[PT_BAND_UNSEEN] > 0;
    return fails ? "not met" : "needs more games";
}

bool pt_requirements_hold(const json_t *summary, pt_error *error)
{
    const json_t *rows = json_object_get(summary, "requirements");
    for (size_t first = 0; first < json_array_size(rows);) {
        pt_requirement_rows group = pt_requirement_rows_at(rows, first);
        first = group.end;
        if (is_met(&group))
            continue;
        if (pt_failed(error))
            pt_error_add(error, "; ");
        else
            pt_fail_as(error, PT_CHECK_FAILED, "--require ");
        pt_error_add(error, "%s: %s", group.text, pt_requirement_outcome(&group));
    }
    return !pt_failed(error);
}

static void add_heading(pt_page *page, const pt_requirement_rows *group)
{
    pt_page_prose(page, "%s: %s", group->text, pt_requirement_outcome(group));
    if (group->figures > 1)
        pt_page_prose(page, ", with %zu of %zu inside", group->verdicts[PT_BAND_INSIDE],
                      group->figures);
    pt_text_add(page->out, "  ");
    pt_page_end_prose(page, 2, is_met(group) ? PT_INK_PLAIN : PT_INK_STRONG);
}

static void end_line(pt_page *page)
{
    pt_text_add(page->out, "    - ");
    pt_page_end_prose(page, 6, PT_INK_PLAIN);
}

static void add_lines(pt_page *page, const json_t *rows, const pt_requirement_rows *group)
{
    int lines = 0;
    for (size_t i = group->end - group->figures; i < group->end; i++) {
        const json_t *row = json_array_get(rows, i);
        if (pt_requirement_shows(group, row) && lines++ < MOST_LINES) {
            pt_page_prose(page, "%s", pt_read_text(row, "text"));
            end_line(page);
        }
    }
    if (lines > MOST_LINES) {
        pt_page_prose(page, "And %d more, which --json lists.", lines - MOST_LINES);
        end_line(page);
    }
}

void pt_requirements_add_report(const json_t *summary, bool color, pt_text *out)
{
    const json_t *rows = json_object_get(summary, "requirements");
    if (!rows)
        return;
    pt_page page = {.out = out, .color = color};
    pt_section_add_heading(&page, "Requirements");
    for (size_t first = 0; first < json_array_size(rows);) {
        pt_requirement_rows group = pt_requirement_rows_at(rows, first);
        add_heading(&page, &group);
        add_lines(&page, rows, &group);
        first = group.end;
    }
    pt_text_free(&page.line);
}
