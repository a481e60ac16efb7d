#include "sim/load/source.h"

#include "engine/names.h"
#include "sim/load/embedded.h"
#include "sim/load/files.h"
#include "sim/load/listing.h"

/* The rest of `path` if it lies in `folder`, or NULL. */
static const char *path_within(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

static const pt_embedded_file *find_embedded(const char *folder, const char *file)
{
    for (int i = 0; i < pt_embedded_file_count; i++) {
        const char *rest = path_within(folder, pt_embedded_files[i].path);
        if (rest && strcmp(rest, file) == 0)
            return &pt_embedded_files[i];
    }
    return NULL;
}

bool pt_is_shipped(const char *game)
{
    pt_text folder = {0};
    pt_name_add_folded(&folder, game);
    bool shipped = find_embedded(pt_text_string(&folder), PT_PACK_FILE) != NULL;
    pt_text_free(&folder);
    return shipped;
}

static bool check_folder(const char *folder, pt_error *error)
{
    if (pt_folder_has(folder, PT_PACK_FILE))
        return true;
    return pt_fail(error, "%s is not a rule pack: it has no %s", folder, PT_PACK_FILE);
}

bool pt_source_find(pt_source *source, const char *game, pt_error *error)
{
    *source = (pt_source){.shipped = pt_is_shipped(game), .main_file = PT_PACK_FILE};
    if (source->shipped) {
        pt_name_add_folded(&source->folder, game);
        return true;
    }
    if (pt_is_folder(game)) {
        pt_text_add(&source->folder, game);
        return check_folder(game, error);
    }
    const char *slash = strrchr(game, '/');
    source->main_file = slash ? slash + 1 : game;
    pt_text_add_bytes(&source->folder, game, (size_t)(source->main_file - game));
    return true;
}

void pt_source_free(pt_source *source)
{
    pt_text_free(&source->folder);
}

const char *pt_source_name(pt_source *source, const char *file, pt_text *out)
{
    pt_file_path(out, pt_text_string(&source->folder), file);
    if (source->shipped)
        pt_text_add(out, " (built in)");
    return pt_text_string(out);
}

bool pt_source_has(pt_source *source, const char *file)
{
    const char *folder = pt_text_string(&source->folder);
    return source->shipped ? find_embedded(folder, file) != NULL : pt_folder_has(folder, file);
}

bool pt_source_read(pt_source *source, const char *file, pt_text *out, pt_error *error)
{
    const char *folder = pt_text_string(&source->folder);
    if (source->shipped) {
        const pt_embedded_file *found = find_embedded(folder, file);
        if (!found)
            return pt_fail(error, "the built-in pack %s has no %s", folder, file);
        pt_text_add_bytes(out, (const char *)found->bytes, found->size);
        return !out->failed || pt_fail_memory(error);
    }
    pt_text path = {0};
    bool read = pt_file_read(pt_file_path(&path, folder, file), out, error);
    pt_text_free(&path);
    return read;
}

json_t *pt_source_files(pt_source *source, pt_error *error)
{
    const char *folder = pt_text_string(&source->folder);
    if (!source->shipped)
        return pt_list_files(folder, error);
    json_t *files = json_array();
    for (int i = 0; i < pt_embedded_file_count; i++) {
        const char *rest = path_within(folder, pt_embedded_files[i].path);
        if (rest && json_array_append_new(files, json_string_nocheck(rest)) != 0)
            pt_fail_memory(error);
    }
    return files;
}
