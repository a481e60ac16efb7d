/* What effects, cards, spaces and attacks are worth to a seat. */
#ifndef PT_AGENTS_TALISMAN_WORTH_H
#define PT_AGENTS_TALISMAN_WORTH_H

#include "agents/talisman/outlook.h"

/* Effects lead to spaces and rivals, and those to more effects. Past this depth they count 0. */
enum { TAL_MAX_DEPTH = 2 };

/* Effects as they would run: on which card, and with whom as the target. */
typedef struct {
    const tal_outlook *outlook;
    int card;
    int other;
    int space; /* where the seat would be */
} tal_setting;

/* effect_worth.c */

/* Of the ops from `first` up to `end`. */
float tal_effects_worth(const tal_setting *setting, int first, int end);
float tal_option_worth(const tal_setting *setting, const tal_op *choice, int option);

/* op_worth.c */

/* Of one op that neither branches nor fights. */
float tal_op_worth(const tal_setting *setting, const tal_op *op);

/* Of taking what `name` stands for in a TAL_TAKE action from a rival. */
float tal_loot_worth(const tal_outlook *outlook, const tal_outlook *rival, int name);

/* Of the best that can be taken; `loot` is a mask. */
float tal_best_loot_worth(const tal_outlook *outlook, const tal_outlook *rival, unsigned loot);

/* space_worth.c */

float tal_card_worth(const tal_outlook *outlook, int card, int space);
float tal_draw_worth(const tal_outlook *outlook, int cards, int space);

/* Of a space's own effects; of those and its cards. */
float tal_ground_worth(const tal_outlook *outlook, int space);
float tal_visit_worth(const tal_outlook *outlook, int space);

float tal_attack_worth(const tal_outlook *outlook, int rival);

/* Of standing on a space, for the goals ahead; of that and the best meeting there. */
float tal_position_worth(const tal_outlook *outlook, int space);
float tal_landing_worth(const tal_outlook *outlook, int space);

/* The worth of winning the game. */
static const float tal_victory_worth = 30;

#endif
