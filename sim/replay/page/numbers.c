#include "sim/replay/page/numbers.h"

void pt_row_add(pt_text *out, int *last, const int *row, int count)
{
    int column = 0;
    for (int i = 0; i < count; i++) {
        if (row[i] == last[i])
            continue;
        for (; column < i; column++)
            pt_text_add_char(out, ',');
        pt_decimal_add(out, row[i] - last[i]);
        last[i] = row[i];
    }
    pt_text_add_char(out, ';');
}

void pt_decimal_add(pt_text *out, int number)
{
    unsigned size = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    if (number < 0)
        pt_text_add_char(out, '-');
    if (size >= 10)
        pt_decimal_add(out, (int)(size / 10));
    pt_text_add_char(out, (char)('0' + size % 10));
}
