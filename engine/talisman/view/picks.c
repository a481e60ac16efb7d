/* Which items choose each action. */
#include "engine/talisman/view/view.h"

#include "engine/talisman/play/steps.h"
#include "engine/talisman/state/query.h"

/* A character's card is not drawn, so its figure stands for it. */
static bool pick_in(tal_view view, int place, int kind, pt_picks *out)
{
    int card = tal_find_card(view, place, kind);
    if (card && view.rules->kinds[kind].type == TAL_TYPE_CHARACTER)
        pt_pick(out, TAL_FIGURE_ITEM, view.state->base.mover + 1);
    else if (card)
        pt_pick(out, TAL_CARD_ITEM, tal_id(view.rules, kind), tal_copy_number(view.rules, card));
    return card != 0;
}

static void pick_space(tal_view view, int space, pt_picks *out)
{
    pt_pick(out, TAL_SPACE_ITEM, tal_id(view.rules, view.rules->spaces[space].name));
}

/* What is taken lies on the card that offers it, or else with the rival who is robbed. */
static void pick_taken(tal_view view, int kind, pt_picks *out)
{
    const tal_frame *frame = tal_top(view.state);
    const tal_battle *battle = &view.state->battle;
    int rival = frame->other;
    if (frame->step == TAL_STEP_BATTLE_PRIZE)
        rival = battle->seats[battle->seats[TAL_ATTACKER] == frame->seat];
    if (kind < TAL_FIRST_KIND)
        return;
    TAL_EACH_CARD (card, view.state, TAL_ON_CARD) {
        if (view.state->cards[card].holder == frame->card && view.rules->card_kinds[card] == kind) {
            pt_pick(out, TAL_CARD_ITEM, tal_id(view.rules, kind),
                    tal_copy_number(view.rules, card));
            return;
        }
    }
    if (rival != TAL_NOBODY)
        pick_in(view, TAL_HOLDINGS + rival, kind, out);
}

void tal_picks(pt_context *context, const pt_state *state, pt_action action, pt_picks *out)
{
    tal_view view = tal_view_of(context, state);
    int seat = pt_who(state);
    int object = tal_object_of(action);
    switch (tal_verb_of(action)) {
    case TAL_MOVE:
        pick_space(view, object, out);
        break;
    case TAL_EXPLORE:
        pick_space(view, view.state->seats[seat].space, out);
        break;
    case TAL_ATTACK:
        pt_pick(out, TAL_FIGURE_ITEM, object + 1);
        break;
    case TAL_FIGHT_WITH:
    case TAL_TRAIN:
        pt_pick(out, TAL_SHEET_ITEM, seat + 1, tal_measure_words[object]);
        break;
    case TAL_CHOOSE:
        pt_pick(out, TAL_OPTION_ITEM, object + 1);
        break;
    case TAL_BUY:
        pt_pick(out, TAL_WARE_ITEM, tal_id(view.rules, object));
        break;
    case TAL_CAST:
    case TAL_USE:
    case TAL_DECLARE:
    case TAL_SELL:
    case TAL_DROP:
    case TAL_GIVE_UP: {
        int place = (tal_verb_of(action) == TAL_CAST ? TAL_HANDS : TAL_HOLDINGS) + seat;
        if (pick_in(view, place, object, out) && tal_target_of(action) != TAL_NOBODY)
            pt_pick(out, TAL_FIGURE_ITEM, tal_target_of(action) + 1);
        break;
    }
    case TAL_TAKE:
        pick_taken(view, object, out);
        break;
    case TAL_BANISH:
        pick_in(view, TAL_BOARD + tal_detail_of(action), object, out);
        break;
    default:
        break;
    }
}
