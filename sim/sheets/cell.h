/* What one cell's text may mean. */
#ifndef PT_SIM_SHEETS_CELL_H
#define PT_SIM_SHEETS_CELL_H

#include "engine/text.h"

typedef enum { PT_CELL_EMPTY, PT_CELL_NUMBER, PT_CELL_BOOLEAN, PT_CELL_WORDS } pt_cell_kind;

typedef struct {
    pt_cell_kind kind;
    double value;      /* 1 or 0 for a boolean */
    char decimal_mark; /* or 0 if there is none */
    bool in_doubt;     /* that mark may separate thousands instead, as in 1,000 */
    bool is_percentage;
} pt_cell;

pt_cell pt_cell_read(const char *text);

/* Such as #DIV/0!, which a spreadsheet saves in place of a formula that failed. */
bool pt_cell_is_error(const char *text);

/* Sets `key` to the words of `text` in lower case, joined by _, and returns its string. */
const char *pt_cell_key(const char *text, pt_text *key);

/* The bytes in the space that `text` begins with, such as a no-break space, or 0. */
size_t pt_space_length(const char *text);

#endif
