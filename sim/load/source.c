#include "sim/load/source.h"

#include "engine/names.h"
#include "sim/load/files.h"
#include "sim/load/listing.h"
#include "sim/load/shipped.h"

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

/* Sets the source to a built-in folder, if that holds a game. */
static bool find_shipped(pt_source *source, const char *within, const char *name)
{
    *source = (pt_source){.shipped = true};
    pt_text_add(&source->folder, within);
    pt_name_add_folded(&source->folder, name);
    for (const char *const *file = PT_WORDS(PT_PACK_FILE, PT_SCRIPT_FILE); *file; file++) {
        source->main_file = *file;
        if (!strchr(name, '/') && pt_source_has(source, *file))
            return true;
    }
    pt_source_free(source);
    *source = (pt_source){0};
    return false;
}

bool pt_source_find_template(pt_source *source, const char *name)
{
    bool says_so = strncmp(name, PT_TEMPLATES, strlen(PT_TEMPLATES)) == 0;
    return find_shipped(source, PT_TEMPLATES, says_so ? name + strlen(PT_TEMPLATES) : name);
}

bool pt_is_shipped(const char *game)
{
    pt_source source;
    bool shipped = find_shipped(&source, "", game);
    pt_source_free(&source);
    return shipped;
}

bool pt_is_script_file(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && pt_name_equal(dot, PT_SCRIPT_ENDING);
}

const char *pt_main_file_in(const char *folder)
{
    if (pt_folder_has(folder, PT_PACK_FILE))
        return PT_PACK_FILE;
    return pt_folder_has(folder, PT_SCRIPT_FILE) ? PT_SCRIPT_FILE : NULL;
}

const char *pt_source_own_file(const char *path)
{
    const char *file = strncmp(path, "./", 2) == 0 ? path + 2 : path;
    bool stays = file[0] && file[0] != '/' && strncmp(file, "../", 3) != 0 && !strstr(file, "/../");
    return stays ? file : NULL;
}

static bool find_in_folder(pt_source *source, const char *folder, pt_error *error)
{
    pt_text_add(&source->folder, folder);
    source->main_file = pt_main_file_in(folder);
    if (!source->main_file)
        return pt_fail(error, "%s is not a rule pack: it has no %s or %s", folder, PT_PACK_FILE,
                       PT_SCRIPT_FILE);
    if (pt_folder_has(folder, PT_PACK_FILE) && pt_folder_has(folder, PT_SCRIPT_FILE))
        return pt_fail(error, "%s has both a %s and a %s; give the path of the one you mean",
                       folder, PT_PACK_FILE, PT_SCRIPT_FILE);
    return true;
}

bool pt_source_find(pt_source *source, const char *game, pt_error *error)
{
    if (find_shipped(source, "", game))
        return true;
    if (pt_is_folder(game))
        return find_in_folder(source, game, error);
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
