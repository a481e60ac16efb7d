#include "analysis/report/tables.h"

#include "analysis/chart.h"
#include "analysis/figures.h"
#include "analysis/report.h"
#include "analysis/terminal.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    INDENT = 2,
    NARROWEST_NAME = 14,
    WIDEST_NAME = 26,
    RATE_WIDTH = sizeof "  100.0%  100.0 to 100.0" - 1,
    VERDICT_WIDTH = 3,
    NARROWEST_BAR = 22,
};

/* The tables that the report shows, in its order. Returns how many. */
static int shown_tables(const pt_summary *summary, const pt_table *tables[PT_MAX_GROUPS])
{
    int count = 0;
    for (int i = PT_BY_CATEGORY; i < summary->table_count; i++) {
        if (summary->tables[i].dealt)
            tables[count++] = &summary->tables[i];
    }
    tables[count++] = &summary->tables[PT_BY_SEAT];
    tables[count++] = &summary->tables[PT_BY_AGENT];
    return count;
}

/* A name too wide for the column gets a line to itself, and leaves the column as it is. */
static void make_room(pt_layout *layout, const char *name, int widest)
{
    int width = pt_terminal_width(name);
    if (width <= widest)
        layout->name_width = pt_max(layout->name_width, width);
}

pt_layout pt_layout_for(pt_page *page, const pt_summary *summary)
{
    pt_figure most_games = pt_figure_count(summary->totals.games * (uint64_t)summary->rules->seats);
    pt_layout layout = {.page = page,
                        .summary = summary,
                        .name_width = NARROWEST_NAME,
                        .games_width =
                            2 + pt_max((int)strlen(most_games.text), sizeof "Games" - 1)};
    int others = INDENT + layout.games_width + RATE_WIDTH + VERDICT_WIDTH + NARROWEST_BAR;
    int widest = pt_min(WIDEST_NAME, PT_REPORT_WIDTH - others);

    const pt_table *tables[PT_MAX_GROUPS];
    int table_count = shown_tables(summary, tables);
    for (int i = 0; i < table_count; i++) {
        for (int row = 0; row < tables[i]->row_count; row++)
            make_room(&layout, tables[i]->rows[row].title, widest);
    }
    for (int i = 0; i < summary->rules->count_count; i++)
        make_room(&layout, summary->rules->count_names[i], widest);
    return layout;
}

/* Names are never cut short, since two agents' specs may differ only at their ends. */
static void add_name(const pt_layout *layout, const char *name)
{
    pt_text *out = layout->page->out;
    pt_text_printf(out, "%*s", INDENT, "");
    if (pt_terminal_width(name) <= layout->name_width) {
        pt_terminal_add_cell(out, name, layout->name_width);
        return;
    }
    pt_terminal_add_wrapped(out, name, INDENT, PT_REPORT_WIDTH);
    pt_text_printf(out, "%*s", INDENT + layout->name_width, "");
}

/* An id such as turn_limit, as words. */
static void add_id(const pt_layout *layout, const char *id)
{
    pt_text *words = &layout->page->line;
    for (; *id; id++)
        pt_text_add_char(words, (char)(*id == '_' ? ' ' : *id));
    add_name(layout, pt_text_string(words));
    pt_text_clear(words);
}

/* Begins a heading with the prose gathered so far, and leaves the ink dim for its other columns. */
static void begin_heading(const pt_layout *layout)
{
    pt_page *page = layout->page;
    pt_page_ink(page, PT_INK_BOLD);
    pt_terminal_add_cell(page->out, pt_text_string(&page->line), INDENT + layout->name_width);
    pt_text_clear(&page->line);
    pt_page_ink(page, PT_INK_PLAIN);
    pt_page_ink(page, PT_INK_DIM);
}

static void end_line(pt_page *page)
{
    pt_page_ink(page, PT_INK_PLAIN);
    pt_text_add_char(page->out, '\n');
}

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

static pt_bar_scale bar_scale(const pt_layout *layout, const pt_table *const *tables, int count,
                              int width)
{
    double most = 0;
    for (int i = 0; i < count; i++) {
        for (int row = 0; row < tables[i]->row_count; row++)
            most = fmax(most, tables[i]->rows[row].win_rate.value);
    }
    return pt_bar_scale_for(most, layout->summary->fair, width);
}

static void add_win_rate(const pt_layout *layout, const pt_row *row, pt_bar_scale scale)
{
    static const struct {
        const char *sign;
        pt_ink ink;
    } looks[] = {
        [PT_NO_FINDING] = {" ", PT_INK_PLAIN},
        [PT_ABOVE_FAIR] = {"▲", PT_INK_STRONG},
        [PT_BELOW_FAIR] = {"▼", PT_INK_WEAK},
    };
    pt_page *page = layout->page;
    add_name(layout, row->title);
    add_rate(layout, row->games, row->win_rate);
    pt_page_ink(page, looks[row->verdict].ink);
    pt_text_printf(page->out, " %s ", looks[row->verdict].sign);
    pt_chart_add_bar(page->out, scale, row->win_rate.value);
    end_line(page);
}

/* Equal rates keep the rules' order, so that every qsort gives the same page. */
static int best_first(const void *first, const void *second)
{
    const pt_row *a = *(const pt_row *const *)first;
    const pt_row *b = *(const pt_row *const *)second;
    if (a->win_rate.value != b->win_rate.value)
        return a->win_rate.value > b->win_rate.value ? -1 : 1;
    return (a > b) - (a < b);
}

static void add_win_rate_rows(const pt_layout *layout, const pt_table *table, pt_bar_scale scale)
{
    size_t count = (size_t)table->row_count;
    const pt_row **order = calloc(count, sizeof(const pt_row *));
    if (!order) {
        layout->page->out->failed = true;
        return;
    }
    for (size_t i = 0; i < count; i++)
        order[i] = &table->rows[i];
    if (table->dealt)
        qsort(order, count, sizeof(const pt_row *), best_first);
    for (size_t i = 0; i < count; i++)
        add_win_rate(layout, order[i], scale);
    free(order);
}

static void add_fair_caption(const pt_layout *layout, pt_bar_scale scale)
{
    pt_text *out = layout->page->out;
    pt_figure caption;
    int length =
        snprintf(caption.text, sizeof caption.text, "fair %.1f%%", 100 * layout->summary->fair);
    int before = VERDICT_WIDTH + scale.mark;
    if (before >= length + 3)
        pt_text_printf(out, "%*s ╷", before - 1, caption.text);
    else
        pt_text_printf(out, "%*s╷ %s", before, "", caption.text);
}

void pt_report_add_win_rates(const pt_layout *layout)
{
    pt_page *page = layout->page;
    const pt_table *tables[PT_MAX_GROUPS];
    int count = shown_tables(layout->summary, tables);
    int used = INDENT + layout->name_width + layout->games_width + RATE_WIDTH + VERDICT_WIDTH;
    pt_bar_scale scale = bar_scale(layout, tables, count, PT_REPORT_WIDTH - used);

    pt_text_add_char(page->out, '\n');
    for (int i = 0; i < count; i++) {
        pt_page_prose(page, "By %s", tables[i]->title);
        if (i == 0) {
            begin_heading(layout);
            add_rate_headings(layout, "Wins");
            add_fair_caption(layout, scale);
            end_line(page);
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

    const pt_table *tables[PT_MAX_GROUPS];
    int count = shown_tables(layout->summary, tables);
    for (int i = 0; i < count; i++) {
        for (int row = 0; row < tables[i]->row_count && tables[i]->row_count > 1; row++) {
            add_name(layout, tables[i]->rows[row].title);
            pt_figure points = pt_figure_points(tables[i]->rows[row].points);
            pt_text_printf(page->out, " %s%s\n", points.text[0] == '-' ? "" : " ", points.text);
        }
    }
}

static void add_count_extremes(pt_page *page, const pt_table *table, int count)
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
    const pt_table *tables[PT_MAX_GROUPS];
    shown_tables(summary, tables);
    int width = sizeof "Mean (95% interval)" - 1;
    for (int i = 0; i < rules->count_count; i++)
        width = pt_max(width, (int)strlen(pt_figure_mean(summary->counts[i]).text));
    int used = INDENT + layout->name_width + 2 + width + 2;
    bool with_range = tables[0]->dealt && tables[0]->row_count > 1 && used <= PT_REPORT_WIDTH - 20;

    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "Per player");
    begin_heading(layout);
    pt_text_printf(page->out, "  %-*s%s", with_range ? width : 0, "Mean (95% interval)",
                   with_range ? "  Lowest to highest" : "");
    end_line(page);
    for (int i = 0; i < rules->count_count; i++) {
        add_id(layout, rules->count_names[i]);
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
    int used = INDENT + layout->name_width + layout->games_width + RATE_WIDTH + VERDICT_WIDTH;
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "How games end");
    begin_heading(layout);
    add_rate_headings(layout, "Share");
    end_line(page);

    for (int end = 0; end < PT_END_COUNT; end++) {
        const pt_ending *ending = &totals->ends[end];
        if (ending->games == 0 && end != PT_END_FINISHED)
            continue;
        add_id(layout, pt_end_names[end]);
        add_rate(layout, ending->games,
                 pt_estimate_share(ending->games, totals->games, totals->deals));
        if (end != PT_END_FINISHED) {
            pt_text_printf(page->out, "%*s", VERDICT_WIDTH, "");
            pt_page_prose(page, "first in game %" PRIu64, ending->first_game);
        }
        pt_page_end_prose(page, used, PT_INK_PLAIN);
        if (end == PT_END_FINISHED && totals->draws > 0) {
            add_name(layout, "  as a draw");
            add_rate(layout, totals->draws, layout->summary->draw_rate);
            pt_text_add_char(page->out, '\n');
        }
    }
}
