#include "analysis/findings.h"

#include "analysis/figures.h"

#include <inttypes.h>
#include <math.h>

/* The chance that a fair game gets any finding at all. */
#define LEVEL 0.05

/* Gaps that differ by less than this differ only by rounding. */
#define SLACK 1e-12

/* All the tests of one summary. */
typedef struct {
    pt_summary *summary;
    pt_error *error;
    int test_count;
    double threshold; /* for p-values */
} inquiry;

static bool agents_keep_seats(const pt_summary *summary)
{
    return summary->tables[PT_BY_AGENT].tied_to_seats;
}

/* Where several things go with the seat, a gap is pinned on the likeliest cause alone: on the
 * agent before a dealt category, and on that before the seat. Agents are no part of balance. */
static bool is_judged(const pt_summary *summary, int index)
{
    const pt_table *table = &summary->tables[index];
    if (index != PT_BY_SEAT)
        return table->dealt && !(table->tied_to_seats && agents_keep_seats(summary));
    for (int i = PT_BY_CATEGORY; i < summary->table_count; i++) {
        if (summary->tables[i].dealt && summary->tables[i].tied_to_seats)
            return false;
    }
    return !agents_keep_seats(summary);
}

static bool is_tested(const pt_summary *summary, int index, int row)
{
    const pt_table *table = &summary->tables[index];
    if (!is_judged(summary, index) || table->rows[row].test.trials == 0)
        return false;
    /* Of two seats, one's gain is the other's loss: a single test, and a single finding. */
    if (index == PT_BY_SEAT && table->row_count == 2)
        return row == (table->rows[1].win_rate.value > table->rows[0].win_rate.value);
    return true;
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
        const pt_table *table = &summary->tables[index];
        for (int row = 0; row < table->row_count; row++) {
            if (is_tested(summary, index, row))
                p_values[tests->test_count++] = pt_share_p_value(&table->rows[row].test);
        }
    }
    tests->threshold = pt_holm_threshold(p_values, tests->test_count, LEVEL);
}

static double size_of(const pt_finding *finding)
{
    return fabs(finding->rate.value - finding->fair);
}

static void add_in_rank(pt_summary *summary, pt_finding finding)
{
    int place = summary->finding_count++;
    double size = size_of(&finding) - SLACK;
    for (; place > 0 && size_of(&summary->findings[place - 1]) < size; place--)
        summary->findings[place] = summary->findings[place - 1];
    summary->findings[place] = finding;
}

static void add_note(pt_summary *summary, const char *note)
{
    summary->notes[summary->note_count++] = note;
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
    const char *claim =
        pt_summary_printf(summary, tests->error, "%s of games do not finish, such as game %" PRIu64,
                          rate_text(tests, summary->unfinished_rate), ends[commonest].first_game);
    add_in_rank(summary, (pt_finding){.kind = "unfinished",
                                      .subject = pt_end_names[commonest],
                                      .claim = claim,
                                      .rate = summary->unfinished_rate});
}

static void judge_row(const inquiry *tests, const pt_table *table, pt_row *row)
{
    double gap = row->win_rate.value - row->fair;
    if (fabs(gap) < tests->summary->min_effect - SLACK ||
        pt_share_p_value(&row->test) > tests->threshold)
        return;
    row->verdict = gap > 0 ? PT_ABOVE_FAIR : PT_BELOW_FAIR;
    const char *claim =
        pt_summary_printf(tests->summary, tests->error, "%s wins %s where %.1f%% is fair%s",
                          row->title, rate_text(tests, row->win_rate), 100 * row->fair,
                          table->tied_to_seats ? ", perhaps due to its seat" : "");
    add_in_rank(tests->summary, (pt_finding){.kind = table->name,
                                             .subject = row->name,
                                             .claim = claim,
                                             .rate = row->win_rate,
                                             .fair = row->fair});
}

static double detectable_gap(const inquiry *tests, const pt_row *row)
{
    double level = LEVEL / tests->test_count;
    double least_gap = tests->summary->min_effect / row->test_scale;
    return pt_share_detectable_gap(&row->test, level, least_gap) * row->test_scale;
}

static const char *nothing_found_note(const inquiry *tests, const pt_table *table)
{
    if (isnan(table->could_miss))
        return pt_summary_printf(tests->summary, tests->error,
                                 "Not judged by %s: no game put one ahead of another.",
                                 table->title);
    return pt_summary_printf(
        tests->summary, tests->error,
        "No difference found by %s; a gap of up to %.1f points could be missed.", table->title,
        ceil(1000 * table->could_miss) / 10);
}

static void judge_table(const inquiry *tests, int index)
{
    pt_summary *summary = tests->summary;
    pt_table *table = &summary->tables[index];
    int found_before = summary->finding_count;
    for (int i = 0; i < table->row_count; i++) {
        if (!is_tested(summary, index, i))
            continue;
        judge_row(tests, table, &table->rows[i]);
        table->could_miss = fmax(table->could_miss, detectable_gap(tests, &table->rows[i]));
    }
    if (summary->finding_count == found_before && table->row_count > 1)
        add_note(summary, nothing_found_note(tests, table));
}

static void note_ties(const inquiry *tests)
{
    pt_summary *summary = tests->summary;
    if (agents_keep_seats(summary))
        add_note(summary, "Not judged by seat: unlike agents kept their seats, so a gap between "
                          "seats may be one between agents.");
    for (int index = PT_BY_CATEGORY; index < summary->table_count; index++) {
        const pt_table *table = &summary->tables[index];
        if (!table->dealt || !table->tied_to_seats)
            continue;
        bool judged = is_judged(summary, index);
        add_note(summary, pt_summary_printf(summary, tests->error,
                                            "Not judged by %s: %s and %s went together, so their "
                                            "effects cannot be told apart.",
                                            judged ? "seat" : table->title,
                                            judged ? "seat" : "agent", table->title));
    }
}

static void note_fault(const inquiry *tests)
{
    const pt_ending *errors = &tests->summary->totals.ends[PT_END_RULES_ERROR];
    if (errors->fault)
        add_note(tests->summary, pt_summary_printf(tests->summary, tests->error,
                                                   "The rules failed in game %" PRIu64 ": %s.",
                                                   errors->first_game, errors->fault));
}

static const char *agents_phrase(pt_summary *summary, pt_error *error)
{
    const pt_table *agents = &summary->tables[PT_BY_AGENT];
    const char *list = agents->rows[0].name;
    for (int i = 1; i < agents->row_count; i++)
        list = pt_summary_printf(summary, error, "%s%s%s", list,
                                 i + 1 < agents->row_count ? ", " : " and ", agents->rows[i].name);
    return pt_summary_printf(summary, error, "with %s agents", list);
}

bool pt_findings_fill(pt_summary *summary, pt_error *error)
{
    size_t most = 1;
    for (int index = 0; index < summary->table_count; index++)
        most += (size_t)summary->tables[index].row_count;
    summary->findings = pt_arena_take(&summary->arena, most, sizeof(pt_finding), error);
    double *p_values = pt_arena_take(&summary->arena, most, sizeof(double), error);
    if (!summary->findings || !p_values)
        return false;

    inquiry tests = {.summary = summary, .error = error};
    summary->agents = agents_phrase(summary, error);
    set_threshold(&tests, p_values);
    note_fault(&tests);
    judge_unfinished(&tests);
    for (int index = PT_BY_CATEGORY; index < summary->table_count; index++) {
        if (is_judged(summary, index))
            judge_table(&tests, index);
    }
    if (is_judged(summary, PT_BY_SEAT))
        judge_table(&tests, PT_BY_SEAT);
    note_ties(&tests);
    return !pt_failed(error);
}
