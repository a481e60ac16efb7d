#include "sim/runs/stored.h"

#include "analysis/checks/requirement.h"
#include "analysis/checks/sections.h"
#include "analysis/json_build.h"
#include "sim/cli/console.h"
#include "sim/cli/shell.h"
#include "sim/export/export.h"
#include "sim/load/files.h"
#include "sim/load/json.h"
#include "sim/log/manifest.h"
#include "sim/log/run_folder.h"
#include "sim/runs/require.h"

static json_t *read_summary(const char *path, pt_error *error)
{
    json_t *summary = pt_json_read_as_written(path, error);
    if (!summary ||
        pt_expect_format(&(pt_node){.json = summary, .error = error}, "summary", PT_SUMMARY_FORMAT))
        return summary;
    pt_error_place(error, "%s", path);
    json_decref(summary);
    return NULL;
}

static void add_findings(const json_t *summary, pt_text *out)
{
    pt_page page = {.out = out, .color = pt_wants_color()};
    pt_page_prose(&page, "%s: %s games, seed %s", pt_read_text(summary, "game"),
                  pt_figure_count(pt_read_whole(summary, "games")).text,
                  pt_read_text(summary, "seed"));
    pt_page_end_prose(&page, 0, PT_INK_BOLD);
    const json_t *findings = json_object_get(summary, "findings");
    pt_section_add_heading(&page, json_array_size(findings) > 0 ? "Findings" : "No findings");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        pt_page_prose(&page, "%s", pt_read_text(json_array_get(findings, i), "text"));
        pt_section_end_item(&page, i + 1);
    }
    const json_t *notes = json_object_get(summary, "notes");
    for (size_t i = 0; i < json_array_size(notes); i++) {
        const char *note = json_string_value(json_array_get(notes, i));
        pt_page_prose(&page, "%s", note ? note : "");
        pt_section_end_note(&page);
    }
    pt_text_free(&page.line);
    pt_requirements_add_report(summary, page.color, out);
}

/* The page that is there has the command that made the summary, which is kept nowhere else. */
static bool write_page(const pt_stored_report *report, const json_t *summary, pt_error *error)
{
    if (report->is_busy || (pt_folder_has(report->folder, PT_PAGE_FILE) && !report->force))
        return true;
    pt_text command = {0};
    pt_text_add(&command, "playtest report");
    pt_shell_add_path(&command, report->folder);
    bool written = pt_export_page(report->folder, summary, pt_text_string(&command), NULL, error);
    pt_text_free(&command);
    return written;
}

static bool report_on(const pt_stored_report *report, const json_t *summary, pt_error *error)
{
    pt_say("%s keeps no games, so this is from its " PT_SUMMARY_FILE, report->folder);
    pt_text out = {0};
    if (report->json)
        pt_json_add_text(summary, &out);
    else
        add_findings(summary, &out);
    if (!pt_print(&out, error) ||
        (report->csv_folder && !pt_export_csv(report->csv_folder, summary, error)) ||
        !write_page(report, summary, error))
        return false;
    pt_say("The whole report is %s/" PT_PAGE_FILE, report->folder);
    return true;
}

bool pt_stored_report_run(const pt_stored_report *report, pt_error *error)
{
    pt_text path = {0};
    json_t *summary = read_summary(pt_file_path(&path, report->folder, PT_SUMMARY_FILE), error);
    const pt_run *run = report->judged;
    bool done = summary &&
                (!run || pt_requirements_put(summary, run->plan.require, &run->match, error)) &&
                report_on(report, summary, error) && (!run || pt_requirements_hold(summary, error));
    json_decref(summary);
    pt_text_free(&path);
    return done;
}
