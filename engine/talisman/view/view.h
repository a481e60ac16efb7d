/* Talisman for people: the hooks of pt_game that draw it and tell of its things. */
#ifndef PT_ENGINE_TALISMAN_VIEW_VIEW_H
#define PT_ENGINE_TALISMAN_VIEW_VIEW_H

#include "engine/talisman/state/state.h"
#include "engine/talisman/view/looks.h"

void tal_draw_view(pt_context *context, const pt_state *state, int seat, pt_scene *out);
void tal_picks(pt_context *context, const pt_state *state, pt_action action, pt_picks *out);
void tal_info(pt_context *context, const pt_state *state, int seat, pt_scene *out);

/* The ids of the items that choose actions. Seats count from 1 in them, and so do a kind's copies.
 */
#define TAL_SPACE_ITEM "space.%s"
#define TAL_CARD_ITEM "card.%s.%d"
#define TAL_FIGURE_ITEM "figure.%d"
#define TAL_SHEET_ITEM "seat.%d.%s" /* a measure's word */
#define TAL_OPTION_ITEM "option.%d"
#define TAL_WARE_ITEM "ware.%s"

static inline int tal_copy_number(const tal_rules *rules, int card)
{
    return card - tal_kind_of(rules, card)->first_card + 1;
}

static inline const char *tal_title(const tal_rules *rules, int name)
{
    return rules->base.names[name].title;
}

/* Whether the one who is looking, a seat or PT_ALL_SHOWN, has seen a spell in a hand. */
static inline bool tal_has_seen(const tal_state *state, int looker, int spell)
{
    return looker == PT_ALL_SHOWN || state->cards[spell].known >> looker & 1;
}

#endif
