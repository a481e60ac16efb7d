#include "sim/log/lock.h"

#include "sim/load/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Unlike flock's, this kind of lock is not passed on to a bot's process, and NFS knows it. Where a
 * file system has no locks at all, to go on without one is the best that can be done. */
static bool is_taken_by_another(int descriptor)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(descriptor, F_SETLK, &whole) != 0 && (errno == EACCES || errno == EAGAIN);
}

/* A process that has just been killed takes a moment to let go. */
static bool stays_taken(int descriptor)
{
    enum { TRIES = 50 };
    const struct timespec pause = {.tv_nsec = 20000000};
    for (int i = 0; i < TRIES; i++) {
        if (!is_taken_by_another(descriptor))
            return false;
        nanosleep(&pause, NULL);
    }
    return true;
}

static bool fail_taken(int descriptor, const char *folder, pt_error *error)
{
    struct flock holder = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    pt_fail(error, "another playtest is writing %s", folder);
    if (fcntl(descriptor, F_GETLK, &holder) == 0 && holder.l_type != F_UNLCK && holder.l_pid > 0)
        pt_error_add(error, " (process %ld)", (long)holder.l_pid);
    return false;
}

/* The last holder may have removed the file after we opened it. */
static bool is_still_there(int descriptor, const char *path)
{
    struct stat ours;
    struct stat named;
    return fstat(descriptor, &ours) == 0 && stat(path, &named) == 0 &&
           ours.st_dev == named.st_dev && ours.st_ino == named.st_ino;
}

bool pt_lock_take(pt_lock *lock, const char *folder, pt_error *error)
{
    const char *path = pt_file_path(&lock->path, folder, PT_LOCK_FILE);
    if (lock->path.failed)
        return pt_fail_memory(error);
    while (!lock->is_held) {
        lock->descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
        if (lock->descriptor < 0)
            return pt_fail_write(error, folder);
        if (stays_taken(lock->descriptor)) {
            fail_taken(lock->descriptor, folder, error);
            close(lock->descriptor);
            return false;
        }
        lock->is_held = is_still_there(lock->descriptor, path);
        if (!lock->is_held)
            close(lock->descriptor);
    }
    return true;
}

void pt_lock_release(pt_lock *lock)
{
    if (lock->is_held) {
        unlink(pt_text_string(&lock->path));
        close(lock->descriptor);
    }
    pt_text_free(&lock->path);
    *lock = (pt_lock){0};
}
