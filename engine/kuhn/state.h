/* A position of Kuhn poker, which its rules and its view share. */
#ifndef PT_ENGINE_KUHN_STATE_H
#define PT_ENGINE_KUHN_STATE_H

#include "engine/game.h"

enum { CARDS = 3, LONGEST_BETTING = 3 };
enum { CHECK, BET, CALL, FOLD };

typedef struct {
    pt_state header;
    int32_t cards[2]; /* by seat, from 0 for the jack */
    int32_t history_length;
    int32_t history[LONGEST_BETTING];
} kuhn_state;

static inline bool last_was(const kuhn_state *state, int action)
{
    return state->history_length > 0 && state->history[state->history_length - 1] == action;
}

static inline bool cards_are_shown(const kuhn_state *state)
{
    return state->header.mover == PT_OVER && !last_was(state, FOLD);
}

#endif
