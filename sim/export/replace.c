#include "sim/export/replace.h"

#include "sim/load/files.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

/* No file of a user's is likely to end so. */
#define DRAFT_ENDING ".playtest-draft"

/* Errors name `path`, which is the file that the user knows. Without the wait, a power cut could
 * leave that name on a file with no content. */
static bool write_draft(const char *draft, const char *path, const pt_text *content,
                        pt_error *error)
{
    unlink(draft); /* a killed process may have had our number */
    FILE *file = fopen(draft, "wbx");
    if (!file)
        return pt_fail_write(error, path);
    bool written =
        ((content->length == 0 || fwrite(content->bytes, content->length, 1, file) == 1) &&
         fflush(file) == 0 && pt_sync(fileno(file))) ||
        pt_fail_write(error, path);
    if (fclose(file) != 0)
        written = pt_fail_write(error, path);
    if (!written)
        unlink(draft);
    return written;
}

static bool move_into_place(const char *draft, const char *path, pt_error *error)
{
    if (rename(draft, path) == 0)
        return true;
    pt_fail_write(error, path);
    unlink(draft);
    return false;
}

static bool fail_exists(const char *path, pt_error *error)
{
    return pt_fail(error, "%s exists; pass --force to replace it", path);
}

/* Unlike a rename, a link fails if a file has come to be there since it was looked for. */
static bool link_into_place(const char *draft, const char *path, pt_error *error)
{
    bool linked = link(draft, path) == 0;
    if (!linked && errno != EEXIST)
        return move_into_place(draft, path, error); /* this file system has no links */
    unlink(draft);
    return linked || fail_exists(path, error);
}

static bool write_in_one_step(const char *path, const pt_text *content, bool replace,
                              pt_error *error)
{
    pt_text name = {0};
    pt_text_printf(&name, "%s.%ld" DRAFT_ENDING, path, (long)getpid());
    const char *draft = pt_text_string(&name);
    bool written = (!(content->failed || name.failed) || pt_fail_memory(error)) &&
                   pt_make_folders_for(path, error) && write_draft(draft, path, content, error) &&
                   (replace ? move_into_place : link_into_place)(draft, path, error);
    pt_text_free(&name);
    return written;
}

static bool is_draft(const char *name)
{
    for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.')) {
        size_t digits = strspn(dot + 1, "0123456789");
        if (digits > 0 && strcmp(dot + 1 + digits, DRAFT_ENDING) == 0)
            return true;
    }
    return false;
}

void pt_remove_drafts(const char *folder)
{
    DIR *files = opendir(folder);
    if (!files)
        return;
    pt_text path = {0};
    for (const struct dirent *entry = readdir(files); entry; entry = readdir(files)) {
        if (is_draft(entry->d_name))
            unlink(pt_file_path(&path, folder, entry->d_name));
    }
    pt_text_free(&path);
    closedir(files);
}

bool pt_replace_file(const char *folder, const char *name, const pt_text *content, pt_error *error)
{
    pt_text path = {0};
    pt_file_path(&path, folder, name);
    bool replaced = (!path.failed || pt_fail_memory(error)) &&
                    write_in_one_step(pt_text_string(&path), content, true, error);
    pt_text_free(&path);
    return replaced;
}

bool pt_check_destination(const char *path, bool force, pt_error *error)
{
    if (!*path || path[strlen(path) - 1] == '/')
        return pt_fail(error, "expected a file's name, found \"%s\"", path);
    struct stat status;
    if (lstat(path, &status) != 0)
        return true;
    if (!S_ISREG(status.st_mode))
        return pt_fail(error, "%s is a folder, a link or a device; name a plain file", path);
    return force || fail_exists(path, error);
}

bool pt_keep_file(const char *path, const pt_text *content, bool force, pt_error *error)
{
    return pt_check_destination(path, force, error) &&
           write_in_one_step(path, content, force, error);
}
