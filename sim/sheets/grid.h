/* A sheet's cells as text, and where its header is. Rows and columns count from 0. */
#ifndef PT_SIM_SHEETS_GRID_H
#define PT_SIM_SHEETS_GRID_H

#include "engine/error.h"
#include "engine/text.h"

#include <jansson.h>

typedef struct {
    const char *name;
    json_t
        *rows; /* lists of trimmed strings; the empty rows too, so that they keep their numbers */
    size_t header;
    size_t id_column;
} pt_grid;

/* Start from {.name = ...}, and release `rows` whether or not it succeeds. */
bool pt_grid_read(pt_grid *grid, const pt_text *bytes, pt_error *error);

size_t pt_grid_width(const pt_grid *grid, size_t row);
size_t pt_grid_filled(const pt_grid *grid, size_t row);

/* Gives "" beyond the row's end. */
const char *pt_grid_cell(const pt_grid *grid, size_t row, size_t column);

/* Fails with the cell's place as a spreadsheet shows it: "cards.csv: row 4, column C (cost): ". */
bool pt_grid_fail(const pt_grid *grid, size_t row, size_t column, pt_error *error,
                  const char *format, ...) PT_PRINTF(5, 6);

#endif
