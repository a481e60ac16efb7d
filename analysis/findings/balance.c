/* Findings on balance: games that do not finish, and unfair seats and dealt categories. */
#include "analysis/findings/kinds.h"

#include <math.h>

/* All the tests on balance. */
typedef struct {
    pt_summary *summary;
    pt_error *error;
    double level;
    int test_count;
    double threshold; /* for p-values */
} inquiry;

static bool agents_keep_seats(const pt_summary *summary)
{
    return summary->tables[PT_BY_AGENT].tied_to_seats;
}

static bool goes_with_agents(const pt_summary *summary, const pt_rate_table *table)
{
    return (table->tied_to_seats && agents_keep_seats(summary)) ||
           (table->confounded && summary->tables[PT_BY_AGENT].confounded);
}

/* Where several things go with the seat, a gap is pinned on the likeliest cause alone: on the
 * agent before a dealt category, and on that before the seat. Agents are no part of balance. */
static bool is_judged(const pt_summary *summary, int index)
{
    const pt_rate_table *table = &summary->tables[index];
    if (summary->position)
        return false;
    if (index != PT_BY_SEAT)
        return table->dealt && !goes_with_agents(summary, table);
    for (int i = PT_BY_CATEGORY; i < summary->table_count; i++) {
        if (summary->tables[i].dealt && summary->tables[i].tied_to_seats)
            return false;
    }
    return !agents_keep_seats(summary);
}

static bool is_tested(const pt_summary *summary, int index, int row)
{
    const pt_rate_table *table = &summary->tables[index];
    if (!is_judged(summary, index) || table->rows[row].test.trials == 0)
        return false;
    /* Of two seats, one's gain is the other's loss: a single test, and a single finding. */
    if (index == PT_BY_SEAT && table->row_count == 2)
        return row == (table->rows[1].win_rate.value > table->rows[0].win_rate.value);
    return true;
}

/* A fair deal spreads a category evenly over like agents and seats. Otherwise its raw rates may owe
 * something to who played it, or where. */
static bool needs_adjusting(const pt_summary *summary, const pt_rate_table *table,
                            const pt_row *row)
{
    bool agents_differ = summary->tables[PT_BY_AGENT].row_count > 1;
    return table->dealt && (agents_differ || table->tied_to_seats) && !isnan(row->adjusted.p_value);
}

static double row_p_value(const pt_summary *summary, const pt_rate_table *table, const pt_row *row)
{
    if (!needs_adjusting(summary, table, row))
        return pt_share_p_value(&row->test);
    /* The model's own test is too eager in few games, so the plain one must agree on its gap. */
    pt_share_test plain = row->test;
    double gap = row->adjusted.rate.value - summary->fair;
    plain.seen = pt_within_unit(plain.expected + gap / row->test_scale);
    return fmax(row->adjusted.p_value, pt_share_p_value(&plain));
}

/* Any unfinished game disproves a rate of 0, so the test is whether the rate matters. */
static double unfinished_p_value(const pt_summary *summary)
{
    pt_share_test test = {.seen = summary->unfinished_rate.value,
                          .expected = summary->min_effect,
                          .trials = (double)summary->totals.deals};
    return test.seen > test.expected ? pt_share_p_value(&test) : 1;
}

static void set_threshold(inquiry *tests, double *p_values)
{
    const pt_summary *summary = tests->summary;
    p_values[tests->test_count++] = unfinished_p_value(summary);
    for (int index = 0; index < summary->table_count; index++) {
        const pt_rate_table *table = &summary->tables[index];
        for (int row = 0; row < table->row_count; row++) {
            if (is_tested(summary, index, row))
                p_values[tests->test_count++] = row_p_value(summary, table, &table->rows[row]);
        }
    }
    tests->threshold = pt_holm_threshold(p_values, tests->test_count, tests->level);
}

static double size_of(const pt_finding *finding)
{
    return fabs(finding->rate.value - finding->fair);
}

static void add_in_rank(pt_summary *summary, pt_finding finding)
{
    int place = summary->finding_count++;
    double size = size_of(&finding) - PT_SLACK;
    for (; place > 0 && size_of(&summary->findings[place - 1]) < size; place--)
        summary->findings[place] = summary->findings[place - 1];
    summary->findings[place] = finding;
}

static const char *rate_text(const inquiry *tests, pt_estimate rate)
{
    return pt_summary_printf(tests->summary, tests->error, "%.1f%% (%.1f to %.1f)",
                             100 * rate.value, 100 * rate.low, 100 * rate.high);
}

static void judge_unfinished(const inquiry *tests)
{
    pt_summary *summary = tests->summary;
    if (unfinished_p_value(summary) > tests->threshold)
        return;
    const pt_ending *ends = summary->totals.ends;
    int commonest = PT_END_FINISHED + 1;
    for (int end = commonest; end < PT_END_COUNT; end++) {
        if (ends[end].games > ends[commonest].games)
            commonest = end;
    }
    const char *claim = pt_summary_printf(summary, tests->error, "%s of games do not finish",
                                          rate_text(tests, summary->unfinished_rate));
    add_in_rank(summary, (pt_finding){.kind = "unfinished",
                                      .subject = pt_end_names[commonest],
                                      .title = "Unfinished games",
                                      .claim = claim,
                                      .rate = summary->unfinished_rate,
                                      .game = ends[commonest].first_game});
}

/* The first game that went as the gap says, or else the nearest thing to one. */
static uint64_t game_that_shows(const pt_row *row, double gap)
{
    int fate = gap > 0 ? PT_FAIR_SHARE_OR_MORE : PT_LESS_THAN_RIVALS;
    while (row->first_game[fate] == 0)
        fate = (fate + 1) % PT_FATES;
    return row->first_game[fate];
}

static void judge_row(const inquiry *tests, const pt_rate_table *table, pt_row *row)
{
    pt_summary *summary = tests->summary;
    pt_finding finding = {.kind = table->name,
                          .subject = row->name,
                          .title = row->title,
                          .rate = row->win_rate,
                          .fair = row->fair};
    const char *caveat = table->tied_to_seats ? ", perhaps due to its seat" : "";
    if (needs_adjusting(summary, table, row)) {
        finding.rate = row->adjusted.rate;
        finding.fair = summary->fair;
        caveat = ", allowing for who played it and where";
    }
    double gap = finding.rate.value - finding.fair;
    if (!pt_gap_matters(summary, gap) || row_p_value(summary, table, row) > tests->threshold)
        return;
    row->verdict = gap > 0 ? PT_ABOVE_FAIR : PT_BELOW_FAIR;
    finding.game = game_that_shows(row, gap);
    finding.claim =
        pt_summary_printf(summary, tests->error, "%s wins %s where %.1f%% is fair%s", row->title,
                          rate_text(tests, finding.rate), 100 * finding.fair, caveat);
    add_in_rank(summary, finding);
}

static double detectable_gap(const inquiry *tests, const pt_row *row)
{
    double level = tests->level / tests->test_count;
    double least_gap = tests->summary->min_effect / row->test_scale;
    return pt_share_detectable_gap(&row->test, level, least_gap) * row->test_scale;
}

static void note_nothing_found(const inquiry *tests, const pt_rate_table *table)
{
    if (isnan(table->could_miss))
        pt_summary_note(tests->summary, tests->error,
                        "Not judged by %s: no game put one ahead of another.", table->title);
    else
        pt_summary_note(tests->summary, tests->error,
                        "No difference found by %s; a gap of up to %.1f points could be missed.",
                        table->title, ceil(1000 * table->could_miss) / 10);
}

static void judge_table(const inquiry *tests, int index)
{
    pt_summary *summary = tests->summary;
    pt_rate_table *table = &summary->tables[index];
    int found_before = summary->finding_count;
    for (int i = 0; i < table->row_count; i++) {
        if (!is_tested(summary, index, i))
            continue;
        judge_row(tests, table, &table->rows[i]);
        table->could_miss = fmax(table->could_miss, detectable_gap(tests, &table->rows[i]));
    }
    if (summary->finding_count == found_before && table->row_count > 1)
        note_nothing_found(tests, table);
}

static void note_ties(const inquiry *tests)
{
    pt_summary *summary = tests->summary;
    if (agents_keep_seats(summary))
        pt_summary_note(summary, tests->error,
                        "Not judged by seat: unlike agents kept their seats, so a gap between "
                        "seats may be one between agents.");
    for (int index = PT_BY_CATEGORY; index < summary->table_count; index++) {
        const pt_rate_table *table = &summary->tables[index];
        if (!table->dealt || !(table->tied_to_seats || goes_with_agents(summary, table)))
            continue;
        bool judged = is_judged(summary, index);
        pt_summary_note(summary, tests->error,
                        "Not judged by %s: %s and %s went together, so their "
                        "effects cannot be told apart.",
                        judged ? "seat" : table->title, judged ? "seat" : "agent", table->title);
    }
}

void pt_find_imbalance(pt_summary *summary, double level, double *p_values, pt_error *error)
{
    inquiry tests = {.summary = summary, .error = error, .level = level};
    set_threshold(&tests, p_values);
    judge_unfinished(&tests);
    for (int index = PT_BY_CATEGORY; index < summary->table_count; index++) {
        if (is_judged(summary, index))
            judge_table(&tests, index);
    }
    if (is_judged(summary, PT_BY_SEAT))
        judge_table(&tests, PT_BY_SEAT);
    if (!summary->position)
        note_ties(&tests);
}
