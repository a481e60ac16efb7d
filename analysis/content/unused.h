/* Content that no game used: cards never drawn, and whatever else the rules say a count measures.
 */
#ifndef PT_ANALYSIS_CONTENT_UNUSED_H
#define PT_ANALYSIS_CONTENT_UNUSED_H

#include "analysis/content/card_sums.h"
#include "analysis/content/places.h"

typedef struct {
    const pt_name *name;
    const char *verb;
    /* The chance of seeing no use of something that is used in 1 game of 100, or, in a group so
     * large that this is no rarity, a tenth as often as the mean of its group. */
    double p_value;
} pt_unused;

/* Those of one group and verb are next to each other. */
typedef struct {
    pt_unused *list;
    int count;
    int looked_at; /* used or not */
} pt_unused_list;

/* `arena` owns the list. */
pt_unused_list pt_unused_find(const pt_card_sums *cards, const pt_place_sums *places,
                              uint64_t games, uint64_t deals, pt_arena *arena, pt_error *error);

#endif
