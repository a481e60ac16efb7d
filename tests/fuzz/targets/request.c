/* A request to `serve`: its method in the head, and a part for its path, its body, and each header
 * and parameter. One that is accepted names only what the server offers. */
#include "sim/bots/bot.h"
#include "sim/load/source.h"
#include "sim/serve/answers.h"
#include "sim/serve/lobby.h"
#include "tests/fuzz/target.h"

#define SEAT "/api/seats/0123456789abcdef0123456789abcdef0123456789ab"

static void add_seed(fuzz_seeds *seeds, const char *path, const char *body)
{
    static const char *const hosts[] = {"localhost:7473", "127.0.0.1", "[::1]:80", "den.test"};
    const char *host = hosts[seeds->count % PT_COUNT(hosts)];
    fuzz_seed(seeds, "%s", body ? "POST" : "GET");
    fuzz_seed_text(seeds, "path", "%s", path);
    fuzz_seed_text(seeds, "host", "%s", host);
    fuzz_seed_text(seeds, "origin", "http://%s", host);
    fuzz_seed_text(seeds, "site", "same-origin");
    if (body) {
        fuzz_seed_text(seeds, "type", "application/json; charset=utf-8");
        fuzz_seed_text(seeds, "body.json", "%s", body);
    }
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    const char *const *paths = PT_WORDS("/", "/play", "/shared/dom.js", "/api/games", SEAT "/story",
                                        SEAT "/info", SEAT "/hint", SEAT);
    for (int i = 0; paths[i]; i++)
        add_seed(seeds, paths[i], NULL);
    fuzz_seed_text(seeds, "after", "12");
    add_seed(seeds, SEAT "/preview", NULL);
    fuzz_seed_text(seeds, "at", "3");
    fuzz_seed_text(seeds, "action", "e2-e4");
    add_seed(seeds, SEAT, "{\"at\": 3, \"action\": \"go north\"}");
    add_seed(seeds, "/api/games", "{\"game\": \"pig\", \"agents\": [\"human\", \"mcts\"]}");
    add_seed(seeds, "/api/games", "{\"game\": \"Caves\", \"agents\": \"HUMAN\"}");
}

static const char *text_of(const fuzz_input *input, const char *name)
{
    const fuzz_part *part = fuzz_part_named(input, name);
    return part->name ? part->bytes : NULL;
}

static void check_accepted(const pt_request *request)
{
    if (request->kind == PT_ASK_FILE) {
        fuzz_require(request->file != NULL, "a request for a file has none");
    } else if (request->kind == PT_ASK_NEW_GAME) {
        fuzz_require(pt_is_shipped(request->game), "a request names a game of its own");
        for (int seat = 0; seat < request->seats; seat++)
            fuzz_require(!pt_is_bot_spec(request->agents[seat]) &&
                             !strchr(request->agents[seat], ':'),
                         "a request names a bot or an option");
    } else if (request->kind != PT_ASK_GAMES) {
        fuzz_require(strspn(request->token.text, "0123456789abcdef") == PT_TOKEN_LENGTH,
                     "a token could name another file");
    }
    if (request->kind == PT_ASK_MOVE || request->kind == PT_ASK_PREVIEW)
        fuzz_require(request->step <= PT_MAX_ACTIONS && *request->action,
                     "a move has no step or no action");
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    static pt_site site = {.host_name = "den.test"};
    if (!site.games) {
        site.games = pt_lobby_games(&(pt_arguments){0}, error);
        fuzz_require_no_error(error, "listing the games");
    }
    const char *path = text_of(input, "path");
    pt_raw_request raw = {
        .method = input->head,
        .path = path ? path : "",
        .host = text_of(input, "host"),
        .origin = text_of(input, "origin"),
        .fetch_site = text_of(input, "site"),
        .content_type = text_of(input, "type"),
        .after = text_of(input, "after"),
        .at = text_of(input, "at"),
        .action = text_of(input, "action"),
        .body = text_of(input, "body.json"),
        .body_size = fuzz_part_named(input, "body.json")->size,
    };
    pt_request request;
    bool is_accepted = pt_request_read(&request, &raw, &site, error) == PT_HTTP_OK;
    fuzz_require(is_accepted != pt_failed(error), "the status and the error disagree");
    if (is_accepted) {
        check_accepted(&request);
        return;
    }
    pt_text answer = {0};
    pt_answer_print_error(error, &answer);
    fuzz_require(!answer.failed, "a refusal cannot be put in JSON");
    pt_text_free(&answer);
}
