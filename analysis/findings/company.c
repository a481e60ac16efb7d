/* Findings on breakdowns of wins: what games are won more or less often with than without. */
#include "analysis/findings/kinds.h"

#include "analysis/page.h"

static pt_estimate rate_of(const pt_summary *summary, const pt_hits *hits)
{
    return pt_hit_rate(hits->hits, hits->games, summary->totals.games / summary->totals.deals);
}

static double gap_of(const pt_summary *summary, const pt_breakdown_row *row)
{
    return rate_of(summary, &row->with).value - rate_of(summary, &row->without).value;
}

/* The smaller side's rate is tested against that of both, which it is itself a part of. */
static double p_value_of(const pt_summary *summary, const pt_breakdown_row *row)
{
    const pt_hits *fewer = row->with.games < row->without.games ? &row->with : &row->without;
    double games = (double)(row->with.games + row->without.games);
    double pooled = (double)(row->with.hits + row->without.hits) / games;
    if (fewer->games == 0 || pooled <= 0 || pooled >= 1)
        return 1;
    double deals =
        (double)fewer->games * (double)summary->totals.deals / (double)summary->totals.games;
    pt_share_test test = {.seen = (double)fewer->hits / (double)fewer->games,
                          .expected = pooled,
                          .trials = deals * games / (games - (double)fewer->games)};
    return pt_share_p_value(&test);
}

/* What play decides may follow from winning as much as lead to it, so it is never tested. */
static bool is_tested(const pt_breakdown_table *table)
{
    return table->plan->kind == PT_BREAKDOWN_WINS && table->plan->dealt;
}

int pt_company_rows(const pt_summary *summary)
{
    int count = 0;
    for (int i = 0; i < summary->breakdown_count; i++) {
        if (is_tested(&summary->breakdowns[i]))
            count += summary->breakdowns[i].row_count;
    }
    return count;
}

static bool is_named(const pt_summary *summary, int first_finding, const pt_breakdown_row *row)
{
    for (int i = first_finding; i < summary->finding_count; i++) {
        if (summary->findings[i].subject == row->name->id)
            return true;
    }
    return false;
}

static void add_finding(pt_summary *summary, const pt_breakdown *plan, const pt_breakdown_row *row,
                        pt_error *error)
{
    pt_estimate with = rate_of(summary, &row->with);
    pt_estimate without = rate_of(summary, &row->without);
    const char *claim = pt_summary_printf(summary, error,
                                          "With any %s among the %s, %.1f%% (%.1f to %.1f) of "
                                          "games are won; with none, %.1f%% (%.1f to %.1f)",
                                          row->name->title, plan->name, 100 * with.value,
                                          100 * with.low, 100 * with.high, 100 * without.value,
                                          100 * without.low, 100 * without.high);
    summary->findings[summary->finding_count++] = (pt_finding){
        .kind = "breakdown",
        .subject = row->name->id,
        .title = row->name->title,
        .breakdown = plan->name,
        .claim = claim,
        .rate = with,
        .fair = without.value,
        .game = with.value > without.value ? row->with.first_hit : row->with.first_miss};
}

/* The table's widest significant gap whose subject has no finding yet, or NULL. */
static const pt_breakdown_row *next_to_name(const pt_summary *summary,
                                            const pt_breakdown_table *table, double threshold,
                                            int first_finding)
{
    const pt_breakdown_row *best = NULL;
    for (const pt_breakdown_row *row = table->rows; row < table->rows + table->row_count; row++) {
        double gap = gap_of(summary, row);
        if (p_value_of(summary, row) <= threshold && pt_gap_matters(summary, gap) &&
            !is_named(summary, first_finding, row) &&
            (!best || fabs(gap) > fabs(gap_of(summary, best))))
            best = row;
    }
    return best;
}

void pt_find_company(pt_summary *summary, double level, double *p_values, pt_error *error)
{
    int count = 0;
    for (int i = 0; i < summary->breakdown_count; i++) {
        const pt_breakdown_table *table = &summary->breakdowns[i];
        for (int row = 0; is_tested(table) && row < table->row_count; row++)
            p_values[count++] = p_value_of(summary, &table->rows[row]);
    }
    double threshold = pt_holm_threshold(p_values, count, level);
    int first = summary->finding_count;
    for (int i = 0; i < summary->breakdown_count; i++) {
        const pt_breakdown_table *table = &summary->breakdowns[i];
        if (!is_tested(table))
            continue;
        for (const pt_breakdown_row *row; (row = next_to_name(summary, table, threshold, first));)
            add_finding(summary, table->plan, row, error);
    }
}
