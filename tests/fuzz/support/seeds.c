#include "tests/fuzz/support/seeds.h"

#include "sim/load/files.h"
#include "tests/fuzz/support/findings.h"

#include <stdlib.h>

void fuzz_seed(fuzz_seeds *seeds, const char *format, ...)
{
    pt_text *inputs = realloc(seeds->inputs, (size_t)(seeds->count + 1) * sizeof *inputs);
    fuzz_require(inputs != NULL, "no memory for a seed");
    seeds->inputs = inputs;
    pt_text *input = &inputs[seeds->count++];
    *input = (pt_text){0};
    va_list arguments;
    va_start(arguments, format);
    pt_text_vprintf(input, format, arguments);
    va_end(arguments);
    pt_text_add_char(input, '\n');
}

void fuzz_seed_bytes(fuzz_seeds *seeds, const char *name, const char *bytes, size_t size)
{
    pt_text *input = &seeds->inputs[seeds->count - 1];
    pt_text_printf(input, "-- %s --\n", name);
    pt_text_add_bytes(input, bytes, size);
    pt_text_add_char(input, '\n');
}

void fuzz_seed_text(fuzz_seeds *seeds, const char *name, const char *format, ...)
{
    pt_text text = {0};
    va_list arguments;
    va_start(arguments, format);
    pt_text_vprintf(&text, format, arguments);
    va_end(arguments);
    fuzz_seed_bytes(seeds, name, pt_text_string(&text), text.length);
    pt_text_free(&text);
}

void fuzz_seed_json(fuzz_seeds *seeds, const char *name, json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT);
    fuzz_require(text != NULL, "a seed has no JSON");
    fuzz_seed_bytes(seeds, name, text, strlen(text));
    free(text);
    json_decref(json);
}

void fuzz_seed_file(fuzz_seeds *seeds, const char *folder, const char *name)
{
    if (!pt_folder_has(folder, name))
        return;
    pt_error error = {0};
    pt_text path = {0};
    pt_text text = {0};
    pt_file_read(pt_file_path(&path, folder, name), &text, &error);
    fuzz_require_no_error(&error, "reading a seed");
    fuzz_seed_bytes(seeds, name, pt_text_string(&text), text.length);
    pt_text_free(&text);
    pt_text_free(&path);
}

void fuzz_seeds_free(fuzz_seeds *seeds)
{
    for (int i = 0; i < seeds->count; i++)
        pt_text_free(&seeds->inputs[i]);
    free(seeds->inputs);
}
