#include "analysis/report.h"

#include "analysis/chart.h"
#include "analysis/figures.h"
#include "analysis/report/tables.h"

#include <inttypes.h>

enum { SHOWN_FINDINGS = 6 };

static const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

static void add_title(pt_page *page, const pt_summary *summary)
{
    uint64_t games = summary->totals.games;
    int seats = summary->rules->seats;
    pt_page_prose(page, "%s: %s game%s, %d player%s, seed %" PRIu64, summary->game,
                  pt_figure_count(games).text, plural(games), seats, plural((uint64_t)seats),
                  summary->seed);
    pt_page_end_prose(page, 0, PT_INK_BOLD);
}

static void add_note(pt_page *page)
{
    pt_text_add(page->out, "  ");
    pt_page_end_prose(page, 2, PT_INK_PLAIN);
}

static void add_position(pt_page *page, const pt_summary *summary)
{
    const pt_position_label *position = summary->position;
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "Who wins from here, %s", summary->agents);
    pt_page_end_prose(page, 0, PT_INK_BOLD);
    pt_page_prose(page, "It is round %d, turn %d, and seat %d is to act.", position->round,
                  position->turn, position->mover + 1);
    add_note(page);
}

static void add_finding(pt_page *page, const pt_summary *summary, int index)
{
    const pt_finding *finding = &summary->findings[index];
    pt_text_printf(page->out, "%3d. ", index + 1);
    pt_page_prose(page, "%s. See game %" PRIu64 ".", finding->claim, finding->game);
    pt_page_end_prose(page, 5, PT_INK_PLAIN);
}

static void add_findings(pt_page *page, const pt_summary *summary)
{
    int count = summary->finding_count;
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "%s, %s", count ? "Findings" : "No findings", summary->agents);
    pt_page_end_prose(page, 0, PT_INK_BOLD);

    /* To say that one more is left out would take as much room as that one. */
    int on_balance = summary->balance_finding_count;
    int shown = on_balance > SHOWN_FINDINGS + 1 ? SHOWN_FINDINGS : on_balance;
    for (int i = 0; i < shown; i++)
        add_finding(page, summary, i);
    if (shown < on_balance) {
        pt_page_prose(page, "Findings %d to %d are smaller; ▲ and ▼ below mark unfair win rates.",
                      shown + 1, on_balance);
        add_note(page);
    }
    for (int i = on_balance; i < count; i++)
        add_finding(page, summary, i);
    for (int i = 0; i < summary->note_count; i++) {
        pt_page_prose(page, "%s", summary->notes[i]);
        add_note(page);
    }
}

static void add_length(pt_page *page, const pt_summary *summary)
{
    const pt_spread *rounds = &summary->rounds;
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "Length in rounds");
    pt_page_end_prose(page, 0, PT_INK_BOLD);
    if (rounds->shortest == rounds->longest) {
        pt_page_prose(page, "Every game lasts %d.", rounds->longest);
        add_note(page);
        return;
    }
    pt_chart_add_histogram(page->out, rounds);
    pt_page_prose(page, "Median %.12g, mean %s. Half the games last %.0f to %.0f.", rounds->median,
                  pt_figure_mean(rounds->mean).text, rounds->p25, rounds->p75);
    add_note(page);
    pt_page_prose(page, "The shortest lasts %d; the longest, game %" PRIu64 ", lasts %d.",
                  rounds->shortest, rounds->longest_game, rounds->longest);
    add_note(page);
    if (summary->unfinished_rate.value < summary->min_effect)
        return;
    pt_page_prose(page, "Whole games last longer: %.1f%% of these were cut short.",
                  100 * summary->unfinished_rate.value);
    add_note(page);
}

void pt_report_add(const pt_summary *summary, bool color, pt_text *out)
{
    pt_page page = {.out = out, .color = color};
    pt_layout layout = pt_layout_for(&page, summary);
    add_title(&page, summary);
    if (summary->position) {
        add_position(&page, summary);
        pt_report_add_win_rates(&layout);
        add_findings(&page, summary);
    } else {
        add_findings(&page, summary);
        pt_report_add_win_rates(&layout);
    }
    pt_report_add_points(&layout);
    pt_report_add_breakdowns(&layout);
    pt_report_add_matchups(&layout);
    pt_report_add_cards(&layout);
    pt_report_add_counts(&layout);
    pt_report_add_places(&layout);
    add_length(&page, summary);
    pt_pace_report(&page, &summary->pace, summary->rules);
    pt_report_add_ends(&layout);
    pt_text_free(&page.line);
}
