#include "sim/bots/channel.h"

#include "sim/batch/clock.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum { BLOCK_SIZE = 16384, MAX_PIPE_BLOCKS = 64 };

bool pt_channel_open(pt_channel *channel, pt_error *error)
{
    channel->tail[0] = '\0';
    return pt_keeper_start(&channel->child, channel->bot->argument) ||
           pt_fail_as(error, PT_SYSTEM_FAILED, "cannot start a bot: %s", strerror(errno));
}

void pt_channel_send(pt_channel *channel)
{
    pt_text *outgoing = &channel->outgoing;
    if (outgoing->length == 0)
        return;
    ssize_t size = write(channel->child.input, outgoing->bytes + channel->sent,
                         outgoing->length - channel->sent);
    channel->sent += size > 0 ? (size_t)size : 0;
    if (channel->sent == outgoing->length) {
        pt_text_clear(outgoing);
        channel->sent = 0;
    }
}

/* Closes the stream at its end. */
static size_t read_block(int *stream, char block[BLOCK_SIZE])
{
    ssize_t size = read(*stream, block, BLOCK_SIZE);
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR))
        pt_close(stream);
    return size > 0 ? (size_t)size : 0;
}

static void add_to_tail(char tail[PT_STDERR_TAIL + 1], const char *bytes, size_t size)
{
    size_t added = size < PT_STDERR_TAIL ? size : PT_STDERR_TAIL;
    size_t length = strlen(tail);
    size_t kept = length + added > PT_STDERR_TAIL ? PT_STDERR_TAIL - added : length;
    memmove(tail, tail + length - kept, kept);
    memcpy(tail + kept, bytes + size - added, added);
    tail[kept + added] = '\0';
}

static bool read_errors(pt_channel *channel)
{
    char block[BLOCK_SIZE];
    size_t size = read_block(&channel->child.errors, block);
    if (size > 0) {
        pt_bot_keep_stderr(channel->bot, block, size);
        add_to_tail(channel->tail, block, size);
    }
    return size > 0;
}

static void read_output(pt_channel *channel)
{
    pt_text *incoming = &channel->incoming;
    if (channel->taken > 0) {
        incoming->length -= channel->taken;
        memmove(incoming->bytes, incoming->bytes + channel->taken, incoming->length);
        channel->taken = 0;
    }
    char block[BLOCK_SIZE];
    size_t size = read_block(&channel->child.output, block);
    pt_text_add_bytes(incoming, block, size);
}

/* Serves all three streams together, so that a full pipe on one never blocks another. */
static void pump(pt_channel *channel, double seconds)
{
    const pt_child_process *child = &channel->child;
    struct pollfd streams[] = {
        {.fd = channel->outgoing.length > 0 ? child->input : -1, .events = POLLOUT},
        {.fd = child->output, .events = POLLIN},
        {.fd = child->errors, .events = POLLIN},
    };
    if (poll(streams, PT_COUNT(streams), seconds > 0 ? (int)(seconds * 1000) + 1 : 0) <= 0)
        return;
    if (streams[0].revents)
        pt_channel_send(channel);
    if (streams[1].revents)
        read_output(channel);
    if (streams[2].revents)
        read_errors(channel);
}

static size_t first_unread_mark(const pt_channel *channel)
{
    const pt_text *incoming = &channel->incoming;
    size_t at = channel->taken;
    while (at < incoming->length && incoming->bytes[at] && strchr(" \t\r\n", incoming->bytes[at]))
        at++;
    return at;
}

bool pt_channel_has_more(const pt_channel *channel)
{
    return first_unread_mark(channel) < channel->incoming.length;
}

static pt_reception take_line(pt_channel *channel, const char **line, size_t *length)
{
    channel->taken = first_unread_mark(channel);
    size_t unread = channel->incoming.length - channel->taken;
    if (unread > 0 && channel->outgoing.length == 0) {
        *line = channel->incoming.bytes + channel->taken;
        const char *end = memchr(*line, '\n', unread);
        if (end && end - *line <= PT_MAX_BOT_LINE) {
            *length = (size_t)(end - *line);
            channel->taken += *length + 1;
            return PT_LINE;
        }
    }
    if (unread > PT_MAX_BOT_LINE)
        return PT_LINE_TOO_LONG;
    return channel->child.output < 0 ? PT_NO_MORE_LINES : PT_NO_LINE_YET;
}

pt_reception pt_channel_receive(pt_channel *channel, double seconds, const char **line,
                                size_t *length)
{
    pt_channel_send(channel);
    pt_reception reception = take_line(channel, line, length);
    if (reception != PT_NO_LINE_YET)
        return reception;
    pump(channel, seconds);
    return take_line(channel, line, length);
}

static void let_exit(pt_channel *channel, double grace)
{
    pt_child_process *child = &channel->child;
    double deadline = pt_seconds() + grace;
    while ((child->output >= 0 || child->errors >= 0) && pt_seconds() < deadline) {
        if (channel->outgoing.length == 0)
            pt_close(&child->input);
        channel->taken = channel->incoming.length;
        pump(channel, deadline - pt_seconds());
    }
}

int pt_channel_close(pt_channel *channel, double grace)
{
    int status = 0;
    if (pt_channel_is_open(channel)) {
        let_exit(channel, grace);
        status = pt_keeper_stop(&channel->child);
        for (int i = 0; i < MAX_PIPE_BLOCKS && channel->child.errors >= 0; i++) {
            if (!read_errors(channel))
                break;
        }
        pt_close(&channel->child.errors);
    }
    pt_text_free(&channel->outgoing);
    pt_text_free(&channel->incoming);
    channel->sent = channel->taken = 0;
    return status;
}
