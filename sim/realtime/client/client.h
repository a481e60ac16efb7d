/* A client: passes keys from the terminal to a host, and frames back. It waits for neither. */
#ifndef PT_SIM_REALTIME_CLIENT_CLIENT_H
#define PT_SIM_REALTIME_CLIENT_CLIENT_H

#include "sim/realtime/client/keyboard.h"
#include "sim/realtime/client/picture.h"

#include <poll.h>

enum { PT_CLIENT_POLLS = 2 };

typedef struct {
    int socket, terminal;
    const char *host; /* its address, for errors; NULL if it is in this process */
    bool has_terminal;
    bool has_quit;
    int64_t heard_at;
    pt_keyboard keyboard;
    pt_picture picture;
    pt_text to_host, to_terminal;
} pt_client;

/* Takes over the socket, and the terminal from pt_tty_open. It borrows `host`. */
void pt_client_open(pt_client *client, int socket, int terminal, int players, const char *host);

/* Fills PT_CLIENT_POLLS entries. */
void pt_client_watch(const pt_client *client, struct pollfd *polls);

/* After a poll of those, and at least a few times a second. */
bool pt_client_serve(pt_client *client, const struct pollfd *polls, int64_t now, pt_error *error);

static inline bool pt_client_is_done(const pt_client *client)
{
    return client->has_quit || client->picture.has_ended;
}

/* Restores the terminal, and then passes on the host's farewell. */
void pt_client_close(pt_client *client);

#endif
