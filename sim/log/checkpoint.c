#include "sim/log/checkpoint.h"

#include "sim/load/files.h"
#include "sim/version.h"

#include <stdlib.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#define HEADER_START "playtest checkpoint "

enum { FORMAT = 1, LARGEST_ENTRY = 256 << 20, PIECE = 1 << 16 };

typedef struct {
    XXH64_canonical_t size;
    XXH64_canonical_t checksum;
} entry_head;

static int add_to_hash(const char *bytes, size_t size, void *state)
{
    return XXH64_update(state, bytes, size) == XXH_OK ? 0 : -1;
}

uint64_t pt_checkpoint_key(const pt_match *match)
{
    XXH64_state_t state;
    XXH64_reset(&state, match->metrics);
    add_to_hash(PT_VERSION, sizeof PT_VERSION, &state);
    /* Entries hold words as they lie in memory, and this has their size and their order. */
    const size_t word = 1;
    add_to_hash((const char *)&word, sizeof word, &state);
    json_t *saved = json_object();
    if (pt_match_save(match, saved, &(pt_error){0}))
        json_dump_callback(saved, add_to_hash, &state, JSON_COMPACT);
    json_decref(saved);
    return XXH64_digest(&state);
}

void pt_checkpoint_add_header(pt_text *out)
{
    pt_text_printf(out, HEADER_START "%d\n", FORMAT);
}

size_t pt_checkpoint_begin_entry(pt_text *out)
{
    size_t start = out->length;
    pt_text_add_bytes(out, (const char *)&(entry_head){0}, sizeof(entry_head));
    return start;
}

void pt_checkpoint_end_entry(pt_text *out, size_t start, uint64_t key)
{
    if (out->failed)
        return;
    entry_head head;
    size_t size = out->length - start - sizeof head;
    XXH64_canonicalFromHash(&head.size, size);
    XXH64_canonicalFromHash(&head.checksum, XXH64(out->bytes + start + sizeof head, size, key));
    memcpy(out->bytes + start, &head, sizeof head);
}

static bool stop_reading(pt_checkpoint_reader *self)
{
    if (self->file)
        fclose(self->file);
    self->file = NULL;
    return false;
}

bool pt_checkpoint_open(pt_checkpoint_reader *reader, const char *path, pt_error *error)
{
    if (!pt_file_exists(path))
        return true;
    reader->file = pt_file_open(path, error);
    if (!reader->file)
        return false;
    char line[64] = "";
    char *end = line;
    long format = 0;
    if (fgets(line, sizeof line, reader->file) &&
        strncmp(line, HEADER_START, strlen(HEADER_START)) == 0)
        format = strtol(line + strlen(HEADER_START), &end, 10);
    if (format > FORMAT)
        return pt_fail(error,
                       "%s: this checkpoint has format %ld and needs a newer playtest; this one "
                       "reads format %d",
                       path, format, FORMAT);
    if (format == FORMAT && *end == '\n')
        reader->offset = strlen(line);
    else
        stop_reading(reader);
    return true;
}

/* In pieces, so that a damaged size takes no more memory than the file has bytes. */
static bool read_entry(pt_checkpoint_reader *self, uint64_t size)
{
    pt_text *entry = &self->entry;
    pt_text_clear(entry);
    while (entry->length < size) {
        size_t wanted = size - entry->length < PIECE ? (size_t)size - entry->length : PIECE;
        if (!pt_text_reserve(entry, wanted) ||
            fread(entry->bytes + entry->length, wanted, 1, self->file) != 1)
            return false;
        entry->length += wanted;
    }
    return true;
}

bool pt_checkpoint_next(pt_checkpoint_reader *reader, uint64_t key)
{
    entry_head head;
    if (!reader->file || fread(&head, sizeof head, 1, reader->file) != 1)
        return stop_reading(reader);
    uint64_t size = XXH64_hashFromCanonical(&head.size);
    if (size == 0 || size > LARGEST_ENTRY || !read_entry(reader, size) ||
        XXH64(reader->entry.bytes, size, key) != XXH64_hashFromCanonical(&head.checksum))
        return stop_reading(reader);
    reader->offset += sizeof head + size;
    return true;
}

void pt_checkpoint_close(pt_checkpoint_reader *reader)
{
    stop_reading(reader);
    pt_text_free(&reader->entry);
}
