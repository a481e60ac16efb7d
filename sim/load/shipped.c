#include "sim/load/shipped.h"

#include "sim/load/source.h"

const pt_embedded_file *pt_shipped_file(const char *path)
{
    for (int i = 0; i < pt_embedded_file_count; i++) {
        if (strcmp(pt_embedded_files[i].path, path) == 0)
            return &pt_embedded_files[i];
    }
    return NULL;
}

json_t *pt_shipped_scripts(const char *within)
{
    json_t *names = json_array();
    for (int i = 0; i < pt_embedded_file_count; i++) {
        const char *path = pt_embedded_files[i].path;
        if (strncmp(path, within, strlen(within)) != 0)
            continue;
        const char *name = path + strlen(within);
        size_t length = strcspn(name, "/");
        if (strcmp(name + length, "/" PT_SCRIPT_FILE) == 0)
            json_array_append_new(names, json_stringn(name, length));
    }
    return names;
}

json_t *pt_shipped_packs(const char *game)
{
    json_t *names = json_array();
    for (int i = 0; i < pt_embedded_file_count; i++) {
        const char *path = pt_embedded_files[i].path;
        size_t length = strcspn(path, "/");
        size_t dash = strcspn(path, "-");
        bool is_of_game = !game || (strlen(game) == dash && strncmp(path, game, dash) == 0);
        if (dash < length && is_of_game && strcmp(path + length, "/" PT_PACK_FILE) == 0)
            json_array_append_new(names, json_stringn(path, length));
    }
    return names;
}
