#include "sim/load/copy.h"

#include "engine/names.h"
#include "sim/load/files.h"
#include "sim/script/copy.h"

#include <unistd.h>

static const char *usual_main_file(const pt_source *source)
{
    return pt_is_script_file(source->main_file) ? PT_SCRIPT_FILE : PT_PACK_FILE;
}

/* A pack.json or a game.lua has its folder to itself, so all that a pack is made of goes with it:
 * scenarios, patches and the like. A main file of another name may lie among anything. */
static bool goes_with_pack(const pt_source *source, const char *file)
{
    const char *dot = strrchr(file, '.');
    if (source->shipped || strncmp(file, "scenarios/", strlen("scenarios/")) == 0)
        return true;
    if (pt_is_script_file(source->main_file) && dot &&
        pt_word_index(PT_WORDS(PT_SCRIPT_ENDING, ".csv", ".tsv"), dot) >= 0)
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
    json_t *plan =
        json_pack("{so}", usual_main_file(source), json_string_nocheck(source->main_file));
    const char *file;
    json_t *value;
    json_object_foreach (pack->files, file, value)
        json_object_set_new(plan, file, json_string(file));
    if (strcmp(source->main_file, usual_main_file(source)) == 0)
        plan_companions(plan, source, error);
    return plan;
}

static bool check_free(json_t *plan, const pt_source *source, const char *folder, pt_error *error)
{
    const char *main_file = usual_main_file(source);
    if (strcmp(json_string_value(json_object_get(plan, main_file)), source->main_file) != 0)
        return pt_fail(error, "%s includes a %s, which is the name that its own copy needs",
                       source->main_file, main_file);
    if (pt_main_file_in(folder))
        return pt_fail(error, "%s already has a %s; choose another folder", folder,
                       pt_main_file_in(folder));
    const char *file;
    json_t *original;
    json_object_foreach (plan, file, original) {
        if (pt_folder_has(folder, file))
            return pt_fail(error, "%s already has a %s; choose another folder", folder, file);
    }
    return true;
}

typedef struct {
    const pt_pack *pack;
    pt_source *source;
    const char *folder;
} copy_job;

static bool read_original(const copy_job *job, const char *file, pt_text *bytes, pt_error *error)
{
    if (!pt_source_read(job->source, file, bytes, error))
        return false;
    if (!pt_is_script_file(file) || strcmp(file, job->source->main_file) != 0)
        return true;
    pt_text name = {0};
    pt_script_name_for(job->folder, &name);
    if (name.length > 0)
        pt_script_rename(bytes, pt_pack_game(job->pack), pt_text_string(&name));
    pt_text_free(&name);
    return !bytes->failed || pt_fail_memory(error);
}

static bool copy_file(const copy_job *job, const char *original, const char *path, pt_error *error)
{
    pt_text bytes = {0};
    bool copied = read_original(job, original, &bytes, error) && pt_make_folders_for(path, error) &&
                  pt_file_write_new(path, bytes.bytes, bytes.length, error);
    pt_text_free(&bytes);
    return copied;
}

static bool copy_files(json_t *plan, const copy_job *job, pt_error *error)
{
    const char *folder = job->folder;
    pt_text path = {0};
    int copied = 0;
    const char *file;
    json_t *original;
    json_object_foreach (plan, file, original) {
        pt_file_path(&path, folder, file);
        if (!copy_file(job, json_string_value(original), pt_text_string(&path), error))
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
    else if (check_free(plan, source, folder, error) &&
             copy_files(plan, &(copy_job){pack, source, folder}, error))
        return plan;
    json_decref(plan);
    return NULL;
}
