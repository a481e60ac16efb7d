/* A card, wherever it is shown. */
#include "engine/talisman/view/drawing.h"

#include "engine/talisman/state/odds.h"
#include "engine/talisman/state/query.h"

enum { FIGHTING = TAL_MARK_FOE | TAL_MARK_DECLARED };

static const pt_colour type_colours[] = {
    [TAL_TYPE_EVENT] = PT_GREY,   [TAL_TYPE_MONSTER] = PT_RED,
    [TAL_TYPE_SPIRIT] = PT_BLUE,  [TAL_TYPE_STRANGER] = PT_TEAL,
    [TAL_TYPE_OBJECT] = PT_BROWN, [TAL_TYPE_FOLLOWER] = PT_GREEN,
    [TAL_TYPE_PLACE] = PT_TEAL,   [TAL_TYPE_SPELL] = PT_PURPLE,
    [TAL_TYPE_TRIAL] = PT_RED,    [TAL_TYPE_CHARACTER] = PT_NO_COLOUR,
    [TAL_TYPE_QUEST] = PT_ORANGE, [TAL_TYPE_FOE] = PT_RED,
};

static bool is_enemy(int type)
{
    return type == TAL_TYPE_MONSTER || type == TAL_TYPE_SPIRIT;
}

/* With an enemy's score, or else any counters or turns that it has left. */
static const char *card_label(const drawing *self, int card)
{
    const tal_rules *rules = self->view.rules;
    const tal_card *held = &self->view.state->cards[card];
    const char *title = tal_title(rules, rules->card_kinds[card]);
    int type = tal_kind_of(rules, card)->type;
    if (is_enemy(type))
        return pt_scene_format(self->scene, "%s%d %s", type == TAL_TYPE_SPIRIT ? "C" : "S",
                               tal_enemy_power(self->view, card), title);
    if (held->marks & TAL_MARK_LINGERING)
        return pt_scene_format(self->scene, "%s, %d more", title, held->turns_left);
    return held->counters ? pt_scene_format(self->scene, "%s ×%d", title, held->counters) : title;
}

/* The number in that label. */
static int card_number(const drawing *self, int card)
{
    const tal_card *held = &self->view.state->cards[card];
    if (is_enemy(tal_kind_of(self->view.rules, card)->type))
        return tal_enemy_power(self->view, card);
    return held->marks & TAL_MARK_LINGERING ? held->turns_left : held->counters;
}

/* `shown_at` is the place of the card, or of the one that holds it. */
static void build_card(const drawing *self, int card, int shown_at)
{
    const tal_rules *rules = self->view.rules;
    pt_scene_item item = {.y = shown_at >= TAL_HOLDINGS ? CARD_LINE : 0};
    if (shown_at >= TAL_BOARD)
        item = item_on(self, shown_at - TAL_BOARD, PIECE_LAYER);
    item.about = tal_id(rules, rules->card_kinds[card]);
    item.id = pt_scene_format(self->scene, TAL_CARD_ITEM, item.about, tal_copy_number(rules, card));
    item.shape = PT_CARD;
    item.colour = type_colours[tal_kind_of(rules, card)->type];
    item.label = card_label(self, card);
    item.marked = tal_is_marked(self->view.state, card, FIGHTING);
    pt_scene_add(self->scene, item);
}

void tal_draw_card(const drawing *self, int card, int shown_at)
{
    const tal_state *state = self->view.state;
    int marks = state->cards[card].marks & (FIGHTING | TAL_MARK_LINGERING);
    if (!recall(self, CARD_KEY, two(shown_at, card), two(marks, card_number(self, card))))
        build_card(self, card, shown_at);
    TAL_EACH_CARD (other, state, TAL_ON_CARD) {
        if (state->cards[other].holder == card)
            tal_draw_card(self, other, shown_at);
    }
}

void tal_draw_cards(const drawing *self, int place)
{
    TAL_EACH_CARD (card, self->view.state, place)
        tal_draw_card(self, card, place);
}
