/* What both renderers lay out alike, each in its own units. */
#ifndef PT_SIM_RENDER_LAYOUT_H
#define PT_SIM_RENDER_LAYOUT_H

#include "engine/scene.h"

typedef struct {
    int x, y, width, height;
} pt_box;

/* Places each panel's box, given its size: beside the one before while there is room, and small
 * ones stacked beside a tall one. `gap` has the space to leave each way. Returns the box around
 * them. */
pt_box pt_place_panels(const pt_scene *scene, pt_box *boxes, int width, pt_box gap);

/* A grid's items from the bottom layer up. Those that line up in one cell come together, after the
 * rest of their layer. The caller frees the list, which is NULL when out of memory. */
const pt_scene_item **pt_drawing_order(const pt_scene *scene, const pt_panel *panel);

/* How many of these items, from the first, line up in one cell; 0 if the first is not of that kind.
 */
int pt_lined_up(const pt_scene_item *const *items, int count);

/* Whether a square has its words at its top, to leave the rest for pieces, and not in its middle.
 */
static inline bool pt_is_space(const pt_panel *grid, const pt_scene_item *square)
{
    return grid->cell_height > 1 && (square->height == 1 || *square->note);
}

/* Whether two items of a row belong together, as cards of a hand do, and so stand closer. */
static inline bool pt_stand_close(const pt_scene_item *last, const pt_scene_item *next)
{
    bool has_words_outside = next->shape == PT_LABEL || next->shape == PT_BAR ||
                             ((next->shape == PT_BACK || next->shape == PT_DIE) && *next->label);
    return last->shape == next->shape && !has_words_outside &&
           (!*last->note || last->shape == PT_CARD);
}

/* Whether a panel's cards are playing cards: it has some, and each has a label of a few letters. */
bool pt_has_playing_cards(const pt_scene *scene, const pt_panel *panel);

/* Whether a table's column holds numbers, which line up on the right. */
bool pt_is_numeric(const pt_scene_item *item);

/* Narrows the widest columns until all of them and their gaps fit, or none is above `least`. */
void pt_fit_columns(int *widths, int count, int gap, int least, int room);

/* How much of a bar of `length` is filled: some unless it is empty, and not all unless it is full.
 */
int pt_bar_filled(const pt_scene_item *bar, int length);

/* The columns that one printable character takes in a terminal. */
int pt_character_columns(uint32_t character);

#endif
