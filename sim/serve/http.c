#include "sim/serve/http.h"

#include "sim/serve/answers.h"

#include <errno.h>
#include <microhttpd.h>
#include <stdlib.h>

enum { HEADER_MEMORY = 32 * 1024, IDLE_SECONDS = 15, TICK_MILLISECONDS = 500 };

typedef struct {
    const pt_site *site;
    pt_rooms *rooms; /* NULL once the server is stopping */
    bool has_woken;  /* some connection has an answer to send */
} server;

/* One request, from its headers until it has been answered. */
typedef struct {
    server *owner;
    struct MHD_Connection *connection;
    pt_text body;
    pt_exchange exchange;
} visit;

/* Responding. */

static const char *const every_response[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"Referrer-Policy", "no-referrer"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
};

static const char *type_of(const char *path)
{
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
    };
    const char *ending = strrchr(path, '.');
    for (int i = 0; ending && i < PT_COUNT(types); i++) {
        if (strcmp(ending, types[i][0]) == 0)
            return types[i][1];
    }
    return "text/plain; charset=utf-8";
}

static enum MHD_Result respond(visit *at)
{
    pt_exchange *exchange = &at->exchange;
    const pt_embedded_file *file =
        exchange->status == PT_HTTP_OK ? exchange->order.request.file : NULL;
    if (exchange->answer.failed)
        return MHD_NO;
    struct MHD_Response *response =
        file ? MHD_create_response_from_buffer(file->size, (void *)file->bytes,
                                               MHD_RESPMEM_PERSISTENT)
             : MHD_create_response_from_buffer(exchange->answer.length, exchange->answer.bytes,
                                               MHD_RESPMEM_MUST_COPY);
    if (!response)
        return MHD_NO;
    bool is_whole = MHD_add_response_header(response, "Content-Type",
                                            file ? type_of(file->path) : "application/json");
    for (int i = 0; is_whole && i < PT_COUNT(every_response); i++)
        is_whole = MHD_add_response_header(response, every_response[i][0], every_response[i][1]);
    enum MHD_Result result =
        is_whole ? MHD_queue_response(at->connection, exchange->status, response) : MHD_NO;
    MHD_destroy_response(response);
    return result;
}

/* Reading. */

static const char *header(const visit *at, const char *name)
{
    return MHD_lookup_connection_value(at->connection, MHD_HEADER_KIND, name);
}

static const char *parameter(const visit *at, const char *name)
{
    return MHD_lookup_connection_value(at->connection, MHD_GET_ARGUMENT_KIND, name);
}

static void read_request(visit *at, const char *method, const char *path, size_t body_size)
{
    pt_raw_request raw = {
        .method = method,
        .path = path,
        .host = header(at, "Host"),
        .origin = header(at, "Origin"),
        .fetch_site = header(at, "Sec-Fetch-Site"),
        .content_type = header(at, "Content-Type"),
        .after = parameter(at, "after"),
        .at = parameter(at, "at"),
        .action = parameter(at, "action"),
        .body = at->body.bytes,
        .body_size = body_size,
    };
    pt_exchange *exchange = &at->exchange;
    const pt_site *site = at->owner->site;
    pt_error error = {0};
    exchange->status = pt_request_read(&exchange->order.request, &raw, site, &error);
    pt_request_kind kind = exchange->order.request.kind;
    if (pt_failed(&error)) {
        pt_answer_print_error(&error, &exchange->answer);
    } else if (kind == PT_ASK_GAMES) {
        pt_answer_print(json_pack("{sO}", "games", site->games), &exchange->answer);
    } else if (kind != PT_ASK_FILE) {
        exchange->status = 0;
        pt_rooms_ask(at->owner->rooms, exchange);
    }
}

static void wake(void *user)
{
    visit *at = user;
    at->owner->has_woken = true;
    MHD_resume_connection(at->connection);
}

/* A body that is said to be too long is refused before it is sent. */
static enum MHD_Result begin(visit *at, const char *method, const char *path)
{
    at->exchange = (pt_exchange){.wake = wake, .user = at};
    const char *length = header(at, "Content-Length");
    if (!length || strtoull(length, NULL, 10) <= PT_MAX_BODY)
        return MHD_YES;
    read_request(at, method, path, PT_MAX_BODY + 1);
    return respond(at);
}

/* It is called for the headers, for each piece of the body, at its end, and on waking. */
static enum MHD_Result handle(void *user, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *piece,
                              size_t *piece_size, void **state)
{
    (void)version;
    visit *at = *state;
    if (!at) {
        *state = at = calloc(1, sizeof *at);
        if (!at)
            return MHD_NO;
        at->owner = user;
        at->connection = connection;
        return begin(at, method, path);
    }
    if (*piece_size > 0) {
        pt_text_add_bytes(&at->body, piece, *piece_size);
        *piece_size = 0;
        return at->body.length <= PT_MAX_BODY && !at->body.failed ? MHD_YES : MHD_NO;
    }
    if (!at->exchange.status && !at->owner->rooms)
        return MHD_NO;
    if (!at->exchange.status)
        read_request(at, method, path, at->body.length);
    if (at->exchange.status)
        return respond(at);
    MHD_suspend_connection(connection);
    return MHD_YES;
}

static void finish(void *user, struct MHD_Connection *connection, void **state,
                   enum MHD_RequestTerminationCode reason)
{
    (void)user;
    (void)connection;
    (void)reason;
    visit *at = *state;
    if (at) {
        pt_text_free(&at->body);
        pt_text_free(&at->exchange.answer);
    }
    free(at);
    *state = NULL;
}

/* The event loop. */

static bool take_turn(server *self, struct MHD_Daemon *daemon, pt_error *error)
{
    fd_set readable;
    fd_set writable;
    fd_set broken;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_ZERO(&broken);
    int highest = 0;
    MHD_get_fdset(daemon, &readable, &writable, &broken, &highest);
    pt_rooms_watch(self->rooms, &readable, &highest);
    MHD_UNSIGNED_LONG_LONG wait = 0;
    if (MHD_get_timeout(daemon, &wait) != MHD_YES || wait > TICK_MILLISECONDS)
        wait = TICK_MILLISECONDS;
    struct timeval patience = {.tv_usec = self->has_woken ? 0 : (suseconds_t)wait * 1000};
    self->has_woken = false;
    if (select(highest + 1, &readable, &writable, &broken, &patience) < 0)
        return errno == EINTR ||
               pt_fail_as(error, PT_SYSTEM_FAILED, "cannot wait for requests: %s", strerror(errno));
    pt_rooms_run(self->rooms, &readable);
    MHD_run(daemon);
    return true;
}

bool pt_http_serve(int listener, const pt_site *site, pt_rooms *rooms, const atomic_bool *stop,
                   pt_error *error)
{
    server self = {.site = site, .rooms = rooms};
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_LISTEN_SOCKET, listener, NULL},
        {MHD_OPTION_CONNECTION_LIMIT, PT_MAX_CONNECTIONS, NULL},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, HEADER_MEMORY, NULL},
        {MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS, NULL},
        {MHD_OPTION_END, 0, NULL},
    };
    struct MHD_Daemon *daemon =
        MHD_start_daemon(MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, handle, &self, MHD_OPTION_ARRAY,
                         options, MHD_OPTION_NOTIFY_COMPLETED, finish, NULL, MHD_OPTION_END);
    if (!daemon)
        pt_fail_as(error, PT_SYSTEM_FAILED, "cannot start the web server");
    while (!pt_failed(error) && !atomic_load(stop))
        take_turn(&self, daemon, error);
    pt_rooms_destroy(rooms);
    self.rooms = NULL;
    if (daemon) {
        MHD_run(daemon); /* it cannot stop while a connection is suspended */
        MHD_stop_daemon(daemon);
    }
    return !pt_failed(error);
}
