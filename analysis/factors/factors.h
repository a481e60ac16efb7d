/* Factors: what a player is given before play, and so may be a cause of winning. */
#ifndef PT_ANALYSIS_FACTORS_FACTORS_H
#define PT_ANALYSIS_FACTORS_FACTORS_H

#include "analysis/tally.h"

/* The ways to group seats. Category c is PT_BY_CATEGORY + c. */
enum {
    PT_BY_SEAT,
    PT_BY_AGENT,
    PT_BY_CATEGORY,
    PT_MAX_GROUPS = PT_BY_CATEGORY + PT_MAX_CATEGORIES
};

typedef struct {
    int group;
    int size;
} pt_factor;

/* The seat comes first, and then the agent and each dealt category, if they can vary. */
typedef struct {
    int seats;
    pt_factor list[PT_MAX_GROUPS];
    int count;
} pt_factors;

static inline pt_factors pt_factors_of(const pt_rules *rules, int agent_count)
{
    pt_factors factors = {.seats = rules->seats, .list = {{PT_BY_SEAT, rules->seats}}, .count = 1};
    if (agent_count > 1)
        factors.list[factors.count++] = (pt_factor){PT_BY_AGENT, agent_count};
    for (int i = 0; i < rules->category_count; i++) {
        const pt_category *category = &rules->categories[i];
        if (category->dealt && category->size > 1)
            factors.list[factors.count++] = (pt_factor){PT_BY_CATEGORY + i, category->size};
    }
    return factors;
}

static inline int pt_value_in(const pt_result *result, int group, int seat)
{
    if (group == PT_BY_SEAT)
        return seat;
    if (group == PT_BY_AGENT)
        return result->agents[seat];
    return result->facts[seat].categories[group - PT_BY_CATEGORY];
}

/* Where a triangle keeps the pair of `low` and `high`, which is not the less of them. */
static inline size_t pt_pair_index(int low, int high)
{
    return (size_t)high * (size_t)(high + 1) / 2 + (size_t)low;
}

#endif
