#include "sim/log/line_batch.h"

bool pt_line_batch_next(pt_line_batch *batch, pt_lines *lines, size_t bytes, pt_error *error)
{
    pt_text *text = &batch->text;
    pt_text_clear(text);
    batch->count = 0;
    while (batch->count < PT_BATCH_LINES && text->length < bytes && pt_lines_next(lines, error)) {
        batch->lines[batch->count++] =
            (pt_line){.length = lines->line.length, .number = lines->number};
        pt_text_add_bytes(text, lines->line.bytes, lines->line.length);
        pt_text_add_char(text, '\0');
    }
    if (text->failed)
        return pt_fail_memory(error);

    /* The text may have moved as it grew, so the lines point into it only now. */
    size_t start = 0;
    for (int i = 0; i < batch->count; i++) {
        batch->lines[i].bytes = text->bytes + start;
        start += batch->lines[i].length + 1;
    }
    return batch->count > 0 && !pt_failed(error);
}
