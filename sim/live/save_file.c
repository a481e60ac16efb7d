#include "sim/live/save_file.h"

#include "sim/export/replace.h"
#include "sim/load/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool take_path(pt_save_file *file, const char *path, pt_error *error)
{
    char *copy = strdup(path);
    pt_save_file_free(file);
    file->path = copy;
    return copy || pt_fail_memory(error);
}

bool pt_save_file_claim(pt_save_file *file, const char *path, bool force, pt_error *error)
{
    if (!pt_check_destination(path, force, error) || !take_path(file, path, error))
        return false;
    file->is_forced = force;
    return true;
}

bool pt_save_file_read(pt_save_file *file, const char *path, pt_error *error)
{
    file->is_known =
        take_path(file, path, error) && pt_file_read(file->path, &file->content, error);
    return file->is_known;
}

void pt_save_file_free(pt_save_file *file)
{
    free(file->path);
    pt_text_free(&file->content);
    *file = (pt_save_file){0};
}

/* The draft is also the lock. Its holder renames or removes it, so a waiter that wakes with a file
 * that no longer has the name must try again. Returns -1 with errno set if it fails. */
static int lock_draft(const char *name)
{
    for (;;) {
        int draft = open(name, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
        if (draft < 0)
            return -1;
        struct stat held;
        struct stat named;
        bool locked = flock(draft, LOCK_EX) == 0 && fstat(draft, &held) == 0;
        if (locked && lstat(name, &named) == 0 && named.st_ino == held.st_ino)
            return draft;
        int reason = errno;
        close(draft);
        errno = reason;
        if (!locked && reason != EINTR)
            return -1;
    }
}

static bool is_same(const pt_text *a, const pt_text *b)
{
    return a->length == b->length && (a->length == 0 || memcmp(a->bytes, b->bytes, a->length) == 0);
}

/* A file that has been removed holds nothing to lose, so it is written again. */
static bool check_unchanged(pt_save_file *file, const char *target, pt_error *error)
{
    if (file->is_forced || !pt_file_exists(target))
        return true;
    pt_text now = {0};
    if (pt_file_read(target, &now, error) && !(file->is_known && is_same(&now, &file->content))) {
        file->was_beaten = true;
        pt_fail_as(error, PT_CHECK_FAILED,
                   "%s was changed by another player or program, so this move is not saved",
                   file->path);
    }
    pt_text_free(&now);
    return !pt_failed(error);
}

static bool write_all(int draft, const pt_text *content)
{
    for (size_t done = 0; done < content->length;) {
        ssize_t written = write(draft, content->bytes + done, content->length - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

/* A save holds every secret, so one that its owner has made private stays so. */
static bool fill_draft(int draft, const char *target, const pt_text *content)
{
    struct stat old;
    if (stat(target, &old) == 0) {
        if (access(target, W_OK) != 0)
            return false;
        fchmod(draft, old.st_mode & 0777); /* not every file system has modes */
    }
    return ftruncate(draft, 0) == 0 && write_all(draft, content) && fsync(draft) == 0;
}

/* The rename has happened whatever becomes of this, and some file systems refuse it. */
static void sync_folder(const char *target, int length)
{
    pt_text name = {0};
    pt_text_printf(&name, "%.*s.", length, target);
    int folder = open(pt_text_string(&name), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    pt_text_free(&name);
}

static bool replace(pt_save_file *file, const char *target, const pt_text *content, pt_error *error)
{
    const char *slash = strrchr(target, '/');
    int folder_length = slash ? (int)(slash + 1 - target) : 0;
    pt_text text = {0};
    pt_text_printf(&text, "%.*s.%s.part", folder_length, target, target + folder_length);
    const char *name = pt_text_string(&text);
    int draft = lock_draft(name);
    if (draft < 0) {
        pt_fail_write(error, file->path);
    } else if (!check_unchanged(file, target, error)) {
        unlink(name);
    } else if (fill_draft(draft, target, content) && rename(name, target) == 0) {
        sync_folder(target, folder_length);
    } else {
        pt_fail_write(error, file->path);
        unlink(name);
    }
    if (draft >= 0)
        close(draft);
    pt_text_free(&text);
    return !pt_failed(error);
}

static bool check_plain(const char *path, pt_error *error)
{
    struct stat status;
    return stat(path, &status) != 0 || S_ISREG(status.st_mode) ||
           pt_fail(error, "%s is not a plain file, so a game cannot be saved in it", path);
}

bool pt_save_file_write(pt_save_file *file, const pt_text *content, pt_error *error)
{
    file->was_beaten = false;
    if (content->failed)
        return pt_fail_memory(error);
    if (!check_plain(file->path, error) || !pt_make_folders_for(file->path, error))
        return false;
    /* Through a link, it is the file behind it that is locked and replaced. */
    char *resolved = realpath(file->path, NULL);
    bool written = replace(file, resolved ? resolved : file->path, content, error);
    free(resolved);
    if (!written)
        return false;
    file->is_known = true;
    file->is_forced = false;
    pt_text_clear(&file->content);
    pt_text_add_bytes(&file->content, content->bytes, content->length);
    return true;
}
