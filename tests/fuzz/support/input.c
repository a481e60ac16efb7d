#include "tests/fuzz/support/input.h"

#define NAME_START "\n-- "
#define NAME_END " --\n"

/* The length of the name that is announced at `text`, or 0. */
static size_t name_length_at(const char *text)
{
    if (strncmp(text, NAME_START, strlen(NAME_START)) != 0)
        return 0;
    const char *name = text + strlen(NAME_START);
    size_t length = strcspn(name, " \n");
    return strncmp(name + length, NAME_END, strlen(NAME_END)) == 0 ? length : 0;
}

static void end_part(fuzz_input *input, char *end)
{
    *end = '\0';
    if (input->count == 0)
        return;
    fuzz_part *part = &input->parts[input->count - 1];
    part->size = (size_t)(end - part->bytes);
}

static bool has_last_break(const fuzz_input *input, const char *end)
{
    const char *start = input->count > 0 ? input->parts[input->count - 1].bytes : input->head;
    return end > start && end[-1] == '\n';
}

void fuzz_input_split(fuzz_input *input, const char *bytes, size_t size)
{
    *input = (fuzz_input){0};
    pt_text_add_bytes(&input->storage, size > 0 ? bytes : "", size);
    input->head = pt_text_string(&input->storage);
    char *start = input->storage.bytes;
    char *end = start + size;
    while (input->count < FUZZ_MAX_PARTS) {
        char *mark = memchr(start, '\n', (size_t)(end - start));
        if (!mark)
            break;
        size_t length = name_length_at(mark);
        start = mark + 1;
        if (length == 0)
            continue;
        end_part(input, mark);
        char *name = mark + strlen(NAME_START);
        name[length] = '\0';
        start = name + length + strlen(NAME_END);
        input->parts[input->count++] = (fuzz_part){.name = name, .bytes = start};
    }
    end_part(input, has_last_break(input, end) ? end - 1 : end);
}

void fuzz_input_join(const fuzz_input *input, pt_text *out)
{
    pt_text_add(out, input->head);
    for (int i = 0; i < input->count; i++) {
        pt_text_printf(out, NAME_START "%s" NAME_END, input->parts[i].name);
        pt_text_add_bytes(out, input->parts[i].bytes, input->parts[i].size);
    }
    pt_text_add_char(out, '\n');
}

void fuzz_input_free(fuzz_input *input)
{
    pt_text_free(&input->storage);
}

const fuzz_part *fuzz_part_named(const fuzz_input *input, const char *name)
{
    static const fuzz_part missing = {.bytes = ""};
    for (int i = 0; i < input->count; i++) {
        if (strcmp(input->parts[i].name, name) == 0)
            return &input->parts[i];
    }
    return &missing;
}

const char *fuzz_next_line(const fuzz_part *part, size_t *offset, pt_text *line)
{
    if (*offset >= part->size)
        return NULL;
    const char *start = part->bytes + *offset;
    const char *end = memchr(start, '\n', part->size - *offset);
    size_t length = end ? (size_t)(end - start) : part->size - *offset;
    pt_text_clear(line);
    pt_text_add_bytes(line, start, length);
    *offset += length + 1;
    return pt_text_string(line);
}
