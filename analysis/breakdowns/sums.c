#include "analysis/breakdowns/sums.h"

void pt_breakdown_sums_start(pt_breakdown_sums *sums, const pt_rules *rules, pt_arena *arena,
                             pt_error *error)
{
    sums->rules = rules;
    if (rules->breakdown_count == 0)
        return;
    size_t counts = (size_t)rules->count_count;
    sums->times = pt_arena_take(arena, counts * (size_t)rules->name_count, sizeof(int), error);
    sums->tables =
        pt_arena_take(arena, (size_t)rules->breakdown_count, sizeof *sums->tables, error);
    for (int i = 0; sums->tables && i < rules->breakdown_count; i++) {
        const pt_breakdown *plan = &rules->breakdowns[i];
        pt_breakdown_row_sums *rows = pt_arena_take(arena, (size_t)plan->size, sizeof *rows, error);
        sums->tables[i].rows = rows;
        for (int row = 0; rows && plan->kind == PT_BREAKDOWN_STAGES && row < plan->size; row++)
            rows[row].means = pt_arena_take(arena, counts, sizeof(pt_deal_sums), error);
    }
}

static int *times_of(const pt_breakdown_sums *sums, int count)
{
    return &sums->times[(size_t)count * (size_t)sums->rules->name_count];
}

static void note(pt_hits *hits, bool hit, uint64_t game)
{
    hits->games++;
    hits->hits += hit;
    pt_keep_first(hit ? &hits->first_hit : &hits->first_miss, game);
}

static void add_stage(const pt_breakdown_sums *sums, const pt_breakdown *plan, int name,
                      uint64_t deal, pt_breakdown_row_sums *row)
{
    for (uint32_t counts = plan->means; counts; counts &= counts - 1) {
        int count = pt_lowest_bit(counts);
        pt_deal_sums_add(&row->means[count], deal, 1, times_of(sums, count)[name]);
    }
}

static void add_to_table(pt_breakdown_sums *sums, int index, const pt_result *result, uint64_t deal)
{
    const pt_breakdown *plan = &sums->rules->breakdowns[index];
    pt_breakdown_table_sums *table = &sums->tables[index];
    const int *times = times_of(sums, plan->count) + plan->first_name;
    bool rose = false;
    for (int row = 0; row < plan->size; row++) {
        if (times[row] == 0)
            continue;
        rose = true;
        int name = plan->first_name + row;
        if (plan->kind == PT_BREAKDOWN_CAUSES)
            note(&table->rows[row].rates[0], true, result->game);
        if (plan->kind != PT_BREAKDOWN_STAGES)
            continue;
        note(&table->rows[row].rates[0], times_of(sums, plan->lost)[name] == 0, result->game);
        add_stage(sums, plan, name, deal, &table->rows[row]);
    }
    note(&table->games, rose, result->game);
    for (int row = 0; rose && plan->kind == PT_BREAKDOWN_WINS && row < plan->size; row++) {
        bool won = result->outcome.wins[0] > 0;
        note(&table->rows[row].rates[times[row] > 0], won, result->game);
        if (times[row] > 1)
            note(&table->rows[row].rates[2], won, result->game);
    }
}

void pt_breakdown_sums_add(pt_breakdown_sums *sums, const pt_result *result, uint64_t deal)
{
    if (!sums->tables)
        return;
    const pt_occurrence *end = result->occurrences + result->occurrence_count;
    for (const pt_occurrence *seen = result->occurrences; seen < end; seen++)
        times_of(sums, seen->count)[seen->where] = seen->times;
    for (int i = 0; i < sums->rules->breakdown_count; i++)
        add_to_table(sums, i, result, deal);
    for (const pt_occurrence *seen = result->occurrences; seen < end; seen++)
        times_of(sums, seen->count)[seen->where] = 0;
}

static void merge_hits(pt_hits *into, const pt_hits *from)
{
    into->games += from->games;
    into->hits += from->hits;
    pt_keep_first(&into->first_miss, from->first_miss);
    pt_keep_first(&into->first_hit, from->first_hit);
}

void pt_breakdown_sums_merge(pt_breakdown_sums *into, const pt_breakdown_sums *from)
{
    const pt_rules *rules = into->rules;
    for (int i = 0; i < rules->breakdown_count; i++) {
        merge_hits(&into->tables[i].games, &from->tables[i].games);
        for (int row = 0; row < rules->breakdowns[i].size; row++) {
            pt_breakdown_row_sums *to = &into->tables[i].rows[row];
            const pt_breakdown_row_sums *added = &from->tables[i].rows[row];
            for (int rate = 0; rate < PT_COUNT(to->rates); rate++)
                merge_hits(&to->rates[rate], &added->rates[rate]);
            for (int count = 0; to->means && count < rules->count_count; count++)
                pt_sums_merge(&to->means[count].sums, &added->means[count].sums);
        }
    }
}

void pt_breakdown_sums_transfer(pt_breakdown_sums *sums, pt_transfer *transfer)
{
    const pt_rules *rules = sums->rules;
    for (int i = 0; i < rules->breakdown_count; i++) {
        pt_breakdown_table_sums *table = &sums->tables[i];
        pt_transfer_sums(transfer, &table->games, sizeof table->games);
        for (int index = 0; index < rules->breakdowns[i].size; index++) {
            pt_breakdown_row_sums *row = &table->rows[index];
            pt_transfer_sums(transfer, row->rates, sizeof row->rates);
            if (row->means)
                pt_transfer_sums(transfer, row->means,
                                 (size_t)rules->count_count * sizeof *row->means);
        }
    }
}
