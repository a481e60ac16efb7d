/* The sums for card effects. A card is a name whose group is a deck. The values of a dealt category
 * are left out, since they have win rates of their own. */
#ifndef PT_ANALYSIS_CONTENT_CARD_SUMS_H
#define PT_ANALYSIS_CONTENT_CARD_SUMS_H

#include "analysis/details/deals.h"
#include "analysis/result.h"

/* Rounds 0 to 15 are a stage each. Then each doubling is cut into 8, and the last has no end. */
enum { PT_STAGES = 64 };

typedef struct {
    int name;
    int deck;
    uint64_t first_game[2]; /* in which its drawer won nothing, and something; 0 if none */
    pt_deal_sums held;      /* the wins of the seats that ended with it */
    uint64_t last_holder;   /* game and seat, so that two copies in one hand count once */
} pt_card;

typedef struct {
    const pt_rules *rules;
    pt_card *cards;
    int count;
    int *card_by_name; /* -1 for other names */
    int lots;          /* 0 if there are too many cards to keep the lists below */
    int stages;        /* how many have been reached */

    /* Stages come first, so that those which no game reaches take no memory. */
    uint64_t *draws;      /* by stage, lot and card */
    uint64_t *deck_wins;  /* the drawers' wins, by stage, lot and deck */
    uint64_t *stage_wins; /* the same by stage and card */
    uint64_t *lot_wins;   /* and by lot and card */
    uint64_t *all_draws;  /* by card; kept even without lots */
} pt_card_sums;

void pt_card_sums_start(pt_card_sums *sums, const pt_rules *rules, pt_arena *arena,
                        pt_error *error);

/* The games of a deal come in a row. */
void pt_card_sums_add(pt_card_sums *sums, const pt_result *result, uint64_t deal);
void pt_card_sums_merge(pt_card_sums *into, const pt_card_sums *from);
void pt_card_sums_transfer(pt_card_sums *sums, pt_transfer *transfer);

#endif
