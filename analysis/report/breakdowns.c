/* The tables that a game's rules ask for. A wide one is set as several, one under another. */
#include "analysis/report.h"
#include "analysis/report/tables.h"
#include "analysis/terminal.h"

#include <stdio.h>

enum { GAP = 2, WIDEST_NAME = 30, MOST_CAUSES = 10 };

typedef struct {
    pt_layout layout;
    const pt_breakdown_table *table;
    int shown; /* rows */
} sheet;

/* A rate has its interval's ends, and a mean half its width. */
static pt_figure cell_of(const sheet *on, int row, int column)
{
    pt_estimate cell = on->table->rows[row].cells[column];
    pt_figure figure = {"-"};
    if (isnan(cell.value))
        return figure;
    if (on->table->columns[column].is_rate)
        snprintf(figure.text, sizeof figure.text, "%.1f%% (%.1f-%.1f)", 100 * cell.value,
                 100 * cell.low, 100 * cell.high);
    else if (isnan(cell.high))
        figure = pt_figure_number(cell.value);
    else
        snprintf(figure.text, sizeof figure.text, "%.9s ±%.9s", pt_figure_number(cell.value).text,
                 pt_figure_number(cell.high - cell.value).text);
    return figure;
}

static int width_of(const sheet *on, int column)
{
    int width = pt_terminal_width(on->table->columns[column].name);
    for (int row = 0; row < on->shown; row++)
        width = pt_max(width, pt_terminal_width(cell_of(on, row, column).text));
    return GAP + pt_min(width, WIDEST_NAME);
}

static void add_right(pt_text *out, const char *text, int width)
{
    int taken = pt_min(pt_terminal_width(text), width - GAP);
    pt_text_printf(out, "%*s", width - taken, "");
    pt_terminal_add_cell(out, text, taken);
}

static void add_heading(pt_text *out, const char *id, int width)
{
    pt_text words = {0};
    for (const char *letter = id; *letter; letter++)
        pt_text_add_char(&words, (char)(*letter == '_' ? ' ' : *letter));
    if (words.length > 0 && words.bytes[0] >= 'a' && words.bytes[0] <= 'z')
        words.bytes[0] += 'A' - 'a';
    add_right(out, pt_text_string(&words), width);
    pt_text_free(&words);
}

static void add_block(const sheet *on, int first, int end)
{
    const pt_layout *layout = &on->layout;
    pt_text *out = layout->page->out;
    pt_page_ink(layout->page, PT_INK_DIM);
    pt_text_printf(out, "%*s", PT_INDENT + layout->name_width, "");
    if (first == 0)
        add_heading(out, "games", layout->games_width);
    for (int column = first; column < end; column++)
        add_heading(out, on->table->columns[column].name, width_of(on, column));
    pt_layout_end_line(layout);
    for (int row = 0; row < on->shown; row++) {
        pt_layout_add_name(layout, on->table->rows[row].name->title);
        if (first == 0)
            add_right(out, pt_figure_count(on->table->rows[row].games).text, layout->games_width);
        for (int column = first; column < end; column++)
            add_right(out, cell_of(on, row, column).text, width_of(on, column));
        pt_text_add_char(out, '\n');
    }
}

/* The end of the columns from `first` that fit on a line; at least one does. */
static int block_end(const sheet *on, int first)
{
    int used = PT_INDENT + on->layout.name_width + (first == 0 ? on->layout.games_width : 0);
    int end = first;
    for (; end < on->table->column_count; end++) {
        used += width_of(on, end);
        if (used > PT_REPORT_WIDTH && end > first)
            break;
    }
    return end;
}

static void add_breakdown(const pt_layout *layout, const pt_breakdown_table *table)
{
    pt_page *page = layout->page;
    sheet on = {*layout, table, table->row_count};
    if (table->plan->kind == PT_BREAKDOWN_CAUSES)
        on.shown = pt_min(on.shown, MOST_CAUSES);
    on.layout.name_width = 0;
    for (int row = 0; row < on.shown; row++) {
        int width = pt_terminal_width(table->rows[row].name->title);
        on.layout.name_width = pt_max(on.layout.name_width, width <= WIDEST_NAME ? width : 0);
    }
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "%s", table->plan->title);
    pt_page_end_prose(page, 0, PT_INK_BOLD);
    for (int first = 0; first < table->column_count; first = block_end(&on, first))
        add_block(&on, first, block_end(&on, first));
    pt_text_add(page->out, "  ");
    pt_page_prose(page, "%s Intervals are 95%%.", table->guide);
    if (on.shown < table->row_count)
        pt_page_prose(page, " report.html has %d more.", table->row_count - on.shown);
    pt_page_end_prose(page, PT_INDENT, PT_INK_DIM);
}

void pt_report_add_breakdowns(const pt_layout *layout)
{
    for (int i = 0; i < layout->summary->breakdown_count; i++) {
        if (layout->summary->breakdowns[i].row_count > 0)
            add_breakdown(layout, &layout->summary->breakdowns[i]);
    }
}
