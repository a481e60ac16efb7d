#include "sim/script/finder.h"

#include "engine/names.h"
#include "sim/load/files.h"
#include "sim/load/shipped.h"
#include "sim/script/source_text.h"
#include "sim/sheets/sheet.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

/* A search for one file. */
typedef struct {
    pt_script_home *home;
    const char *asker;
    pt_text file; /* the last one tried, by its name in the pack */
} search;

const char *pt_built_in_path(const char *file)
{
    size_t length = strlen(PT_BUILT_IN);
    return strncmp(file, PT_BUILT_IN, length) == 0 ? file + length : NULL;
}

static bool is_in_library(const char *file)
{
    const char *folder = PT_BUILT_IN PT_LIBRARY_FOLDER "/";
    return strncmp(file, folder, strlen(folder)) == 0;
}

/* Reading. */

static bool lies_in(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || length == 1);
}

static bool check_on_disk(const char *folder, const char *file, pt_error *error)
{
    pt_text path = {0};
    char *real_folder = realpath(folder[0] ? folder : ".", NULL);
    char *real = realpath(pt_file_path(&path, folder, file), NULL);
    struct stat status;
    if (!real || !real_folder || stat(real, &status) != 0)
        pt_fail(error, "cannot read %s: %s", pt_text_string(&path), strerror(errno));
    else if (!lies_in(real_folder, real))
        pt_fail(error, "%s is a link that leads out of the game's folder; copy the file there",
                pt_text_string(&path));
    else if (!S_ISREG(status.st_mode))
        pt_fail(error, "%s is not a plain file", pt_text_string(&path));
    free(real);
    free(real_folder);
    pt_text_free(&path);
    return !pt_failed(error);
}

static bool read_found(search *self, pt_text *bytes, pt_error *error)
{
    const char *file = pt_text_string(&self->file);
    pt_source *source = self->home->source;
    if (pt_built_in_path(file)) {
        const pt_embedded_file *found = pt_shipped_file(pt_built_in_path(file));
        pt_text_add_bytes(bytes, (const char *)found->bytes, found->size);
        return !bytes->failed || pt_fail_memory(error);
    }
    if (!source->shipped && !check_on_disk(pt_text_string(&source->folder), file, error))
        return false;
    json_object_set_new(self->home->files, file, json_true());
    return pt_source_read(source, file, bytes, error);
}

/* Searching. */

/* A file never finds itself, so a chess.lua can build on the shipped chess. */
PT_PRINTF(2, 3) static bool try_file(search *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    pt_text_clear(&self->file);
    pt_text_vprintf(&self->file, format, arguments);
    va_end(arguments);
    const char *file = pt_text_string(&self->file);
    if (strcmp(file, self->asker) == 0)
        return false;
    if (pt_built_in_path(file))
        return pt_shipped_file(pt_built_in_path(file)) != NULL;
    return pt_source_has(self->home->source, file);
}

/* In the folder of the game that the asker belongs to. */
static bool try_beside(search *self, const char *path, const char *ending)
{
    const char *shipped = pt_built_in_path(self->asker);
    if (!shipped || is_in_library(self->asker))
        return try_file(self, "%s%s", path, ending);
    return try_file(self, PT_BUILT_IN "%.*s/%s%s", (int)strcspn(shipped, "/"), shipped, path,
                    ending);
}

static bool try_shipped_game(search *self, const char *path)
{
    int length = (int)strcspn(path, "/");
    if (!try_file(self, PT_BUILT_IN "%.*s/" PT_SCRIPT_FILE, length, path))
        return false;
    return !path[length] || try_file(self, PT_BUILT_IN "%s" PT_SCRIPT_ENDING, path);
}

/* The library's own requires pass over the game's folder, so no file there can break it. */
static bool find_module(search *self, const char *path)
{
    return (!is_in_library(self->asker) && try_beside(self, path, PT_SCRIPT_ENDING)) ||
           try_file(self, PT_BUILT_IN PT_LIBRARY_FOLDER "/%s" PT_SCRIPT_ENDING, path) ||
           try_shipped_game(self, path);
}

static void add_replacing(pt_text *out, const char *text, size_t length, char old, char new)
{
    for (size_t i = 0; i < length; i++)
        pt_text_add_char(out, text[i] == old ? new : text[i]);
}

/* Takes `files`. */
static void add_module_names(json_t *names, json_t *files)
{
    pt_text name = {0};
    for (size_t i = 0; i < json_array_size(files); i++) {
        const char *file = json_string_value(json_array_get(files, i));
        if (!pt_is_script_file(file))
            continue;
        pt_text_clear(&name);
        add_replacing(&name, file, strlen(file) - strlen(PT_SCRIPT_ENDING), '/', '.');
        json_array_append_new(names, json_string(pt_text_string(&name)));
    }
    pt_text_free(&name);
    json_decref(files);
}

static bool fail_no_module(const search *self, const char *name, const char *path, pt_error *error)
{
    json_t *names = pt_shipped_scripts("");
    pt_source library = {.shipped = true};
    pt_text_add(&library.folder, PT_LIBRARY_FOLDER);
    add_module_names(names, pt_source_files(&library, &(pt_error){0}));
    pt_source_free(&library);
    /* A lone script may lie at the top of a whole disk. */
    if (strcmp(self->home->source->main_file, PT_SCRIPT_FILE) == 0)
        add_module_names(names, pt_source_files(self->home->source, &(pt_error){0}));

    pt_suggestion suggestion = {.wanted = name};
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *offer = json_string_value(json_array_get(names, i));
        if (strcmp(offer, name) != 0)
            pt_suggestion_offer(&suggestion, offer);
    }
    pt_fail(error,
            "no module \"%.200s\": the game's folder has no other %.200s" PT_SCRIPT_ENDING
            ", and nothing in the library or the shipped games has that name",
            name, path);
    if (suggestion.nearest && pt_suggestion_is_close(&suggestion))
        pt_error_add(error, "; did you mean \"%s\"?", suggestion.nearest);
    json_decref(names);
    return false;
}

static bool read_required(search *self, const char *name, pt_text *bytes, pt_error *error)
{
    pt_text path = {0};
    add_replacing(&path, name, strlen(name), '.', '/');
    bool read = find_module(self, pt_text_string(&path))
                    ? read_found(self, bytes, error)
                    : fail_no_module(self, name, pt_text_string(&path), error);
    pt_text_free(&path);
    return read;
}

/* The user named this one, so it may be a link or a pipe, and its name need not be UTF-8. */
static bool read_main(search *self, pt_text *bytes, pt_error *error)
{
    pt_source *source = self->home->source;
    for (const char *next = source->main_file; *next;) {
        uint32_t character = pt_utf8_next(&next);
        pt_utf8_add(&self->file, pt_is_control(character) ? '?' : character);
    }
    return pt_source_read(source, source->main_file, bytes, error);
}

static bool read_module(void *user, const char *name, const char *from, pt_text *file,
                        pt_text *text, pt_error *error)
{
    search self = {.home = user, .asker = from};
    pt_text bytes = {0};
    bool read =
        (name ? read_required(&self, name, &bytes, error) : read_main(&self, &bytes, error)) &&
        pt_add_source_text(text, &bytes, pt_text_string(&self.file), error);
    pt_text_add(file, pt_text_string(&self.file));
    pt_text_free(&bytes);
    pt_text_free(&self.file);
    return read;
}

static bool find_sheet(search *self, const char *name, pt_error *error)
{
    const char *path = pt_source_own_file(name);
    if (!path)
        return pt_fail(error, "the sheet \"%.200s\" must be a path within the game's folder", name);
    return try_beside(self, path, "") ||
           pt_fail(error, "no sheet \"%.200s\" in the game's folder", name);
}

static json_t *read_sheet(void *user, const char *name, const char *from, pt_error *error)
{
    search self = {.home = user, .asker = from};
    pt_text bytes = {0};
    bool read = find_sheet(&self, name, error) && read_found(&self, &bytes, error);
    json_t *sheet = read ? pt_sheet_read(pt_text_string(&self.file), &bytes, error) : NULL;
    pt_text_free(&bytes);
    pt_text_free(&self.file);
    return sheet;
}

pt_script_finder pt_script_finder_for(pt_script_home *home)
{
    return (pt_script_finder){.module = read_module, .sheet = read_sheet, .user = home};
}
