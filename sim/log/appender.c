#include "sim/log/appender.h"

#include "sim/load/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail(pt_appender *self, pt_error *error)
{
    return pt_fail_write(error, pt_text_string(&self->path));
}

bool pt_appender_open(pt_appender *appender, const char *path, uint64_t place, pt_error *error)
{
    pt_text_add(&appender->path, path);
    appender->descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    appender->is_open = appender->descriptor >= 0;
    struct stat status;
    if (!appender->is_open || fstat(appender->descriptor, &status) != 0)
        return fail(appender, error);
    appender->place = place;
    appender->file_size = (uint64_t)status.st_size;
    return true;
}

/* How many of the bytes the file has at its place already. */
static size_t count_written(const pt_appender *self, const char *bytes, size_t size)
{
    char found[4096];
    size_t same = 0;
    while (same < size && self->place + same < self->file_size) {
        size_t wanted = size - same < sizeof found ? size - same : sizeof found;
        ssize_t got = pread(self->descriptor, found, wanted, (off_t)(self->place + same));
        ssize_t at = 0;
        while (at < got && found[at] == bytes[same + (size_t)at])
            at++;
        same += (size_t)at;
        if ((size_t)at < wanted)
            break;
    }
    return same;
}

static bool cut_at_place(pt_appender *self, pt_error *error)
{
    if (self->file_size > self->place && ftruncate(self->descriptor, (off_t)self->place) != 0)
        return fail(self, error);
    self->file_size = self->place;
    return true;
}

bool pt_appender_add(pt_appender *appender, const char *bytes, size_t size, pt_error *error)
{
    size_t done = count_written(appender, bytes, size);
    appender->place += done;
    if (done < size && !cut_at_place(appender, error))
        return false;
    while (done < size) {
        ssize_t written =
            pwrite(appender->descriptor, bytes + done, size - done, (off_t)appender->place);
        if (written < 0 && errno == EINTR)
            continue;
        if (written < 0)
            return fail(appender, error);
        done += (size_t)written;
        appender->place += (uint64_t)written;
    }
    return true;
}

bool pt_appender_end(pt_appender *appender, pt_error *error)
{
    if (!appender->is_open)
        return true;
    bool ended =
        cut_at_place(appender, error) && (pt_sync(appender->descriptor) || fail(appender, error));
    appender->is_open = false;
    return (close(appender->descriptor) == 0 || fail(appender, error)) && ended;
}

void pt_appender_close(pt_appender *appender)
{
    if (appender->is_open)
        close(appender->descriptor);
    pt_text_free(&appender->path);
    *appender = (pt_appender){0};
}
