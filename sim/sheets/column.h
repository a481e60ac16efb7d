/* A column's cells, which are all numbers, all booleans or all text. */
#ifndef PT_SIM_SHEETS_COLUMN_H
#define PT_SIM_SHEETS_COLUMN_H

#include "sim/sheets/grid.h"

/* For "%.*s", to quote a cell of any length. */
#define PT_QUOTED_CELL(text) pt_text_fit(text, 60), (text)

/* Sets `key` in each of `cards`, a list with an object for each row of the grid that is a card and
 * null for the rest. `is_text` says that the cells are text, whatever they look like. */
bool pt_column_read(const pt_grid *grid, size_t column, const char *key, bool is_text,
                    json_t *cards, pt_error *error);

#endif
