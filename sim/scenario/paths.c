#include "sim/scenario/paths.h"

#include "sim/load/files.h"
#include "sim/load/source.h"

#include <stdlib.h>

const char *pt_path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *pt_path_beside(pt_text *out, const char *from, const char *file)
{
    pt_text_clear(out);
    if (file[0] != '/')
        pt_text_add_bytes(out, from, (size_t)(pt_path_name(from) - from));
    pt_text_add(out, file);
    return pt_text_string(out);
}

static void drop_last_step(pt_text *path)
{
    const char *whole = pt_text_string(path);
    size_t start = (size_t)(pt_path_name(whole) - whole);
    path->length = start > 0 ? start - 1 : 0;
}

void pt_path_shorten(pt_text *path)
{
    pt_text shorter = {0};
    for (const char *step = pt_text_string(path); *step; step += *step == '/') {
        size_t length = strcspn(step, "/");
        if (length == 2 && strncmp(step, "..", 2) == 0) {
            drop_last_step(&shorter);
        } else if (length > 1 || (length == 1 && *step != '.')) {
            pt_text_add(&shorter, shorter.length ? "/" : "");
            pt_text_add_bytes(&shorter, step, length);
        }
        step += length;
    }
    pt_text_free(path);
    *path = shorter;
}

static bool ends_step(char character)
{
    return character == '/' || character == '\0';
}

static void add_way(pt_text *out, const char *from, const char *to)
{
    size_t shared = 0;
    for (size_t i = 0; i == 0 || (from[i - 1] && from[i - 1] == to[i - 1]); i++) {
        if (ends_step(from[i]) && ends_step(to[i]))
            shared = i;
    }
    for (const char *at = from + shared; shared > 0 && *at; at++) {
        if (*at == '/')
            pt_text_add(out, out->length ? "/.." : "..");
    }
    if (shared > 0 && out->length == 0)
        pt_text_add_char(out, '.');
    pt_text_add(out, to + shared);
}

bool pt_path_between(pt_text *out, const char *folder, const char *target)
{
    char *from = realpath(folder, NULL);
    char *to = realpath(target, NULL);
    bool found = from && to;
    pt_text_clear(out);
    if (found)
        add_way(out, from, to);
    free(from);
    free(to);
    return found;
}

bool pt_path_of_pack_over(pt_text *out, const char *file)
{
    char *real = realpath(pt_path_beside(out, file, "."), NULL);
    pt_text folder = {0};
    pt_text_add(&folder, real ? real : "");
    free(real);
    while (folder.length > 0 && !pt_main_file_in(pt_text_string(&folder)))
        drop_last_step(&folder);
    bool found = folder.length > 0 && pt_path_between(out, ".", pt_text_string(&folder));
    pt_text_free(&folder);
    return found;
}
