#include "analysis/experiments/change_text.h"
#include "analysis/experiments/strip.h"
#include "analysis/terminal.h"

#include <math.h>

enum { NAME_WIDTH = 20, VALUE_WIDTH = 7, CHANGE_WIDTH = 25, STRIP_WIDTH = 13 };

/* Length and ends share a table, as do all the rows of one kind. */
static const char *heading_of(const pt_measure *measure)
{
    switch (measure->type) {
    case PT_OF_LENGTH:
    case PT_OF_END:
        return "Games";
    case PT_OF_POINTS:
        return "Points";
    case PT_OF_COUNT:
        return "Per player";
    default:
        return measure->kind;
    }
}

static bool is_shown(const pt_change *change)
{
    const pt_measure *measure = change->measure;
    return measure->type != PT_OF_GAINED && (change->tested || measure->seats != PT_AGENT_SEATS);
}

static void add_heading(pt_page *page, const pt_measure *measure)
{
    pt_text heading = {0};
    if (pt_is_win_rate(measure))
        pt_text_add(&heading, "Wins by ");
    pt_measure_add_words(&heading, heading_of(measure));
    pt_text_add_char(page->out, '\n');
    pt_page_ink(page, PT_INK_BOLD);
    pt_terminal_add_cell(page->out, pt_text_string(&heading), NAME_WIDTH + 3);
    pt_page_ink(page, PT_INK_PLAIN);
    pt_text_printf(page->out, "%*s %*s    Change (95%% interval)\n", VALUE_WIDTH, "Before",
                   VALUE_WIDTH, "After");
    pt_text_free(&heading);
}

static void add_row(pt_page *page, const pt_change *change, pt_strip_scale scale)
{
    const pt_measure *measure = change->measure;
    pt_estimate delta = change->difference.delta;
    pt_text *out = page->out;
    pt_text_add(out, "  ");
    pt_terminal_add_cell(out, measure->title, NAME_WIDTH);
    pt_text_printf(out, " %*s %*s", VALUE_WIDTH,
                   pt_measure_figure(measure, change->before.estimate.value).text, VALUE_WIDTH,
                   pt_measure_figure(measure, change->after.estimate.value).text);
    if (!isnan(delta.value)) {
        bool has_strip = pt_is_win_rate(measure);
        const char *arrow = delta.value > 0 ? "▲" : "▼";
        if (change->significant)
            pt_page_ink(page, delta.value > 0 ? PT_INK_STRONG : PT_INK_WEAK);
        pt_text_printf(out, "  %s %-*s", change->significant ? arrow : " ",
                       has_strip ? CHANGE_WIDTH - 1 : 0, pt_change_delta_figure(change).text);
        if (has_strip)
            pt_strip_add(out, scale, delta, 0);
        if (change->significant)
            pt_page_ink(page, PT_INK_PLAIN);
    }
    pt_text_add_char(out, '\n');
}

void pt_changes_add_tables(pt_page *page, const pt_changes *changes)
{
    const pt_change *end = changes->items + changes->count;
    pt_strip_scale scale = {NAN, NAN, STRIP_WIDTH};
    for (const pt_change *change = changes->items; change < end; change++) {
        if (is_shown(change) && pt_is_win_rate(change->measure))
            pt_strip_fit(&scale, change->difference.delta, 0);
    }
    const char *heading = "";
    for (const pt_change *change = changes->items; change < end; change++) {
        if (!is_shown(change))
            continue;
        if (strcmp(heading, heading_of(change->measure)) != 0)
            add_heading(page, change->measure);
        heading = heading_of(change->measure);
        add_row(page, change, scale);
    }
}
