#include "analysis/breakdowns/tables.h"

#include "analysis/json_build.h"

#include <stdlib.h>

static const struct {
    const char *name;
    const char *const *rates;
    const char *guide;
} kinds[] = {
    [PT_BREAKDOWN_STAGES] =
        {"stages", PT_WORDS("reached", "survived"),
         "Reached is of all games. The rest are of the games that got there: how "
         "many were not lost there, and what each counted there on average."},
    [PT_BREAKDOWN_CAUSES] = {"causes", PT_WORDS("of_all_games", "of_these_games"),
                             "These games are those with any of the causes."},
    [PT_BREAKDOWN_WINS] = {"wins", PT_WORDS("with_none", "with_any", "with_several"),
                           "A gap is an effect only so far as these were picked at random."},
};

static const char *guide_to(const pt_breakdown *plan)
{
    if (plan->kind == PT_BREAKDOWN_WINS && !plan->dealt)
        return "These arise in play, so a gap may follow from doing well, and is no finding.";
    return kinds[plan->kind].guide;
}

pt_estimate pt_hit_rate(uint64_t hits, uint64_t games, uint64_t games_a_deal)
{
    return pt_estimate_share(hits, games, (games + games_a_deal - 1) / games_a_deal);
}

static void name_columns(pt_breakdown_table *table, const pt_rules *rules)
{
    for (const char *const *rate = kinds[table->plan->kind].rates; *rate; rate++)
        table->columns[table->column_count++] = (pt_breakdown_column){*rate, true};
    uint32_t counts = table->plan->kind == PT_BREAKDOWN_STAGES ? table->plan->means : 0;
    for (; counts; counts &= counts - 1)
        table->columns[table->column_count++] =
            (pt_breakdown_column){rules->count_names[pt_lowest_bit(counts)], false};
}

static void fill_stage(pt_breakdown_row *row, const pt_breakdown *plan,
                       const pt_breakdown_row_sums *sums, uint64_t games_a_deal)
{
    pt_estimate *cell = &row->cells[1];
    *cell++ = pt_hit_rate(sums->rates[0].hits, row->games, games_a_deal);
    for (uint32_t counts = plan->means; counts; counts &= counts - 1) {
        *cell = pt_estimate_mean(&sums->means[pt_lowest_bit(counts)].sums);
        if (cell->low < 0)
            cell->low = 0;
        cell++;
    }
}

static void fill_wins(pt_breakdown_row *row, const pt_breakdown_row_sums *sums,
                      uint64_t games_a_deal)
{
    for (int i = 0; i < PT_COUNT(sums->rates); i++)
        row->cells[i] = pt_hit_rate(sums->rates[i].hits, sums->rates[i].games, games_a_deal);
    row->without = sums->rates[0];
    row->with = sums->rates[1];
    row->games = row->with.games;
}

static pt_breakdown_row row_of(const pt_breakdown *plan, const pt_breakdown_table_sums *sums,
                               int index, uint64_t games_a_deal)
{
    pt_breakdown_row row = {.games = sums->rows[index].rates[0].games};
    row.cells[0] = pt_hit_rate(row.games, sums->games.games, games_a_deal);
    if (plan->kind == PT_BREAKDOWN_STAGES)
        fill_stage(&row, plan, &sums->rows[index], games_a_deal);
    else if (plan->kind == PT_BREAKDOWN_CAUSES)
        row.cells[1] = pt_hit_rate(row.games, sums->games.hits, games_a_deal);
    else
        fill_wins(&row, &sums->rows[index], games_a_deal);
    return row;
}

/* Ties keep the rules' order, so that every qsort gives the same list. */
static int most_games_first(const void *first, const void *second)
{
    const pt_breakdown_row *a = first;
    const pt_breakdown_row *b = second;
    if (a->games != b->games)
        return a->games > b->games ? -1 : 1;
    return (a->name > b->name) - (a->name < b->name);
}

pt_breakdown_table *pt_breakdown_tables(const pt_breakdown_sums *sums, uint64_t games_a_deal,
                                        pt_arena *arena, pt_error *error)
{
    const pt_rules *rules = sums->rules;
    pt_breakdown_table *tables =
        pt_arena_take(arena, (size_t)rules->breakdown_count, sizeof *tables, error);
    for (int i = 0; tables && i < rules->breakdown_count; i++) {
        pt_breakdown_table *table = &tables[i];
        const pt_breakdown *plan = &rules->breakdowns[i];
        table->plan = plan;
        table->guide = guide_to(plan);
        name_columns(table, rules);
        table->rows = pt_arena_take(arena, (size_t)plan->size, sizeof *table->rows, error);
        if (!table->rows)
            return NULL;
        for (int index = 0; index < plan->size; index++) {
            pt_breakdown_row row = row_of(plan, &sums->tables[i], index, games_a_deal);
            row.name = &rules->names[plan->first_name + index];
            if (row.games > 0)
                table->rows[table->row_count++] = row;
        }
        if (plan->kind == PT_BREAKDOWN_CAUSES)
            qsort(table->rows, (size_t)table->row_count, sizeof *table->rows, most_games_first);
    }
    return tables;
}

static json_t *row_json(const pt_breakdown_table *table, const pt_breakdown_row *row)
{
    json_t *cells = json_object();
    for (int i = 0; i < table->column_count; i++) {
        json_t *cell = json_object();
        pt_json_put_estimate(&cell, table->columns[i].is_rate ? "rate" : "mean", "ci95",
                             row->cells[i]);
        pt_json_put(&cells, table->columns[i].name, cell);
    }
    return json_pack("{ss ss so so}", "name", row->name->id, "title", row->name->title, "games",
                     pt_json_whole(row->games), "figures", cells);
}

json_t *pt_breakdowns_json(const pt_breakdown_table *tables, int count)
{
    json_t *object = json_object();
    for (const pt_breakdown_table *table = tables; table < tables + count; table++) {
        json_t *rows = json_array();
        for (int i = 0; i < table->row_count; i++)
            pt_json_append(&rows, row_json(table, &table->rows[i]));
        pt_json_put(&object, table->plan->name,
                    json_pack("{ss ss ss so}", "kind", kinds[table->plan->kind].name, "title",
                              table->plan->title, "guide", table->guide, "rows", rows));
    }
    return object;
}

bool pt_count_only_feeds_a_breakdown(const pt_rules *rules, int count)
{
    for (int i = 0; i < rules->breakdown_count; i++) {
        const pt_breakdown *plan = &rules->breakdowns[i];
        if (count == (plan->kind == PT_BREAKDOWN_STAGES ? plan->lost : plan->count))
            return true;
    }
    return false;
}
