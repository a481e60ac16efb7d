#include "tests/fuzz/support/fence.h"

#include "tests/fuzz/support/findings.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *fenced;

const char *fuzz_fence_raise(const char *folder)
{
    const char *last = fenced;
    fenced = folder;
    return last;
}

/* Whether a path never climbs above where it starts. Nothing in the folder is a link, so the text
 * tells. */
static bool stays_below(const char *path)
{
    int depth = 0;
    while (*path && depth >= 0) {
        size_t length = strcspn(path, "/");
        if (length == 2 && strncmp(path, "..", 2) == 0)
            depth--;
        else if (length > 1 || (length == 1 && *path != '.'))
            depth++;
        path += length + (path[length] == '/');
    }
    return depth >= 0;
}

static bool is_inside(const char *path)
{
    if (path[0] != '/')
        return stays_below(path);
    size_t length = strlen(fenced);
    return strncmp(path, fenced, length) == 0 && path[length] == '/' && stays_below(path + length);
}

static bool may_reach(const char *path)
{
    if (!fenced || is_inside(path))
        return true;
    errno = ENOENT;
    return false;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names. */
FILE *__real_fopen(const char *path, const char *mode);
FILE *__wrap_fopen(const char *path, const char *mode);
DIR *__real_opendir(const char *path);
DIR *__wrap_opendir(const char *path);
int __real_mkdir(const char *path, mode_t mode);
int __wrap_mkdir(const char *path, mode_t mode);
pid_t __real_fork(void);
pid_t __wrap_fork(void);
void *__real_dlopen(const char *path, int flags);
void *__wrap_dlopen(const char *path, int flags);

FILE *__wrap_fopen(const char *path, const char *mode)
{
    return may_reach(path) ? __real_fopen(path, mode) : NULL;
}

DIR *__wrap_opendir(const char *path)
{
    return may_reach(path) ? __real_opendir(path) : NULL;
}

int __wrap_mkdir(const char *path, mode_t mode)
{
    return may_reach(path) ? __real_mkdir(path, mode) : -1;
}

pid_t __wrap_fork(void)
{
    fuzz_require(!fenced, "an input would start a program");
    return __real_fork();
}

void *__wrap_dlopen(const char *path, int flags)
{
    fuzz_require(!fenced, "an input would load a plugin");
    return __real_dlopen(path, flags);
}
/* NOLINTEND(bugprone-reserved-identifier) */
