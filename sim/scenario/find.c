#include "sim/scenario/find.h"

#include "sim/load/files.h"

static bool ends_in(const char *name, const char *end)
{
    size_t length = strlen(name);
    return length >= strlen(end) && pt_name_equal(name + length - strlen(end), end);
}

static bool has_scenario_name(const char *file)
{
    return ends_in(file, ".json") && !ends_in(file, ".patch.json") &&
           !ends_in(file, "schema.json") && file[0] != '_' && !strstr(file, "/_");
}

/* Whether the nearest pack over the file, within the source, has it outside its "scenarios". */
static bool is_among_rules(pt_source *source, const char *file)
{
    bool found = false;
    pt_text pack = {0};
    for (const char *rest = file; rest; rest = strchr(rest, '/') ? strchr(rest, '/') + 1 : NULL) {
        for (const char *const *name = PT_WORDS(PT_PACK_FILE, PT_SCRIPT_FILE); *name; name++) {
            pt_text_clear(&pack);
            pt_text_printf(&pack, "%.*s%s", (int)(rest - file), file, *name);
            if (pt_source_has(source, pt_text_string(&pack)))
                found = strncmp(rest, "scenarios/", strlen("scenarios/")) != 0;
        }
    }
    pt_text_free(&pack);
    return found;
}

/* A file that does not parse is judged by its text, so that its fault is not hidden. */
static bool looks_like_scenarios(pt_source *source, const char *file)
{
    pt_text path = {0};
    pt_document document = {0};
    pt_error ignored = {0};
    pt_document_name(&document, source->shipped,
                     pt_file_path(&path, pt_text_string(&source->folder), file));
    bool parsed = pt_document_read(&document, &ignored);
    bool found = !parsed && strstr(pt_text_string(&document.text), "\"expect\"");
    for (const char *const *key = PT_WORDS("scenarios", "play", "expect"); *key; key++)
        found = found || json_object_get(document.json, *key);
    pt_document_free(&document);
    pt_text_free(&path);
    return found;
}

json_t *pt_find_scenario_files(pt_source *source, pt_error *error)
{
    json_t *files = pt_source_files(source, error);
    for (size_t i = json_array_size(files); i-- > 0;) {
        const char *file = json_string_value(json_array_get(files, i));
        if (!has_scenario_name(file) ||
            (is_among_rules(source, file) && !looks_like_scenarios(source, file)))
            json_array_remove(files, i);
    }
    return files;
}
