#include "sim/replay/page/numbers.h"

void pt_row_add(pt_text *out, int *last, const int *row, int count)
{
    int column = 0;
    for (int i = 0; i < count; i++) {
        if (row[i] == last[i])
            continue;
        for (; column < i; column++)
            pt_text_add_char(out, ',');
        pt_text_printf(out, "%d", row[i] - last[i]);
        last[i] = row[i];
    }
    pt_text_add_char(out, ';');
}
