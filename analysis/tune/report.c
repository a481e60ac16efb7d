#include "analysis/experiments/change_text.h"
#include "analysis/experiments/strip.h"
#include "analysis/terminal.h"
#include "analysis/tune/outcome.h"

#include <math.h>

enum { NAME_WIDTH = 20, BEFORE_WIDTH = 7, AFTER_WIDTH = 23, STRIP_WIDTH = 21, MOST_ASIDES = 4 };

static void add_heading(pt_page *page, const char *heading)
{
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "%s", heading);
    pt_page_end_prose(page, 0, PT_INK_BOLD);
}

static void add_item(pt_page *page, const char *text)
{
    pt_text_add(page->out, "  ");
    pt_page_prose(page, "%s", text);
    pt_page_end_prose(page, 2, PT_INK_PLAIN);
}

/* Each item is a sentence, or has one as its "text". */
static void add_list(pt_page *page, const char *heading, const json_t *items)
{
    if (json_array_size(items) > 0)
        add_heading(page, heading);
    for (size_t i = 0; i < json_array_size(items); i++) {
        const json_t *item = json_array_get(items, i);
        add_item(page,
                 json_string_value(json_is_string(item) ? item : json_object_get(item, "text")));
    }
}

static void add_row(const pt_tune_outcome *outcome, pt_page *page, const pt_change *change,
                    pt_strip_scale scale)
{
    const pt_measure *measure = change->measure;
    pt_level after = change->after;
    after.fair = pt_goal_aim(outcome->goal, after.fair);
    bool may_be_fair = after.estimate.low <= after.fair && after.fair <= after.estimate.high;
    bool is_out = !may_be_fair && pt_goal_judge_change(outcome->goal, outcome->changes, change) >=
                                      PT_GOAL_JUST_MISSED;
    bool is_high = after.estimate.value > after.fair;
    const char *arrow = is_high ? "▲" : "▼";
    pt_text_add(page->out, "  ");
    pt_terminal_add_cell(page->out, measure->title, NAME_WIDTH);
    pt_text_printf(page->out, " %*s %*s ", BEFORE_WIDTH,
                   pt_measure_figure(measure, change->before.estimate.value).text, AFTER_WIDTH,
                   pt_measure_estimate_figure(measure, after.estimate).text);
    if (is_out)
        pt_page_ink(page, is_high ? PT_INK_STRONG : PT_INK_WEAK);
    pt_text_printf(page->out, "%s ", is_out ? arrow : " ");
    pt_strip_add(page->out, scale, after.estimate, after.fair);
    if (is_out)
        pt_page_ink(page, PT_INK_PLAIN);
    pt_text_add_char(page->out, '\n');
}

static void add_table(const pt_tune_outcome *outcome, pt_page *page)
{
    const pt_changes *changes = outcome->changes;
    const pt_goal *goal = outcome->goal;
    const pt_change *end = changes->items + changes->count;
    pt_strip_scale scale = {NAN, NAN, STRIP_WIDTH};
    for (const pt_change *change = changes->items; change < end; change++) {
        if (pt_goal_balance_of(goal, change->measure) < 0)
            continue;
        double aim = pt_goal_aim(goal, change->after.fair);
        pt_strip_fit(&scale, change->after.estimate, aim - goal->tolerance);
        pt_strip_fit(&scale, change->after.estimate, aim + goal->tolerance);
    }
    pt_text_add_char(page->out, '\n');
    pt_page_ink(page, PT_INK_BOLD);
    pt_terminal_add_cell(page->out, "Wins on fresh seeds", NAME_WIDTH + 2);
    pt_page_ink(page, PT_INK_PLAIN);
    pt_text_printf(page->out, " %*s %*s\n", BEFORE_WIDTH, "Before", AFTER_WIDTH,
                   "After (95% interval)");
    for (const pt_change *change = changes->items; change < end; change++) {
        if (pt_goal_balance_of(goal, change->measure) >= 0)
            add_row(outcome, page, change, scale);
    }
}

static bool is_aside(const pt_goal *goal, const pt_measure *measure)
{
    if (measure->type == PT_OF_LENGTH)
        return goal->longest == 0;
    return pt_goal_balance_of(goal, measure) < 0 && measure->type != PT_OF_GAINED;
}

/* What the edit did that nobody asked for. */
static void add_asides(const pt_tune_outcome *outcome, pt_page *page)
{
    const pt_change **ranked =
        (const pt_change **)calloc((size_t)outcome->changes->count, sizeof(pt_change *));
    page->out->failed |= !ranked;
    int count = ranked ? pt_changes_rank(outcome->changes, ranked) : 0;
    int shown = 0;
    for (int i = 0; i < count && shown < MOST_ASIDES; i++) {
        if (!is_aside(outcome->goal, ranked[i]->measure))
            continue;
        if (shown++ == 0)
            add_heading(page, "Side effects");
        pt_text claim = {0};
        pt_change_add_claim(&claim, ranked[i]);
        pt_text_add_char(&claim, '.');
        add_item(page, pt_text_string(&claim));
        pt_text_free(&claim);
    }
    free((void *)ranked);
}

void pt_tune_add_report(const pt_tune_outcome *outcome, pt_page *page)
{
    json_t *findings = pt_tune_findings(outcome);
    page->out->failed |= !findings;
    add_list(page, "Findings", findings);
    json_decref(findings);
    add_list(page, "Edits", outcome->edits);
    if (outcome->changes->count > 0) {
        if (outcome->goal->balance_count > 0)
            add_table(outcome, page);
        add_asides(outcome, page);
    }
    add_list(page, "Notes", outcome->notes);
}
