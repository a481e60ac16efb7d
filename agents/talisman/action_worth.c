#include "agents/talisman/action_worth.h"

#include "agents/talisman/worth.h"
#include "engine/talisman/play/steps.h"
#include "engine/talisman/state/odds.h"

static tal_setting setting_of(const tal_outlook *outlook, const tal_frame *frame)
{
    return (tal_setting){outlook, frame->card, frame->other, outlook->player->space};
}

static float paying_worth(const tal_outlook *outlook, int gold)
{
    return gold ? tal_change_worth(outlook, TAL_GOLD, -gold) : 0;
}

static float move_worth(const tal_outlook *outlook, const tal_frame *frame, int space)
{
    if (frame->step == TAL_STEP_TURN_MOVE) {
        bool crosses = tal_region_of(outlook->view, outlook->seat) !=
                       outlook->view.rules->spaces[space].region;
        int toll = crosses ? tal_toll_to(outlook->view, space) : 0;
        return tal_landing_worth(outlook, space) + paying_worth(outlook, toll);
    }
    bool meets = outlook->view.rules->ops[frame->at].meet;
    return (meets ? tal_visit_worth(outlook, space) : 0) + tal_position_worth(outlook, space) -
           tal_position_worth(outlook, outlook->player->space);
}

static int defence_in(const tal_outlook *outlook, int stat)
{
    const tal_battle *battle = &outlook->view.state->battle;
    if (battle->seats[TAL_DEFENDER] == TAL_NOBODY)
        return outlook->view.rules->kinds[battle->foe].stats[stat];
    tal_outlook defender;
    tal_size_up_rival(&defender, outlook, battle->seats[TAL_DEFENDER]);
    return defender.power[stat];
}

static float stat_worth(const tal_outlook *outlook, int stat)
{
    int theirs = defence_in(outlook, stat);
    return (float)(outlook->power[stat] - theirs) - 0.5F * outlook->harm[stat];
}

/* Gear that its bearer is asked about has a drawback, so it is left alone when the fight is safe.
 */
static float gear_worth(const tal_outlook *outlook, int kind)
{
    tal_view view = outlook->view;
    int card = tal_find_card(view, TAL_HOLDINGS + outlook->seat, kind);
    float worth = (float)tal_battle_bonus(view, outlook->seat, card) +
                  tal_larger(tal_ability_worth(outlook, kind), 0.01F);
    int side = pt_max(tal_side_of(&view.state->battle, outlook->seat), 0);
    bool is_safe = tal_battle_score(view, side) - tal_battle_score(view, !side) >= TAL_SIDES;
    return view.rules->kinds[kind].optional && is_safe ? -1 : worth;
}

/* A full hand cannot take the next spell that comes, so a spell in it is worth less. */
static float use_worth(const tal_outlook *outlook, pt_action action)
{
    int kind = tal_object_of(action);
    bool is_spell = tal_verb_of(action) == TAL_CAST;
    int place = (is_spell ? TAL_HANDS : TAL_HOLDINGS) + outlook->seat;
    tal_setting setting = {outlook, tal_find_card(outlook->view, place, kind),
                           tal_target_of(action), outlook->player->space};
    float worth = tal_effects_worth(&setting, outlook->view.rules->kinds[kind].use.effects, 0);
    if (!is_spell)
        return worth;
    bool is_full = outlook->player->spells >= tal_spell_limit(outlook->view.rules, outlook->player);
    return worth - outlook->study->weights.spell * (is_full ? 0.5F : 1);
}

static float take_worth(const tal_outlook *outlook, const tal_frame *frame, int name)
{
    const tal_op *op = &outlook->view.rules->ops[frame->at];
    if (frame->step == TAL_STEP_EFFECT_CHOICE && op->code == TAL_OP_CLAIM)
        return tal_gain_worth(outlook, name) + paying_worth(outlook, op->price);
    tal_outlook rival;
    tal_size_up_rival(&rival, outlook, frame->other);
    return tal_loot_worth(outlook, &rival, name);
}

/* A rival's spell or effect is taken to mean harm. */
static float facing_worth(const tal_outlook *outlook, const tal_frame *frame)
{
    const tal_frame *asker = frame - 1;
    int space = outlook->player->space;
    if (asker->step == TAL_STEP_VISIT_SPACE)
        return tal_ground_worth(outlook, space);
    if (asker->step == TAL_STEP_VISIT_CARD || asker->step == TAL_STEP_TRIAL)
        return tal_card_worth(outlook, asker->card, space);
    return -1;
}

static float trade_worth(const tal_outlook *outlook, const tal_op *op, pt_action action)
{
    int object = tal_object_of(action);
    switch (tal_verb_of(action)) {
    case TAL_BUY:
        return tal_gain_worth(outlook, object) - 0.03F +
               paying_worth(outlook, tal_price_in(outlook->view.rules, op, object));
    case TAL_SELL:
        return tal_change_worth(outlook, TAL_GOLD, op->price) - tal_held_worth(outlook, object);
    default:
        return tal_change_worth(outlook, TAL_LIVES, object) +
               paying_worth(outlook, object * op->price);
    }
}

static float banish_worth(const tal_outlook *outlook, int kind, int space)
{
    return -tal_card_worth(outlook, tal_find_card(outlook->view, TAL_BOARD + space, kind), space);
}

float tal_action_worth(const tal_outlook *outlook, pt_action action)
{
    const tal_frame *frame = tal_top(outlook->view.state);
    const tal_op *ops = outlook->view.rules->ops;
    int object = tal_object_of(action);
    switch (tal_verb_of(action)) {
    case TAL_MOVE:
        return move_worth(outlook, frame, object);
    case TAL_EXPLORE:
        return tal_visit_worth(outlook, outlook->player->space);
    case TAL_ATTACK:
        return tal_attack_worth(outlook, object);
    case TAL_FIGHT_WITH:
        return stat_worth(outlook, object);
    case TAL_DECLARE:
        return gear_worth(outlook, object);
    case TAL_CAST:
    case TAL_USE:
        return use_worth(outlook, action);
    case TAL_TRAIN:
        return tal_change_worth(outlook, object, 1);
    case TAL_CHOOSE: {
        tal_setting setting = setting_of(outlook, frame);
        return tal_option_worth(&setting, &ops[frame->at], object);
    }
    case TAL_BUY:
    case TAL_SELL:
    case TAL_HEAL:
        return trade_worth(outlook, &ops[frame->at], action);
    case TAL_DROP:
    case TAL_GIVE_UP:
        return -tal_held_worth(outlook, object);
    case TAL_TAKE:
        return take_worth(outlook, frame, object);
    case TAL_BANISH:
        return banish_worth(outlook, object, tal_detail_of(action));
    case TAL_FACE:
        return facing_worth(outlook, frame);
    default:
        return 0;
    }
}
