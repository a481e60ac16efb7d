#include "sim/script/copy.h"

#include "engine/names.h"
#include "sim/load/files.h"
#include "sim/load/shipped.h"
#include "sim/script/finder.h"

#include <stdlib.h>

enum { LONGEST_NAME = 40 };

static const char editor_settings[] =
    "{\n"
    "  \"runtime.version\": \"LuaJIT\",\n"
    "  \"runtime.path\": [\"?.lua\", \"?/game.lua\"],\n"
    "  \"runtime.builtin\": {\n"
    "    \"coroutine\": \"disable\", \"debug\": \"disable\", \"ffi\": \"disable\",\n"
    "    \"io\": \"disable\", \"jit\": \"disable\", \"os\": \"disable\"\n"
    "  },\n"
    "  \"workspace.library\": [\"" PT_EDITOR_FOLDER "/lib\", \"" PT_EDITOR_FOLDER "/games\"],\n"
    "  \"workspace.ignoreDir\": [\"results\", \"" PT_EDITOR_FOLDER "\"],\n"
    "  \"workspace.checkThirdParty\": false\n"
    "}\n";

static bool is_word_byte(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '_';
}

void pt_script_name_for(const char *folder, pt_text *name)
{
    char *real = realpath(folder, NULL);
    pt_text folded = {0};
    pt_name_add_folded(&folded, real ? real : folder);
    free(real);
    while (folded.length > 0 && folded.bytes[folded.length - 1] == '/')
        folded.length--;
    const char *path = pt_text_string(&folded);
    const char *slash = strrchr(path, '/');

    pt_text_clear(name);
    bool after_gap = false;
    for (const char *at = slash ? slash + 1 : path; *at && name->length < LONGEST_NAME; at++) {
        if (is_word_byte(*at) && after_gap && name->length > 0)
            pt_text_add_char(name, '-');
        if (is_word_byte(*at))
            pt_text_add_char(name, *at);
        after_gap = !is_word_byte(*at);
    }
    pt_text_free(&folded);
}

/* Where `name` starts, if `at` is a field like name = "NAME". */
static const char *name_given_at(const char *at, const char *name)
{
    at += strlen("name");
    at += strspn(at, " \t");
    if (*at++ != '=')
        return NULL;
    at += strspn(at, " \t");
    char quote = *at++;
    size_t length = strlen(name);
    bool is_quote = quote == '"' || quote == '\'';
    return is_quote && strncmp(at, name, length) == 0 && at[length] == quote ? at : NULL;
}

bool pt_script_rename(pt_text *source, const char *old_name, const char *new_name)
{
    const char *text = pt_text_string(source);
    const char *found = NULL;
    for (const char *at = strstr(text, "name"); at && !found; at = strstr(at + 1, "name")) {
        if (at == text || !is_word_byte(at[-1]))
            found = name_given_at(at, old_name);
    }
    if (!found)
        return false;
    pt_text renamed = {0};
    pt_text_add_bytes(&renamed, text, (size_t)(found - text));
    pt_text_printf(&renamed, "%s%s", new_name, found + strlen(old_name));
    pt_text_free(source);
    *source = renamed;
    return true;
}

static void write_if_missing(const char *folder, const char *file, const char *bytes, size_t size,
                             pt_error *error)
{
    pt_text whole = {0};
    const char *path = pt_file_path(&whole, folder, file);
    if (!pt_failed(error) && !pt_file_exists(path) && pt_make_folders_for(path, error))
        pt_file_write_new(path, bytes, size, error);
    pt_text_free(&whole);
}

static bool uses_built_in(const pt_pack *pack, const char *path)
{
    size_t index;
    json_t *source;
    json_array_foreach (json_object_get(pack->json, PT_SCRIPT_KEY), index, source) {
        const char *file = json_string_value(json_object_get(source, "file"));
        const char *built_in = file ? pt_built_in_path(file) : NULL;
        if (built_in && strcmp(built_in, path) == 0)
            return true;
    }
    return false;
}

bool pt_script_set_up_editor(const pt_pack *pack, const char *folder, pt_error *error)
{
    const char *library = PT_LIBRARY_FOLDER "/";
    pt_text file = {0};
    for (int i = 0; i < pt_embedded_file_count; i++) {
        const pt_embedded_file *each = &pt_embedded_files[i];
        bool in_library = strncmp(each->path, library, strlen(library)) == 0;
        if (!in_library && !uses_built_in(pack, each->path))
            continue;
        pt_text_clear(&file);
        pt_text_printf(&file, PT_EDITOR_FOLDER "/%s%s", in_library ? "" : "games/", each->path);
        write_if_missing(folder, pt_text_string(&file), (const char *)each->bytes, each->size,
                         error);
    }
    pt_text_free(&file);
    write_if_missing(folder, PT_EDITOR_SETTINGS, editor_settings, strlen(editor_settings), error);
    return !pt_failed(error);
}
