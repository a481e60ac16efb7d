/* What the parts of Talisman's view share. */
#ifndef PT_ENGINE_TALISMAN_VIEW_DRAWING_H
#define PT_ENGINE_TALISMAN_VIEW_DRAWING_H

#include "engine/talisman/view/view.h"

enum { CARD_LINE = 2 }; /* of a sheet */
enum { SPACE_LAYER, BORDER_LAYER, PIECE_LAYER };

typedef struct {
    tal_view view;
    int looker;
    pt_scene *scene;
} drawing;

/* What a key is of. */
enum {
    SPACE_KEY,
    BORDER_KEY,
    GOLD_KEY,
    FIGURE_KEY,
    CARD_KEY,
    MEASURE_KEY,
    CONDITION_KEY,
    SPELLS_KEY,
    ROLL_KEY,
    DECK_KEY,
    TURN_KEY,
    SHEET_KEY,
    BOARD_KEY
};

/* `which` has up to 28 bits, and `how` is all that may change about it. */
static inline uint64_t key_of(int kind, int which, int how)
{
    return (uint64_t)(kind + 1) << 60 | (uint64_t)which << 32 | (uint32_t)how;
}

/* Whether an earlier view had the item, which has then been added. */
static inline bool recall(const drawing *self, int kind, int which, int how)
{
    return pt_scene_recall_item(self->scene, key_of(kind, which, how));
}

/* Packs two numbers for a key. `low` has up to 16 bits. */
static inline int two(int high, int low)
{
    return (int)((unsigned)high << 16 | (uint16_t)low);
}

static inline const char *character_of(const drawing *self, int seat)
{
    return tal_title(self->view.rules, self->view.state->seats[seat].traits.character);
}

static inline const char *seat_name(const drawing *self, int seat)
{
    return pt_scene_format(self->scene, "%s (%d)", character_of(self, seat), seat + 1);
}

static inline pt_scene_item item_on(const drawing *self, int space, int layer)
{
    const tal_space_look *look = &self->view.rules->looks->spaces[space];
    return (pt_scene_item){
        .x = look->x, .y = look->y, .width = look->size, .height = look->size, .layer = layer};
}

void tal_draw_board(const drawing *self);
void tal_draw_sheet(const drawing *self, int seat);

/* Each adds the cards that those hold too. `shown_at` is the place where the card appears. */
void tal_draw_card(const drawing *self, int card, int shown_at);
void tal_draw_cards(const drawing *self, int place);

#endif
