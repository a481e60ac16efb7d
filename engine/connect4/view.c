#include "engine/connect4/view.h"

static const char *const column_names[C4_COLUMNS] = {"1", "2", "3", "4", "5", "6", "7"};
static const char *const sides[] = {"Red", "Yellow"};

static c4_cells cells_in_fours(c4_cells discs)
{
    static const int steps[] = {C4_UP, C4_RIGHT, C4_RISING, C4_FALLING};
    c4_cells cells = 0;
    for (int i = 0; i < PT_COUNT(steps); i++) {
        for (int along = 0; along < 4; along++)
            cells |= c4_fours_along(discs, steps[i]) << along * steps[i];
    }
    return cells;
}

static void draw_cell(const c4_cells discs[2], int column, int row, pt_scene *out)
{
    c4_cells cell = c4_cell(column, row);
    pt_scene_item disc = {.id = pt_scene_format(out, "c%dr%d", column + 1, row + 1),
                          .shape = PT_DISC,
                          .x = column,
                          .y = C4_ROWS - 1 - row,
                          .layer = 1};
    int owner = (discs[1] & cell) != 0;
    if (discs[owner] & cell) {
        disc.colour = pt_seat_colour(owner);
        disc.marked = (cells_in_fours(discs[owner]) & cell) != 0;
    } else {
        disc.colour = PT_WHITE;
        disc.glyph = "·";
    }
    pt_scene_add(out, disc);
}

void c4_draw(const c4_cells discs[2], int mover, pt_scene *out)
{
    pt_scene_panel(out, (pt_panel){.id = "board",
                                   .layout = PT_GRID,
                                   .colour = PT_BLUE,
                                   .columns = C4_COLUMNS,
                                   .rows = C4_ROWS,
                                   .column_names = column_names});
    for (int column = 0; column < C4_COLUMNS; column++) {
        pt_scene_add(out, (pt_scene_item){.id = column_names[column],
                                          .shape = PT_SQUARE,
                                          .x = column,
                                          .height = C4_ROWS});
        for (int row = 0; row < C4_ROWS; row++)
            draw_cell(discs, column, row, out);
    }
    for (int seat = 0; seat < 2; seat++) {
        pt_scene_panel(
            out, (pt_panel){.id = pt_scene_format(out, "seat.%d", seat + 1),
                            .title = pt_scene_format(out, "Seat %d: %s", seat + 1, sides[seat]),
                            .colour = pt_seat_colour(seat),
                            .marked = seat == mover,
                            .width = 18});
        pt_scene_add(out, (pt_scene_item){.shape = PT_DISC, .colour = pt_seat_colour(seat)});
        const char *standing = c4_has_four(discs[seat]) ? "has won"
                               : seat == mover          ? "to drop"
                                                        : "";
        pt_scene_add(out, (pt_scene_item){.label = standing});
    }
}

void c4_info(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    (void)context;
    (void)state;
    if (seat != PT_ALL_SHOWN)
        pt_scene_topic(out, "me", pt_scene_format(out, "Seat %d", seat + 1),
                       pt_scene_format(out, "%s discs, which move %s. Without colour they are %s.",
                                       sides[seat], seat ? "second" : "first", seat ? "O" : "X"));
    pt_scene_topic(out, "rules", "Connect Four",
                   "Drop a disc into a column, from 1 to 7. Four of your own in a line win: "
                   "across, down or slanting. A full board is a draw.");
}
