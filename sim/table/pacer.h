/* A pacer takes the seats' standings at each turn of a game, and works out its pace at the end. */
#ifndef PT_SIM_TABLE_PACER_H
#define PT_SIM_TABLE_PACER_H

#include "analysis/result.h"

/* Start from {0}. Its memory is kept from game to game. */
typedef struct {
    pt_text readings; /* as bytes */
    int turn;         /* of the last one */
    int turns_before; /* the position that games start from; they are no part of the pace */
    pt_game_pace pace;
} pt_pacer;

void pt_pacer_free(pt_pacer *pacer);

static inline void pt_pacer_clear(pt_pacer *pacer)
{
    pt_text_clear(&pacer->readings);
}

/* Call it before each action. */
void pt_pacer_watch(pt_pacer *pacer, pt_context *context, const pt_state *state);

/* For a result that has its outcome and length. The pace is valid until the next game ends, and
 * NULL if memory ran out. */
const pt_game_pace *pt_pacer_finish(pt_pacer *pacer, pt_context *context, const pt_state *state,
                                    const pt_result *result);

#endif
