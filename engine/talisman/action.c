#include "engine/talisman/action.h"

#include "engine/talisman/play/steps.h"

static const char *const verb_words[] = {
    [TAL_PASS] = "pass",     [TAL_MOVE] = "move",       [TAL_EXPLORE] = "explore",
    [TAL_ATTACK] = "attack", [TAL_DECLARE] = "declare", [TAL_FIGHT_WITH] = "fight with",
    [TAL_CAST] = "cast",     [TAL_USE] = "use",         [TAL_TRAIN] = "train",
    [TAL_CHOOSE] = "choose", [TAL_BUY] = "buy",         [TAL_SELL] = "sell",
    [TAL_HEAL] = "heal",     [TAL_DROP] = "drop",       [TAL_GIVE_UP] = "give up",
    [TAL_TAKE] = "take",     [TAL_BANISH] = "banish",   [TAL_IGNORE] = "ignore",
    [TAL_FACE] = "face",
};

/* Passing reads as what comes next, where that is the seat's own doing. */
static const char *pass_text(const tal_frame *frame)
{
    if (frame->step == TAL_STEP_TURN_READY)
        return "start";
    if (frame->step == TAL_STEP_WINDOW && frame->count == TAL_IN_TURN)
        return "roll";
    if (frame->step == TAL_STEP_WINDOW && frame->count == TAL_IN_BATTLE)
        return "fight";
    return verb_words[TAL_PASS];
}

/* No card may have one of these as its id. */
static const char *taken_text(const tal_rules *rules, int name)
{
    switch (name - TAL_NAME_MEASURES) {
    case TAL_LIVES:
        return "a life";
    case TAL_GOLD:
        return "a gold";
    case TAL_SPELLS:
        return "a spell";
    default:
        return tal_id(rules, name);
    }
}

static const char *object_text(tal_view view, pt_action action)
{
    const tal_rules *rules = view.rules;
    int object = tal_object_of(action);
    switch (tal_verb_of(action)) {
    case TAL_MOVE:
        return tal_id(rules, rules->spaces[object].name);
    case TAL_FIGHT_WITH:
    case TAL_TRAIN:
        return tal_measure_words[object];
    case TAL_CHOOSE:
        return tal_id(rules, rules->ops[tal_top(view.state)->at].branches[object].name);
    case TAL_TAKE:
        return taken_text(rules, object);
    case TAL_IGNORE:
    case TAL_FACE:
        return tal_id(rules, tal_top(view.state)->at);
    default:
        return tal_id(rules, object);
    }
}

void tal_action_text(tal_view view, pt_action action, pt_text *out)
{
    tal_verb verb = tal_verb_of(action);
    int detail = tal_detail_of(action);
    pt_text_add(out, verb == TAL_PASS ? pass_text(tal_top(view.state)) : verb_words[verb]);
    if (verb == TAL_ATTACK)
        pt_text_printf(out, " seat %d", tal_object_of(action) + 1);
    else if (verb == TAL_HEAL)
        pt_text_printf(out, " %d", tal_object_of(action));
    else if (verb != TAL_PASS && verb != TAL_EXPLORE)
        pt_text_printf(out, " %s", object_text(view, action));

    if (verb == TAL_BANISH)
        pt_text_printf(out, " at %s", tal_id(view.rules, view.rules->spaces[detail].name));
    else if (detail)
        pt_text_printf(out, " on seat %d", detail);
}
