#include "engine/content/ids.h"

#include <stdlib.h>

enum { MAX_ID_BYTES = 100, MAX_TITLE_BYTES = 200 };

static int compare_ids(const void *a, const void *b)
{
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    int order = pt_name_compare(first, second);
    return order ? order : strcmp(first, second);
}

/* Ids match in any letter case, so two may not differ in that alone. It reorders `ids`. */
static void refuse_twins(const pt_node *object, const char **ids, int count)
{
    qsort((void *)ids, (size_t)count, sizeof *ids, compare_ids);
    for (int i = 1; i < count; i++) {
        if (pt_name_equal(ids[i - 1], ids[i])) {
            pt_node twin = pt_child(object, ids[i]);
            pt_node_fail(&twin, "this id repeats \"%s\"; rename one of them", ids[i - 1]);
        }
    }
}

const char **pt_read_keys(pt_arena *arena, const pt_node *object, int *count)
{
    *count = 0;
    if (pt_failed(object->error))
        return NULL;
    int size = (int)json_object_size(object->json);
    const char **ids = pt_arena_take(arena, (size_t)size, sizeof *ids, object->error);
    if (!ids)
        return NULL;
    pt_sorted_keys(object, ids);
    refuse_twins(object, ids, size);
    pt_sorted_keys(object, ids);
    *count = pt_failed(object->error) ? 0 : size;
    return ids;
}

const char **pt_read_ids(pt_arena *arena, const pt_node *object, bool optional, int *count)
{
    if (!json_is_object(object->json) && (object->json || !optional))
        pt_node_fail_type(object, "entries under their ids, as in {\"my_id\": {...}}");
    const char **ids = pt_read_keys(arena, object, count);
    for (int i = 0; i < *count; i++) {
        pt_node entry = pt_child(object, ids[i]);
        if (!pt_expect_object(&entry))
            *count = 0;
    }
    return pt_failed(object->error) ? NULL : ids;
}

int pt_find_id(const pt_name *names, int first, int end, const char *id, const pt_node *node,
               const char *what)
{
    /* Saved states spell names exactly, which is much quicker to try. */
    for (int i = first; i < end; i++) {
        if (strcmp(names[i].id, id) == 0)
            return i;
    }
    for (int i = first; i < end; i++) {
        if (pt_name_equal(names[i].id, id))
            return i;
    }
    pt_suggestion suggestion = {.wanted = id};
    for (int i = first; i < end && !pt_failed(node->error); i++)
        pt_suggestion_offer(&suggestion, names[i].id);
    pt_node_fail_unknown(node, what, &suggestion);
    return 0;
}

void pt_refuse_keys(const pt_node *entry, const char *const *keys, const char *why)
{
    for (; *keys; keys++) {
        pt_node node = pt_child(entry, *keys);
        if (node.json)
            pt_node_fail(&node, "%s", why);
    }
}

static bool has_control(const char *text)
{
    while (*text) {
        if (pt_is_control(pt_utf8_next(&text)))
            return true;
    }
    return false;
}

void pt_check_id(const pt_node *blamed, const char *id)
{
    size_t length = strlen(id);
    if (!length || length > MAX_ID_BYTES)
        pt_node_fail(blamed, "an id has 1 to %d bytes", MAX_ID_BYTES);
    else if (strpbrk(id, ".=#,*") || has_control(id) || id[0] == ' ' || id[length - 1] == ' ')
        pt_node_fail(blamed, "an id may not hold . = # , * or a control character, nor begin or "
                             "end with a space; put the full title under \"name\"");
}

const char *pt_read_title(pt_arena *arena, const pt_node *entry, const char *fallback)
{
    const char *title = pt_read_string(entry, "name", fallback);
    if (strlen(title) > MAX_TITLE_BYTES) {
        pt_node name = pt_child(entry, "name");
        pt_node_fail(&name, "a name has at most %d bytes; put more under \"text\"",
                     MAX_TITLE_BYTES);
    }
    return pt_arena_copy(arena, title, entry->error);
}

pt_name pt_read_name(pt_arena *arena, const pt_node *entry, const char *group)
{
    pt_check_id(entry, entry->key);
    pt_read_string(entry, "text", "");
    const char *title = pt_read_title(arena, entry, entry->key);
    return (pt_name){pt_arena_copy(arena, entry->key, entry->error), title, group};
}
