/* A folder of CSV files. Its index has each file's checksum, which tells a file that we may replace
 * from one that a user has made or edited. */
#include "sim/export/export.h"

#include "analysis/export/csv.h"
#include "analysis/export/fields.h"
#include "analysis/export/tables.h"
#include "analysis/json_build.h"
#include "sim/export/replace.h"
#include "sim/load/files.h"

#include <dirent.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#define INDEX_FILE "tables.csv"
#define INDEX_HEADER "file,checksum,rows,table\r\n"
/* The letter keeps a spreadsheet from taking it for a number. */
#define CHECKSUM_FORMAT "x%016" PRIx64

enum { MAX_STEM = 48, MAX_NAME = MAX_STEM + 24 };

typedef struct {
    const char *folder;
    json_t *files; /* each file's name, and its text */
    json_t *index;
    pt_text old_index;
    pt_text path;
} csv_export;

static const char *path_of(csv_export *export, const char *file)
{
    return pt_file_path(&export->path, export->folder, file);
}

/* Small ASCII letters, digits and hyphens mean the same to every file system and shell. */
static void name_file(const json_t *taken, const char *table, char name[MAX_NAME])
{
    char stem[MAX_STEM + 1];
    int length = 0;
    bool gap = false;
    for (; *table && length < MAX_STEM - 1; table++) {
        int letter = *table >= 'A' && *table <= 'Z' ? *table - 'A' + 'a' : *table;
        bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (plain && gap)
            stem[length++] = '-';
        if (plain)
            stem[length++] = (char)letter;
        gap = !plain;
    }
    snprintf(name, MAX_NAME, "%.*s.csv", length, stem);
    for (int copy = 2; json_object_get(taken, name); copy++)
        snprintf(name, MAX_NAME, "%.*s-%d.csv", length, stem, copy);
}

static void add_file(csv_export *export, const char *table, const json_t *rows)
{
    char name[MAX_NAME];
    name_file(export->files, table, name);
    pt_text text = {0};
    pt_csv_add(&text, rows);
    pt_json_put(&export->files, name, text.failed ? NULL : json_stringn(text.bytes, text.length));
    json_t *checksum = json_sprintf(CHECKSUM_FORMAT, XXH64(text.bytes, text.length, 0));
    pt_json_append(&export->index,
                   json_pack("{ss so so ss}", "file", name, "checksum", checksum, "rows",
                             pt_json_whole(json_array_size(rows)), "table", table));
    pt_text_free(&text);
}

static bool make_files(csv_export *export, const json_t *summary, pt_error *error)
{
    json_t *tables = pt_summary_tables(summary);
    const char *table = NULL;
    json_t *rows = NULL;
    json_object_foreach (tables, table, rows)
        add_file(export, table, rows);
    bool made = tables && export->files && export->index;
    json_decref(tables);
    return made || pt_fail_memory(error);
}

/* Reads a plain file of any size. */
static bool read_plain_file(const char *path, pt_text *out)
{
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        !pt_text_reserve(out, (size_t)status.st_size))
        return false;
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    out->length = fread(out->bytes, 1, (size_t)status.st_size, file);
    return fclose(file) == 0;
}

/* Whether the old index lists the file as it is now, or it already holds what we would write. */
static bool is_ours(csv_export *export, const char *file)
{
    pt_text text = {0};
    pt_text entry = {0};
    bool ours = read_plain_file(path_of(export, file), &text);
    if (ours && !pt_field_is(export->files, file, pt_text_string(&text))) {
        pt_text_printf(&entry, "\n%s," CHECKSUM_FORMAT ",", file,
                       XXH64(text.bytes, text.length, 0));
        ours = !entry.failed && strstr(pt_text_string(&export->old_index), pt_text_string(&entry));
    }
    pt_text_free(&entry);
    pt_text_free(&text);
    return ours;
}

static bool refuse(csv_export *export, const char *file, pt_error *error)
{
    return pt_fail(error,
                   "%s is in the way: playtest did not write it, or it has been edited since; "
                   "move it, or choose another folder",
                   path_of(export, file));
}

static bool check_room(csv_export *export, pt_error *error)
{
    if (pt_folder_has(export->folder, INDEX_FILE) &&
        !(read_plain_file(path_of(export, INDEX_FILE), &export->old_index) &&
          strstr(pt_text_string(&export->old_index), INDEX_HEADER)))
        return refuse(export, INDEX_FILE, error);
    const char *file = NULL;
    json_t *text = NULL;
    json_object_foreach (export->files, file, text) {
        if (pt_folder_has(export->folder, file) && !is_ours(export, file))
            return refuse(export, file, error);
    }
    return true;
}

static bool was_listed(csv_export *export, const char *file)
{
    char entry[MAX_NAME + 2];
    return snprintf(entry, sizeof entry, "\n%s,", file) < (int)sizeof entry &&
           strstr(pt_text_string(&export->old_index), entry);
}

/* A table of an earlier export that this one lacks would pass for one of ours. */
static bool remove_stale(csv_export *export, pt_error *error)
{
    DIR *folder = opendir(export->folder);
    if (!folder)
        return true;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        const char *file = entry->d_name;
        if (was_listed(export, file) && !json_object_get(export->files, file) &&
            is_ours(export, file) && unlink(path_of(export, file)) != 0)
            pt_fail_write(error, path_of(export, file));
    }
    closedir(folder);
    return !pt_failed(error);
}

static bool write_files(csv_export *export, pt_error *error)
{
    pt_text content = {0};
    const char *file = NULL;
    json_t *text = NULL;
    json_object_foreach (export->files, file, text) {
        pt_text_add(&content, json_string_value(text));
        if (!pt_replace_file(export->folder, file, &content, error))
            break;
        pt_text_clear(&content);
    }
    pt_csv_add(&content, export->index);
    bool written =
        !pt_failed(error) && pt_replace_file(export->folder, INDEX_FILE, &content, error);
    pt_text_free(&content);
    return written;
}

bool pt_export_csv(const char *folder, const json_t *summary, pt_error *error)
{
    csv_export export = {.folder = folder, .files = json_object(), .index = json_array()};
    bool done = make_files(&export, summary, error) && check_room(&export, error) &&
                remove_stale(&export, error) && write_files(&export, error);
    pt_text_free(&export.path);
    pt_text_free(&export.old_index);
    json_decref(export.index);
    json_decref(export.files);
    return done;
}
