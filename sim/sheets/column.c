#include "sim/sheets/column.h"

#include "sim/sheets/cell.h"

#include <math.h>

/* Beyond this, a script's numbers skip some whole ones. */
#define LARGEST_NUMBER 9007199254740991.0

typedef struct {
    const pt_grid *grid;
    size_t column;
    pt_cell_kind kind;
    bool has_decimal_point, has_decimal_comma; /* beyond doubt */
} reader;

static void survey(reader *self)
{
    size_t counts[PT_CELL_WORDS + 1] = {0};
    for (size_t row = self->grid->header + 1; row < json_array_size(self->grid->rows); row++) {
        pt_cell cell = pt_cell_read(pt_grid_cell(self->grid, row, self->column));
        counts[cell.kind]++;
        bool has_fraction = !cell.in_doubt && cell.value != floor(cell.value);
        self->has_decimal_point |= has_fraction && cell.decimal_mark == '.';
        self->has_decimal_comma |= has_fraction && cell.decimal_mark == ',';
    }
    if (counts[PT_CELL_NUMBER] > 0 && counts[PT_CELL_NUMBER] >= counts[PT_CELL_BOOLEAN] &&
        counts[PT_CELL_NUMBER] >= counts[PT_CELL_WORDS])
        self->kind = PT_CELL_NUMBER;
    else if (counts[PT_CELL_BOOLEAN] >= counts[PT_CELL_WORDS])
        self->kind = PT_CELL_BOOLEAN;
    else
        self->kind = PT_CELL_WORDS;
}

static bool is_settled(const reader *self, pt_cell cell)
{
    if (self->has_decimal_point == self->has_decimal_comma)
        return false;
    return cell.decimal_mark == (self->has_decimal_point ? '.' : ',');
}

static json_t *read_number(const reader *self, size_t row, pt_cell cell, pt_error *error)
{
    const char *text = pt_grid_cell(self->grid, row, self->column);
    if (cell.is_percentage)
        pt_grid_fail(self->grid, row, self->column, error,
                     "\"%.*s\" may mean %g or %g; write it without the %%", PT_QUOTED_CELL(text),
                     cell.value, cell.value / 100);
    else if (cell.in_doubt && !is_settled(self, cell))
        pt_grid_fail(self->grid, row, self->column, error,
                     "\"%s\" may mean %g or %.0f; write %s0 or %.0f", text, cell.value,
                     cell.value * 1000, text, cell.value * 1000);
    else if (fabs(cell.value) > LARGEST_NUMBER)
        pt_grid_fail(self->grid, row, self->column, error,
                     "\"%.*s\" is too large to be kept exactly", PT_QUOTED_CELL(text));
    else if (cell.value == floor(cell.value))
        return json_integer((json_int_t)cell.value);
    else
        return json_real(cell.value);
    return NULL;
}

static json_t *read_cell(const reader *self, size_t row, pt_error *error)
{
    static const char *const kinds[] = {
        [PT_CELL_NUMBER] = "numbers",
        [PT_CELL_BOOLEAN] = "true and false",
        [PT_CELL_WORDS] = "words",
    };
    const char *text = pt_grid_cell(self->grid, row, self->column);
    pt_cell cell = pt_cell_read(text);
    if (self->kind == PT_CELL_WORDS && cell.kind != PT_CELL_NUMBER)
        return json_string(text);
    if (cell.kind == self->kind)
        return cell.kind == PT_CELL_NUMBER ? read_number(self, row, cell, error)
                                           : json_boolean(cell.value != 0);
    pt_grid_fail(self->grid, row, self->column, error,
                 "\"%.*s\" is in a column of %s; correct it, or end the column's header with "
                 "\"(text)\" to read it all as text",
                 PT_QUOTED_CELL(text), kinds[self->kind]);
    return NULL;
}

bool pt_column_read(const pt_grid *grid, size_t column, const char *key, bool is_text,
                    json_t *cards, pt_error *error)
{
    reader self = {.grid = grid, .column = column};
    survey(&self);
    size_t row;
    json_t *card;
    json_array_foreach (cards, row, card) {
        const char *text = pt_grid_cell(grid, row, column);
        if (json_is_null(card) || !*text)
            continue;
        json_t *value = is_text ? json_string(text) : read_cell(&self, row, error);
        if (json_object_set_new(card, key, value) != 0)
            return pt_fail_memory(error);
    }
    return true;
}
