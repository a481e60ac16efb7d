/* A menu in columns, which are read downwards. */
#include "sim/live/show.h"

#include "analysis/terminal.h"

#include <stdlib.h>

enum { GAP = 2, SHORT_LIST = 5 };

typedef struct {
    int *indexes; /* of the actions that match */
    int count;
    int number_width, text_width;
    int rows, columns;
} layout;

static void measure(layout *grid, const pt_menu *menu, const char *words)
{
    for (int i = 0; i < menu->count; i++) {
        if (!pt_menu_matches(menu, i, words))
            continue;
        grid->indexes[grid->count++] = i;
        grid->text_width = pt_max(grid->text_width, pt_terminal_width(menu->texts[i]));
        grid->number_width =
            pt_max(grid->number_width, (int)strlen(pt_menu_number_of(menu, i).text));
    }
}

static void add_entry(pt_screen *screen, const pt_menu *menu, const layout *grid, int place)
{
    pt_text *out = &screen->text;
    int index = grid->indexes[place];
    pt_text_printf(out, screen->color ? "%*s\033[36m%*s\033[0m " : "%*s%*s ", GAP, "",
                   grid->number_width, pt_menu_number_of(menu, index).text);
    bool ends_row = place + grid->rows >= pt_min(grid->count, grid->rows * grid->columns);
    if (!ends_row)
        pt_terminal_add_cell(out, menu->texts[index], grid->text_width);
    else
        pt_terminal_add_wrapped(out, menu->texts[index], GAP + grid->number_width + 1,
                                screen->width);
}

int pt_show_menu(pt_screen *screen, const pt_menu *menu, const char *words, int most_rows)
{
    layout grid = {.indexes = calloc((size_t)menu->count + 1, sizeof *grid.indexes)};
    if (!grid.indexes) {
        screen->text.failed = true;
        return 0;
    }
    measure(&grid, menu, words);
    int entry_width = GAP + grid.number_width + 1 + grid.text_width;
    bool has_room =
        screen->height == 0 || pt_count_lines(&screen->text) + grid.count < screen->height;
    bool is_short = grid.count <= SHORT_LIST && !menu->has_numerals && has_room;
    grid.columns = is_short ? 1 : pt_max((screen->width - 1) / entry_width, 1);
    grid.rows = pt_min((grid.count + grid.columns - 1) / grid.columns, most_rows);
    int shown = pt_min(grid.count, grid.rows * grid.columns);
    for (int row = 0; row < grid.rows; row++) {
        for (int place = row; place < shown; place += grid.rows)
            add_entry(screen, menu, &grid, place);
    }
    free(grid.indexes);
    return grid.count > 0 ? grid.count - shown : -1;
}
