/* What each op of the effect vocabulary does. */
#ifndef PT_ENGINE_TALISMAN_OPS_H
#define PT_ENGINE_TALISMAN_OPS_H

#include "engine/talisman/play/play.h"

/* `frame->at` has moved on to the next op when `run` or `answer` is called. */
typedef void tal_op_run(tal_play *play, tal_frame *frame, const tal_op *op);

/* An op that asks. With nothing to offer it is skipped; if it is optional, passing is added. */
typedef struct {
    void (*offer)(tal_view view, const tal_frame *frame, const tal_op *op, tal_offers *offers);
    void (*answer)(tal_play *play, tal_frame *frame, const tal_op *op, pt_action action);
    bool repeats; /* until its seat passes */
} tal_op_choice;

/* Each op is in one of these, by its code; the other has NULL there. */
extern tal_op_run *const tal_op_runs[TAL_OP_CODES];
extern const tal_op_choice tal_op_choices[TAL_OP_CODES];

/* Whether the card that a frame's effects are written on is still in play, face up. */
static inline bool tal_card_is_live(const tal_state *state, const tal_frame *frame)
{
    int place = state->cards[frame->card].place;
    bool in_hand = place >= TAL_HANDS && place < TAL_BOARD;
    return place >= TAL_IN_PLAY && place != TAL_ON_CARD && !in_hand;
}

/* Whether a frame has a living target. */
static inline bool tal_has_target(const tal_state *state, const tal_frame *frame)
{
    return frame->other != TAL_NOBODY && frame->other != frame->seat &&
           tal_is_alive(&state->seats[frame->other]);
}

/* Moves the frame's seat by a teleport op, and meets the space if the op says so. */
void tal_travel(tal_play *play, const tal_frame *frame, const tal_op *op, int space);

/* Discards the card that a frame's effects are written on, if it can be. */
void tal_discard_source(tal_play *play, const tal_frame *frame, int cause);

#endif
