#include "sim/export/export.h"

#include "analysis/export/front.h"
#include "analysis/export/html.h"
#include "sim/export/replace.h"
#include "sim/export/template.h"
#include "sim/load/files.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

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

static bool check_way(const char *folder, const char *name, pt_error *error)
{
    pt_text text = {0};
    const char *path = pt_file_path(&text, folder, name);
    bool clear = !pt_file_exists(path) || is_our_page(path) ||
                 pt_fail(error, "%s is in the way and was not written by playtest; move it", path);
    pt_text_free(&text);
    return clear;
}

bool pt_export_check_page(const char *folder, pt_error *error)
{
    return check_way(folder, PT_PAGE_FILE, error);
}

typedef struct {
    char text[64];
} replay_name;

static replay_name name_of_replay(uint64_t game)
{
    replay_name name;
    snprintf(name.text, sizeof name.text, PT_REPLAY_PAGE_FORMAT, game);
    return name;
}

bool pt_export_replay(const char *folder, uint64_t game, const pt_text *page, pt_error *error)
{
    replay_name name = name_of_replay(game);
    return check_way(folder, name.text, error) && pt_replace_file(folder, name.text, page, error);
}

bool pt_export_remove_replays(const char *folder, pt_error *error)
{
    pt_text text = {0};
    DIR *listing = opendir(pt_file_path(&text, folder, PT_REPLAYS_FOLDER));
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        /* Only the name that we would give that number is touched, whatever this entry's is. */
        const char *digits = entry->d_name + strcspn(entry->d_name, "0123456789");
        replay_name name = name_of_replay(strtoull(digits, NULL, 10));
        const char *path = pt_file_path(&text, folder, name.text);
        if (is_our_page(path) && unlink(path) != 0)
            pt_fail_write(error, path);
    }
    if (listing) {
        closedir(listing);
        rmdir(pt_file_path(&text, folder, PT_REPLAYS_FOLDER));
    }
    pt_text_free(&text);
    return !pt_failed(error);
}

static const char *trimmed(const char *command)
{
    return command ? command + strspn(command, " ") : NULL;
}

bool pt_export_page(const char *folder, const json_t *summary, const char *command,
                    const char *replay, pt_error *error)
{
    return pt_export_linked_page(folder, summary, command, replay, &(pt_replay_links){0}, error);
}

bool pt_export_linked_page(const char *folder, const json_t *summary, const char *command,
                           const char *replay, const pt_replay_links *links, pt_error *error)
{
    enum { TITLE, HEADER, FINDINGS, COMMAND, REPLAY, SUMMARY, PAGE, TEXT_COUNT };
    pt_text texts[TEXT_COUNT] = {0};
    pt_front_add_title(&texts[TITLE], summary);
    pt_front_add_header(&texts[HEADER], summary);
    pt_front_add_findings(&texts[FINDINGS], summary, trimmed(replay), links);
    pt_html_add(&texts[COMMAND], trimmed(command));
    pt_html_add(&texts[REPLAY], trimmed(replay));
    pt_html_add_json(&texts[SUMMARY], summary);

    const pt_slot slots[] = {
        {"title", &texts[TITLE]},
        {"header", &texts[HEADER]},
        {"findings", &texts[FINDINGS]},
        {"command", &texts[COMMAND]},
        {"replay", &texts[REPLAY]},
        {"summary", &texts[SUMMARY]},
        {0},
    };
    bool written = pt_export_check_page(folder, error) &&
                   pt_template_fill("report/page.html", slots, &texts[PAGE], error) &&
                   pt_replace_file(folder, PT_PAGE_FILE, &texts[PAGE], error);
    for (int i = 0; i < TEXT_COUNT; i++)
        pt_text_free(&texts[i]);
    return written;
}
