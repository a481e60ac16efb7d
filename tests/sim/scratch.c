#include "tests/sim/scratch.h"

#include "sim/load/files.h"

#include <ftw.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

static char home[PATH_MAX];
static char folder[PATH_MAX];
static json_t *kept;

int enter_scratch(void **state)
{
    (void)state;
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/playtest-XXXXXX", parent && *parent ? parent : "/tmp");
    kept = json_array();
    return getcwd(home, sizeof home) && mkdtemp(folder) && chdir(folder) == 0 ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int leave_scratch(void **state)
{
    (void)state;
    json_decref(kept);
    return chdir(home) == 0 ? nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS) : -1;
}

void write_bytes(const char *path, const char *bytes, size_t size)
{
    pt_error error = {0};
    unlink(path);
    pt_make_folders_for(path, &error);
    pt_file_write_new(path, bytes, size, &error);
    assert_no_error(&error);
}

void write_text(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

void write_json(const char *path, const char *text)
{
    pt_text json = {0};
    for (; *text; text++)
        pt_text_add_bytes(&json, *text == '\'' ? "\"" : text, 1);
    write_text(path, keep_text(&json));
}

static json_t *keep(json_t *json)
{
    assert_int_equal(json_array_append_new(kept, json), 0);
    return json;
}

const char *keep_text(pt_text *text)
{
    json_t *copy = json_stringn_nocheck(pt_text_string(text), text->length);
    pt_text_free(text);
    return json_string_value(keep(copy));
}

const char *formatted(const char *format, ...)
{
    pt_text text = {0};
    va_list arguments;
    va_start(arguments, format);
    pt_text_vprintf(&text, format, arguments);
    va_end(arguments);
    return keep_text(&text);
}

const char *read_text(const char *path)
{
    pt_error error = {0};
    pt_text text = {0};
    FILE *file = pt_file_open(path, &error);
    assert_no_error(&error);
    char block[4096];
    while (!feof(file) && !ferror(file))
        pt_text_add_bytes(&text, block, fread(block, 1, sizeof block, file));
    fclose(file);
    return keep_text(&text);
}

static json_t *parse_bytes(const char *bytes, size_t size)
{
    json_error_t problem;
    json_t *json = json_loadb(bytes, size, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &problem);
    if (!json)
        fail_msg("%s in: %.200s", problem.text, bytes);
    return keep(json);
}

json_t *parse_strict(const char *text)
{
    return parse_bytes(text, strlen(text));
}

json_t *parse_lines(const char *text)
{
    json_t *lines = keep(json_array());
    while (*text) {
        size_t length = strcspn(text, "\n");
        assert_int_equal(text[length], '\n');
        json_array_append(lines, parse_bytes(text, length));
        text += length + 1;
    }
    return lines;
}

void assert_contains_at(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part))
        fail_msg("%s:%d: expected \"%s\" in: %.900s", file, line, part, text);
}

void assert_refused_with_at(pt_error *error, const char *part, const char *file, int line)
{
    assert_contains_at(error->message, part, file, line);
    assert_int_equal(error->status, PT_BAD_INPUT);
    *error = (pt_error){0};
}
