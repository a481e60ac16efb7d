#include "analysis/report/tables.h"

#include "analysis/chart.h"
#include "analysis/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROWS_AT_EACH_END = 12 };

static void add_rate_headings(const pt_layout *layout, const char *rate)
{
    pt_text_printf(layout->page->out, "%*s%8s%16s", layout->games_width, "Games", rate,
                   "95% interval");
}

static void add_rate(const pt_layout *layout, uint64_t games, pt_estimate rate)
{
    pt_figure interval;
    snprintf(interval.text, sizeof interval.text, "%.1f to %4.1f", 100 * rate.low, 100 * rate.high);
    pt_text_printf(layout->page->out, "%*s%7.1f%%%16s", layout->games_width,
                   pt_figure_count(games).text, 100 * rate.value, interval.text);
}

/* Win rates. */

static bool has_fair_rate(const pt_rate_table *table)
{
    return table->row_count > 0 && !isnan(table->rows[0].fair);
}

static pt_bar_scale bar_scale(const pt_layout *layout, const pt_rate_table *const *tables,
                              int count, int width)
{
    double most = 0;
    for (int i = 0; i < count; i++) {
        for (int row = 0; row < tables[i]->row_count; row++)
            most = fmax(most, tables[i]->rows[row].win_rate.value);
    }
    if (!has_fair_rate(tables[0]))
        return (pt_bar_scale){.cell = 1.0 / width, .unmarked = true};
    return pt_bar_scale_for(most, layout->summary->fair, width);
}

static void add_win_rate(const pt_layout *layout, const pt_row *row, pt_bar_scale scale)
{
    pt_text *out = layout->page->out;
    pt_layout_add_name(layout, row->title);
    add_rate(layout, row->games, row->win_rate);
    if (layout->adjusted_width && isnan(row->adjusted.rate.value))
        pt_text_printf(out, "%*s", layout->adjusted_width, "-");
    else if (layout->adjusted_width)
        pt_text_printf(out, "%*.1f%%", layout->adjusted_width - 1, 100 * row->adjusted.rate.value);
    pt_layout_add_verdict(layout, row->verdict);
    pt_chart_add_bar(out, scale, row->win_rate.value);
    pt_layout_end_line(layout);
}

static void add_win_rate_rows(const pt_layout *layout, const pt_rate_table *table,
                              pt_bar_scale scale)
{
    const pt_row **order = pt_layout_order(layout, table);
    for (int i = 0; order && i < table->row_count; i++) {
        if (!pt_layout_skips(layout, i, table->row_count, ROWS_AT_EACH_END))
            add_win_rate(layout, order[i], scale);
    }
    free(order);
}

static void add_fair_caption(const pt_layout *layout, pt_bar_scale scale, int width)
{
    pt_text *out = layout->page->out;
    pt_figure caption;
    int length = snprintf(caption.text, sizeof caption.text, "%.1f%%", 100 * layout->summary->fair);
    int whole = length + (int)strlen("fair ");
    int before = PT_VERDICT_WIDTH + scale.mark;
    if (before >= whole + 3)
        pt_text_printf(out, "%*s %s ╷", before - length - 2, "fair", caption.text);
    else if (scale.mark + 2 + whole <= width)
        pt_text_printf(out, "%*s╷ fair %s", before, "", caption.text);
    else
        pt_text_printf(out, "%*s ╷ %s", before - 1, "fair", caption.text);
}

void pt_report_add_win_rates(const pt_layout *layout)
{
    pt_page *page = layout->page;
    const pt_rate_table *tables[PT_MAX_GROUPS];
    int count = pt_shown_tables(layout->summary, tables);
    int used = PT_INDENT + layout->name_width + layout->games_width + PT_RATE_WIDTH +
               layout->adjusted_width + PT_VERDICT_WIDTH;
    pt_bar_scale scale = bar_scale(layout, tables, count, PT_REPORT_WIDTH - used);

    pt_text_add_char(page->out, '\n');
    for (int i = 0; i < count; i++) {
        pt_page_prose(page, "By %s", tables[i]->title);
        if (i == 0) {
            pt_layout_begin_heading(layout);
            add_rate_headings(layout, "Wins");
            pt_text_printf(page->out, "%*s", layout->adjusted_width,
                           layout->adjusted_width ? "Adjusted" : "");
            if (!scale.unmarked)
                add_fair_caption(layout, scale, PT_REPORT_WIDTH - used);
            pt_layout_end_line(layout);
        } else {
            pt_page_end_prose(page, 0, PT_INK_BOLD);
        }
        add_win_rate_rows(layout, tables[i], scale);
    }
}

/* Means. */

void pt_report_add_points(const pt_layout *layout)
{
    pt_page *page = layout->page;
    if (!layout->summary->rules->has_points || isnan(layout->summary->points.value))
        return;
    pt_text_add_char(page->out, '\n');
    pt_estimate overall = layout->summary->points;
    /* Where one seat's gain is another's loss, the mean over all seats says nothing. */
    if (overall.low == 0 && overall.high == 0)
        pt_page_prose(page, "Mean points in finished games");
    else
        pt_page_prose(page, "Mean points in finished games: %s", pt_figure_points(overall).text);
    pt_page_end_prose(page, 0, PT_INK_BOLD);

    const pt_rate_table *tables[PT_MAX_GROUPS];
    int count = pt_shown_tables(layout->summary, tables);
    for (int i = 0; i < count; i++) {
        for (int row = 0; row < tables[i]->row_count && tables[i]->row_count > 1; row++) {
            if (pt_layout_skips(layout, row, tables[i]->row_count, ROWS_AT_EACH_END))
                continue;
            pt_layout_add_name(layout, tables[i]->rows[row].title);
            pt_figure points = pt_figure_points(tables[i]->rows[row].points);
            pt_text_printf(page->out, " %s%s\n", points.text[0] == '-' ? "" : " ", points.text);
        }
    }
}

static void add_count_extremes(pt_page *page, const pt_rate_table *table, int count)
{
    const pt_row *least = &table->rows[0];
    const pt_row *most = least;
    for (int i = 1; i < table->row_count; i++) {
        const pt_row *row = &table->rows[i];
        if (row->counts[count].value < least->counts[count].value)
            least = row;
        if (row->counts[count].value > most->counts[count].value)
            most = row;
    }
    /* The ends of a list differ by luck alone, so their intervals must be well apart. */
    pt_estimate low = least->counts[count];
    pt_estimate high = most->counts[count];
    double reach = (low.high - low.value) + (high.value - high.low);
    if (high.value - low.value > 1.25 * reach)
        pt_page_prose(page, "%s %s to %s %s", least->title, pt_figure_number(low.value).text,
                      most->title, pt_figure_number(high.value).text);
    else
        pt_page_prose(page, "no clear gap");
}

void pt_report_add_counts(const pt_layout *layout)
{
    const pt_summary *summary = layout->summary;
    const pt_rules *rules = summary->rules;
    pt_page *page = layout->page;
    if (rules->count_count == 0)
        return;
    const pt_rate_table *tables[PT_MAX_GROUPS];
    pt_shown_tables(summary, tables);
    int width = sizeof "Mean (95% interval)" - 1;
    for (int i = 0; i < rules->count_count; i++)
        width = pt_max(width, (int)strlen(pt_figure_mean(summary->counts[i]).text));
    int used = PT_INDENT + layout->name_width + 2 + width + 2;
    bool with_range = tables[0]->dealt && tables[0]->row_count > 1 && used <= PT_REPORT_WIDTH - 20;

    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "Per player");
    pt_layout_begin_heading(layout);
    pt_text_printf(page->out, "  %-*s%s", with_range ? width : 0, "Mean (95% interval)",
                   with_range ? "  Lowest to highest" : "");
    pt_layout_end_line(layout);
    for (int i = 0; i < rules->count_count; i++) {
        if (pt_count_only_feeds_a_breakdown(rules, i))
            continue;
        pt_layout_add_id(layout, rules->count_names[i]);
        if (with_range)
            add_count_extremes(page, tables[0], i);
        pt_text_printf(page->out, "  %-*s", with_range ? width + 2 : 0,
                       pt_figure_mean(summary->counts[i]).text);
        pt_page_end_prose(page, used, PT_INK_PLAIN);
    }
}

/* Ends. */

void pt_report_add_ends(const pt_layout *layout)
{
    const pt_totals *totals = &layout->summary->totals;
    pt_page *page = layout->page;
    int used =
        PT_INDENT + layout->name_width + layout->games_width + PT_RATE_WIDTH + PT_VERDICT_WIDTH;
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "How games end");
    pt_layout_begin_heading(layout);
    add_rate_headings(layout, "Share");
    pt_layout_end_line(layout);

    for (int end = 0; end < PT_END_COUNT; end++) {
        const pt_ending *ending = &totals->ends[end];
        if (ending->games == 0 && end != PT_END_FINISHED)
            continue;
        pt_layout_add_id(layout, pt_end_names[end]);
        add_rate(layout, ending->games,
                 pt_estimate_share(ending->games, totals->games, totals->deals));
        if (end != PT_END_FINISHED) {
            pt_text_printf(page->out, "%*s", PT_VERDICT_WIDTH, "");
            pt_page_prose(page, "first in game %" PRIu64, ending->first_game);
        }
        pt_page_end_prose(page, used, PT_INK_PLAIN);
        if (end == PT_END_FINISHED && totals->draws > 0) {
            pt_layout_add_name(layout,
                               layout->summary->rules->seats > 1 ? "  as a draw" : "  as a loss");
            add_rate(layout, totals->draws, layout->summary->draw_rate);
            pt_text_add_char(page->out, '\n');
        }
    }
}
