#include "sim/load/edit.h"

#include "sim/load/json.h"

typedef struct {
    pt_pack *pack;
    const char *file;
} patch_job;

static bool note_write(const patch_job *job, const pt_node *change)
{
    pt_text path = {0};
    pt_node_path(change, &path);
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
        pt_node change = pt_child(changes, key);
        if (!apply_change(job, target, &change))
            return false;
    }
    return true;
}

bool pt_pack_patch(pt_pack *pack, const char *path, pt_error *error)
{
    pt_node root = {.json = pt_json_read(path, error), .error = error};
    if (!root.json)
        return false;
    json_object_del(root.json, "$schema");
    patch_job job = {pack, path};
    bool done = pt_expect_object(&root) && merge(&job, pack->json, &root);
    json_decref(root.json);
    return done ? pt_pack_note_edit(pack, "--patch", path, error)
                : pt_error_place(error, "%s", path);
}
