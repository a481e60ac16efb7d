#include "sim/bots/answers.h"

#include "engine/reader.h"
#include "sim/bots/messages.h"

enum { SAMPLE, APPLY };
enum { QUOTED_SIZE = 160 };

static int read_choice(const pt_decision *decision, const pt_node *answer)
{
    const char *wanted = pt_read_string(answer, "action", NULL);
    pt_text legal = {0};
    int choice = -1;
    for (int i = 0; i < decision->count && choice < 0; i++) {
        pt_text_add(&legal, i > 0 ? ", " : "");
        size_t start = legal.length;
        pt_seat_action_text(decision->knowledge, decision->actions[i], &legal);
        if (!legal.failed && pt_name_equal(pt_text_string(&legal) + start, wanted))
            choice = i;
    }
    if (legal.failed)
        pt_fail_memory(answer->error);
    else if (choice < 0)
        pt_fail(answer->error, "the action is not one of: %.*s",
                pt_text_fit(pt_text_string(&legal), QUOTED_SIZE), pt_text_string(&legal));
    pt_text_free(&legal);
    return choice;
}

static int apply(pt_lookahead *lookahead, const pt_node *request, int into)
{
    pt_error *error = request->error;
    int handle = pt_read_int(request, "state", 1, INT_MAX, PT_REQUIRED);
    const char *text = pt_read_string(request, "action", NULL);
    const pt_state *state = pt_lookahead_state(lookahead, handle, error);
    pt_action action;
    if (pt_failed(error) || !pt_action_parse(lookahead->context, state, text, &action, error))
        return -1;
    int count = pt_lookahead_list(lookahead, handle, error);
    int index = 0;
    while (index < count && lookahead->actions[index] != action)
        index++;
    return pt_lookahead_apply(lookahead, handle, index, into, error);
}

static void serve(pt_lookahead *lookahead, const pt_node *request, pt_text *out)
{
    int kind = pt_read_word(request, "request", PT_WORDS("sample", "apply"), PT_REQUIRED);
    pt_expect_keys(request, PT_WORDS("request", "into", "observe"),
                   kind == APPLY ? PT_WORDS("state", "action") : NULL);
    int into = pt_read_int(request, "into", 1, INT_MAX, 0);
    int observer = pt_read_int(request, "observe", 1, lookahead->context->rules->seats, 0) - 1;
    if (pt_failed(request->error))
        return;
    int handle = kind == SAMPLE ? pt_lookahead_sample(lookahead, into, request->error)
                                : apply(lookahead, request, into);
    if (handle > 0)
        pt_message_state(out, lookahead, handle, observer);
}

/* Some languages start their output with a byte-order mark. */
static json_t *parse(const char *line, size_t length)
{
    static const char mark[] = "\xef\xbb\xbf";
    size_t skipped = length >= strlen(mark) && memcmp(line, mark, strlen(mark)) == 0 ? 3 : 0;
    return json_loadb(line + skipped, length - skipped, JSON_REJECT_DUPLICATES, NULL);
}

int pt_answer_read(pt_lookahead *lookahead, const char *line, size_t length, pt_text *out,
                   pt_error *error)
{
    int choice = -1;
    pt_node root = {.json = parse(line, length), .error = error};
    if (!json_is_object(root.json))
        pt_fail(error,
                "expected a JSON object on one line; other output belongs on standard error");
    else if (json_object_get(root.json, "request"))
        serve(lookahead, &root, out);
    else
        choice = read_choice(lookahead->decision, &root);
    json_decref(root.json);
    if (!pt_failed(error))
        return choice;
    pt_error_place(error, "it wrote `%.*s`", length < QUOTED_SIZE ? (int)length : QUOTED_SIZE,
                   line);
    return -1;
}
