#include "analysis/transfer.h"

uint64_t pt_transfer_load_number(pt_transfer *transfer)
{
    uint64_t value = 0;
    for (int shift = 0; shift < 64 && transfer->next < transfer->end; shift += 7) {
        unsigned char byte = (unsigned char)*transfer->next++;
        value |= (uint64_t)(byte % 128) << shift;
        if (byte < 128)
            return value;
    }
    transfer->failed = true;
    return 0;
}

/* Each word that is not zero follows the count of zeros before it, and a last count ends them. */
static void save_words(pt_transfer *self, const char *words, uint64_t count)
{
    uint64_t zeros = 0;
    for (uint64_t i = 0; i < count; i++) {
        uint64_t word;
        memcpy(&word, words + i * sizeof word, sizeof word);
        if (word == 0) {
            zeros++;
            continue;
        }
        pt_transfer_number(self, &zeros);
        pt_transfer_number(self, &word);
        zeros = 0;
    }
    pt_transfer_number(self, &zeros);
}

static void load_words(pt_transfer *self, char *words, uint64_t count)
{
    for (uint64_t at = 0; !self->failed; at++) {
        uint64_t zeros = pt_transfer_load_number(self);
        if (zeros >= count - at) {
            self->failed |= zeros > count - at;
            return;
        }
        at += zeros;
        uint64_t word = pt_transfer_load_number(self);
        memcpy(words + at * sizeof word, &word, sizeof word);
    }
}

void pt_transfer_sums(pt_transfer *transfer, void *sums, size_t size)
{
    if (transfer->out)
        save_words(transfer, sums, size / sizeof(uint64_t));
    else
        load_words(transfer, sums, size / sizeof(uint64_t));
}

static const char *load_text(pt_transfer *self, uint64_t size)
{
    const char *text = self->next;
    self->failed |= size > (uint64_t)(self->end - text) || text[size - 1] != '\0' ||
                    json_object_set_new(self->texts, text, json_null()) != 0;
    if (self->failed)
        return "";
    self->next += size;
    return json_object_iter_key(json_object_iter_at(self->texts, text));
}

void pt_transfer_text(pt_transfer *transfer, const char **text)
{
    uint64_t size = transfer->out && *text ? strlen(*text) + 1 : 0;
    pt_transfer_number(transfer, &size);
    if (!transfer->out)
        *text = size > 0 ? load_text(transfer, size) : NULL;
    else if (*text)
        pt_text_add_bytes(transfer->out, *text, size);
}

/* NULL if there are not so many. */
static const char *take(pt_transfer *self, uint64_t size)
{
    if (!pt_transfer_expect(self, size <= (uint64_t)(self->end - self->next)))
        return NULL;
    self->next += size;
    return self->next - size;
}

void pt_transfer_bytes(pt_transfer *transfer, void *bytes, size_t size)
{
    if (size == 0)
        return;
    if (transfer->out) {
        pt_text_add_bytes(transfer->out, bytes, size);
        return;
    }
    const char *from = take(transfer, size);
    if (from)
        memcpy(bytes, from, size);
}

void pt_transfer_buffer(pt_transfer *transfer, pt_text *buffer)
{
    uint64_t length = buffer->length;
    pt_transfer_number(transfer, &length);
    if (transfer->out) {
        pt_transfer_bytes(transfer, buffer->bytes, buffer->length);
    } else {
        const char *from = take(transfer, length);
        pt_text_clear(buffer);
        if (from && length > 0)
            pt_text_add_bytes(buffer, from, length);
    }
    transfer->failed |= buffer->failed;
}

pt_transfer pt_transfer_from(const pt_text *in, json_t *texts)
{
    const char *bytes = in->length > 0 ? in->bytes : "";
    return (pt_transfer){.next = bytes, .end = bytes + in->length, .texts = texts};
}

bool pt_transfer_expect(pt_transfer *transfer, bool holds)
{
    transfer->failed |= !holds;
    return !transfer->failed;
}

bool pt_transfer_is_done(const pt_transfer *transfer)
{
    if (transfer->failed)
        return false;
    return transfer->out ? !transfer->out->failed : transfer->next == transfer->end;
}
