#include "sim/realtime/net/address.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

enum { MOST_PORT = 65535, BACKLOG = 64, CONNECT_SECONDS = 10 };

/* What the system holds for a slow peer is old by the time it is read, so it gets little room. */
enum { SEND_BUFFER = 32 * 1024 };

static bool is_number(const char *text)
{
    return *text && !text[strspn(text, "0123456789")];
}

static bool read_port(const char *text, int *port, pt_error *error)
{
    long number = is_number(text) ? strtol(text, NULL, 10) : -1;
    if (number < 0 || number > MOST_PORT)
        return pt_fail(error, "expected a port from 0 to %d, found \"%.200s\"", MOST_PORT, text);
    *port = (int)number;
    return true;
}

static bool refuse(const char *text, pt_error *error)
{
    return pt_fail(error, "expected HOST, HOST:PORT, [IPV6]:PORT or PORT, found \"%.200s\"", text);
}

bool pt_endpoint_parse(const char *text, pt_endpoint *endpoint, pt_error *error)
{
    *endpoint = (pt_endpoint){PT_LOOPBACK, PT_USUAL_PORT};
    if (is_number(text))
        return read_port(text, &endpoint->port, error);
    const char *host = text;
    const char *colon = strchr(text, ':');
    size_t length = strlen(text);
    const char *rest = "";
    if (*text == '[') {
        length = strcspn(++host, "]");
        if (!host[length] || length == 0)
            return refuse(text, error);
        rest = host + length + 1;
    } else if (colon && colon == strrchr(text, ':')) {
        length = (size_t)(colon - text);
        rest = colon;
    }
    if (!*text || (*rest && *rest != ':') || length >= sizeof endpoint->host ||
        strcspn(host, " /[]") < length)
        return refuse(text, error);
    if (length > 0)
        snprintf(endpoint->host, sizeof endpoint->host, "%.*s", (int)length, host);
    return !*rest || read_port(rest + 1, &endpoint->port, error);
}

void pt_endpoint_add(const pt_endpoint *endpoint, pt_text *out)
{
    if (strchr(endpoint->host, ':'))
        pt_text_printf(out, "[%s]:%d", endpoint->host, endpoint->port);
    else
        pt_text_printf(out, "%s:%d", endpoint->host, endpoint->port);
}

void pt_endpoint_add_for_guests(const pt_endpoint *endpoint, pt_text *out)
{
    pt_endpoint named = {.port = endpoint->port};
    bool is_any = strcmp(endpoint->host, "0.0.0.0") == 0 || strcmp(endpoint->host, "::") == 0;
    bool has_name = is_any && gethostname(named.host, sizeof named.host - 1) == 0;
    pt_endpoint_add(has_name ? &named : endpoint, out);
}

bool pt_socket_prepare(int socket)
{
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &(int){SEND_BUFFER}, sizeof(int));
    return fcntl(socket, F_SETFD, FD_CLOEXEC) == 0 && fcntl(socket, F_SETFL, O_NONBLOCK) == 0;
}

static bool start_listening(int socket, const struct addrinfo *address)
{
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    return bind(socket, address->ai_addr, address->ai_addrlen) == 0 && listen(socket, BACKLOG) == 0;
}

static bool start_talking(int socket, const struct addrinfo *address)
{
    struct timeval patience = {.tv_sec = CONNECT_SECONDS};
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    return connect(socket, address->ai_addr, address->ai_addrlen) == 0;
}

/* Tries each address that the host's name stands for. */
static int open_socket(const pt_endpoint *endpoint, bool (*start)(int, const struct addrinfo *),
                       const char *deed, pt_error *error)
{
    char port[16];
    snprintf(port, sizeof port, "%d", endpoint->port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found;
    int verdict = getaddrinfo(endpoint->host, port, &hints, &found);
    /* A bare container may have no /etc/hosts. */
    if (verdict != 0 && strcmp(endpoint->host, "localhost") == 0)
        verdict = getaddrinfo(PT_LOOPBACK, port, &hints, &found);
    if (verdict != 0) {
        pt_fail(error, "cannot find the host \"%s\": %s", endpoint->host, gai_strerror(verdict));
        return -1;
    }
    int opened = -1;
    int cause = 0;
    for (const struct addrinfo *next = found; next && opened < 0; next = next->ai_next) {
        opened = socket(next->ai_family, SOCK_STREAM, 0);
        if (opened >= 0 && start(opened, next) && pt_socket_prepare(opened))
            break;
        cause = errno == EINPROGRESS ? ETIMEDOUT : errno;
        if (opened >= 0)
            close(opened);
        opened = -1;
    }
    freeaddrinfo(found);
    if (opened < 0) {
        pt_text name = {0};
        pt_endpoint_add(endpoint, &name);
        pt_fail_as(error, PT_SYSTEM_FAILED, "cannot %s %s: %s", deed, pt_text_string(&name),
                   strerror(cause));
        pt_text_free(&name);
    }
    return opened;
}

int pt_endpoint_listen(pt_endpoint *endpoint, pt_error *error)
{
    int listener = open_socket(endpoint, start_listening, "listen on", error);
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    char port[16];
    if (listener >= 0 && getsockname(listener, (struct sockaddr *)&bound, &size) == 0 &&
        getnameinfo((struct sockaddr *)&bound, size, endpoint->host, sizeof endpoint->host, port,
                    sizeof port, NI_NUMERICHOST | NI_NUMERICSERV) == 0)
        read_port(port, &endpoint->port, error);
    return listener;
}

int pt_endpoint_connect(const pt_endpoint *endpoint, pt_error *error)
{
    return open_socket(endpoint, start_talking, "connect to", error);
}
