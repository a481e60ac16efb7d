#include "sim/load/copy.h"

#include "engine/names.h"
#include "sim/load/files.h"

#include <unistd.h>

/* A pack.json has its folder to itself, so all that a pack is made of goes with it: scenarios,
 * patches and the like. A main file of another name may lie among anything. */
static bool goes_with_pack(const pt_source *source, const char *file)
{
    const char *dot = strrchr(file, '.');
    if (source->shipped || strncmp(file, "scenarios/", strlen("scenarios/")) == 0)
        return true;
    return dot && pt_name_equal(dot, ".json");
}

static void plan_companions(json_t *plan, pt_source *source, pt_error *error)
{
    json_t *files = pt_source_files(source, error);
    size_t index;
    json_t *file;
    json_array_foreach (files, index, file) {
        if (goes_with_pack(source, json_string_value(file)))
            json_object_set_nocheck(plan, json_string_value(file), file);
    }
    json_decref(files);
}

/* Maps each file of the copy to its original. */
static json_t *plan_copy(const pt_pack *pack, pt_source *source, pt_error *error)
{
    json_t *plan = json_pack("{so}", PT_PACK_FILE, json_string_nocheck(source->main_file));
    const char *file;
    json_t *value;
    json_object_foreach (pack->files, file, value)
        json_object_set_new(plan, file, json_string(file));
    if (strcmp(source->main_file, PT_PACK_FILE) == 0)
        plan_companions(plan, source, error);
    return plan;
}

static bool check_free(json_t *plan, const pt_source *source, const char *folder, pt_error *error)
{
    if (strcmp(json_string_value(json_object_get(plan, PT_PACK_FILE)), source->main_file) != 0)
        return pt_fail(error, "%s includes a %s, which is the name that its own copy needs",
                       source->main_file, PT_PACK_FILE);
    const char *file;
    json_t *original;
    json_object_foreach (plan, file, original) {
        if (pt_folder_has(folder, file))
            return pt_fail(error, "%s already has a %s; choose another folder", folder, file);
    }
    return true;
}

static bool copy_file(pt_source *source, const char *original, const char *path, pt_error *error)
{
    pt_text bytes = {0};
    bool copied = pt_source_read(source, original, &bytes, error) &&
                  pt_make_folders_for(path, error) &&
                  pt_file_write_new(path, bytes.bytes, bytes.length, error);
    pt_text_free(&bytes);
    return copied;
}

static bool copy_files(json_t *plan, pt_source *source, const char *folder, pt_error *error)
{
    pt_text path = {0};
    int copied = 0;
    const char *file;
    json_t *original;
    json_object_foreach (plan, file, original) {
        pt_file_path(&path, folder, file);
        if (!copy_file(source, json_string_value(original), pt_text_string(&path), error))
            break;
        copied++;
    }
    json_object_foreach (plan, file, original) {
        if (pt_failed(error) && copied-- > 0)
            unlink(pt_file_path(&path, folder, file));
    }
    pt_text_free(&path);
    return !pt_failed(error);
}

json_t *pt_pack_copy(const pt_pack *pack, pt_source *source, const char *folder, pt_error *error)
{
    json_t *plan = plan_copy(pack, source, error);
    if (!plan || pt_failed(error))
        pt_fail_memory(error);
    else if (check_free(plan, source, folder, error) && copy_files(plan, source, folder, error))
        return plan;
    json_decref(plan);
    return NULL;
}
