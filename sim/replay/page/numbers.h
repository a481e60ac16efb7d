/* Lists of numbers, and the rows of text that a page holds them in. */
#ifndef PT_SIM_REPLAY_PAGE_NUMBERS_H
#define PT_SIM_REPLAY_PAGE_NUMBERS_H

#include "engine/text.h"

/* A list is a pt_text that holds ints. */

static inline int pt_numbers_count(const pt_text *list)
{
    return (int)(list->length / sizeof(int));
}

static inline int *pt_numbers_of(const pt_text *list)
{
    void *bytes = list->bytes;
    return bytes;
}

static inline void pt_numbers_add(pt_text *list, int number)
{
    pt_text_add_bytes(list, (const char *)&number, sizeof number);
}

static inline void pt_numbers_add_all(pt_text *list, const int *numbers, int count)
{
    if (!pt_text_reserve(list, (size_t)count * sizeof *numbers))
        return;
    int *end = pt_numbers_of(list) + pt_numbers_count(list);
    list->length += (size_t)count * sizeof *numbers;
    for (int i = 0; i < count; i++)
        end[i] = numbers[i];
}

/* Appends "3,,-1;": how each of `row` differs from its place in `last`, with nothing for no change.
 * `last` then becomes the row. Both have `count` numbers, of which none is negative. */
void pt_row_add(pt_text *out, int *last, const int *row, int count);

/* Appends a text of such rows as a JSON string, in which nothing needs an escape. */
void pt_rows_write(pt_text *out, const pt_text *rows);

#endif
