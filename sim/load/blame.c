/* Which file or edit an error in the joined rules should name. */
#include "sim/load/pack.h"

#include "engine/names.h"
#include "engine/path.h"

#include <stdio.h>

bool pt_pack_note_origin(pt_pack *pack, const char *path, const char *place, pt_error *error)
{
    /* A file's name need not be UTF-8. */
    json_t *origin = json_pack("[oo]", json_string_nocheck(path), json_string_nocheck(place));
    return json_array_append_new(pack->origins, origin) == 0 || pt_fail_memory(error);
}

static const char *path_of(const pt_pack *pack, size_t origin)
{
    return json_string_value(json_array_get(json_array_get(pack->origins, origin), 0));
}

static const char *place_of(const pt_pack *pack, size_t origin)
{
    return json_string_value(json_array_get(json_array_get(pack->origins, origin), 1));
}

static const char *last_key(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot ? dot + 1 : path;
}

typedef enum { APART, COVERS, LIES_WITHIN } path_relation;

static path_relation relate(const char *written, const char *path)
{
    while (*written && *path) {
        size_t written_length = strcspn(written, ".");
        size_t length = strcspn(path, ".");
        bool any = written_length == 1 && *written == '*';
        if (!any && (written_length != length || strncmp(written, path, length) != 0))
            return APART;
        written += written_length + (written[written_length] == '.');
        path += length + (path[length] == '.');
    }
    return *written ? LIES_WITHIN : COVERS;
}

/* The first origin has the empty path, which covers all. */
static size_t last_origin_over(const pt_pack *pack, const char *path)
{
    size_t origin = json_array_size(pack->origins) - 1;
    while (relate(path_of(pack, origin), path) != COVERS)
        origin--;
    return origin;
}

const char *pt_pack_place_of(const pt_pack *pack, const char *path)
{
    return place_of(pack, last_origin_over(pack, path));
}

static bool says(const pt_error *error, const char *opening)
{
    return strncmp(error->message, opening, strlen(opening)) == 0;
}

/* What is now at the first `length` bytes of `path`, or NULL. */
static json_t *value_at(const pt_pack *pack, const char *path, size_t length)
{
    pt_text part = {0};
    pt_error absent = {0};
    pt_text_add_bytes(&part, path, length);
    json_t *value = length ? pt_path_get(pack->json, pt_text_string(&part), &absent) : pack->json;
    pt_text_free(&part);
    return value;
}

static json_t *parent_of(const pt_pack *pack, const char *path)
{
    size_t length = (size_t)(last_key(path) - path);
    return value_at(pack, path, length ? length - 1 : 0);
}

static bool was_removed(const pt_pack *pack, const char *path)
{
    json_t *parent = parent_of(pack, path);
    if (strcmp(last_key(path), "*") == 0)
        return json_is_object(parent) && json_object_size(parent) == 0;
    return json_is_object(parent) && !json_object_get(parent, last_key(path));
}

static bool quotes(const pt_error *error, const char *word)
{
    const char *quote = strchr(error->message, '"');
    size_t length = strlen(word);
    return quote && strncmp(quote + 1, word, length) == 0 && quote[length + 1] == '"';
}

/* The edit after `writer` that removed an unknown name, or else the last that removed anything,
 * since a tag goes with its cards. 0 if there is none. */
static size_t find_removal(const pt_pack *pack, size_t writer, const pt_error *error)
{
    size_t found = 0;
    for (size_t later = writer + 1; later < json_array_size(pack->origins); later++) {
        if (!was_removed(pack, path_of(pack, later)))
            continue;
        if (quotes(error, last_key(path_of(pack, later))))
            return later;
        found = later;
    }
    return found;
}

/* An edit after `writer` that may be what spoilt its value, or 0. */
static size_t find_spoiler(const pt_pack *pack, size_t writer, const pt_error *error)
{
    for (size_t later = json_array_size(pack->origins) - 1; later > writer; later--) {
        if (error->path[0] && relate(path_of(pack, later), error->path) == LIES_WITHIN)
            return later;
    }
    bool is_unknown_name = says(error, "unknown ") && !says(error, "unknown key");
    return is_unknown_name ? find_removal(pack, writer, error) : 0;
}

/* A misspelt id in a patch makes a new entry, which then lacks its required keys. */
static void suggest_entry(const pt_pack *pack, const char *written, pt_error *error)
{
    pt_suggestion suggestion = {.wanted = last_key(written)};
    json_t *parent = strchr(written, '.') ? parent_of(pack, written) : NULL;
    const char *key;
    json_t *value;
    json_object_foreach (parent, key, value) {
        if (strcmp(key, suggestion.wanted) != 0)
            pt_suggestion_offer(&suggestion, key);
    }
    if (suggestion.nearest && pt_suggestion_is_close(&suggestion))
        pt_error_add(error, " (or did you mean \"%s\" for \"%s\"?)", suggestion.nearest,
                     suggestion.wanted);
}

bool pt_pack_blame(const pt_pack *pack, pt_error *error)
{
    if (error->status != PT_BAD_INPUT)
        return false;
    size_t writer = last_origin_over(pack, error->path);
    size_t spoiler = find_spoiler(pack, writer, error);
    if (says(error, "missing") && strcmp(path_of(pack, writer), error->path) != 0)
        suggest_entry(pack, path_of(pack, writer), error);
    if (spoiler && strcmp(place_of(pack, spoiler), place_of(pack, writer)) != 0)
        return pt_error_place(error, "%s, after %s", place_of(pack, writer),
                              place_of(pack, spoiler));
    return pt_error_place(error, "%s", place_of(pack, writer));
}

bool pt_pack_blame_largest(const pt_pack *pack, pt_error *error)
{
    size_t largest = 0;
    const char *key;
    json_t *value;
    json_object_foreach (pack->json, key, value) {
        size_t size = json_dumpb(value, NULL, 0, JSON_ENCODE_ANY);
        if (size > largest) {
            largest = size;
            snprintf(error->path, sizeof error->path, "%s", key);
        }
    }
    return pt_pack_blame(pack, error);
}
