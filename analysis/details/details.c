#include "analysis/details/details.h"

#include <stdlib.h>

bool pt_details_needed(const pt_rules *rules, const pt_tally_plan *plan)
{
    if (plan->headline_only)
        return false;
    return pt_factors_of(rules, plan->agent_count).count > 1 || rules->deck_count > 0 ||
           rules->count_count > 0;
}

bool pt_details_are_small(const pt_rules *rules, const pt_tally_plan *plan)
{
    enum { FEW_COLUMNS = 8, FEW_NAMES = 16 };
    pt_factors factors = pt_factors_of(rules, plan->agent_count);
    int columns = 0;
    for (int i = 0; i < factors.count; i++)
        columns += factors.list[i].size;
    return columns <= FEW_COLUMNS && rules->name_count <= FEW_NAMES;
}

pt_details *pt_details_create(const pt_rules *rules, const pt_tally_plan *plan)
{
    pt_details *details = calloc(1, sizeof *details);
    if (!details)
        return NULL;
    pt_error error = {0};
    pt_arena *arena = &details->arena;
    pt_factors factors = pt_factors_of(rules, plan->agent_count);
    details->block_games = (uint64_t)pt_max(plan->block_games, 1);
    pt_model_sums_start(&details->model, &factors, arena, &error);
    for (int i = 0; i < factors.count; i++) {
        const pt_factor *factor = &factors.list[i];
        if (factor->group != PT_BY_SEAT && rules->seats > 1)
            pt_matchup_sums_start(&details->matchups[factor->group], factor, arena, &error);
    }
    pt_card_sums_start(&details->cards, rules, arena, &error);
    pt_place_sums_start(&details->places, rules, arena, &error);
    pt_breakdown_sums_start(&details->breakdowns, rules, arena, &error);
    if (!pt_failed(&error))
        return details;
    pt_details_destroy(details);
    return NULL;
}

void pt_details_destroy(pt_details *details)
{
    if (details)
        pt_arena_free(&details->arena);
    free(details);
}

void pt_details_add(pt_details *details, const pt_result *result)
{
    uint64_t deal = (result->game - 1) / details->block_games + 1;
    pt_model_sums_add(&details->model, result, deal);
    for (int i = 0; i < PT_MAX_GROUPS; i++) {
        if (details->matchups[i].pairs)
            pt_matchup_sums_add(&details->matchups[i], result, details->model.factors.seats, deal);
    }
    pt_card_sums_add(&details->cards, result, deal);
    pt_place_sums_add(&details->places, result, deal);
    pt_breakdown_sums_add(&details->breakdowns, result, deal);
}

void pt_details_merge(pt_details *into, const pt_details *from)
{
    pt_model_sums_merge(&into->model, &from->model);
    for (int i = 0; i < PT_MAX_GROUPS; i++)
        pt_matchup_sums_merge(&into->matchups[i], &from->matchups[i]);
    pt_card_sums_merge(&into->cards, &from->cards);
    pt_place_sums_merge(&into->places, &from->places);
    pt_breakdown_sums_merge(&into->breakdowns, &from->breakdowns);
}

void pt_details_transfer(pt_details *details, pt_transfer *transfer)
{
    pt_model_sums_transfer(&details->model, transfer);
    for (int i = 0; i < PT_MAX_GROUPS; i++)
        pt_matchup_sums_transfer(&details->matchups[i], transfer);
    pt_card_sums_transfer(&details->cards, transfer);
    pt_place_sums_transfer(&details->places, transfer);
    pt_breakdown_sums_transfer(&details->breakdowns, transfer);
}
