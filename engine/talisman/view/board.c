/* The spaces, and what is on them. */
#include "engine/talisman/view/drawing.h"

static void add_figure(const drawing *self, int seat)
{
    const tal_seat *player = &self->view.state->seats[seat];
    if (recall(self, FIGURE_KEY, two(seat, player->space),
               player->toad_turns ? 0 : player->traits.character))
        return;
    pt_scene_item item = item_on(self, player->space, PIECE_LAYER);
    item.id = pt_scene_format(self->scene, TAL_FIGURE_ITEM, seat + 1);
    item.shape = PT_TOKEN;
    item.colour = pt_seat_colour(seat);
    item.label = pt_scene_format(self->scene, "%d %s", seat + 1,
                                 player->toad_turns ? "Toad" : character_of(self, seat));
    item.glyph = pt_scene_format(self->scene, "@%d", seat + 1);
    item.about = pt_scene_format(self->scene, "seat %d", seat + 1);
    pt_scene_add(self->scene, item);
}

static void add_square(const drawing *self, int space, bool has_mover)
{
    if (recall(self, SPACE_KEY, space, has_mover))
        return;
    const tal_rules *rules = self->view.rules;
    const tal_space_look *look = &rules->looks->spaces[space];
    int name = rules->spaces[space].name;
    pt_scene_item square = item_on(self, space, SPACE_LAYER);
    square.id = pt_scene_format(self->scene, TAL_SPACE_ITEM, tal_id(rules, name));
    square.shape = PT_SQUARE;
    square.colour = look->colour;
    square.label = tal_title(rules, name);
    square.note = look->sign;
    square.about = look->topic;
    square.marked = has_mover;
    pt_scene_add(self->scene, square);
}

static void add_gold(const drawing *self, int space, int gold)
{
    if (recall(self, GOLD_KEY, space, gold))
        return;
    const tal_rules *rules = self->view.rules;
    pt_scene_item item = item_on(self, space, PIECE_LAYER);
    item.id = pt_scene_format(self->scene, "gold.%s", tal_id(rules, rules->spaces[space].name));
    item.shape = PT_TOKEN;
    item.colour = PT_ORANGE;
    item.label = pt_scene_format(self->scene, "%d gold", gold);
    pt_scene_add(self->scene, item);
}

static void add_spaces(const drawing *self)
{
    const tal_state *state = self->view.state;
    uint8_t figures[TAL_MAX_SPACES] = {0}; /* masks of seats */
    for (int seat = 0; seat < self->view.rules->base.seats; seat++)
        figures[state->seats[seat].space] |= (uint8_t)(1U << seat);
    for (int space = 0; space < self->view.rules->space_count; space++) {
        add_square(self, space, figures[space] >> state->active & 1);
        for (uint32_t seats = figures[space]; seats; seats &= seats - 1)
            add_figure(self, pt_lowest_bit(seats));
        tal_draw_cards(self, TAL_BOARD + space);
        if (state->gold_on[space])
            add_gold(self, space, state->gold_on[space]);
    }
}

/* Regions count from the outermost, which needs no border. `frame` has its place. */
static void add_border(const drawing *self, int region, pt_scene_item frame)
{
    if (recall(self, BORDER_KEY, region, 0))
        return;
    frame.shape = PT_FRAME;
    frame.layer = BORDER_LAYER;
    frame.colour = region == 1 ? PT_BLUE : PT_GREY;
    pt_scene_add(self->scene, frame);
}

void tal_draw_board(const drawing *self)
{
    const tal_looks *looks = self->view.rules->looks;
    if (!pt_scene_recall_panel(self->scene, key_of(BOARD_KEY, 0, 0)))
        pt_scene_panel(self->scene, (pt_panel){.id = "board",
                                               .layout = PT_GRID,
                                               .columns = looks->columns,
                                               .rows = looks->rows,
                                               .cell_width = 10,
                                               .cell_height = 3,
                                               .ruled = true});
    if (!pt_scene_share(self->scene))
        return;
    add_spaces(self);
    for (int ring = 1; ring < looks->rings; ring++) {
        int side = looks->columns - 2 * ring;
        add_border(self, ring,
                   (pt_scene_item){.x = ring, .y = ring, .width = side, .height = side});
    }
    for (int band = 1; band < looks->bands; band++) {
        int top = looks->band_ends[band - 1];
        int height = looks->band_ends[band] - top;
        add_border(self, band,
                   (pt_scene_item){.y = top, .width = looks->columns, .height = height});
    }
}
