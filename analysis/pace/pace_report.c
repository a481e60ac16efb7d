#include "analysis/pace/pace.h"

#include <math.h>

enum { INDENT = 2, NAME_WIDTH = 17, POINT_WIDTH = 5 };

/* One line of the section: `before`, the figure times `scale` with its interval, and `after`. */
typedef struct {
    const char *name;
    const char *before;
    double scale;
    const char *unit;
    const char *after;
} wording;

static void add_figure(pt_page *page, pt_estimate figure, wording words)
{
    if (isnan(figure.value))
        return;
    pt_text_printf(page->out, "%*s%-*s", INDENT, "", NAME_WIDTH, words.name);
    int decimals = words.scale == 1 ? 2 : 1;
    pt_page_prose(page, "%s%.*f%s", words.before, decimals, figure.value * words.scale, words.unit);
    if (!isnan(figure.low))
        pt_page_prose(page, " (%.*f to %.*f)", decimals, figure.low * words.scale, decimals,
                      figure.high * words.scale);
    pt_page_prose(page, "%s", words.after);
    pt_page_end_prose(page, INDENT + NAME_WIDTH, PT_INK_PLAIN);
}

static void add_standings_row(pt_page *page, const char *name, const pt_estimate *standings)
{
    if (isnan(standings[0].value))
        return;
    pt_text_printf(page->out, "%*s%-*s", 2 * INDENT, "", NAME_WIDTH - INDENT - 1, name);
    for (int point = 0; point < PT_PACE_POINTS; point++)
        pt_text_printf(page->out, "%*.0f", POINT_WIDTH, 100 * standings[point].value);
    pt_text_add_char(page->out, '\n');
}

static void add_note(pt_page *page, const char *note, pt_ink ink)
{
    pt_text_printf(page->out, "%*s", INDENT, "");
    pt_page_prose(page, "%s", note);
    pt_page_end_prose(page, INDENT, ink);
}

static void add_standings(pt_page *page, const pt_pace_figures *figures)
{
    if (isnan(figures->winner[0].value) && isnan(figures->losers[0].value))
        return;
    add_note(page, "Standing, the game's own rough chance of winning, out of 100:", PT_INK_PLAIN);
    pt_text_printf(page->out, "%*s%-*s", 2 * INDENT, "", NAME_WIDTH - INDENT - 1, "Game played");
    for (int point = 0; point < PT_PACE_POINTS; point++)
        pt_text_printf(page->out, "%*d%%", POINT_WIDTH - 1, 100 * point / (PT_PACE_POINTS - 1));
    pt_text_add_char(page->out, '\n');
    add_standings_row(page, "The winner", figures->winner);
    add_standings_row(page, "A loser", figures->losers);
}

static void add_tension(pt_page *page, const pt_pace_figures *figures)
{
    add_figure(
        page, figures->lead_changes,
        (wording){"Lead changes", "The lead changes hands ", 100, " times", " in 100 turns."});
    add_figure(page, figures->drama,
               (wording){"Drama", "On average the winner trails the leader by ", 100, "",
                         " out of 100 in standing."});
    add_figure(page, figures->decisiveness,
               (wording){"Decisiveness", "The winner leads for good with ", 100, "%",
                         " of the game still to play."});
    add_figure(page, figures->halfway_leader_wins,
               (wording){"Half-way leader", "Wins ", 100, "%", " of the games that are won."});
    add_standings(page, figures);
}

void pt_pace_report(pt_page *page, const pt_pace_figures *figures, const pt_rules *rules)
{
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "Pace");
    pt_page_end_prose(page, 0, PT_INK_BOLD);
    add_figure(page, figures->completion,
               (wording){"Completion", "", 100, "%", " of games end with a winner."});
    add_figure(page, figures->balance,
               (wording){"Seat balance", "", 100, "%", ", where 100% is equal win rates."});
    add_figure(page, figures->choices_per_decision,
               (wording){"Choices", "", 1, "", " to pick from at each decision."});
    if (figures->measured)
        add_tension(page, figures);
    else if (rules->game->evaluate)
        add_note(page, "Add --metrics for lead changes, drama and decisiveness.", PT_INK_DIM);
    else
        add_note(page, "This game does not rate who is ahead, so its tension cannot be measured.",
                 PT_INK_DIM);
}
