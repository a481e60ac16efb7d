/* Carries numbers into compact bytes, or back. One function that names a thing's parts in order
 * does both, so the two cannot disagree. The bytes mean something only to the same release. */
#ifndef PT_ANALYSIS_TRANSFER_H
#define PT_ANALYSIS_TRANSFER_H

#include "engine/text.h"

#include <jansson.h>

/* Set `out` to save, or the next three to load. */
typedef struct {
    pt_text *out;
    const char *next, *end;
    json_t *texts; /* an object, whose keys come to own the texts that are loaded */
    bool failed;   /* the bytes ran out, or held a value that cannot be */
} pt_transfer;

uint64_t pt_transfer_load_number(pt_transfer *transfer);

static inline void pt_transfer_number(pt_transfer *transfer, uint64_t *value)
{
    enum { LONGEST = 10 };
    pt_text *out = transfer->out;
    if (!out) {
        *value = pt_transfer_load_number(transfer);
    } else if (pt_text_reserve(out, LONGEST)) {
        char *next = out->bytes + out->length;
        uint64_t rest = *value;
        for (; rest >= 128; rest /= 128)
            *next++ = (char)(rest % 128 + 128);
        *next++ = (char)rest;
        out->length = (size_t)(next - out->bytes);
    }
}

/* A loaded value lies in the range, even after a failure. */
static inline void pt_transfer_int(pt_transfer *transfer, int *value, int low, int high)
{
    uint64_t bits = (uint32_t)*value;
    pt_transfer_number(transfer, &bits);
    if (transfer->out)
        return;
    int loaded = (int)(uint32_t)bits;
    transfer->failed |= loaded < low || loaded > high;
    *value = transfer->failed ? low : loaded;
}

/* For a block of 64-bit sums, in which any value may stand. Zeros take almost no room, and a block
 * that is loaded must hold zeros to begin with. */
void pt_transfer_sums(pt_transfer *transfer, void *sums, size_t size);

/* The text may be NULL. */
void pt_transfer_text(pt_transfer *transfer, const char **text);

/* Memory that holds no pointers, as it lies. Nothing that is loaded is checked. */
void pt_transfer_bytes(pt_transfer *transfer, void *bytes, size_t size);
#define PT_TRANSFER_VALUE(transfer, value) pt_transfer_bytes(transfer, &(value), sizeof(value))

/* Any bytes, with their length. Loading replaces what the buffer held. */
void pt_transfer_buffer(pt_transfer *transfer, pt_text *buffer);

/* For loading. It borrows both. */
pt_transfer pt_transfer_from(const pt_text *in, json_t *texts);

/* Fails the transfer unless `holds`. Returns whether it is still sound. */
bool pt_transfer_expect(pt_transfer *transfer, bool holds);

/* Whether all was saved, or all was loaded and nothing is left. */
bool pt_transfer_is_done(const pt_transfer *transfer);

#endif
