#include "analysis/json_build.h"

/* jansson escapes every control character but DEL, and writes no other byte above it here. */
static int add_dumped(const char *bytes, size_t length, void *out)
{
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '\x7f')
            pt_text_add(out, "\\u007F");
        else
            pt_text_add_char(out, bytes[i]);
    }
    return 0;
}

void pt_json_add_text(const json_t *json, pt_text *out)
{
    const size_t flags = JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15);
    if (!json || json_dump_callback(json, add_dumped, out, flags) != 0)
        out->failed = true;
    pt_text_add_char(out, '\n');
}
