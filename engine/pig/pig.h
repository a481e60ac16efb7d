/* Pig: dice and no secrets. A turn's rolls add up until the player holds, which banks them, or
 * rolls a 1, which loses them. The first to bank the goal wins.
 *
 * The layouts are here for the agents that are written for this game. */
#ifndef PT_ENGINE_PIG_H
#define PT_ENGINE_PIG_H

#include "engine/game.h"

enum { PIG_MAX_SEATS = 6, PIG_DIE = 6 };

/* The actions, in the order in which they are listed. A turn's first roll is forced. */
enum { PIG_ROLL, PIG_HOLD };

typedef struct {
    pt_rules header;
    int goal;
} pig_rules;

typedef struct {
    pt_state header;
    int32_t turn_total;
    int32_t scores[PIG_MAX_SEATS];
} pig_state;

static inline int pig_goal(const pt_context *context)
{
    return ((const pig_rules *)context->rules)->goal;
}

extern const pt_game pt_pig;

#endif
