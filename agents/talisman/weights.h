/* The heuristic's options. Worth is measured in points of a character's better stat. */
#ifndef PT_AGENTS_TALISMAN_WEIGHTS_H
#define PT_AGENTS_TALISMAN_WEIGHTS_H

#include "agents/agent.h"

typedef struct {
    float life;
    float gold;
    float spell;
    float turn;
    float spite;
    float ready;
    float cross;
    float haste;
} tal_weights;

enum { TAL_WEIGHT_OPTIONS = 9 };
extern const pt_option tal_weight_options[TAL_WEIGHT_OPTIONS];

/* The style's weights, with any that were given in their place. */
tal_weights tal_weights_from(const pt_options *options);

#endif
