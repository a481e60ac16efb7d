/* The rules as a stack machine. A rule that is under way is a frame on the state's stack, and the
 * top frame's step either runs on or waits for its seat to choose. */
#ifndef PT_ENGINE_TALISMAN_STEPS_H
#define PT_ENGINE_TALISMAN_STEPS_H

#include "engine/talisman/action.h"

/* Beside each family of steps: what it keeps in its frame, apart from `seat`. */
#define TAL_STEP_LIST(STEP)                                                                      \
    /* The turn is always the bottom frame. count: the rivals that have had their window. */     \
    STEP(TURN_BEGIN, turn_begin)                                                                 \
    STEP(TURN_WINDOWS, turn_windows)                                                             \
    STEP(TURN_SET_OUT, turn_set_out)                                                             \
    STEP(TURN_MOVE, turn_move)                                                                   \
    STEP(TURN_ARRIVE, turn_arrive)                                                               \
    STEP(TURN_MEET, turn_meet)                                                                   \
    STEP(TURN_END, turn_end)                                                                     \
    STEP(TURN_TIDY, turn_tidy)                                                                   \
    STEP(TURN_SETTLE, turn_settle)                                                               \
    STEP(DROP, drop)                                                                             \
    /* at: the space. card: the one being met. count: whether that, or the space, is ignored. */ \
    STEP(VISIT_SPACE, visit_space)                                                               \
    STEP(VISIT_CARDS, visit_cards)                                                               \
    STEP(VISIT_CARD, visit_card)                                                                 \
    STEP(VISIT_DISPOSE, visit_dispose)                                                           \
    /* at: the name of what may be ignored. The answer goes to the count of the frame below. */  \
    STEP(IGNORE, ignore)                                                                         \
    /* count: the slots or seats that have been dealt with. card: the last enemy that was. */    \
    STEP(BATTLE_STAT, battle_stat)                                                               \
    STEP(BATTLE_GEAR, battle_gear)                                                               \
    STEP(BATTLE_WINDOWS, battle_windows)                                                         \
    STEP(BATTLE_PRIZE, battle_prize)                                                             \
    STEP(BATTLE_SPOILS, battle_spoils)                                                           \
    STEP(BATTLE_CLOSE, battle_close)                                                             \
    /* count: the slot. */                                                                       \
    STEP(DECLARE, declare)                                                                       \
    /* count: the lives at stake. at: the name of the cause. other: who inherits. */             \
    STEP(WOUND_WINDOW, wound_window)                                                             \
    STEP(WOUND, wound)                                                                           \
    /* count: the hook. card and at: the next ability to try. other: the opponent. */            \
    STEP(TRIGGER, trigger)                                                                       \
    /* count: the timing. */                                                                     \
    STEP(WINDOW_OPEN, window_open)                                                               \
    STEP(WINDOW, window)                                                                         \
    /* card: the spell. other: its target. at: the rivals asked. count: whether it fails. */     \
    STEP(CAST_ANSWERS, cast_answers)                                                             \
    STEP(CAST_RESOLVE, cast_resolve)                                                             \
    /* card: the trial. count: whether it is ignored. */                                         \
    STEP(TRIAL, trial)                                                                           \
    /* card: a spell or trial, to discard unless its effects have moved it. */                   \
    STEP(PUT_AWAY, put_away)                                                                     \
    /* at: the op. card: the one that it is written on. other: the target. */                    \
    STEP(EFFECT, effect)                                                                         \
    STEP(EFFECT_CHOICE, effect_choice)                                                           \
    /* As an effect, but other: the seat in hand. count: whether that seat ignores it. */        \
    STEP(AFFECT_NEXT, affect_next)                                                               \
    STEP(AFFECT_SEAT, affect_seat)                                                               \
    /* The bottom frame while a turn waits to be started. */                                     \
    STEP(TURN_READY, turn_ready)

#define TAL_STEP_NUMBER(NAME, name) TAL_STEP_##NAME,
enum { TAL_STEP_LIST(TAL_STEP_NUMBER) TAL_STEPS };

/* What a frame's `at` refers to. */
enum { TAL_AT_NUMBER, TAL_AT_OP, TAL_AT_SPACE, TAL_AT_NAME };

struct tal_play;

/* A step has either `run`, or `offer` and `answer`. Each of `run` and `answer` must move its frame
 * on to another step, pop it, or leave something on top of it. */
typedef struct {
    void (*run)(struct tal_play *play, tal_frame *frame);
    void (*offer)(tal_view view, const tal_frame *frame, tal_offers *offers);
    void (*answer)(struct tal_play *play, tal_frame *frame, pt_action action);

    /* For saving a frame readably, and checking a loaded one. */
    int at;
    int max_count;
} tal_step;

#define TAL_STEP_DECLARATION(NAME, name) extern const tal_step tal_step_##name;
TAL_STEP_LIST(TAL_STEP_DECLARATION)

/* The commonest choice is also called by name, since a call through the table is hard to predict.
 */
void tal_offer_turn_move(tal_view view, const tal_frame *frame, tal_offers *offers);
void tal_answer_turn_move(struct tal_play *play, tal_frame *frame, pt_action action);

extern const tal_step *const tal_steps[TAL_STEPS];
extern const char *const tal_step_words[TAL_STEPS + 1];

static inline bool tal_is_turn_step(int step)
{
    return step <= TAL_STEP_TURN_SETTLE || step == TAL_STEP_TURN_READY;
}

static inline bool tal_is_visit_step(int step)
{
    return step >= TAL_STEP_VISIT_SPACE && step <= TAL_STEP_VISIT_DISPOSE;
}

static inline bool tal_is_battle_step(int step)
{
    return step >= TAL_STEP_BATTLE_STAT && step <= TAL_STEP_BATTLE_CLOSE;
}

/* The index of the innermost frame at which lives of `seat` are at stake, or -1. */
int tal_find_wound(const tal_state *state, int seat);

/* The index of the innermost frame of a spell that can still be cancelled, or -1. */
int tal_find_cast(const tal_state *state);

#endif
