#include "analysis/report/layout.h"

#include "analysis/report.h"
#include "analysis/terminal.h"

#include <stdlib.h>

enum { NARROWEST_NAME = 14, WIDEST_NAME = 26, NARROWEST_BAR = 16, ADJUSTED_WIDTH = 10 };

int pt_shown_tables(const pt_summary *summary, const pt_rate_table *tables[PT_MAX_GROUPS])
{
    if (summary->position) {
        tables[0] = &summary->tables[PT_BY_SEAT];
        return 1;
    }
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
    uint64_t most = summary->totals.games * (uint64_t)summary->rules->seats;
    for (int i = 0; i < summary->card_count; i++)
        most = summary->cards[i].draws > most ? summary->cards[i].draws : most;
    int digits = (int)strlen(pt_figure_count(most).text);
    pt_layout layout = {.page = page,
                        .summary = summary,
                        .name_width = NARROWEST_NAME,
                        .games_width = 2 + pt_max(digits, sizeof "Games" - 1),
                        .adjusted_width = summary->has_model ? ADJUSTED_WIDTH : 0};
    int others = PT_INDENT + layout.games_width + PT_RATE_WIDTH + layout.adjusted_width +
                 PT_VERDICT_WIDTH + NARROWEST_BAR;
    int widest = pt_min(WIDEST_NAME, PT_REPORT_WIDTH - others);

    const pt_rate_table *tables[PT_MAX_GROUPS];
    int table_count = pt_shown_tables(summary, tables);
    for (int i = 0; i < table_count; i++) {
        for (int row = 0; row < tables[i]->row_count; row++)
            make_room(&layout, tables[i]->rows[row].title, widest);
    }
    for (int i = 0; i < summary->rules->count_count; i++)
        make_room(&layout, summary->rules->count_names[i], widest);
    for (int i = 0; i < summary->card_count; i++)
        make_room(&layout, summary->cards[i].name->title, widest);
    return layout;
}

void pt_layout_add_name(const pt_layout *layout, const char *name)
{
    pt_text *out = layout->page->out;
    pt_text_printf(out, "%*s", PT_INDENT, "");
    if (pt_terminal_width(name) <= layout->name_width) {
        pt_terminal_add_cell(out, name, layout->name_width);
        return;
    }
    pt_terminal_add_wrapped(out, name, PT_INDENT, PT_REPORT_WIDTH);
    pt_text_printf(out, "%*s", PT_INDENT + layout->name_width, "");
}

void pt_layout_add_id(const pt_layout *layout, const char *id)
{
    pt_text *words = &layout->page->line;
    for (; *id; id++)
        pt_text_add_char(words, (char)(*id == '_' ? ' ' : *id));
    pt_layout_add_name(layout, pt_text_string(words));
    pt_text_clear(words);
}

void pt_layout_begin_heading(const pt_layout *layout)
{
    pt_page *page = layout->page;
    pt_page_ink(page, PT_INK_BOLD);
    pt_terminal_add_cell(page->out, pt_text_string(&page->line), PT_INDENT + layout->name_width);
    pt_text_clear(&page->line);
    pt_page_ink(page, PT_INK_PLAIN);
    pt_page_ink(page, PT_INK_DIM);
}

void pt_layout_end_line(const pt_layout *layout)
{
    pt_page_ink(layout->page, PT_INK_PLAIN);
    pt_text_add_char(layout->page->out, '\n');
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

const pt_row **pt_layout_order(const pt_layout *layout, const pt_rate_table *table)
{
    size_t count = (size_t)table->row_count;
    const pt_row **order = calloc(count, sizeof(const pt_row *));
    if (!order) {
        layout->page->out->failed = true;
        return NULL;
    }
    for (size_t i = 0; i < count; i++)
        order[i] = &table->rows[i];
    if (table->dealt)
        qsort(order, count, sizeof(const pt_row *), best_first);
    return order;
}

bool pt_layout_skips(const pt_layout *layout, int row, int rows, int kept)
{
    int skipped = rows - 2 * kept;
    if (skipped < 2 || row < kept || row >= rows - kept)
        return false;
    if (row == kept) {
        pt_page_ink(layout->page, PT_INK_DIM);
        pt_text_printf(layout->page->out, "%*s… %s more in report.html", PT_INDENT, "",
                       pt_figure_count((uint64_t)skipped).text);
        pt_layout_end_line(layout);
    }
    return true;
}

void pt_layout_add_verdict(const pt_layout *layout, pt_verdict verdict)
{
    static const struct {
        const char *sign;
        pt_ink ink;
    } looks[] = {
        [PT_NO_FINDING] = {" ", PT_INK_PLAIN},
        [PT_ABOVE_FAIR] = {"▲", PT_INK_STRONG},
        [PT_BELOW_FAIR] = {"▼", PT_INK_WEAK},
    };
    pt_page_ink(layout->page, looks[verdict].ink);
    pt_text_printf(layout->page->out, " %s ", looks[verdict].sign);
}
