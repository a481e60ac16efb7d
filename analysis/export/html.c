#include "analysis/export/html.h"

#include "analysis/terminal.h"

static bool is_markup(char byte)
{
    return byte == '&' || byte == '<' || byte == '>' || byte == '"' || byte == '\'';
}

void pt_html_add(pt_text *out, const char *text)
{
    size_t plain = 0;
    while (text && text[plain] >= ' ' && text[plain] <= '~' && !is_markup(text[plain]))
        plain++;
    if (plain > 0)
        pt_text_add_bytes(out, text, plain);
    if (!text || !text[plain])
        return;
    pt_text shown = {0};
    pt_terminal_add(&shown, text + plain);
    for (const char *at = pt_text_string(&shown); *at; at++) {
        if (is_markup(*at))
            pt_text_printf(out, "&#%d;", *at);
        else
            pt_text_add_char(out, *at);
    }
    out->failed |= shown.failed;
    pt_text_free(&shown);
}

void pt_html_add_element(pt_text *out, const char *tag, const char *class, const char *text)
{
    if (!text)
        return;
    if (class)
        pt_text_printf(out, "<%s class=\"%s\">", tag, class);
    else
        pt_text_printf(out, "<%s>", tag);
    pt_html_add(out, text);
    pt_text_printf(out, "</%s>\n", tag);
}

/* Only "<" can end a script or open a comment in one, and JSON has it only within strings. */
static int add_script_bytes(const char *bytes, size_t length, void *out)
{
    const char *end = bytes + length;
    for (const char *mark; (mark = memchr(bytes, '<', (size_t)(end - bytes))); bytes = mark + 1) {
        pt_text_add_bytes(out, bytes, (size_t)(mark - bytes));
        pt_text_add(out, "\\u003c");
    }
    pt_text_add_bytes(out, bytes, (size_t)(end - bytes));
    return 0;
}

void pt_html_add_json(pt_text *out, const json_t *json)
{
    const size_t flags =
        JSON_COMPACT | JSON_ENCODE_ANY | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15);
    if (!json || json_dump_callback(json, add_script_bytes, out, flags) != 0)
        out->failed = true;
}
