/* The bytes that a client sends, in the part "lines". A head of "json" asks for JSON Lines. */
#include "sim/protocol/protocol.h"
#include "engine/names.h"
#include "tests/fuzz/target.h"

/* A game is dealt again for each setting. */
enum { MOST_LINES = 40 };

static double now;

static double read_clock(void)
{
    return now;
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    static const char *const sessions[] = {
        "load connect4\nresult\nstart\nwho\nactions\naction 4\nit\nview\nview actions\n",
        "load pig\r\nset players = 3\r\nset goal = 5\r\nget goal\r\nstart\r\naction auto roll\r\n",
        "set seed = 10k\nload kuhn\nset timelimit = 1.5\nstart\npreaction bet\nwho\nget last\n",
        "load kuhn\nstart\nanalize quick\naction \"bet\"\naction fold\nresult\nget report\nstart\n",
        "load caves\nset maxturns = 9\nstart\naction go north\nview Player1\nget name\n",
        "load fifteen\nget Player1\nstart\nactions\nget step\n",
    };
    for (int i = 0; i < PT_COUNT(sessions); i++) {
        fuzz_seed(seeds, "%s", i % 2 ? "json" : "text");
        fuzz_seed_text(seeds, "lines", "%s", sessions[i]);
    }
    fuzz_seed(seeds, "json");
    fuzz_seed_text(seeds, "lines", "{\"command\": \"load pig\"}\n{\"command\": \"start\"}\n");
}

static void require_one_line(pt_text *reply, bool json)
{
    const char *text = pt_text_string(reply);
    fuzz_require_printable(text);
    fuzz_require(reply->length > 1 && strcspn(text, "\n") == reply->length - 1,
                 "a reply is not one line");
    /* A reply may quote those words from its command. */
    fuzz_require(json ? !strstr(text, "\"error\":\"out of memory\"")
                      : strcmp(text, "ERROR out of memory\n") != 0,
                 "a command gave neither an answer nor a reason");
    json_t *parsed = json ? json_loads(text, 0, NULL) : NULL;
    fuzz_require(!json || json_is_boolean(json_object_get(parsed, "ok")), "a reply is not JSON");
    json_decref(parsed);
}

/* Sets `out` to all that tells where a session stands. */
static void describe(pt_protocol *protocol, pt_text *out)
{
    pt_text_clear(out);
    for (const char *byte = "result\nget seed\nget players\nget timelimit\nget step\nactions\n";
         *byte; byte++)
        pt_protocol_take(protocol, *byte, out);
}

/* A client may rightly ask for an hour's search, which is no finding. An agent's options come after
 * a colon, and the target `agent` reads those. */
static bool may_be_slow(const fuzz_part *lines)
{
    pt_text folded = {0};
    for (size_t at = 0; at < lines->size; at += strlen(lines->bytes + at) + 1)
        pt_name_add_folded(&folded, lines->bytes + at);
    const char *text = pt_text_string(&folded);
    bool has_options = false;
    for (const char *colon = strchr(text, ':'); colon; colon = strchr(colon + 1, ':'))
        has_options |= colon > text && colon[-1] != '"';
    pt_text_free(&folded);
    return has_options;
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_part *lines = fuzz_part_named(input, "lines");
    bool json = strcmp(input->head, "json") == 0;
    if (may_be_slow(lines))
        return;
    pt_protocol *protocol = pt_protocol_create((pt_protocol_plan){json, 1, read_clock}, error);
    pt_text reply = {0};
    pt_text before = {0};
    pt_text after = {0};
    now = 0;
    describe(protocol, &before);
    for (size_t at = 0, count = 0; at <= lines->size && count < MOST_LINES; at++) {
        if (!pt_protocol_take(protocol, (char)(at < lines->size ? lines->bytes[at] : '\n'), &reply))
            continue;
        require_one_line(&reply, json);
        const char *refusal = json ? "{\"ok\":false" : "ERROR ";
        describe(protocol, &after);
        fuzz_require(strncmp(reply.bytes, refusal, strlen(refusal)) != 0 ||
                         strcmp(pt_text_string(&before), pt_text_string(&after)) == 0,
                     "an error changed the session");
        pt_text_clear(&reply);
        now++;
        count++;
        describe(protocol, &before);
    }
    pt_text_free(&reply);
    pt_text_free(&before);
    pt_text_free(&after);
    pt_protocol_destroy(protocol);
}
