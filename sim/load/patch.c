#include "sim/load/edit.h"

#include "sim/load/json.h"

typedef struct {
    pt_pack *pack;
    const pt_node *root; /* the patch, which may lie inside a larger document */
    const char *file;
} patch_job;

static void add_path_in_pack(const patch_job *job, const pt_node *change, pt_text *path)
{
    if (change->parent != job->root) {
        add_path_in_pack(job, change->parent, path);
        pt_text_add(path, ".");
    }
    pt_text_add(path, change->key);
}

static bool note_write(const patch_job *job, const pt_node *change)
{
    pt_text path = {0};
    add_path_in_pack(job, change, &path);
    bool noted = pt_pack_note_origin(job->pack, pt_text_string(&path), job->file, change->error);
    pt_text_free(&path);
    return noted;
}

static bool remove_key(json_t *target, const pt_node *change)
{
    if (json_object_del(target, change->key) == 0)
        return true;
    pt_suggestion suggestion = {.wanted = change->key};
    const char *key;
    json_t *value;
    json_object_foreach (target, key, value)
        pt_suggestion_offer(&suggestion, key);
    return pt_node_fail_unknown(change, "name to remove", &suggestion);
}

static bool merge(const patch_job *job, json_t *target, const pt_node *changes);

static bool apply_change(const patch_job *job, json_t *target, const pt_node *change)
{
    json_t *old = json_object_get(target, change->key);
    if (json_is_object(change->json) && json_is_object(old))
        return merge(job, old, change);
    if (!note_write(job, change))
        return false;
    if (!change->json)
        return remove_key(target, change);

    bool is_object = json_is_object(change->json);
    json_t *replacement = is_object ? json_object() : json_incref(change->json);
    if (json_object_set_new(target, change->key, replacement) != 0)
        return pt_fail_memory(change->error);
    return !is_object || merge(job, replacement, change);
}

static bool merge(const patch_job *job, json_t *target, const pt_node *changes)
{
    const char *key;
    json_t *value;
    json_object_foreach (changes->json, key, value) {
        if (changes == job->root && strcmp(key, "$schema") == 0)
            continue;
        pt_node change = pt_child(changes, key);
        if (!apply_change(job, target, &change))
            return false;
    }
    return true;
}

bool pt_pack_merge(pt_pack *pack, const pt_node *patch, const char *file)
{
    patch_job job = {pack, patch, file};
    return pt_expect_object(patch) && merge(&job, pack->json, patch);
}

bool pt_pack_patch(pt_pack *pack, const char *path, pt_error *error)
{
    pt_node root = {.json = pt_json_read(path, error), .error = error};
    if (!root.json)
        return false;
    bool done = pt_pack_merge(pack, &root, path);
    json_decref(root.json);
    return done ? pt_pack_note_edit(pack, "--patch", path, error)
                : pt_error_place(error, "%s", path);
}
