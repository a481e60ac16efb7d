#include "engine/path.h"

#include "engine/reader.h"

#include <stdlib.h>

/* A walk along a path, which ends by reading the value there or replacing it. */
typedef struct {
    const json_t *replacement; /* NULL to read */
    json_t *found;
} path_walk;

static bool follow(path_walk *walk, const pt_node *node, const char *path);

static bool fail_unknown_key(const pt_node *object, const char *name)
{
    pt_suggestion suggestion = {.wanted = name};
    const char *key;
    json_t *value;
    json_object_foreach (object->json, key, value)
        pt_suggestion_offer(&suggestion, key);
    return pt_node_fail_unknown(object, "name", &suggestion);
}

static bool replace(const path_walk *walk, const pt_node *parent, const pt_node *child)
{
    size_t index = (size_t)child->index;
    int status;
    if (json_is_null(walk->replacement)) {
        status = child->key ? json_object_del(parent->json, child->key)
                            : json_array_remove(parent->json, index);
        return status == 0 || pt_node_fail(child, "there is nothing here to remove");
    }
    json_t *copy = json_deep_copy(walk->replacement);
    if (child->key)
        status = json_object_set_new(parent->json, child->key, copy);
    else if (child->json)
        status = json_array_set_new(parent->json, index, copy);
    else
        status = json_array_append_new(parent->json, copy);
    return status == 0 || pt_fail_memory(parent->error);
}

/* `rest` is the path below `child`, or NULL if it ends there. */
static bool enter(path_walk *walk, const pt_node *parent, const pt_node *child, const char *rest)
{
    if (rest)
        return follow(walk, child, rest);
    walk->found = child->json;
    return !walk->replacement || replace(walk, parent, child);
}

static bool enter_all(path_walk *walk, const pt_node *node, const char *rest)
{
    const char *key;
    json_t *value;
    void *next;
    json_object_foreach_safe (node->json, next, key, value) {
        pt_node child = pt_child(node, key);
        if (!enter(walk, node, &child, rest))
            return false;
    }
    for (int i = (int)json_array_size(node->json) - 1; i >= 0; i--) {
        pt_node item = pt_item(node, i);
        if (!enter(walk, node, &item, rest))
            return false;
    }
    return true;
}

static bool may_be_new(const path_walk *walk, const char *rest)
{
    return walk->replacement && !json_is_null(walk->replacement) && !rest;
}

static bool enter_key(path_walk *walk, const pt_node *object, const char *step, const char *rest)
{
    pt_node child = pt_child(object, step);
    child.json = json_object_get(object->json, child.key); /* here a null is a value */
    if (!child.json && !may_be_new(walk, rest))
        return fail_unknown_key(object, step);
    return enter(walk, object, &child, rest);
}

static bool enter_item(path_walk *walk, const pt_node *list, const char *step, const char *rest)
{
    bool is_number = step[strspn(step, "0123456789")] == '\0';
    long number = is_number ? strtol(step, NULL, 10) : 0;
    int size = pt_list_size(list);
    if (number < 1 || number > size + may_be_new(walk, rest))
        return pt_node_fail(list, "\"%.*s\" is not an item of this list of %d; items count from 1",
                            pt_text_fit(step, 80), step, size);
    pt_node item = pt_item(list, (int)number - 1);
    return enter(walk, list, &item, rest);
}

static bool take_step(path_walk *walk, const pt_node *node, const char *step, const char *rest)
{
    if (!json_is_object(node->json) && !json_is_array(node->json))
        return pt_node_fail(node, "this is a single value, with no \"%.*s\" inside it",
                            pt_text_fit(step, 80), step);
    if (walk->replacement && strcmp(step, "*") == 0)
        return enter_all(walk, node, rest);
    return json_is_object(node->json) ? enter_key(walk, node, step, rest)
                                      : enter_item(walk, node, step, rest);
}

static bool follow(path_walk *walk, const pt_node *node, const char *path)
{
    size_t length = strcspn(path, ".");
    if (length == 0)
        return pt_node_fail(node, "a name is missing; write the path as names joined by dots");
    pt_text step = {0};
    pt_text_add_bytes(&step, path, length);
    const char *rest = path[length] ? path + length + 1 : NULL;
    bool done = step.failed ? pt_fail_memory(node->error)
                            : take_step(walk, node, pt_text_string(&step), rest);
    pt_text_free(&step);
    return done;
}

static bool walk_from(path_walk *walk, json_t *root, const char *path, pt_error *error)
{
    pt_text folded = {0};
    pt_name_add_folded(&folded, path);
    pt_node node = {.json = root, .error = error};
    bool done =
        folded.failed ? pt_fail_memory(error) : follow(walk, &node, pt_text_string(&folded));
    pt_text_free(&folded);
    return done;
}

json_t *pt_path_get(json_t *root, const char *path, pt_error *error)
{
    path_walk walk = {0};
    return walk_from(&walk, root, path, error) ? walk.found : NULL;
}

bool pt_path_set(json_t *root, const char *path, const json_t *value, pt_error *error)
{
    path_walk walk = {.replacement = value};
    return walk_from(&walk, root, path, error);
}
