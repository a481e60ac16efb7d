#include "tests/fuzz/mutator/mutator.h"

#include "sim/load/json.h"
#include "tests/fuzz/support/input.h"

#include <stdio.h>
#include <stdlib.h>

enum { LARGEST_VALUE = 2000, LONGEST_WORD = 60 };

/* Learning. */

static bool is_new(fuzz_mutator *mutator, const char *kind, const char *text)
{
    pt_text entry = {0};
    pt_text_printf(&entry, "%s\n%s", kind, text);
    bool known = json_object_get(mutator->known, pt_text_string(&entry)) != NULL;
    json_object_set_new_nocheck(mutator->known, pt_text_string(&entry), json_true());
    pt_text_free(&entry);
    return !known;
}

static void learn_word(fuzz_mutator *mutator, const char *text, size_t length)
{
    char word[LONGEST_WORD + 1];
    snprintf(word, sizeof word, "%.*s", (int)length, text);
    if (length > 0 && length <= LONGEST_WORD && is_new(mutator, "\n", word))
        json_array_append_new(mutator->words, json_string(word));
}

static void file_under(json_t *lists, const char *key, json_t *value)
{
    if (!json_object_get(lists, key))
        json_object_set_new_nocheck(lists, key, json_array());
    json_array_append(json_object_get(lists, key), value);
}

static void learn_value(fuzz_mutator *mutator, const char *key, json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    bool fresh = text && is_new(mutator, key, text);
    if (fresh && strlen(text) <= LARGEST_VALUE) {
        if (!json_object_get(mutator->values, key))
            json_array_append_new(mutator->keys, json_string_nocheck(key));
        file_under(mutator->values, key, value);
    }
    free(text);
    if (!fresh)
        return;
    if (json_is_string(value))
        learn_word(mutator, json_string_value(value), json_string_length(value));
    if (json_object_size(value) > 0)
        file_under(mutator->objects, key, value);
    const char *name;
    json_t *child;
    json_object_foreach (value, name, child) {
        learn_word(mutator, name, strlen(name));
        learn_value(mutator, name, child);
    }
    char item_key[FUZZ_KEY_SIZE];
    snprintf(item_key, sizeof item_key, "[%.60s", key);
    for (size_t i = 0; i < json_array_size(value); i++)
        learn_value(mutator, item_key, json_array_get(value, i));
}

/* NULL unless it is an object or a list. The project's own reader is for files with comments. */
static json_t *parse(const char *bytes, size_t size)
{
    json_t *json = json_loadb(bytes, size, 0, NULL);
    if (!json)
        json = pt_json_parse(bytes, size, "", &(pt_error){0});
    if (json_is_object(json) || json_is_array(json))
        return json;
    json_decref(json);
    return NULL;
}

static bool learn_json(fuzz_mutator *mutator, const char *bytes, size_t size)
{
    json_t *json = parse(bytes, size);
    bool parsed = json != NULL;
    if (parsed)
        learn_value(mutator, "", json);
    json_decref(json);
    return parsed;
}

static void learn_lines(fuzz_mutator *mutator, const fuzz_part *part)
{
    pt_text line = {0};
    for (size_t offset = 0; fuzz_next_line(part, &offset, &line);) {
        if (learn_json(mutator, line.bytes, line.length))
            continue;
        learn_word(mutator, line.bytes, line.length);
        for (const char *text = line.bytes; *text;) {
            size_t length = fuzz_word_length(text);
            learn_word(mutator, text, length);
            text += length > 0 ? length : 1;
        }
    }
    pt_text_free(&line);
}

void fuzz_mutator_learn(fuzz_mutator *mutator, const char *bytes, size_t size)
{
    if (!mutator->known)
        *mutator = (fuzz_mutator){.values = json_object(),
                                  .objects = json_object(),
                                  .keys = json_array(),
                                  .words = json_pack("[s]", ""),
                                  .known = json_object()};
    fuzz_input input;
    fuzz_input_split(&input, bytes, size);
    for (int i = 0; i < input.count; i++) {
        if (!learn_json(mutator, input.parts[i].bytes, input.parts[i].size))
            learn_lines(mutator, &input.parts[i]);
    }
    fuzz_input_free(&input);
}

/* Mutating. */

/* Compact and in order, as the recorder writes, so that the quick parser of logs takes it too. */
static bool edit_as_json(fuzz_mutator *mutator, pt_text *text)
{
    json_t *json = parse(pt_text_string(text), text->length);
    if (!json)
        return false;
    do
        fuzz_mutate_json(mutator, json);
    while (fuzz_pick(mutator, 4) == 0);
    char *printed = json_dumps(json, JSON_COMPACT);
    if (printed) {
        pt_text_clear(text);
        pt_text_add(text, printed);
    }
    free(printed);
    json_decref(json);
    return true;
}

static void edit_a_line(fuzz_mutator *mutator, const fuzz_part *part, pt_text *out)
{
    enum { DROP, REPEAT, CHOICES = 12 };
    size_t chosen = fuzz_pick(mutator, part->size);
    size_t edit = fuzz_pick(mutator, CHOICES);
    pt_text line = {0};
    for (size_t start = 0, next = 0; fuzz_next_line(part, &next, &line); start = next) {
        bool is_chosen = start <= chosen && chosen < next;
        if (is_chosen && edit == DROP)
            continue;
        if (is_chosen && edit == REPEAT)
            pt_text_printf(out, "%s\n", line.bytes);
        if (is_chosen && !edit_as_json(mutator, &line))
            fuzz_mutate_text(mutator, &line);
        pt_text_add_bytes(out, pt_text_string(&line), line.length);
        if (next <= part->size)
            pt_text_add_char(out, '\n');
    }
    pt_text_free(&line);
}

static void edit_part(fuzz_mutator *mutator, const fuzz_part *part, pt_text *out)
{
    pt_text_add_bytes(out, part->bytes, part->size);
    if (part->size == 0 || fuzz_pick(mutator, 8) == 0) {
        fuzz_mutate_text(mutator, out);
    } else if (!edit_as_json(mutator, out)) {
        pt_text_clear(out);
        edit_a_line(mutator, part, out);
    }
}

void fuzz_mutate(fuzz_mutator *mutator, const char *bytes, size_t size, pt_text *out)
{
    fuzz_input input;
    fuzz_input_split(&input, bytes, size);
    pt_text edited = {0};
    if (input.count > 0) {
        fuzz_part *part = &input.parts[fuzz_pick(mutator, (size_t)input.count)];
        edit_part(mutator, part, &edited);
        part->bytes = pt_text_string(&edited);
        part->size = edited.length;
    }
    fuzz_input_join(&input, out);
    pt_text_free(&edited);
    fuzz_input_free(&input);
}
