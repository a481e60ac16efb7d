/* TCP addresses as people type them, and sockets for them. */
#ifndef PT_SIM_REALTIME_NET_ADDRESS_H
#define PT_SIM_REALTIME_NET_ADDRESS_H

#include "engine/error.h"
#include "engine/text.h"

#define PT_LOOPBACK "127.0.0.1"
enum { PT_USUAL_PORT = 7473 };

typedef struct {
    char host[256]; /* a name, or an IPv4 or IPv6 address without brackets */
    int port;
} pt_endpoint;

/* Reads HOST, HOST:PORT, [IPV6]:PORT, :PORT or PORT, and looks nothing up. What is left out is
 * PT_LOOPBACK or PT_USUAL_PORT. */
bool pt_endpoint_parse(const char *text, pt_endpoint *endpoint, pt_error *error);

/* Appends it in a form that parses back. */
void pt_endpoint_add(const pt_endpoint *endpoint, pt_text *out);

/* Appends what guests should join: if it listens on every interface, this machine's name. */
void pt_endpoint_add_for_guests(const pt_endpoint *endpoint, pt_text *out);

/* Each returns a socket that never blocks, or -1. Listening sets `endpoint` to what was bound. */
int pt_endpoint_listen(pt_endpoint *endpoint, pt_error *error);
int pt_endpoint_connect(const pt_endpoint *endpoint, pt_error *error);

/* Makes a socket fit for play: it never blocks, sends at once, and is not passed on to bots. */
bool pt_socket_prepare(int socket);

#endif
