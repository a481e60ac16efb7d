/* The tops of the long tables. The summary and the page hold all of each. */
#include "analysis/report.h"
#include "analysis/report/tables.h"
#include "analysis/terminal.h"

#include <stdio.h>
#include <stdlib.h>

enum { MATCHUP_WIDTH = 5, WIDEST_MATCHUP_REACH = 10, CARDS_AT_EACH_END = 4, TOP_PLACES = 3 };

/* Match-ups. */

static void add_matchup_row(const pt_layout *layout, const pt_rate_table *table, const pt_row *row,
                            const pt_row *const *order)
{
    const pt_matchup *matchups = &table->matchups[(row - table->rows) * table->row_count];
    pt_layout_add_name(layout, row->title);
    for (int i = 0; i < table->row_count; i++) {
        double share = matchups[order[i] - table->rows].share.value;
        if (isnan(share))
            pt_text_printf(layout->page->out, "%*s", MATCHUP_WIDTH, "-");
        else
            pt_text_printf(layout->page->out, "%*.0f", MATCHUP_WIDTH, 100 * share);
    }
    pt_text_add_char(layout->page->out, '\n');
}

static void add_matchup_headings(const pt_layout *layout, const pt_row *const *order, int count)
{
    pt_text *out = layout->page->out;
    pt_page_ink(layout->page, PT_INK_DIM);
    pt_text_printf(out, "%*s", PT_INDENT + layout->name_width, "");
    for (int i = 0; i < count; i++) {
        int width = pt_min(pt_terminal_width(order[i]->title), MATCHUP_WIDTH - 1);
        pt_text_printf(out, "%*s", MATCHUP_WIDTH - width, "");
        pt_terminal_add_cell(out, order[i]->title, width);
    }
    /* A cell that is cut within a wide character ends in a space. */
    while (!out->failed && out->bytes[out->length - 1] == ' ')
        out->length--;
    pt_layout_end_line(layout);
}

/* Half the mean width of the intervals, in points; NaN if no match-up was decided. */
static double matchup_reach(const pt_rate_table *table)
{
    double widths = 0;
    int count = 0;
    for (int i = 0; i < table->row_count * table->row_count; i++) {
        pt_estimate share = table->matchups[i].share;
        if (!isnan(share.value)) {
            widths += share.high - share.low;
            count++;
        }
    }
    return count > 0 ? ceil(100 * widths / count / 2) : NAN;
}

static void add_matchups(const pt_layout *layout, const pt_rate_table *table)
{
    pt_page *page = layout->page;
    double reach = matchup_reach(table);
    if (isnan(reach))
        return;
    pt_text_add_char(page->out, '\n');
    bool fits =
        PT_INDENT + layout->name_width + MATCHUP_WIDTH * table->row_count <= PT_REPORT_WIDTH;
    /* Cells have no room for intervals, so rough ones would pass for facts. */
    if (!fits || reach > WIDEST_MATCHUP_REACH) {
        pt_page_prose(page, "Match-ups by %s are too %s to show; see report.html.", table->title,
                      fits ? "uncertain" : "many");
        pt_page_end_prose(page, 0, PT_INK_PLAIN);
        return;
    }
    pt_page_prose(page, "Match-ups by %s: how often the row wins rather than the column",
                  table->title);
    pt_page_end_prose(page, 0, PT_INK_BOLD);
    const pt_row **order = pt_layout_order(layout, table);
    if (!order)
        return;
    add_matchup_headings(layout, order, table->row_count);
    for (int i = 0; i < table->row_count; i++)
        add_matchup_row(layout, table, order[i], order);
    free(order);
    pt_text_add(page->out, "  ");
    pt_page_prose(page, "In %%, where 50 is even. On average, each is known to within %.0f.",
                  reach);
    pt_page_end_prose(page, PT_INDENT, PT_INK_DIM);
}

void pt_report_add_matchups(const pt_layout *layout)
{
    const pt_rate_table *tables[PT_MAX_GROUPS];
    int count = pt_shown_tables(layout->summary, tables);
    for (int i = 0; i < count; i++) {
        /* The win rates of just two already tell their match-up. */
        if (tables[i]->matchups && tables[i]->row_count > 2)
            add_matchups(layout, tables[i]);
    }
}

/* Cards. */

/* The end of its interval that is nearest to no effect, so that a rare card does not top the table
 * by luck. Those that reach across 0 keep their order in between. */
static double sure_effect(const pt_card_effect *card)
{
    const double slight = 1e-6;
    return fmax(card->effect.low, 0) + fmin(card->effect.high, 0) + slight * card->effect.value;
}

static int best_card_first(const void *first, const void *second)
{
    const pt_card_effect *a = *(const pt_card_effect *const *)first;
    const pt_card_effect *b = *(const pt_card_effect *const *)second;
    if (sure_effect(a) != sure_effect(b))
        return sure_effect(a) > sure_effect(b) ? -1 : 1;
    return (a > b) - (a < b);
}

static void add_card(const pt_layout *layout, const pt_card_effect *card)
{
    pt_text *out = layout->page->out;
    pt_estimate effect = card->effect;
    pt_figure interval;
    snprintf(interval.text, sizeof interval.text, "%+.1f to %+5.1f", 100 * effect.low,
             100 * effect.high);
    pt_layout_add_name(layout, card->name->title);
    pt_text_printf(out, "%*s%+8.1f%17s", layout->games_width, pt_figure_count(card->draws).text,
                   100 * effect.value, interval.text);
    pt_verdict verdict = effect.value > 0 ? PT_ABOVE_FAIR : PT_BELOW_FAIR;
    pt_layout_add_verdict(layout, card->significant ? verdict : PT_NO_FINDING);
    pt_page_ink(layout->page, PT_INK_PLAIN);
    if (card->held > 0)
        pt_text_printf(out, "%14.1f%%\n", 100 * card->held_win_rate.value);
    else
        pt_text_printf(out, "%15s\n", "-");
}

static void add_card_rows(const pt_layout *layout, const pt_card_effect *const *order, int count)
{
    pt_page *page = layout->page;
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "Cards");
    pt_layout_begin_heading(layout);
    pt_text_printf(page->out, "%*s%8s%17s%18s", layout->games_width, "Draws", "Effect",
                   "95% interval", "Held (biased)");
    pt_layout_end_line(layout);
    for (int i = 0; i < count; i++) {
        if (pt_layout_skips(layout, i, count, CARDS_AT_EACH_END))
            continue;
        add_card(layout, order[i]);
    }
    pt_text_add(page->out, "  ");
    pt_page_prose(page, "Effect: points of win rate, against other draws from its deck at that "
                        "stage. Held: the plain win rate of those who end with it, which flatters "
                        "a card.");
    pt_page_end_prose(page, PT_INDENT, PT_INK_DIM);
}

void pt_report_add_cards(const pt_layout *layout)
{
    const pt_summary *summary = layout->summary;
    if (summary->card_count == 0)
        return;
    const pt_card_effect **order = calloc((size_t)summary->card_count, sizeof(pt_card_effect *));
    if (!order) {
        layout->page->out->failed = true;
        return;
    }
    int count = 0;
    bool any_significant = false;
    for (int i = 0; i < summary->card_count; i++) {
        if (!isnan(summary->cards[i].effect.value))
            order[count++] = &summary->cards[i];
        any_significant |= summary->cards[i].significant;
    }
    qsort(order, (size_t)count, sizeof(pt_card_effect *), best_card_first);
    /* Otherwise the ends of the table are only the luckiest cards. */
    if (any_significant)
        add_card_rows(layout, order, count);
    free(order);
}

/* Places. */

static void add_place(pt_page *page, const pt_place *place, const char *before)
{
    int decimals = place->share < 0.0095 ? 2 : place->share < 0.0995;
    pt_page_prose(page, "%s%s %.*f%%", before, place->name->title, decimals, 100 * place->share);
}

static bool measures_use(const pt_rules *rules, int count)
{
    for (int i = 0; i < rules->use_count; i++) {
        if (rules->uses[i].count == count)
            return true;
    }
    return false;
}

static bool is_broken_down(const pt_summary *summary, int count)
{
    for (int i = 0; i < summary->breakdown_count; i++) {
        const pt_breakdown *plan = summary->breakdowns[i].plan;
        bool by_stage =
            plan->kind == PT_BREAKDOWN_STAGES && (plan->lost == count || plan->means >> count & 1);
        if (plan->count == count || by_stage)
            return true;
    }
    return false;
}

static void add_places_of(const pt_layout *layout, int count)
{
    pt_page *page = layout->page;
    const pt_places *places = &layout->summary->places[count];
    pt_layout_add_id(layout, layout->summary->rules->count_names[count]);
    pt_text_add(page->out, "  ");
    for (int i = 0; i < pt_min(places->count, TOP_PLACES); i++)
        add_place(page, &places->list[i], i ? ", " : "");
    const pt_place *least = &places->list[places->count - 1];
    if (places->count > TOP_PLACES && least->times < places->list[TOP_PLACES - 1].times &&
        measures_use(layout->summary->rules, count))
        add_place(page, least, "; least, ");
    pt_page_end_prose(page, PT_INDENT + layout->name_width + 2, PT_INK_PLAIN);
}

void pt_report_add_places(const pt_layout *layout)
{
    bool begun = false;
    for (int i = 0; i < layout->summary->rules->count_count; i++) {
        if (layout->summary->places[i].count == 0 || is_broken_down(layout->summary, i))
            continue;
        if (!begun) {
            pt_text_add_char(layout->page->out, '\n');
            pt_page_prose(layout->page, "Their commonest places and causes");
            pt_page_end_prose(layout->page, 0, PT_INK_BOLD);
        }
        begun = true;
        add_places_of(layout, i);
    }
}
