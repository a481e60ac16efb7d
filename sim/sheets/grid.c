#include "sim/sheets/grid.h"

#include "engine/names.h"
#include "sim/sheets/cell.h"
#include "sim/sheets/sheet_text.h"

#include <csv.h>

enum { MAX_CELLS = 1000 * 1000, NOT_AN_ID = 99 };

#define NO_HEADER SIZE_MAX

/* The text cut at one separator, as far as its quotes allow. */
typedef struct {
    pt_grid grid;
    json_t *row;
    size_t cells;
    size_t header_size;
    bool has_bad_quote;
    bool out_of_memory;
} attempt;

size_t pt_grid_width(const pt_grid *grid, size_t row)
{
    return json_array_size(json_array_get(grid->rows, row));
}

const char *pt_grid_cell(const pt_grid *grid, size_t row, size_t column)
{
    const char *text = json_string_value(json_array_get(json_array_get(grid->rows, row), column));
    return text ? text : "";
}

size_t pt_grid_filled(const pt_grid *grid, size_t row)
{
    size_t count = 0;
    for (size_t column = 0; column < pt_grid_width(grid, row); column++)
        count += *pt_grid_cell(grid, row, column) != '\0';
    return count;
}

static void add_column_letters(pt_text *out, size_t column)
{
    if (column >= 26)
        add_column_letters(out, column / 26 - 1);
    pt_text_add_char(out, (char)('A' + column % 26));
}

bool pt_grid_fail(const pt_grid *grid, size_t row, size_t column, pt_error *error,
                  const char *format, ...)
{
    pt_text message = {0};
    pt_text_printf(&message, "%s: row %zu, column ", grid->name, row + 1);
    add_column_letters(&message, column);
    const char *heading = row > grid->header ? pt_grid_cell(grid, grid->header, column) : "";
    if (*heading)
        pt_text_printf(&message, " (%.*s)", pt_text_fit(heading, 60), heading);
    pt_text_add(&message, ": ");
    va_list arguments;
    va_start(arguments, format);
    pt_text_vprintf(&message, format, arguments);
    va_end(arguments);
    pt_fail(error, "%s", pt_text_string(&message));
    pt_text_free(&message);
    return false;
}

/* Cutting. */

static json_t *trimmed(const char *text)
{
    while (pt_space_length(text) > 0)
        text += pt_space_length(text);
    size_t length = 0;
    for (size_t at = 0; text[at];) {
        size_t space = pt_space_length(text + at);
        at += space > 0 ? space : 1;
        length = space > 0 ? length : at;
    }
    return json_stringn(text, length);
}

static void end_cell(void *text, size_t length, void *user)
{
    attempt *self = user;
    if (++self->cells <= MAX_CELLS)
        self->out_of_memory |= json_array_append_new(self->row, trimmed(length ? text : "")) != 0;
}

static void end_row(int ending, void *user)
{
    (void)ending;
    attempt *self = user;
    if (++self->cells > MAX_CELLS)
        return;
    self->out_of_memory |= json_array_append_new(self->grid.rows, self->row) != 0;
    self->row = json_array();
}

static void cut(attempt *self, const char *text, char separator)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)separator);
    size_t length = strlen(text);
    csv_set_blk_size(&parser, length + 2);
    bool whole = csv_parse(&parser, text, length, end_cell, end_row, self) == length &&
                 csv_fini(&parser, end_cell, end_row, self) == 0;
    self->has_bad_quote = !whole && csv_error(&parser) == CSV_EPARSE;
    self->out_of_memory |= !whole && !self->has_bad_quote;
    csv_free(&parser);
}

/* Finding the header. */

/* Finds the column that is best fitted to hold ids, if this row were the header. */
static bool find_id_column(const pt_grid *grid, size_t row, size_t *id_column)
{
    pt_text key = {0};
    int best = NOT_AN_ID;
    for (size_t column = 0; column < pt_grid_width(grid, row); column++) {
        int rank = pt_word_index(PT_WORDS("id", "card_id", "name", "card_name", "card", "title"),
                                 pt_cell_key(pt_grid_cell(grid, row, column), &key));
        if (rank >= 0 && rank < best) {
            best = rank;
            *id_column = column;
        }
    }
    pt_text_free(&key);
    return best != NOT_AN_ID;
}

/* A title such as "Name: My game" may pass for a header, but only for a narrow one. */
static void find_header(attempt *self)
{
    pt_grid *grid = &self->grid;
    for (size_t row = 0; row < json_array_size(grid->rows) && self->header_size <= 2; row++) {
        size_t size = pt_grid_filled(grid, row);
        bool is_card = self->header_size > 0 && size <= pt_grid_width(grid, grid->header) &&
                       pt_cell_read(pt_grid_cell(grid, row, size - 1)).kind == PT_CELL_NUMBER;
        if (size > self->header_size && !is_card && find_id_column(grid, row, &grid->id_column)) {
            grid->header = row;
            self->header_size = size;
        }
    }
}

static attempt try_separator(const char *name, const char *text, char separator)
{
    attempt self = {.grid = {name, json_array(), NO_HEADER, 0}, .row = json_array()};
    cut(&self, text, separator);
    find_header(&self);
    return self;
}

static bool is_better(const attempt *a, const attempt *b)
{
    if (a->header_size != b->header_size)
        return a->header_size > b->header_size;
    if (a->header_size == 0)
        return json_array_size(a->grid.rows) > json_array_size(b->grid.rows);
    return pt_grid_width(&a->grid, a->grid.header) > pt_grid_width(&b->grid, b->grid.header);
}

/* Moves past a first line such as "sep=;", which spreadsheets obey and do not show. */
static char stated_separator(const char **text)
{
    const char *line = *text + (**text == '"');
    bool is_stated = strncmp(line, "sep=", 4) == 0 || strncmp(line, "SEP=", 4) == 0;
    if (!is_stated || !line[4] || !strchr(",;\t|:~^", line[4]))
        return 0;
    *text += strcspn(*text, "\n");
    *text += **text == '\n';
    return line[4];
}

static attempt best_attempt(const char *name, const char *text)
{
    char stated = stated_separator(&text);
    if (stated)
        return try_separator(name, text, stated);
    attempt best = try_separator(name, text, ',');
    for (const char *separator = ";\t|"; *separator; separator++) {
        if (!strchr(text, *separator))
            continue;
        attempt next = try_separator(name, text, *separator);
        bool wins = is_better(&next, &best);
        json_decref(wins ? best.grid.rows : next.grid.rows);
        json_decref(wins ? best.row : next.row);
        best = wins ? next : best;
    }
    return best;
}

static bool check_attempt(const attempt *self, pt_error *error)
{
    const pt_grid *grid = &self->grid;
    if (self->out_of_memory)
        return pt_fail_memory(error);
    if (self->cells > MAX_CELLS)
        return pt_fail(error, "%s has more than the limit of %d cells", grid->name, MAX_CELLS);
    if (self->has_bad_quote)
        return pt_grid_fail(grid, json_array_size(grid->rows), json_array_size(self->row), error,
                            "a quote is stray or never closed; put the whole cell in quotes, "
                            "and double each quote inside it");
    if (grid->header == NO_HEADER)
        return pt_fail(error, "%s has no header: no row has a cell \"id\" or \"name\"; %s",
                       grid->name, "put one of those above the column that names the cards");
    return true;
}

bool pt_grid_read(pt_grid *grid, const pt_text *bytes, pt_error *error)
{
    pt_text text = {0};
    bool read = pt_add_sheet_text(&text, bytes, grid->name, error);
    if (read) {
        attempt best = best_attempt(grid->name, pt_text_string(&text));
        read = check_attempt(&best, error);
        *grid = best.grid;
        json_decref(best.row);
    }
    pt_text_free(&text);
    return read;
}
