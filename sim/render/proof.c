/* One page with a scene in each of its forms. */
#include "analysis/export/html.h"
#include "sim/render/render.h"

#include <stdlib.h>

/* As xterm shows one of its colours from 16 up. */
static void add_colour(pt_text *out, const char *property, long code)
{
    enum { FIRST_MIXED = 16, FIRST_GREY = 232 };
    pt_text_printf(out, "%s:#", property);
    for (long weight = 36; weight > 0; weight /= 6) {
        long level = (code - FIRST_MIXED) / weight % 6;
        long mixed = level ? 55 + 40 * level : 0;
        pt_text_printf(out, "%02lx", code >= FIRST_GREY ? 8 + 10 * (code - FIRST_GREY) : mixed);
    }
    pt_text_add_char(out, ';');
}

/* Turns the numbers of one of the text renderer's escapes into a span, and returns its end. */
static const char *add_span(pt_text *out, const char *numbers)
{
    pt_text_add(out, "</span><span style=\"");
    char *end = NULL;
    do {
        long number = strtol(numbers, &end, 10);
        if (number == 38 || number == 48)
            add_colour(out, number == 38 ? "color" : "background",
                       strtol(end + strlen(";5;"), &end, 10));
        pt_text_add(out, number == 1 ? "font-weight:bold;" : "");
        pt_text_add(out, number == 2 ? "-webkit-text-fill-color:#777;" : "");
        pt_text_add(out, number == 4 ? "text-decoration:underline;" : "");
        numbers = end + 1;
    } while (*end == ';');
    pt_text_add(out, "\">");
    return numbers;
}

static void add_terminal(pt_text *out, const pt_scene *scene, bool color)
{
    pt_text text = {0};
    pt_text run = {0};
    pt_render_text(scene, (pt_text_style){.color = color}, &text);
    pt_text_printf(out, "<pre class=\"%s\"><span>", color ? "dark" : "light");
    for (const char *at = pt_text_string(&text); *at;) {
        size_t length = strcspn(at, "\x1b\n");
        pt_text_clear(&run);
        pt_text_add_bytes(&run, at, length);
        pt_html_add(out, pt_text_string(&run));
        at += length;
        if (*at == '\x1b')
            at = add_span(out, at + strlen("\x1b["));
        else if (*at)
            pt_text_add_char(out, *at++);
    }
    pt_text_add(out, "</span></pre>\n");
    out->failed |= text.failed || run.failed;
    pt_text_free(&text);
    pt_text_free(&run);
}

void pt_render_proof(const pt_scene *scene, const char *title, pt_text *out)
{
    pt_text_add(out, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n");
    pt_html_add_element(out, "title", NULL, title);
    pt_text_add(out, "<style>\n"
                     "body { display: flex; flex-wrap: wrap; gap: 12px; align-items: start }\n"
                     "pre { margin: 0; padding: 10px; font: 12px/14px monospace }\n"
                     ".dark { background: #181818; color: #ddd }\n"
                     ".light { outline: 1px solid #ddd }\n"
                     "</style>\n");
    pt_render_svg(scene, title, out);
    add_terminal(out, scene, true);
    add_terminal(out, scene, false);
    pt_text_add(out, "</html>\n");
}
