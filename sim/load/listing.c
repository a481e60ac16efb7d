#include "sim/load/listing.h"

#include "sim/load/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

typedef struct open_folder {
    const char *path;
    const char *from_top;
    struct stat status;
    const struct open_folder *parent;
} open_folder;

static bool list_folder(const open_folder *folder, json_t *files, pt_error *error);

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int by_bytes(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool leads_back(const open_folder *folder)
{
    for (const open_folder *above = folder->parent; above; above = above->parent) {
        if (above->status.st_dev == folder->status.st_dev &&
            above->status.st_ino == folder->status.st_ino)
            return true;
    }
    return false;
}

static void list_entry(const open_folder *folder, const char *name, json_t *files, pt_error *error)
{
    pt_text path = {0};
    pt_text from_top = {0};
    open_folder entry = {.path = pt_file_path(&path, folder->path, name),
                         .from_top = pt_file_path(&from_top, folder->from_top, name),
                         .parent = folder};
    /* A broken link is listed, so that whoever reads it says what is wrong. */
    if (stat(entry.path, &entry.status) != 0 || S_ISREG(entry.status.st_mode)) {
        if (json_array_append_new(files, json_string_nocheck(entry.from_top)) != 0)
            pt_fail_memory(error);
    } else if (S_ISDIR(entry.status.st_mode) && !leads_back(&entry) &&
               !pt_folder_has(entry.path, "run.json")) {
        list_folder(&entry, files, error);
    }
    pt_text_free(&path);
    pt_text_free(&from_top);
}

static bool list_folder(const open_folder *folder, json_t *files, pt_error *error)
{
    struct dirent **entries;
    int count = scandir(folder->path, &entries, is_visible, by_bytes);
    if (count < 0)
        return pt_fail(error, "cannot read %s: %s", folder->path, strerror(errno));
    for (int i = 0; i < count; i++) {
        if (!pt_failed(error))
            list_entry(folder, entries[i]->d_name, files, error);
        free(entries[i]);
    }
    free((void *)entries);
    return !pt_failed(error);
}

json_t *pt_list_files(const char *folder, pt_error *error)
{
    open_folder top = {.path = folder[0] ? folder : ".", .from_top = ""};
    json_t *files = json_array();
    stat(top.path, &top.status);
    if (files ? list_folder(&top, files, error) : pt_fail_memory(error))
        return files;
    json_decref(files);
    return NULL;
}
