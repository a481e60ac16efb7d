#include "sim/protocol/protocol.h"

#include "analysis/json_build.h"
#include "engine/script/script.h"
#include "sim/protocol/commands.h"

#include <stdlib.h>

static const char byte_order_mark[] = "\xEF\xBB\xBF";

struct pt_protocol {
    pt_client_session session;
    bool json;
    pt_text line; /* so far; it stops growing just past the limit */
    bool has_lost_bytes;
    json_t *accepted; /* the last command that was, apart from `it` */
};

typedef struct {
    const char *name;
    pt_replier *answer;
    const char *needs; /* what must follow its name; "" if anything may, and NULL if nothing */
} command;

static const command commands[] = {
    {"load", pt_reply_to_load, "GAME"},
    {"set", pt_reply_to_set, "NAME = VALUE"},
    {"get", pt_reply_to_get, "NAME"},
    {"start", pt_reply_to_start, NULL},
    {"who", pt_reply_to_who, NULL},
    {"actions", pt_reply_to_actions, NULL},
    {"action", pt_reply_to_action, "ACTION"},
    {"preaction", pt_reply_to_preaction, "ACTION"},
    {"result", pt_reply_to_result, NULL},
    {"view", pt_reply_to_view, ""},
    {"analize", pt_reply_to_analysis, ""},
    {"analyze", pt_reply_to_analysis, ""},
    {"it", NULL, NULL},
};

pt_protocol *pt_protocol_create(pt_protocol_plan plan, pt_error *error)
{
    pt_protocol *protocol = calloc(1, sizeof *protocol);
    if (!protocol) {
        pt_fail_memory(error);
        return NULL;
    }
    protocol->json = plan.json;
    protocol->session = (pt_client_session){.recipe.seed = plan.seed, .seconds = plan.seconds};
    return protocol;
}

void pt_protocol_destroy(pt_protocol *protocol)
{
    if (!protocol)
        return;
    pt_client_session_free(&protocol->session);
    pt_text_free(&protocol->line);
    json_decref(protocol->accepted);
    free(protocol);
}

bool pt_protocol_load(pt_protocol *protocol, const pt_arguments *arguments, pt_error *error)
{
    pt_recipe recipe = {json_string_nocheck(arguments->operand), json_array(), json_array(),
                        protocol->session.recipe.seed};
    for (int i = 0; i < arguments->count; i++) {
        const pt_given *given = &arguments->given[i];
        if (pt_is_match_flag(given->flag) && given->flag != &pt_flag_seed)
            pt_recipe_add(&recipe, given->flag, given->value);
    }
    return pt_client_load(&protocol->session, recipe, error);
}

/* The command in some bytes, with tabs as spaces and none around it; NULL if they are no text. */
static json_t *command_in(char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '\0')
            return NULL;
        if (bytes[i] == '\t')
            bytes[i] = ' ';
    }
    for (; length > 0 && *bytes == ' '; length--)
        bytes++;
    while (length > 0 && bytes[length - 1] == ' ')
        length--;
    return json_stringn(length ? bytes : "", length);
}

/* Takes over `line`, and returns the command in it. */
static json_t *unwrap(json_t *line, pt_error *error)
{
    json_t *object = json_loads(json_string_value(line), JSON_REJECT_DUPLICATES, NULL);
    const char *text = NULL;
    pt_text copy = {0};
    json_t *inner = NULL;
    if (object && json_unpack(object, "{ss!}", "command", &text) == 0) {
        pt_text_add(&copy, text);
        inner = command_in(copy.bytes, copy.length);
    } else {
        pt_fail(error, "expected a command as text, or as JSON such as {\"command\": \"who\"}");
    }
    pt_text_free(&copy);
    json_decref(object);
    json_decref(line);
    return inner;
}

static json_t *read_line(pt_protocol *protocol, pt_error *error)
{
    char *bytes = protocol->line.bytes;
    size_t length = protocol->line.length;
    size_t mark = strlen(byte_order_mark);
    length -= length > 0 && bytes[length - 1] == '\r';
    if (protocol->has_lost_bytes || length > PT_MAX_COMMAND) {
        pt_fail(error, "the line is longer than %d bytes", PT_MAX_COMMAND);
        return NULL;
    }
    bool has_mark = length >= mark && memcmp(bytes, byte_order_mark, mark) == 0;
    json_t *line = has_mark ? command_in(bytes + mark, length - mark) : command_in(bytes, length);
    if (!line)
        pt_fail(error, "the line is not UTF-8 text");
    return line && protocol->json && *json_string_value(line) == '{' ? unwrap(line, error) : line;
}

static const command *find_command(const char *line, pt_error *error)
{
    pt_text name = {0};
    pt_text_printf(&name, "%.*s", (int)strcspn(line, " "), line);
    pt_suggestion suggestion = {.wanted = pt_text_string(&name)};
    const command *found = NULL;
    for (int i = 0; i < PT_COUNT(commands); i++) {
        found = pt_name_equal(commands[i].name, suggestion.wanted) ? &commands[i] : found;
        pt_suggestion_offer(&suggestion, commands[i].name);
    }
    if (!*line)
        pt_fail(error, "the line is empty");
    else if (!found)
        pt_fail_unknown(error, "command", &suggestion);
    pt_text_free(&name);
    return found;
}

/* A script may fail in a question too, such as in its view, and that must not end the game. */
static void check_script(pt_client_session *session, pt_error *error)
{
    const char *failure = session->live ? pt_script_failure(session->live->table->context) : NULL;
    if (!failure)
        return;
    *error = (pt_error){0};
    pt_fail(error, "the script failed: %s", failure);
    pt_client_mend(session, pt_live_steps(session->live));
}

static json_t *obey(pt_protocol *protocol, json_t *line, pt_error *error)
{
    const char *text = json_string_value(line);
    const command *asked = find_command(text, error);
    if (!asked)
        return NULL;
    const char *words = text + strcspn(text, " ");
    words += strspn(words, " ");
    if (*words && !asked->needs)
        pt_fail(error, "expected %s, with nothing after it", asked->name);
    else if (!*words && asked->needs && *asked->needs)
        pt_fail(error, "expected %s %s", asked->name, asked->needs);
    else if (!asked->answer && !protocol->accepted)
        pt_fail(error, "no command has been accepted");
    if (pt_failed(error) || !pt_client_keep_time(&protocol->session, error))
        return NULL;
    if (!asked->answer)
        return json_pack("{sO}", "it", protocol->accepted);
    json_t *told = asked->answer(&protocol->session, words, error);
    check_script(&protocol->session, error);
    if (told && !pt_failed(error)) {
        json_decref(protocol->accepted);
        protocol->accepted = json_incref(line);
        protocol->session.ran_out = false;
    }
    return told;
}

/* A traceback is left out. */
static json_t *error_json(const pt_error *error)
{
    pt_text text = {0};
    pt_text_printf(&text, "%s%s%.*s", error->path, *error->path ? ": " : "",
                   (int)strcspn(error->message, "\n"), error->message);
    json_t *json = pt_argument_json(pt_text_string(&text));
    pt_text_free(&text);
    return json;
}

static void answer(pt_protocol *protocol, pt_text *out)
{
    pt_error error = {0};
    json_t *line = read_line(protocol, &error);
    json_t *told = line ? obey(protocol, line, &error) : NULL;
    if (!told)
        pt_fail_memory(&error);
    json_t *reply = json_pack("{sb so?}", "ok", !pt_failed(&error), "command", line);
    if (pt_failed(&error))
        pt_json_put(&reply, "error", error_json(&error));
    else
        out->failed |= json_object_update(reply, told) != 0;
    if (reply)
        (protocol->json ? pt_word_json : pt_word_reply)(reply, out);
    out->failed |= !reply;
    pt_text_add_char(out, '\n');
    json_decref(reply);
    json_decref(told);
    pt_text_clear(&protocol->line);
    protocol->has_lost_bytes = false;
}

bool pt_protocol_take(pt_protocol *protocol, char byte, pt_text *out)
{
    if (byte == '\n') {
        out->failed |= protocol->line.failed;
        answer(protocol, out);
    } else if (protocol->line.length <= PT_MAX_COMMAND) {
        pt_text_add_char(&protocol->line, byte);
    } else {
        protocol->has_lost_bytes = true;
    }
    return byte == '\n';
}

void pt_protocol_end(pt_protocol *protocol, pt_text *out)
{
    if (protocol->line.length > 0)
        pt_protocol_take(protocol, '\n', out);
}
