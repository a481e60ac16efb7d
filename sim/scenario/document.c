#include "sim/scenario/document.h"

#include "sim/cli/match_flags.h"
#include "sim/load/encoding.h"
#include "sim/load/files.h"
#include "sim/load/json.h"
#include "sim/scenario/paths.h"

#include <stdlib.h>

void pt_document_name(pt_document *document, bool shipped, const char *path)
{
    document->shipped = shipped;
    pt_text_add(&document->path, path);
    pt_text_printf(&document->name, "%s%s", path, shipped ? " (built in)" : "");
}

void pt_document_name_beside(pt_document *document, pt_document *from, const char *file)
{
    pt_text path = {0};
    pt_path_beside(&path, pt_text_string(&from->path), file);
    if (from->shipped)
        pt_path_shorten(&path);
    pt_document_name(document, from->shipped, pt_text_string(&path));
    pt_text_free(&path);
}

static bool read_shipped(const char *path, pt_text *bytes, pt_error *error)
{
    size_t length = strcspn(path, "/");
    pt_source source = {.shipped = true};
    pt_text_add_bytes(&source.folder, path, length);
    bool read = pt_source_read(&source, path + length + (path[length] == '/'), bytes, error);
    pt_source_free(&source);
    return read;
}

bool pt_document_read(pt_document *document, pt_error *error)
{
    const char *path = pt_text_string(&document->path);
    pt_text bytes = {0};
    bool read =
        document->shipped ? read_shipped(path, &bytes, error) : pt_file_read(path, &bytes, error);
    read = read && pt_document_parse(document, bytes.bytes, bytes.length, error);
    pt_text_free(&bytes);
    return read;
}

bool pt_document_parse(pt_document *document, const char *bytes, size_t size, pt_error *error)
{
    pt_decode(pt_encoding_of(bytes, size), bytes, size, &document->text);
    document->json = pt_json_parse_text(&document->text, pt_text_string(&document->name), 1, error);
    return document->json != NULL;
}

void pt_document_free(pt_document *document)
{
    pt_text_free(&document->path);
    pt_text_free(&document->name);
    pt_text_free(&document->text);
    json_decref(document->json);
    *document = (pt_document){0};
}

/* Finding a line. The text has been parsed, so it is known to be JSON. */

static const char *skip_separators(const char *at)
{
    return at + strspn(at, " \t\r\n,:");
}

static const char *skip_string(const char *at)
{
    for (at++; *at != '"'; at++)
        at += *at == '\\';
    return at + 1;
}

static const char *skip_value(const char *at)
{
    if (!strchr("\"[{", *at))
        return at + strcspn(at, ",]}");
    int depth = 0;
    do {
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        at = *at == '"' ? skip_string(at) : at + 1;
    } while (depth > 0);
    return at;
}

/* How much of `path` the key at `at` stands for; 0 if it is not the path's start. */
static size_t key_length_in(const char *at, const char *path)
{
    json_t *key = json_loadb(at, (size_t)(skip_string(at) - at), JSON_DECODE_ANY, NULL);
    pt_text folded = {0};
    pt_name_add_folded(&folded, key ? json_string_value(key) : "");
    size_t length = folded.length;
    if (strncmp(path, pt_text_string(&folded), length) != 0 ||
        (path[length] != '.' && path[length] != '\0'))
        length = 0;
    pt_text_free(&folded);
    json_decref(key);
    return length;
}

/* The value of the longest key that starts the path, which it moves on; NULL if there is none. */
static const char *enter_object(const char *at, const char **path)
{
    const char *best = NULL;
    size_t longest = 0;
    for (at = skip_separators(at + 1); *at == '"'; at = skip_separators(skip_value(at))) {
        size_t length = key_length_in(at, *path);
        at = skip_separators(skip_string(at));
        if (length > longest) {
            longest = length;
            best = at;
        }
    }
    *path += longest;
    return best;
}

static const char *enter_list(const char *at, const char **path)
{
    char *rest;
    long number = strtol(*path, &rest, 10);
    *path = rest;
    for (at = skip_separators(at + 1); *at != ']'; at = skip_separators(skip_value(at))) {
        if (number <= 1)
            return number == 1 ? at : NULL;
        number--;
    }
    return NULL;
}

int pt_document_line(const pt_document *document, const char *path)
{
    if (!document->json)
        return 0;
    const char *at = skip_separators(document->text.bytes);
    while (*path && (*at == '{' || *at == '[')) {
        const char *inner = *at == '{' ? enter_object(at, &path) : enter_list(at, &path);
        if (!inner)
            break;
        at = inner;
        path += *path == '.';
    }
    int line = 1;
    for (const char *before = document->text.bytes; before < at; before++)
        line += *before == '\n';
    return line;
}

json_t *pt_document_problem(pt_document *document, const char *path, const char *message)
{
    const char *file = document ? pt_text_string(&document->name) : "";
    return json_pack("{so si so so}", "file", pt_argument_json(file), "line",
                     document ? pt_document_line(document, path) : 0, "path",
                     pt_argument_json(path), "message", pt_argument_json(message));
}
