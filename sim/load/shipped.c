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
