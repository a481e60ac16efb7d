/* That the stack is one which the rules can carry on from. */
#include "engine/talisman/state/check.h"

#include "engine/talisman/play/ops.h"
#include "engine/talisman/state/odds.h"

#define STEP(NAME) (UINT64_C(1) << TAL_STEP_##NAME)

#define A_VISIT (STEP(VISIT_SPACE) | STEP(VISIT_CARDS) | STEP(VISIT_CARD) | STEP(VISIT_DISPOSE))
#define A_BATTLE                                                                         \
    (STEP(BATTLE_STAT) | STEP(BATTLE_GEAR) | STEP(BATTLE_WINDOWS) | STEP(BATTLE_PRIZE) | \
     STEP(BATTLE_SPOILS) | STEP(BATTLE_CLOSE))
#define A_WOUND (STEP(WOUND_WINDOW) | STEP(WOUND))
#define A_WINDOW (STEP(WINDOW_OPEN) | STEP(WINDOW))
#define A_CAST (STEP(CAST_ANSWERS) | STEP(CAST_RESOLVE) | STEP(PUT_AWAY))
#define A_TRIAL (STEP(TRIAL) | STEP(PUT_AWAY))
#define AN_EFFECT (STEP(EFFECT) | STEP(EFFECT_CHOICE))
#define AN_AFFECT (STEP(AFFECT_NEXT) | STEP(AFFECT_SEAT))

_Static_assert(TAL_STEPS <= 64, "a set of steps is one 64-bit mask");

/* The steps that a frame at each step can be waiting for. A choice waits for none. */
static const uint64_t waits_for[TAL_STEPS] = {
    [TAL_STEP_TURN_WINDOWS] = STEP(TRIGGER) | A_WINDOW,
    [TAL_STEP_TURN_SET_OUT] = STEP(TRIGGER),
    [TAL_STEP_TURN_ARRIVE] = STEP(TRIGGER),
    [TAL_STEP_TURN_END] = A_VISIT | A_BATTLE,
    [TAL_STEP_TURN_TIDY] = STEP(TRIGGER),
    [TAL_STEP_TURN_SETTLE] = STEP(DROP),
    [TAL_STEP_VISIT_SPACE] = STEP(IGNORE),
    [TAL_STEP_VISIT_CARDS] = AN_EFFECT | A_BATTLE,
    [TAL_STEP_VISIT_CARD] = STEP(IGNORE),
    [TAL_STEP_VISIT_DISPOSE] = AN_EFFECT,
    [TAL_STEP_BATTLE_GEAR] = STEP(DECLARE),
    [TAL_STEP_BATTLE_WINDOWS] = STEP(TRIGGER) | A_WINDOW,
    [TAL_STEP_BATTLE_SPOILS] = AN_EFFECT | A_WOUND,
    [TAL_STEP_BATTLE_CLOSE] = STEP(TRIGGER) | AN_EFFECT,
    [TAL_STEP_WOUND_WINDOW] = STEP(TRIGGER),
    [TAL_STEP_WOUND] = A_WINDOW,
    [TAL_STEP_TRIGGER] = STEP(TRIGGER) | AN_EFFECT,
    [TAL_STEP_WINDOW_OPEN] = A_CAST | AN_EFFECT,
    [TAL_STEP_CAST_ANSWERS] = A_WINDOW,
    [TAL_STEP_CAST_RESOLVE] = STEP(IGNORE),
    [TAL_STEP_TRIAL] = STEP(IGNORE),
    [TAL_STEP_PUT_AWAY] = AN_EFFECT,
    [TAL_STEP_EFFECT] = AN_EFFECT | AN_AFFECT | A_WOUND | A_BATTLE | A_VISIT | A_TRIAL,
    [TAL_STEP_AFFECT_NEXT] = AN_EFFECT,
    [TAL_STEP_AFFECT_SEAT] = STEP(IGNORE),
};

/* The step that opens a window of each timing. */
static const uint8_t window_openers[TAL_TIMINGS] = {
    [TAL_IN_TURN] = TAL_STEP_TURN_WINDOWS,     [TAL_IN_RIVAL_TURN] = TAL_STEP_TURN_WINDOWS,
    [TAL_IN_BATTLE] = TAL_STEP_BATTLE_WINDOWS, [TAL_IN_RIVAL_BATTLE] = TAL_STEP_BATTLE_WINDOWS,
    [TAL_IN_SPELL] = TAL_STEP_CAST_ANSWERS,    [TAL_IN_LOSING_LIFE] = TAL_STEP_WOUND,
};

/* The functions that end in _fault return what is wrong with a frame, to follow its step, or NULL.
 */

static int end_of_at(const tal_rules *rules, int step)
{
    if (!tal_keys_of_step[step].at)
        return 1;
    switch (tal_steps[step]->at) {
    case TAL_AT_OP:
        return rules->op_end;
    case TAL_AT_SPACE:
        return rules->space_count;
    case TAL_AT_NAME:
        return tal_end_of_causes(rules);
    default:
        return UINT16_MAX + 1;
    }
}

static const char *range_fault(tal_view view, const tal_frame *frame)
{
    const tal_frame_keys *keys = &tal_keys_of_step[frame->step];
    int seats = view.rules->base.seats;
    if (frame->seat >= seats || (frame->other != TAL_NOBODY && frame->other >= seats))
        return "names a seat that is not in the game";
    if (tal_is_for_active_seat(frame->step) && frame->seat != view.state->active)
        return "is not for the active seat";
    if ((!keys->other && frame->other != TAL_NOBODY) ||
        frame->card >= (keys->card ? view.rules->card_end : 1) ||
        frame->at >= end_of_at(view.rules, frame->step) ||
        frame->count > tal_steps[frame->step]->max_count ||
        (tal_steps[frame->step]->at == TAL_AT_NAME && frame->at < TAL_FIRST_KIND))
        return "has a field that is out of range";
    return NULL;
}

static const char *op_fault(tal_view view, const tal_frame *frame)
{
    const tal_rules *rules = view.rules;
    if (!frame->at)
        return frame->step == TAL_STEP_EFFECT ? NULL : "needs an \"effect\"";
    const tal_op *op = &rules->ops[frame->at];
    bool is_on_card = op->cause >= TAL_FIRST_KIND && op->cause < rules->first_kinds[TAL_DECK_FOES];
    if (frame->card ? rules->card_kinds[frame->card] != op->cause : is_on_card)
        return "must have as its \"card\" the one that its effect is written on";
    if (frame->step == TAL_STEP_EFFECT_CHOICE && !tal_op_choices[op->code].offer)
        return "has an effect that asks nothing";
    if (frame->step == TAL_STEP_EFFECT || frame->step == TAL_STEP_EFFECT_CHOICE)
        return NULL;
    if (op->code != TAL_OP_AFFECT || op->mode == TAL_TARGET)
        return "needs an effect that affects several seats";
    return frame->other == TAL_NOBODY ? "needs a \"target\"" : NULL;
}

static const char *prize_fault(const tal_battle *battle, const tal_frame *frame)
{
    int winner = battle->result == TAL_WON ? TAL_ATTACKER : TAL_DEFENDER;
    bool has_winner = battle->result == TAL_WON || battle->result == TAL_LOST;
    if (has_winner && frame->other != TAL_NOBODY && frame->seat == battle->seats[winner] &&
        frame->other == battle->seats[!winner])
        return NULL;
    return "must be for the winner of a battle between seats, with the loser as its \"target\"";
}

static const char *battle_fault(const tal_state *state, const tal_frame *frame)
{
    const tal_battle *battle = &state->battle;
    if (!battle->raging)
        return "needs a \"battle\"";
    for (const tal_frame *below = state->frames; below < frame; below++) {
        if (tal_is_battle_step(below->step))
            return "is a battle within a battle";
    }
    if (frame->step == TAL_STEP_BATTLE_PRIZE)
        return prize_fault(battle, frame);
    if (frame->step == TAL_STEP_BATTLE_SPOILS || frame->step == TAL_STEP_BATTLE_CLOSE)
        return battle->result == TAL_UNDECIDED ? "needs a battle that has a result" : NULL;
    bool is_open = battle->result == TAL_UNDECIDED ||
                   (battle->result == TAL_EVADED && frame->step == TAL_STEP_BATTLE_WINDOWS);
    return is_open ? NULL : "needs a battle that is undecided";
}

/* Until its effects begin, nothing may move the card. */
static const char *resolving_fault(tal_view view, const tal_frame *frame, int type)
{
    if (!frame->card || tal_kind_of(view.rules, frame->card)->type != type ||
        view.state->cards[frame->card].place != TAL_IN_PLAY)
        return type == TAL_TYPE_SPELL ? "needs as its \"card\" a spell from \"in_play\""
                                      : "needs as its \"card\" a trial from \"in_play\"";
    for (const tal_frame *above = frame + 1; above <= tal_top(view.state); above++) {
        if (above->card == frame->card)
            return "shares its card with a later frame";
    }
    return NULL;
}

static const char *step_fault(tal_view view, const tal_frame *frame)
{
    const tal_state *state = view.state;
    if (tal_steps[frame->step]->at == TAL_AT_OP)
        return op_fault(view, frame);
    if (tal_is_battle_step(frame->step))
        return battle_fault(state, frame);
    switch (frame->step) {
    case TAL_STEP_TURN_SET_OUT:
    case TAL_STEP_TURN_MOVE:
        return state->turn.roll ? NULL : "needs a \"roll\" in \"this_turn\"";
    case TAL_STEP_VISIT_CARD:
        return state->cards[frame->card].place == TAL_BOARD + frame->at
                   ? NULL
                   : "needs a \"card\" that lies on its space";
    case TAL_STEP_VISIT_DISPOSE:
    case TAL_STEP_PUT_AWAY:
        return frame->card ? NULL : "needs a \"card\"";
    case TAL_STEP_DECLARE:
        return tal_side_of(&state->battle, frame->seat) < 0 ? "is not for a fighter" : NULL;
    case TAL_STEP_WINDOW_OPEN:
    case TAL_STEP_WINDOW:
        return frame[-1].step == window_openers[frame->count]
                   ? NULL
                   : "has a timing that does not fit the frame before it";
    case TAL_STEP_CAST_ANSWERS:
    case TAL_STEP_CAST_RESOLVE:
        return resolving_fault(view, frame, TAL_TYPE_SPELL);
    case TAL_STEP_TRIAL:
        return resolving_fault(view, frame, TAL_TYPE_TRIAL);
    default:
        return NULL;
    }
}

static bool check_frame(tal_view view, const tal_frame *frame, pt_error *error)
{
    if (frame->step >= TAL_STEPS)
        return tal_breach(error, "there is no step %d", frame->step);
    const char *step = tal_step_words[frame->step];
    if (frame == view.state->frames) {
        if (!tal_is_turn_step(frame->step))
            return tal_breach(error, "the first frame must be a step of the turn, not %s", step);
    } else if (!(waits_for[frame[-1].step] >> frame->step & 1)) {
        return tal_breach(error, "%s cannot come after %s", step, tal_step_words[frame[-1].step]);
    }
    const char *fault = range_fault(view, frame);
    fault = fault ? fault : step_fault(view, frame);
    return !fault || tal_breach(error, "%s %s", step, fault);
}

static bool check_choice(tal_view view, pt_action *scratch, pt_error *error)
{
    const tal_frame *top = tal_top(view.state);
    const char *step = tal_step_words[top->step];
    if (!tal_steps[top->step]->offer)
        return tal_breach(error, "the last frame must be a choice, and %s is none", step);
    if (view.state->base.mover != top->seat)
        return tal_breach(error, "%s is not for the seat to act", step);
    tal_offers offers = {0};
    offers.actions = scratch;
    tal_steps[top->step]->offer(view, top, &offers);
    return offers.count ||
           tal_breach(error, "%s leaves seat %d nothing to choose", step, top->seat + 1);
}

static bool check_depth(const tal_state *state, pt_error *error)
{
    if (state->status != TAL_PLAYING)
        return (!state->depth && state->base.mover == PT_OVER) ||
               tal_breach(error, "a game that is over has no frames, and no seat to act");
    return (state->depth && state->depth <= TAL_MAX_FRAMES) ||
           tal_breach(error, "a game in play has 1 to %d frames, not %d", TAL_MAX_FRAMES,
                      state->depth);
}

bool tal_check_stack(tal_view view, pt_action *scratch, pt_error *error)
{
    const tal_state *state = view.state;
    if (!check_depth(state, error))
        return tal_blame(error, "stack");
    if (!state->depth)
        return true;
    bool fighting = false;
    for (int i = 0; i < state->depth; i++) {
        if (!check_frame(view, &state->frames[i], error))
            return tal_blame(error, "stack.%d", i + 1);
        fighting |= tal_is_battle_step(state->frames[i].step);
    }
    if (state->battle.raging && !fighting) {
        tal_breach(error, "no frame of the stack is a step of this battle");
        return tal_blame(error, "battle");
    }
    return check_choice(view, scratch, error) || tal_blame(error, "stack.%d", state->depth);
}
