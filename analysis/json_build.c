#include "analysis/json_build.h"

/* jansson escapes every control character but DEL, and writes no other byte above it here. */
static int add_dumped(const char *bytes, size_t length, void *out)
{
    const char *end = bytes + length;
    for (const char *mark; (mark = memchr(bytes, '\x7f', (size_t)(end - bytes)));
         bytes = mark + 1) {
        pt_text_add_bytes(out, bytes, (size_t)(mark - bytes));
        pt_text_add(out, "\\u007F");
    }
    pt_text_add_bytes(out, bytes, (size_t)(end - bytes));
    return 0;
}

void pt_json_add_text(const json_t *json, pt_text *out)
{
    const size_t flags = JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15);
    if (!json || json_dump_callback(json, add_dumped, out, flags) != 0)
        out->failed = true;
    pt_text_add_char(out, '\n');
}
