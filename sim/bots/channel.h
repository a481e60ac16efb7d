/* Lines to and from one process of a bot. Nothing here waits past its deadline, whatever the
 * process does. */
#ifndef PT_SIM_BOTS_CHANNEL_H
#define PT_SIM_BOTS_CHANNEL_H

#include "sim/bots/bot.h"
#include "sim/bots/keeper.h"

enum { PT_MAX_BOT_LINE = 1 << 20, PT_STDERR_TAIL = 600 };

/* Start from {.bot}. It may be opened again after it is closed. */
typedef struct {
    pt_bot *bot;
    pt_child_process child;
    pt_text outgoing; /* append whole lines here */
    size_t sent;
    pt_text incoming;
    size_t taken;
    char tail[PT_STDERR_TAIL + 1]; /* the end of the process's standard error */
} pt_channel;

typedef enum { PT_LINE, PT_NO_LINE_YET, PT_LINE_TOO_LONG, PT_NO_MORE_LINES } pt_reception;

static inline bool pt_channel_is_open(const pt_channel *channel)
{
    return channel->child.keeper != 0;
}

bool pt_channel_open(pt_channel *channel, pt_error *error);

/* Sends what the process will take without waiting. */
void pt_channel_send(pt_channel *channel);

/* Sends and receives for at most `seconds`, and may give up sooner. A line is handed over only once
 * all that is outgoing has been sent. It is not blank, and is valid until the next call. */
pt_reception pt_channel_receive(pt_channel *channel, double seconds, const char **line,
                                size_t *length);

/* Whether more than white space has arrived after the last line. */
bool pt_channel_has_more(const pt_channel *channel);

/* Ends the process's input, gives it `grace` seconds to exit, and kills what is left of it. Returns
 * its exit status. Only `tail` is kept. */
int pt_channel_close(pt_channel *channel, double grace);

#endif
