#include "sim/sheets/sheet.h"

#include "engine/names.h"
#include "sim/sheets/cell.h"
#include "sim/sheets/column.h"

#define TEXT_MARK "(text)"

enum { MAX_COLUMNS = 1000, MAX_ROWS = 10000 };

typedef struct {
    pt_grid grid;
    size_t width;       /* up to the header's last name */
    bool has_own_ids;   /* or else they are made from names */
    json_t *columns;    /* each one's index, by key */
    json_t *cards;      /* by row, as pt_column_read takes them */
    json_t *rows_by_id; /* with each id in lower case, since --set takes any */
    json_t *sheet;
    pt_text key;
} reader;

static bool remember(json_t *indexes, const char *key, size_t index, pt_error *error)
{
    return json_object_set_new(indexes, key, json_integer((json_int_t)index)) == 0 ||
           pt_fail_memory(error);
}

static size_t recall(const json_t *index)
{
    return (size_t)json_integer_value(index);
}

/* The header. */

static bool is_marked_as_text(const char *heading)
{
    size_t length = strlen(heading);
    return length > strlen(TEXT_MARK) &&
           pt_name_equal(heading + length - strlen(TEXT_MARK), TEXT_MARK);
}

static const char *key_of(const char *heading, pt_text *key)
{
    pt_cell_key(heading, key);
    if (is_marked_as_text(heading) && key->length > strlen("_text"))
        key->length -= strlen("_text");
    return pt_text_string(key);
}

static bool read_heading(reader *self, size_t column, pt_error *error)
{
    const pt_grid *grid = &self->grid;
    const char *heading = pt_grid_cell(grid, grid->header, column);
    if (!*heading)
        return true;
    const char *key = key_of(heading, &self->key);
    if (!*key && strpbrk(heading, ".=*"))
        return pt_grid_fail(grid, grid->header, column, error,
                            "--set could not reach \"%.*s\"; put a word in this header",
                            PT_QUOTED_CELL(heading));
    key = *key ? key : heading;
    json_t *earlier = json_object_get(self->columns, key);
    if (earlier)
        return pt_grid_fail(grid, grid->header, column, error,
                            "\"%.*s\" repeats the header \"%.*s\"; rename one of them",
                            PT_QUOTED_CELL(heading),
                            PT_QUOTED_CELL(pt_grid_cell(grid, grid->header, recall(earlier))));
    if (column >= MAX_COLUMNS)
        return pt_grid_fail(grid, grid->header, column, error, "the limit is %d columns",
                            MAX_COLUMNS);
    if (column == grid->id_column)
        self->has_own_ids = pt_word_index(PT_WORDS("id", "card_id"), key) >= 0;
    self->width = column + 1;
    return remember(self->columns, key, column, error);
}

/* The rows. */

static bool check_cells(const reader *self, size_t row, pt_error *error)
{
    const pt_grid *grid = &self->grid;
    for (size_t column = 0; column < pt_grid_width(grid, row); column++) {
        const char *text = pt_grid_cell(grid, row, column);
        if (pt_cell_is_error(text))
            return pt_grid_fail(grid, row, column, error,
                                "%.*s is a spreadsheet's error; mend the cell and save again",
                                PT_QUOTED_CELL(text));
        if (*text && !*pt_grid_cell(grid, grid->header, column))
            return pt_grid_fail(grid, row, column, error,
                                "\"%.*s\" has no header above it; name the column, or put quotes "
                                "round a cell that holds the separator",
                                PT_QUOTED_CELL(text));
    }
    return true;
}

/* A separator too many or too few shifts the cells after it. Only one that ends every row is safe.
 */
static bool check_width(const reader *self, size_t row, size_t usual_width, pt_error *error)
{
    const pt_grid *grid = &self->grid;
    size_t width = pt_grid_width(grid, row);
    size_t expected = pt_grid_width(grid, grid->header);
    if (width >= self->width && (width <= expected || width == usual_width))
        return true;
    return pt_grid_fail(
        grid, row, width < expected ? width : expected, error,
        "the row has %zu cell%s and the header has %zu; look for a separator too %s", width,
        width == 1 ? "" : "s", expected, width < expected ? "few" : "many");
}

/* The width of all the rows that hold anything, or 0 if they differ. */
static size_t usual_width_of(const pt_grid *grid)
{
    size_t usual = 0;
    for (size_t row = grid->header + 1; row < json_array_size(grid->rows); row++) {
        if (pt_grid_filled(grid, row) == 0)
            continue;
        if (usual != 0 && usual != pt_grid_width(grid, row))
            return 0;
        usual = pt_grid_width(grid, row);
    }
    return usual;
}

static const char *id_of(reader *self, const char *text)
{
    if (!self->has_own_ids)
        return pt_cell_key(text, &self->key);
    size_t digits = strspn(text, "0123456789");
    bool is_whole =
        digits > 0 && pt_word_index(PT_WORDS(".0", ",0", ".00", ",00"), text + digits) >= 0;
    pt_text_clear(&self->key);
    pt_text_add_bytes(&self->key, text, is_whole ? digits : strlen(text));
    return pt_text_string(&self->key);
}

static bool check_id(const reader *self, size_t row, const char *id, pt_error *error)
{
    const pt_grid *grid = &self->grid;
    size_t column = grid->id_column;
    const char *text = pt_grid_cell(grid, row, column);
    if (!*id)
        return pt_grid_fail(grid, row, column, error,
                            "the row has no id; give it one, or clear it");
    if (strpbrk(id, ".=*\n\t"))
        return pt_grid_fail(grid, row, column, error,
                            "--set could not reach \"%.*s\"; an id is one line without . = or *",
                            PT_QUOTED_CELL(id));
    if (pt_name_equal(text, pt_grid_cell(grid, grid->header, column)))
        return pt_grid_fail(grid, row, column, error, "the header is repeated; delete this row");
    if (pt_word_index(PT_WORDS("total", "total:", "totals", "grand total"), text) >= 0)
        return pt_grid_fail(grid, row, column, error,
                            "\"%s\" may be a sum or a card; delete the row, or give it another id",
                            text);
    return true;
}

static bool claim_id(reader *self, size_t row, const char *id, pt_error *error)
{
    pt_text folded = {0};
    pt_name_add_folded(&folded, id);
    json_t *earlier = json_object_get(self->rows_by_id, pt_text_string(&folded));
    bool claimed = earlier
                       ? pt_grid_fail(&self->grid, row, self->grid.id_column, error,
                                      "\"%.*s\" is also the id of row %zu; rename one, or use a "
                                      "column \"copies\"",
                                      PT_QUOTED_CELL(id), recall(earlier) + 1)
                       : remember(self->rows_by_id, pt_text_string(&folded), row, error);
    pt_text_free(&folded);
    return claimed;
}

/* Returns the row's place in the sheet, still empty. */
static json_t *add_card(reader *self, size_t row, size_t usual_width, pt_error *error)
{
    const pt_grid *grid = &self->grid;
    const char *id = id_of(self, pt_grid_cell(grid, row, grid->id_column));
    if (json_object_size(self->sheet) == MAX_ROWS)
        pt_grid_fail(grid, row, grid->id_column, error, "the limit is %d rows", MAX_ROWS);
    else if (check_cells(self, row, error) && check_width(self, row, usual_width, error) &&
             check_id(self, row, id, error) && claim_id(self, row, id, error))
        json_object_set_new(self->sheet, id, json_object());
    return pt_failed(error) ? NULL : json_object_get(self->sheet, id);
}

static bool read_rows(reader *self, pt_error *error)
{
    const pt_grid *grid = &self->grid;
    size_t usual_width = usual_width_of(grid);
    for (size_t row = 0; row < json_array_size(grid->rows); row++) {
        bool is_card = row > grid->header && pt_grid_filled(grid, row) > 0;
        json_t *card = is_card ? add_card(self, row, usual_width, error) : json_null();
        if (json_array_append(self->cards, card) != 0)
            return pt_fail_memory(error);
    }
    return json_object_size(self->sheet) > 0 ||
           pt_fail(error, "%s has nothing under its header, which is row %zu", grid->name,
                   grid->header + 1);
}

static bool read_columns(reader *self, pt_error *error)
{
    const pt_grid *grid = &self->grid;
    const char *key;
    json_t *index;
    json_object_foreach (self->columns, key, index) {
        size_t column = recall(index);
        bool is_text = column == grid->id_column ||
                       pt_word_index(PT_WORDS("name", "title"), key) >= 0 ||
                       is_marked_as_text(pt_grid_cell(grid, grid->header, column));
        if (column == grid->id_column && self->has_own_ids)
            continue;
        if (!pt_column_read(grid, column, key, is_text, self->cards, error))
            return false;
    }
    return true;
}

static bool read_sheet(reader *self, pt_error *error)
{
    for (size_t column = 0; column < pt_grid_width(&self->grid, self->grid.header); column++) {
        if (!read_heading(self, column, error))
            return false;
    }
    return read_rows(self, error) && read_columns(self, error);
}

json_t *pt_sheet_read(const char *name, const pt_text *bytes, pt_error *error)
{
    reader self = {
        .grid = {.name = name},
        .columns = json_object(),
        .cards = json_array(),
        .rows_by_id = json_object(),
        .sheet = json_object(),
    };
    bool read = pt_grid_read(&self.grid, bytes, error) && read_sheet(&self, error) &&
                (!self.key.failed || pt_fail_memory(error));
    json_t *sheet = read ? json_incref(self.sheet) : NULL;
    json_decref(self.grid.rows);
    json_decref(self.columns);
    json_decref(self.cards);
    json_decref(self.rows_by_id);
    json_decref(self.sheet);
    pt_text_free(&self.key);
    return sheet;
}
