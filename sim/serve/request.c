#include "sim/serve/request.h"

#include "sim/load/count.h"
#include "sim/load/embedded.h"
#include "sim/load/json.h"
#include "sim/serve/guard.h"
#include "sim/table/match.h"

#include <strings.h>

#define GAMES_PATH "/api/games"
#define SEATS_PATH "/api/seats/"

typedef struct {
    const char *method;
    bool is_of_seat;
    const char *path; /* for a seat, what follows its token */
    pt_request_kind kind;
} route;

static const route routes[] = {
    {"GET", false, GAMES_PATH, PT_ASK_GAMES},
    {"POST", false, GAMES_PATH, PT_ASK_NEW_GAME},
    {"GET", true, "", PT_ASK_VIEW},
    {"POST", true, "", PT_ASK_MOVE},
    {"GET", true, "/preview", PT_ASK_PREVIEW},
    {"GET", true, "/story", PT_ASK_STORY},
    {"GET", true, "/info", PT_ASK_INFO},
    {"GET", true, "/hint", PT_ASK_HINT},
};

static pt_http_status refuse(pt_http_status status, const char *reason, pt_error *error)
{
    pt_fail(error, "%s", reason);
    return status;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Finding the route. */

static const pt_embedded_file *find_file(const char *path)
{
    if (strcmp(path, "/") == 0)
        path = "/serve/lobby.html";
    else if (strcmp(path, PT_PLAY_PATH) == 0)
        path = "/serve/play.html";
    else if (!starts_with(path, "/serve/") && !starts_with(path, "/shared/"))
        return NULL;
    for (int i = 0; i < pt_web_file_count; i++) {
        if (strcmp(pt_web_files[i].path, path + 1) == 0)
            return &pt_web_files[i];
    }
    return NULL;
}

static pt_http_status find_route(pt_request *out, const pt_raw_request *raw, pt_error *error)
{
    const char *method = strcmp(raw->method, "HEAD") == 0 ? "GET" : raw->method;
    const char *path = raw->path;
    out->file = find_file(path);
    if (out->file && strcmp(method, "GET") == 0)
        return PT_HTTP_OK;
    bool is_of_seat = starts_with(path, SEATS_PATH);
    if (is_of_seat) {
        if (!pt_token_read(&out->token, path + strlen(SEATS_PATH)))
            return refuse(PT_HTTP_NOT_FOUND, PT_NO_SUCH_SEAT, error);
        path += strlen(SEATS_PATH) + PT_TOKEN_LENGTH;
    }
    bool is_known = out->file != NULL;
    for (int i = 0; i < PT_COUNT(routes); i++) {
        if (routes[i].is_of_seat != is_of_seat || strcmp(routes[i].path, path) != 0)
            continue;
        is_known = true;
        out->kind = routes[i].kind;
        if (strcmp(routes[i].method, method) == 0)
            return PT_HTTP_OK;
    }
    return is_known ? refuse(PT_HTTP_WRONG_METHOD, "that method is not for this address", error)
                    : refuse(PT_HTTP_NOT_FOUND, "there is nothing at this address", error);
}

/* Its parameters. */

static bool read_step(pt_request *out, const char *name, const char *text, pt_error *error)
{
    return (text && pt_parse_count(text, &out->step) && out->step <= PT_MAX_ACTIONS) ||
           pt_fail(error, "%s: expected a step from 0 to %d", name, PT_MAX_ACTIONS);
}

static bool read_action(pt_request *out, const char *text, pt_error *error)
{
    if (!text || !*text || strlen(text) >= sizeof out->action)
        return pt_fail(error, "action: expected a text of 1 to %d bytes", PT_MAX_TYPED - 1);
    memcpy(out->action, text, strlen(text) + 1);
    return true;
}

static void read_move(pt_request *out, const pt_node *body)
{
    pt_expect_keys(body, PT_WORDS("at", "action"), NULL);
    out->step = (uint64_t)pt_read_int(body, "at", 0, PT_MAX_ACTIONS, PT_REQUIRED);
    read_action(out, pt_read_string(body, "action", NULL), body->error);
}

static const char *name_of(const json_t *offer)
{
    return json_string_value(json_object_get(offer, "name"));
}

/* Only the server's own spelling goes further, so a request can name no file, bot or option. */
static json_t *choose(const pt_node *node, const json_t *offers, const char *what)
{
    pt_suggestion suggestion = {.wanted = pt_as_string(node, NULL)};
    for (size_t i = 0; i < json_array_size(offers) && !pt_failed(node->error); i++) {
        json_t *offer = json_array_get(offers, i);
        if (pt_name_equal(name_of(offer), suggestion.wanted))
            return offer;
        pt_suggestion_offer(&suggestion, name_of(offer));
    }
    if (!pt_failed(node->error))
        pt_node_fail_unknown(node, what, &suggestion);
    return NULL;
}

static bool read_agents(pt_request *out, const pt_node *agents, const json_t *game)
{
    int least = (int)json_integer_value(json_object_get(game, "min_players"));
    int most = (int)json_integer_value(json_object_get(game, "max_players"));
    out->seats = pt_list_size(agents);
    if (out->seats < least || out->seats > most)
        return pt_node_fail(agents, "%s takes %d to %d players, found %d", out->game, least, most,
                            out->seats);
    bool has_person = false;
    for (int seat = 0; seat < out->seats; seat++) {
        pt_node item = pt_item(agents, seat);
        const json_t *agent = choose(&item, json_object_get(game, "agents"), "agent");
        if (!agent)
            return false;
        out->agents[seat] = name_of(agent);
        has_person |= strcmp(out->agents[seat], PT_PERSON) == 0;
    }
    return has_person || pt_node_fail(agents, "at least one seat must be \"" PT_PERSON "\"");
}

static void read_new_game(pt_request *out, const pt_node *body, const pt_site *site)
{
    pt_expect_keys(body, PT_WORDS("game", "agents"), NULL);
    pt_node name = pt_child(body, "game");
    pt_node agents = pt_child(body, "agents");
    const json_t *game = choose(&name, site->games, "game");
    if (game) {
        out->game = name_of(game);
        read_agents(out, &agents, game);
    }
}

/* No form on another site can send this type. */
static bool is_json(const char *type)
{
    static const char wanted[] = "application/json";
    return type && strcspn(type, "; ") == strlen(wanted) &&
           strncasecmp(type, wanted, strlen(wanted)) == 0;
}

static pt_http_status read_body(pt_request *out, const pt_raw_request *raw, const pt_site *site,
                                pt_error *error)
{
    if (!is_json(raw->content_type))
        return refuse(PT_HTTP_WRONG_TYPE, "Content-Type: expected application/json", error);
    json_t *json = pt_json_parse(raw->body ? raw->body : "", raw->body_size, "the body", error);
    pt_node body = {.json = json, .error = error};
    if (json && out->kind == PT_ASK_MOVE)
        read_move(out, &body);
    else if (json)
        read_new_game(out, &body, site);
    json_decref(json);
    return pt_failed(error) ? PT_HTTP_BAD_REQUEST : PT_HTTP_OK;
}

pt_http_status pt_request_read(pt_request *out, const pt_raw_request *raw, const pt_site *site,
                               pt_error *error)
{
    *out = (pt_request){.kind = PT_ASK_FILE, .step = PT_NO_STEP};
    if (!pt_check_host(raw, site, error))
        return PT_HTTP_FORBIDDEN;
    if (raw->body_size > PT_MAX_BODY) {
        pt_fail(error, "a body may have at most %d bytes", PT_MAX_BODY);
        return PT_HTTP_TOO_LARGE;
    }
    /* The pages hold no secret, and a link to one may be followed from anywhere. */
    pt_http_status status = find_route(out, raw, error);
    if (status != PT_HTTP_OK || out->kind == PT_ASK_FILE)
        return status;
    if (!pt_check_origin(raw, error))
        return PT_HTTP_FORBIDDEN;
    if (out->kind == PT_ASK_MOVE || out->kind == PT_ASK_NEW_GAME)
        return read_body(out, raw, site, error);
    if (out->kind == PT_ASK_VIEW && raw->after)
        read_step(out, "after", raw->after, error);
    if (out->kind == PT_ASK_PREVIEW && read_step(out, "at", raw->at, error))
        read_action(out, raw->action, error);
    return pt_failed(error) ? PT_HTTP_BAD_REQUEST : PT_HTTP_OK;
}
