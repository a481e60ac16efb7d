#include "sim/realtime/net/stream.h"

#include <errno.h>
#include <time.h>
#include <unistd.h>

int64_t pt_clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool may_try_again(void)
{
    return errno == EAGAIN || errno == EINTR;
}

ssize_t pt_stream_read(int descriptor, char *bytes, size_t room)
{
    ssize_t size = read(descriptor, bytes, room);
    if (size > 0)
        return size;
    return size < 0 && may_try_again() ? 0 : -1;
}

bool pt_stream_write(int descriptor, pt_text *queue)
{
    if (queue->length == 0)
        return true;
    ssize_t size = write(descriptor, queue->bytes, queue->length);
    if (size < 0)
        return may_try_again();
    queue->length -= (size_t)size;
    memmove(queue->bytes, queue->bytes + size, queue->length);
    return true;
}

bool pt_gather_line(pt_line_gatherer *gatherer, const char **next, const char *end, pt_error *error)
{
    if (gatherer->is_whole)
        pt_text_clear(&gatherer->line);
    const char *feed = memchr(*next, '\n', (size_t)(end - *next));
    size_t size = (size_t)((feed ? feed : end) - *next);
    if (gatherer->line.length + size > gatherer->limit)
        return pt_fail(error, "a line is longer than %zu bytes", gatherer->limit);
    pt_text_add_bytes(&gatherer->line, *next, size);
    *next = feed ? feed + 1 : end;
    gatherer->is_whole = feed != NULL;
    return gatherer->line.failed ? pt_fail_memory(error) : gatherer->is_whole;
}
