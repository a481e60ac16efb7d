#include "analysis/totals.h"

#include "analysis/details/journal.h"

#include <limits.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static pt_tally *create(const pt_rules *rules, pt_tally_plan plan, bool in_blocks);

/* A part keeps a journal, for the whole to take in order. Where its own sums are small and no deal
 * spans games, it adds them itself, so that threads share that work too. */
static bool add_extras(pt_tally *tally, bool in_blocks)
{
    pt_tally_plan plan = tally->plan;
    if (plan.block_games > 1) {
        pt_tally_plan of_block = plan;
        of_block.block_games = 1;
        of_block.is_part = true;
        tally->block = create(tally->rules, of_block, true);
        if (!tally->block)
            return false;
    }
    if (!pt_details_needed(tally->rules, &plan))
        return true;
    tally->keeps_journal =
        plan.is_part && (in_blocks || !pt_details_are_small(tally->rules, &plan));
    tally->details = tally->keeps_journal ? NULL : pt_details_create(tally->rules, &plan);
    return tally->keeps_journal || tally->details;
}

static pt_tally *create(const pt_rules *rules, pt_tally_plan plan, bool in_blocks)
{
    int agent_count = plan.agent_count;
    int sizes[PT_MAX_GROUPS] = {[PT_BY_SEAT] = rules->seats, [PT_BY_AGENT] = agent_count};
    int cell_count = rules->seats + agent_count;
    for (int i = 0; i < rules->category_count; i++) {
        sizes[PT_BY_CATEGORY + i] = rules->categories[i].size;
        cell_count += rules->categories[i].size;
    }
    pt_tally *tally = calloc(1, sizeof *tally + (size_t)cell_count * sizeof(pt_cell));
    if (!tally)
        return NULL;
    tally->rules = rules;
    tally->cell_count = cell_count;
    tally->group_count = PT_BY_CATEGORY + rules->category_count;
    pt_cell *cells = tally->cells;
    for (int i = 0; i < tally->group_count; i++) {
        tally->groups[i] = (pt_group){.cells = cells, .size = sizes[i]};
        cells += sizes[i];
    }
    tally->plan = plan;
    if (add_extras(tally, in_blocks))
        return tally;
    pt_tally_destroy(tally);
    return NULL;
}

pt_tally *pt_tally_create_as(const pt_rules *rules, pt_tally_plan plan)
{
    return create(rules, plan, plan.block_games > 1);
}

pt_tally *pt_tally_create(const pt_rules *rules, int agent_count)
{
    return pt_tally_create_as(rules, (pt_tally_plan){.agent_count = agent_count});
}

void pt_tally_destroy(pt_tally *tally)
{
    if (!tally)
        return;
    pt_tally_destroy(tally->block);
    pt_details_destroy(tally->details);
    pt_text_free(&tally->journal);
    free(tally);
}

void pt_tally_clear(pt_tally *tally)
{
    if (tally->block)
        pt_tally_clear(tally->block);
    if (tally->details) {
        pt_details_destroy(tally->details);
        tally->details = pt_details_create(tally->rules, &tally->plan);
        tally->failed |= !tally->details;
    }
    pt_text_clear(&tally->journal);
    tally->pace = (pt_pace_sums){0};
    tally->totals = (pt_totals){0};
    tally->most_won = 0;
    tally->everyone = (pt_cell){0};
    pt_lengths_clear(&tally->lengths);
    memset(tally->cells, 0, (size_t)tally->cell_count * sizeof(pt_cell));
}

uint64_t pt_tally_games(const pt_tally *tally)
{
    return tally->totals.games;
}

size_t pt_tally_journal_size(const pt_tally *tally)
{
    return tally->journal.length;
}

bool pt_tally_failed(const pt_tally *tally)
{
    return tally->failed || tally->journal.failed;
}

static void merge_cell(pt_cell *into, const pt_cell *from)
{
    pt_sums_merge(&into->wins, &from->wins);
    into->at_stake += from->at_stake;
    into->due += from->due;
    into->luck += from->luck;
    for (int seat = 0; seat < PT_MAX_SEATS; seat++)
        into->by_seat[seat] += from->by_seat[seat];
    for (int fate = 0; fate < PT_FATES; fate++)
        pt_keep_first(&into->first_game[fate], from->first_game[fate]);
    pt_sums_merge(&into->points, &from->points);
    for (int i = 0; i < PT_MAX_COUNTS; i++)
        pt_sums_merge(&into->counts[i], &from->counts[i]);
}

static void merge_totals(pt_totals *into, const pt_totals *from)
{
    into->games += from->games;
    into->deals += from->deals;
    into->turns += from->turns;
    into->steps += from->steps;
    into->decisions += from->decisions;
    into->digest += from->digest;
    into->draws += from->draws;
    for (int end = 0; end < PT_END_COUNT; end++)
        pt_ending_merge(&into->ends[end], &from->ends[end]);
}

static void merge_details(pt_tally *into, const pt_tally *from)
{
    into->failed |= pt_tally_failed(from);
    if (into->failed)
        return;
    if (into->details && from->details)
        pt_details_merge(into->details, from->details);
    else if (into->details)
        pt_journal_play_back(&from->journal, into->rules->seats, into->details);
    else if (from->journal.length > 0)
        pt_text_add_bytes(&into->journal, from->journal.bytes, from->journal.length);
}

void pt_tally_merge(pt_tally *into, const pt_tally *from)
{
    merge_details(into, from);
    pt_pace_merge(&into->pace, &from->pace);
    merge_totals(&into->totals, &from->totals);
    into->most_won = pt_max(into->most_won, from->most_won);
    pt_lengths_merge(&into->lengths, &from->lengths);
    merge_cell(&into->everyone, &from->everyone);
    for (int i = 0; i < into->cell_count; i++)
        merge_cell(&into->cells[i], &from->cells[i]);
}

static void transfer_totals(pt_totals *totals, pt_transfer *transfer)
{
    pt_transfer_sums(transfer, totals, offsetof(pt_totals, ends));
    for (pt_ending *ending = totals->ends; ending < totals->ends + PT_END_COUNT; ending++) {
        pt_transfer_number(transfer, &ending->games);
        pt_transfer_number(transfer, &ending->first_game);
        pt_transfer_text(transfer, &ending->fault);
    }
}

void pt_tally_transfer(pt_tally *tally, pt_transfer *transfer)
{
    if (tally->details)
        pt_details_transfer(tally->details, transfer);
    if (tally->keeps_journal)
        pt_transfer_buffer(transfer, &tally->journal);
    pt_transfer_sums(transfer, &tally->pace, sizeof tally->pace);
    transfer_totals(&tally->totals, transfer);
    pt_transfer_int(transfer, &tally->most_won, 0, INT_MAX);
    pt_lengths_transfer(&tally->lengths, transfer);
    pt_transfer_sums(transfer, &tally->everyone, sizeof tally->everyone);
    pt_transfer_sums(transfer, tally->cells, (size_t)tally->cell_count * sizeof(pt_cell));
}
