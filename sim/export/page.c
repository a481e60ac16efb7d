#include "sim/export/export.h"

#include "analysis/export/front.h"
#include "analysis/export/html.h"
#include "sim/export/replace.h"
#include "sim/export/template.h"
#include "sim/load/files.h"
#include "sim/version.h"

#include <sys/stat.h>

static bool is_our_page(const char *path)
{
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    char start[256];
    start[fread(start, 1, sizeof start - 1, file)] = '\0';
    fclose(file);
    return strstr(start, "<meta name=\"generator\" content=\"playtest ") != NULL;
}

bool pt_export_check_page(const char *folder, pt_error *error)
{
    pt_text text = {0};
    const char *path = pt_file_path(&text, folder, PT_PAGE_FILE);
    bool clear = !pt_file_exists(path) || is_our_page(path) ||
                 pt_fail(error, "%s is in the way and was not written by playtest; move it", path);
    pt_text_free(&text);
    return clear;
}

static const char *trimmed(const char *command)
{
    return command ? command + strspn(command, " ") : NULL;
}

bool pt_export_page(const char *folder, const json_t *summary, const char *command,
                    const char *replay, pt_error *error)
{
    enum { VERSION, TITLE, HEADER, FINDINGS, COMMAND, REPLAY, SUMMARY, PAGE, TEXT_COUNT };
    pt_text texts[TEXT_COUNT] = {0};
    pt_html_add(&texts[VERSION], PT_VERSION);
    pt_front_add_title(&texts[TITLE], summary);
    pt_front_add_header(&texts[HEADER], summary);
    pt_front_add_findings(&texts[FINDINGS], summary, trimmed(replay));
    pt_html_add(&texts[COMMAND], trimmed(command));
    pt_html_add(&texts[REPLAY], trimmed(replay));
    pt_html_add_json(&texts[SUMMARY], summary);

    const pt_slot slots[] = {
        {"version", &texts[VERSION]}, {"title", &texts[TITLE]},
        {"header", &texts[HEADER]},   {"findings", &texts[FINDINGS]},
        {"command", &texts[COMMAND]}, {"replay", &texts[REPLAY]},
        {"summary", &texts[SUMMARY]}, {0},
    };
    bool written = pt_export_check_page(folder, error) &&
                   pt_template_fill("report/page.html", slots, &texts[PAGE], error) &&
                   pt_replace_file(folder, PT_PAGE_FILE, &texts[PAGE], error);
    for (int i = 0; i < TEXT_COUNT; i++)
        pt_text_free(&texts[i]);
    return written;
}
