#include "sim/load/json_text.h"

#include "sim/load/json.h"

typedef struct {
    const char *name;
    long long first_line;
    const char *start;
    pt_error *error;
} json_source;

static bool fail_at(const json_source *source, const char *place, const char *problem)
{
    long long line = source->first_line;
    for (const char *at = source->start; at < place; at++)
        line += *at == '\n';
    return pt_fail(source->error, "%s:%lld: %s", source->name, line, problem);
}

static void end_lines_with_newlines(char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\r' && text[i + 1] != '\n')
            text[i] = '\n';
    }
}

static bool check_encoding(const json_source *source, size_t length)
{
    const char *at = source->start;
    while (at < source->start + length) {
        const char *before = at;
        uint32_t character = pt_utf8_next(&at);
        if (character == 0)
            return fail_at(source, before, "found a zero byte; expected JSON text");
        if (character == PT_BAD_UTF8)
            return fail_at(source, before, "this text is not UTF-8; save the file as UTF-8");
    }
    return true;
}

/* Returns the place after the string that opens at `at`. */
static char *skip_string(char *at)
{
    for (at++; *at && *at != '"' && *at != '\n'; at++) {
        if (at[0] == '\\' && at[1])
            at++;
    }
    return *at ? at + 1 : at;
}

/* Returns the place after the comment that opens at `at`, or NULL if it never closes. */
static char *blank_comment(char *at)
{
    char *end;
    if (at[1] == '/') {
        end = at + strcspn(at, "\n");
    } else {
        end = at + 2;
        while (*end && !(end[0] == '*' && end[1] == '/'))
            end++;
        if (!*end)
            return NULL;
        end += 2;
    }
    for (; at < end; at++)
        *at = *at == '\n' ? '\n' : ' ';
    return end;
}

static bool blank_extras(const json_source *source, char *at)
{
    char *last = NULL;      /* the latest token */
    bool may_trail = false; /* whether that is a comma that follows a value */
    int depth = 0;
    while (*(at += strspn(at, " \t\r\n"))) {
        if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
            char *end = blank_comment(at);
            if (!end)
                return fail_at(source, at, "this comment has no closing */");
            at = end;
            continue;
        }
        if (*at == '#')
            return fail_at(source, at, "a comment starts with //, not #");
        if ((*at == '{' || *at == '[') && ++depth > PT_MAX_JSON_DEPTH) {
            fail_at(source, at, "brackets nest deeper than the limit of ");
            return pt_error_add(source->error, "%d", PT_MAX_JSON_DEPTH);
        }
        if (*at == '}' || *at == ']') {
            depth--;
            if (may_trail)
                *last = ' ';
        }
        may_trail = *at == ',' && last && !strchr("{[,:", *last);
        last = at;
        at = *at == '"' ? skip_string(at) : at + 1;
    }
    return last || pt_fail(source->error, "%s is empty; expected JSON", source->name);
}

bool pt_json_make_strict(pt_text *text, const char *name, long long line, pt_error *error)
{
    if (text->failed || !pt_text_reserve(text, 0))
        return pt_fail_memory(error);
    json_source source = {name, line, pt_text_string(text), error};
    end_lines_with_newlines(text->bytes, text->length);
    return check_encoding(&source, text->length) && blank_extras(&source, text->bytes);
}
