/* Reads an HTTP request. It is pure: nothing here touches a socket, a file or a game. */
#ifndef PT_SIM_SERVE_REQUEST_H
#define PT_SIM_SERVE_REQUEST_H

#include "engine/embedded.h"
#include "engine/error.h"
#include "sim/serve/links.h"

#include <jansson.h>

enum { PT_MAX_BODY = 4096, PT_MAX_TYPED = 1024 };

#define PT_NO_STEP UINT64_MAX

typedef enum {
    PT_HTTP_OK = 200,
    PT_HTTP_CREATED = 201,
    PT_HTTP_NO_CONTENT = 204,
    PT_HTTP_BAD_REQUEST = 400,
    PT_HTTP_FORBIDDEN = 403,
    PT_HTTP_NOT_FOUND = 404,
    PT_HTTP_WRONG_METHOD = 405,
    PT_HTTP_CONFLICT = 409,
    PT_HTTP_TOO_LARGE = 413,
    PT_HTTP_WRONG_TYPE = 415,
    PT_HTTP_FAILED = 500,
    PT_HTTP_BUSY = 503,
} pt_http_status;

/* What arrived. All but the method and the path may be NULL. */
typedef struct {
    const char *method, *path;
    const char *host, *origin, *fetch_site, *content_type; /* headers */
    const char *after, *at, *action;                       /* of the query */
    const char *body;
    size_t body_size;
} pt_raw_request;

/* What requests are held to. */
typedef struct {
    bool is_public;        /* it listens beyond loopback */
    const char *host_name; /* one more name that it goes by; may be NULL */
    json_t *games;         /* as lobby.h makes it */
} pt_site;

typedef enum {
    PT_ASK_FILE,
    PT_ASK_GAMES,
    PT_ASK_NEW_GAME,
    PT_ASK_VIEW,
    PT_ASK_MOVE,
    PT_ASK_PREVIEW,
    PT_ASK_STORY,
    PT_ASK_INFO,
    PT_ASK_HINT,
} pt_request_kind;

/* Its pointers lead into the program and the site, never into what arrived. */
typedef struct {
    pt_request_kind kind;
    const pt_embedded_file *file;
    const char *game;
    const char *agents[PT_MAX_SEATS];
    int seats;
    pt_token token;
    uint64_t step; /* that a move or preview is for, or that a view must differ from */
    char action[PT_MAX_TYPED];
} pt_request;

/* PT_HTTP_OK, or else the status of a refusal, whose reason is in `error`. */
pt_http_status pt_request_read(pt_request *out, const pt_raw_request *raw, const pt_site *site,
                               pt_error *error);

#endif
