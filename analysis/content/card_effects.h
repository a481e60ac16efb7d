/* Card effects: the win rate after a draw of a card, against that after other draws from its deck
 * at the same stage. Which card comes is random, so the gap is the card's doing. */
#ifndef PT_ANALYSIS_CONTENT_CARD_EFFECTS_H
#define PT_ANALYSIS_CONTENT_CARD_EFFECTS_H

#include "analysis/content/card_sums.h"

/* What the games cannot give is NaN. */
typedef struct {
    const pt_name *name;
    int deck;
    uint64_t draws;
    pt_estimate effect;
    pt_estimate after_draw; /* its drawers' win rate */
    double others;          /* the win rate after other draws at its stages */
    double p_value;
    bool significant; /* left for the findings to set */
    uint64_t game;    /* the first in which its drawer fared as the effect says */
    uint64_t held;    /* how many seats ended with it */
    pt_estimate held_win_rate;
} pt_card_effect;

/* One for each of the sums' cards, which `arena` owns. Without `by_wins`, all effects are unknown.
 * Returns NULL after filling `error`. */
pt_card_effect *pt_card_effects(const pt_card_sums *sums, bool by_wins, pt_arena *arena,
                                pt_error *error);

#endif
