#include "sim/load/files.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool pt_file_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool pt_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *pt_file_path(pt_text *out, const char *folder, const char *name)
{
    pt_text_clear(out);
    pt_text_add(out, folder);
    if (out->length > 0 && out->bytes[out->length - 1] != '/')
        pt_text_add_char(out, '/');
    pt_text_add(out, name);
    return pt_text_string(out);
}

bool pt_folder_has(const char *folder, const char *name)
{
    pt_text path = {0};
    bool found = pt_file_exists(pt_file_path(&path, folder, name));
    pt_text_free(&path);
    return found;
}

FILE *pt_file_open(const char *path, pt_error *error)
{
    if (pt_is_folder(path)) {
        pt_fail(error, "%s is a folder; expected a file", path);
        return NULL;
    }
    FILE *file = fopen(path, "rb");
    if (!file)
        pt_fail(error, "cannot read %s: %s", path, strerror(errno));
    return file;
}

bool pt_file_read(const char *path, pt_text *out, pt_error *error)
{
    enum { BLOCK = 1 << 16 };
    FILE *file = pt_file_open(path, error);
    if (!file)
        return false;
    size_t got = BLOCK;
    while (got == BLOCK && out->length <= PT_MAX_FILE_SIZE && pt_text_reserve(out, BLOCK)) {
        got = fread(out->bytes + out->length, 1, BLOCK, file);
        out->length += got;
    }
    if (ferror(file))
        pt_fail_as(error, PT_SYSTEM_FAILED, "cannot read %s: %s", path, strerror(errno));
    else if (out->failed)
        pt_fail_memory(error);
    else if (out->length > PT_MAX_FILE_SIZE)
        pt_fail(error, "%s is larger than the limit of %d MiB", path, PT_MAX_FILE_MIB);
    fclose(file);
    return !pt_failed(error);
}

bool pt_fail_write(pt_error *error, const char *path)
{
    return pt_fail_as(error, PT_SYSTEM_FAILED, "cannot write %s: %s", path, strerror(errno));
}

bool pt_sync(int descriptor)
{
    return fsync(descriptor) == 0 ||
           errno == EINVAL; /* this kind of file has nothing to wait for */
}

bool pt_file_write_new(const char *path, const char *bytes, size_t size, pt_error *error)
{
    FILE *file = fopen(path, "wbx");
    if (!file)
        return pt_fail_write(error, path);
    bool written = size == 0 || fwrite(bytes, size, 1, file) == 1 || pt_fail_write(error, path);
    if (fclose(file) != 0)
        written = pt_fail_write(error, path);
    if (!written)
        unlink(path);
    return written;
}

static bool make_folder(const char *path, pt_error *error)
{
    if (mkdir(path, 0777) == 0)
        return true;
    int reason = errno;
    if (pt_is_folder(path))
        return true;
    if (reason == EEXIST)
        return pt_fail(error, "%s is a file; expected a folder", path);
    return pt_fail_as(error, PT_SYSTEM_FAILED, "cannot make the folder %s: %s", path,
                      strerror(reason));
}

bool pt_make_folders_for(const char *path, pt_error *error)
{
    char *copy = strdup(path);
    if (!copy)
        return pt_fail_memory(error);
    bool made = true;
    char *slash = strchr(copy + (copy[0] == '/'), '/');
    for (; made && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = make_folder(copy, error);
        *slash = '/';
    }
    free(copy);
    return made;
}
