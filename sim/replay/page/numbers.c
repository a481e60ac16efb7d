#include "sim/replay/page/numbers.h"

#include "sim/log/write.h"

void pt_row_add(pt_text *out, int *last, const int *row, int count)
{
    if (!pt_text_reserve(out, (size_t)count * (PT_LONGEST_NUMBER + 2) + 1))
        return;
    char *at = out->bytes + out->length;
    char *end = at;
    for (int i = 0; i < count; i++) {
        int change = row[i] - last[i];
        last[i] = row[i];
        if (change < 0)
            *at++ = '-';
        if (change != 0)
            end = at = pt_put_number(at, (uint64_t)(change < 0 ? -change : change));
        *at++ = ',';
    }
    *end++ = ';';
    out->length = (size_t)(end - out->bytes);
}

void pt_rows_write(pt_text *out, const pt_text *rows)
{
    pt_text_add_char(out, '"');
    if (rows->length > 0)
        pt_text_add_bytes(out, rows->bytes, rows->length);
    pt_text_add_char(out, '"');
    out->failed |= rows->failed;
}
