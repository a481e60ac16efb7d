#include "engine/dungeon/action.h"

static const char *const directions[] = {"north", "east", "south", "west"};

static const char *const deed_words[DUN_DEEDS] = {
    [DUN_FIGHT] = "fight",
    [DUN_PARRY] = "parry",
    [DUN_RUN] = "run",
    [DUN_CAST] = "cast",
    [DUN_USE] = "use",
    [DUN_BACK] = "back",
    [DUN_ENTER] = "enter",
    [DUN_LEAVE] = "leave",
    [DUN_DESCEND] = "descend",
    [DUN_ASCEND] = "ascend",
    [DUN_CHALLENGE] = "challenge",
    [DUN_DIVE] = "dive",
    [DUN_OPEN] = "open",
    [DUN_INSPECT] = "inspect",
    [DUN_DISARM] = "disarm",
    [DUN_REST] = "rest",
    [DUN_CURE] = "cure",
    [DUN_BUY] = "buy",
    [DUN_SELL] = "sell",
    [DUN_EQUIP] = "equip",
    [DUN_ADVANCE] = "advance",
    [DUN_RECRUIT] = "recruit",
    [DUN_RETRAIN] = "retrain",
    [DUN_ADD] = "add",
    [DUN_BENCH] = "bench",
    [DUN_DISMISS] = "dismiss",
};

static void add_id(dun_view view, const char *before, dun_kind kind, int index, pt_text *out)
{
    pt_text_add(out, before);
    pt_text_add(out, dun_id(view.rules, kind, index));
}

static void add_target(dun_view view, const dun_effect *effect, int target, pt_text *out)
{
    if (!dun_is_aimed(effect))
        return;
    if (effect->verbs & DUN_HARMFUL)
        pt_text_printf(out, " on %d", target + 1);
    else
        add_id(view, " on ", DUN_HEROES, target, out);
}

static void add_operands(dun_view view, dun_move move, pt_text *out)
{
    switch (move.deed) {
    case DUN_FIGHT:
        pt_text_printf(out, " %d", move.target + 1);
        break;
    case DUN_CAST:
        add_id(view, " ", DUN_SPELLS, move.thing, out);
        add_target(view, &view.rules->spells[move.thing].effect, move.target, out);
        if (view.state->phase != DUN_IN_FIGHT)
            add_id(view, " by ", DUN_HEROES, move.hero, out);
        break;
    case DUN_USE:
        add_id(view, " ", DUN_ITEMS, move.thing, out);
        add_target(view, &view.rules->items[move.thing].effect, move.target, out);
        break;
    case DUN_BUY:
    case DUN_SELL:
        add_id(view, " ", DUN_ITEMS, move.thing, out);
        break;
    case DUN_EQUIP:
        add_id(view, " ", DUN_ITEMS, move.thing, out);
        add_id(view, " on ", DUN_HEROES, move.hero, out);
        break;
    case DUN_RECRUIT:
        add_id(view, " ", DUN_RACES, move.target, out);
        add_id(view, " ", DUN_PROFESSIONS, move.thing, out);
        break;
    case DUN_RETRAIN:
        add_id(view, " ", DUN_HEROES, move.hero, out);
        add_id(view, " as ", DUN_PROFESSIONS, move.thing, out);
        break;
    case DUN_DIVE:
    case DUN_CURE:
    case DUN_ADVANCE:
    case DUN_ADD:
    case DUN_BENCH:
    case DUN_DISMISS:
        add_id(view, " ", DUN_HEROES, move.hero, out);
        break;
    default:
        break;
    }
}

void dun_action_text(dun_view view, pt_action action, pt_text *out)
{
    dun_move move = dun_unpack(action);
    if (move.deed == DUN_GO)
        pt_text_add(out, directions[move.target]);
    else if (move.deed == DUN_VISIT)
        pt_text_add(out, dun_phase_words[move.target]);
    else
        pt_text_add(out, deed_words[move.deed]);
    add_operands(view, move, out);
}
