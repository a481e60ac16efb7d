#include "sim/export/template.h"

#include "sim/load/embedded.h"
#include "sim/version.h"

#include <stdio.h>

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *find_file(const char *path, pt_error *error)
{
    for (int i = 0; i < pt_web_file_count; i++) {
        if (strcmp(pt_web_files[i].path, path) == 0)
            return (const char *)pt_web_files[i].bytes;
    }
    pt_fail_as(error, PT_SYSTEM_FAILED, "this build lacks web/%s", path);
    return NULL;
}

/* Just past the next `mark`, or the end of the text. */
static const char *past(const char *text, const char *mark)
{
    const char *found = strstr(text, mark);
    return found ? found + strlen(mark) : text + strlen(text);
}

static void add_module(pt_text *out, const char *line)
{
    while (*line) {
        if (starts_with(line, "import ")) {
            line = past(past(line, ";"), "\n");
            continue;
        }
        if (starts_with(line, "export "))
            line += strlen("export ");
        const char *next = past(line, "\n");
        pt_text_add_bytes(out, line, (size_t)(next - line));
        line = next;
    }
}

static bool fill_marker(const char *name, const pt_slot *slots, pt_text *out, pt_error *error)
{
    for (const pt_slot *slot = slots; slot->name; slot++) {
        if (strcmp(slot->name, name) != 0)
            continue;
        if (slot->html->length > 0)
            pt_text_add_bytes(out, slot->html->bytes, slot->html->length);
        return !slot->html->failed || pt_fail_memory(error);
    }
    if (strcmp(name, "version") == 0) {
        pt_text_add(out, PT_VERSION);
        return true;
    }
    const char *extension = strrchr(name, '.');
    if (extension && strcmp(extension, ".html") == 0)
        return pt_template_fill(name, slots, out, error);
    const char *file = find_file(name, error);
    if (!file)
        return false;
    if (extension && strcmp(extension, ".js") == 0)
        add_module(out, file);
    else
        pt_text_add(out, file);
    return true;
}

bool pt_template_fill(const char *path, const pt_slot *slots, pt_text *out, pt_error *error)
{
    const char *rest = find_file(path, error);
    if (!rest)
        return false;
    for (const char *marker = strstr(rest, "{{"); marker; marker = strstr(rest, "{{")) {
        pt_text_add_bytes(out, rest, (size_t)(marker - rest));
        char name[128];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(marker + 2, "}"), marker + 2);
        if (!fill_marker(name, slots, out, error))
            return false;
        rest = past(marker, "}}");
    }
    pt_text_add(out, rest);
    return true;
}
