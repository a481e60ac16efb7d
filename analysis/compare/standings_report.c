#include "analysis/compare/standings.h"

#include "analysis/checks/sections.h"
#include "analysis/figures.h"
#include "analysis/report.h"
#include "analysis/terminal.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { PLACE_WIDTH = 5, WIDEST_NAME = 44 };

typedef struct {
    pt_page page;
    const pt_standings *standings;
    const pt_cross_table *table;
    const pt_summary *summary;
    int agents;
    int pairings;
    int cell_width;            /* of the cross table, without the mark */
    int ranked[PT_MAX_RIVALS]; /* the highest rating first */
} report;

/* Every agent plays in every block, so each has a row. */
static const char *name_of(const report *self, int agent)
{
    return self->summary->tables[PT_BY_AGENT].rows[agent].name;
}

static bool is_alone(const report *self)
{
    return self->summary->rules->seats == 1;
}

/* With a decimal where whole numbers would hide the interval. The sum turns -0 into 0. */
static pt_figure elo_figure(double elo, pt_estimate within)
{
    bool narrow = within.high - within.low < 5;
    double scale = narrow ? 10 : 1;
    pt_figure figure = {0};
    snprintf(figure.text, sizeof figure.text, "%+.*f", narrow, round(elo * scale) / scale + 0.0);
    return figure;
}

static void rank_agents(report *self)
{
    const pt_estimate *ratings = self->standings->ratings;
    for (int agent = 0; agent < self->agents; agent++) {
        int place = agent;
        for (; place > 0 && ratings[self->ranked[place - 1]].value < ratings[agent].value; place--)
            self->ranked[place] = self->ranked[place - 1];
        self->ranked[place] = agent;
    }
}

static void add_title(report *self)
{
    const pt_summary *summary = self->summary;
    const pt_standings *standings = self->standings;
    pt_page_prose(&self->page, "%s: %s games, %d player%s, seed %" PRIu64, summary->game,
                  pt_figure_count(summary->totals.games).text, summary->rules->seats,
                  is_alone(self) ? "" : "s", summary->seed);
    pt_page_end_prose(&self->page, 0, PT_INK_BOLD);
    pt_page_prose(&self->page, "Blocks: %s, of %d games each. Distinct games: %s%s.",
                  pt_figure_count(standings->blocks).text,
                  pt_schedule_block_games(&self->table->schedule),
                  standings->distinct_is_exact ? "" : "about ",
                  pt_figure_count(standings->distinct_games).text);
    if (is_alone(self))
        pt_page_prose(&self->page,
                      " Each agent plays a deal alone, and the better result takes it%s.",
                      summary->rules->has_points ? ": a win, or else more points" : "");
    pt_section_end_note(&self->page);
}

static void add_ends(report *self)
{
    const char *stopped = is_alone(self) ? "a loss" : "a draw";
    for (int end = PT_END_FINISHED + 1; end < PT_END_COUNT; end++) {
        const pt_ending *ending = &self->summary->totals.ends[end];
        if (ending->games == 0)
            continue;
        pt_page_prose(&self->page, "Ended by %s, and scored as %s: %s, such as game %" PRIu64 ".",
                      pt_end_names[end], pt_is_forfeit((pt_end)end) ? "a forfeit" : stopped,
                      pt_figure_count(ending->games).text, ending->first_game);
        pt_section_end_note(&self->page);
    }
}

static void add_forfeits(report *self)
{
    uint64_t games[PT_MAX_RIVALS] = {0};
    for (int i = 0; i < self->pairings; i++) {
        pt_pairing pairing = pt_schedule_pairing(&self->table->schedule, i);
        games[pairing.first] += self->standings->forfeits[i][0];
        games[pairing.second] += self->standings->forfeits[i][1];
    }
    for (int agent = 0; agent < self->agents; agent++) {
        if (games[agent] == 0)
            continue;
        pt_page_prose(&self->page, "%s forfeited %s of its games.", name_of(self, agent),
                      pt_figure_count(games[agent]).text);
        pt_section_end_note(&self->page);
    }
}

/* Bots' commands often differ only at the end, so a long name takes whole lines and is not cut. */
static void add_name(pt_text *out, const char *name, int width)
{
    if (pt_terminal_width(name) <= width) {
        pt_terminal_add_cell(out, name, width);
        return;
    }
    pt_terminal_add_wrapped(out, name, PLACE_WIDTH, PT_REPORT_WIDTH);
    pt_text_printf(out, "%*s", PLACE_WIDTH + width, "");
}

static void add_ratings(report *self)
{
    pt_text *out = self->page.out;
    int width = 0;
    for (int agent = 0; agent < self->agents; agent++)
        width = pt_clamp(pt_terminal_width(name_of(self, agent)), width, WIDEST_NAME);
    pt_section_add_heading(&self->page, "Ratings in Elo, which average 0, with 95% intervals");
    for (int place = 0; place < self->agents; place++) {
        pt_estimate rating = self->standings->ratings[self->ranked[place]];
        pt_text_printf(out, "%3d. ", place + 1);
        add_name(out, name_of(self, self->ranked[place]), width);
        pt_text_printf(out, " %7s  (%s to %s)\n", elo_figure(rating.value, rating).text,
                       elo_figure(rating.low, rating).text, elo_figure(rating.high, rating).text);
    }
}

/* Returns false if the two never met. */
static bool scores_between(const pt_cross_table *table, int agent, int rival,
                           pt_pair_scores *scores)
{
    for (int i = 0; i < pt_schedule_pairings(&table->schedule); i++) {
        pt_pairing pairing = pt_schedule_pairing(&table->schedule, i);
        if (pairing.first == pt_min(agent, rival) && pairing.second == pt_max(agent, rival)) {
            *scores = table->scores[i];
            scores->mean = agent == pairing.first ? scores->mean : 1 - scores->mean;
            return true;
        }
    }
    return false;
}

static void add_cell(report *self, int agent, int rival)
{
    pt_pair_scores scores;
    if (!scores_between(self->table, agent, rival, &scores)) {
        pt_text_printf(self->page.out, "%*s ", self->cell_width, "-");
        return;
    }
    int lead = pt_significant_lead(&scores, self->pairings);
    if (lead != 0)
        pt_page_ink(&self->page, lead > 0 ? PT_INK_STRONG : PT_INK_WEAK);
    pt_text_printf(self->page.out, "%*.1f%c", self->cell_width, 100 * scores.mean,
                   lead != 0 ? '*' : ' ');
    if (lead != 0)
        pt_page_ink(&self->page, PT_INK_PLAIN);
}

static void end_row(pt_text *out)
{
    while (out->length > 0 && out->bytes[out->length - 1] == ' ')
        out->length--;
    pt_text_add_char(out, '\n');
}

static void add_cross_table(report *self)
{
    pt_text *out = self->page.out;
    pt_section_add_heading(&self->page,
                           "Score of each row against each column, in %; * is clear of 50");
    pt_text_add(out, "     ");
    for (int column = 0; column < self->agents; column++)
        pt_text_printf(out, "%*d. ", self->cell_width - 1, column + 1);
    end_row(out);
    for (int row = 0; row < self->agents; row++) {
        pt_text_printf(out, "%3d. ", row + 1);
        for (int column = 0; column < self->agents; column++)
            add_cell(self, self->ranked[row], self->ranked[column]);
        end_row(out);
    }
}

static void add_gap(report *self, int agent, int rival)
{
    pt_pair_scores scores;
    if (!scores_between(self->table, agent, rival, &scores))
        return;
    pt_estimate elo = pt_elo_estimate(&scores);
    pt_page_prose(&self->page, "%s against %s: %s Elo (%s to %s). ", name_of(self, agent),
                  name_of(self, rival), elo_figure(elo.value, elo).text,
                  elo_figure(elo.low, elo).text, elo_figure(elo.high, elo).text);
    if (scores.pairs < PT_LEAST_PAIRS)
        pt_page_prose(&self->page, "Too few pairs for a verdict.");
    else if (pt_significant_lead(&scores, 1) == 0)
        pt_page_prose(&self->page, "No difference found within that range.");
    else if (pt_significant_lead(&scores, self->pairings) == 0)
        pt_page_prose(&self->page, "Among %d pairings, that could be luck.", self->pairings);
    else
        pt_page_prose(&self->page, "The %s is stronger.", scores.mean > 0.5 ? "first" : "second");
    pt_section_end_note(&self->page);
}

static void add_cycle(report *self)
{
    const pt_standings *standings = self->standings;
    if (standings->cycle_length == 0)
        return;
    pt_page_prose(&self->page, "A cycle: ");
    for (int i = 0; i < standings->cycle_length; i++)
        pt_page_prose(&self->page, "%s beats ", name_of(self, standings->cycle[i]));
    pt_page_prose(&self->page, "%s. No one rating can show that, so read the cross table.",
                  name_of(self, standings->cycle[0]));
    pt_section_end_note(&self->page);
}

static void add_open_ends(report *self)
{
    bool has_open_end = false;
    for (int i = 0; i < self->pairings; i++) {
        pt_estimate score = pt_score_estimate(&self->table->scores[i]);
        has_open_end |=
            (score.low == 0 && score.value < 0.25) || (score.high == 1 && score.value > 0.75);
    }
    if (has_open_end) {
        pt_page_prose(&self->page,
                      "Where an agent won all or nearly all of its games against another, the far "
                      "end of an interval only marks the most that so many games can measure.");
        pt_section_end_note(&self->page);
    }
}

static void add_repeats(report *self)
{
    double fewest = INFINITY;
    for (int i = 0; i < self->pairings; i++)
        fewest = fmin(fewest, self->table->scores[i].pairs);
    if (fewest <= (double)self->standings->blocks / 2) {
        pt_page_prose(&self->page,
                      "Games repeat: one pairing is worth just %.0f of its %s pairs. Copies add "
                      "no certainty, and a verdict takes %d. Use more varied openings.",
                      fewest, pt_figure_count(self->standings->blocks).text, PT_LEAST_PAIRS);
        pt_section_end_note(&self->page);
    }
}

static void add_lone_wins(report *self)
{
    pt_section_add_heading(&self->page, "Games won, with 95% intervals");
    for (int place = 0; place < self->agents; place++) {
        const pt_row *row = &self->summary->tables[PT_BY_AGENT].rows[self->ranked[place]];
        pt_page_prose(&self->page, "%s: %.1f%% (%.1f to %.1f)", row->name,
                      100 * row->win_rate.value, 100 * row->win_rate.low, 100 * row->win_rate.high);
        pt_section_end_note(&self->page);
    }
}

/* An agent can win more games and yet lose points, as one that never folds does. */
static void add_points(report *self)
{
    if (!self->summary->rules->has_points || isnan(self->summary->points.value))
        return;
    const char *heading = is_alone(self)
                              ? "Mean points in finished games"
                              : "Mean points in finished games; ratings and tests count only wins";
    pt_section_add_heading(&self->page, heading);
    for (int place = 0; place < self->agents; place++) {
        const pt_row *row = &self->summary->tables[PT_BY_AGENT].rows[self->ranked[place]];
        pt_page_prose(&self->page, "%s: %s", row->name, pt_figure_points(row->points).text);
        pt_section_end_note(&self->page);
    }
}

static void add_test(report *self, const pt_sprt *test)
{
    pt_page *page = &self->page;
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "Sequential test: %s", pt_sprt_verdict_names[test->verdict]);
    pt_page_end_prose(page, 0, PT_INK_BOLD);
    pt_page_prose(page, "The lead of %s over %s ", name_of(self, 0), name_of(self, 1));
    if (test->verdict == PT_SPRT_H1)
        pt_page_prose(page, "is above %g Elo.", test->plan.elo0);
    else if (test->verdict == PT_SPRT_H0)
        pt_page_prose(page, "is below %g Elo.", test->plan.elo1);
    else
        pt_page_prose(page, "is not yet shown to be above %g Elo, or below %g.", test->plan.elo0,
                      test->plan.elo1);
    pt_section_end_note(&self->page);
    pt_page_prose(page, "Log-likelihood ratio %.2f, with bounds %.2f and %.2f.", test->llr,
                  test->lower, test->upper);
    pt_section_end_note(&self->page);
    const uint64_t *forfeits = self->standings->forfeits[0];
    if (forfeits[0] + forfeits[1] > 0) {
        pt_page_prose(page, "It counts forfeits as losses: %s by the first, and %s by the second.",
                      pt_figure_count(forfeits[0]).text, pt_figure_count(forfeits[1]).text);
        pt_section_end_note(&self->page);
    }
    if (test->verdict != PT_SPRT_UNDECIDED)
        pt_page_prose(page, "The intervals above do not allow for stopping early.");
    else if (self->table->scores[0].pairs < PT_LEAST_PAIRS)
        pt_page_prose(page, "There are too few distinct pairs of games for a verdict.");
    else
        pt_page_prose(page, "It takes more distinct games to decide.");
    pt_section_end_note(&self->page);
}

/* The title, and how games ended if not by the rules. */
static report start_report(const pt_standings *standings, const pt_summary *summary, bool color,
                           pt_text *out)
{
    report self = {
        .page = {.out = out, .color = color},
        .standings = standings,
        .table = &standings->table,
        .summary = summary,
        .agents = standings->table.schedule.agents,
        .pairings = pt_schedule_pairings(&standings->table.schedule),
        .cell_width = standings->table.schedule.agents <= 10 ? 6 : 5,
    };
    rank_agents(&self);
    add_title(&self);
    add_ends(&self);
    add_forfeits(&self);
    return self;
}

void pt_standings_add_head(const pt_standings *standings, const pt_summary *summary, bool color,
                           pt_text *out)
{
    report self = start_report(standings, summary, color, out);
    add_repeats(&self);
    pt_text_free(&self.page.line);
}

void pt_standings_add_report(const pt_standings *standings, const pt_summary *summary, bool color,
                             pt_text *out)
{
    report self = start_report(standings, summary, color, out);
    add_ratings(&self);
    add_cross_table(&self);
    pt_section_add_heading(&self.page, "The first agent, head to head");
    for (int rival = 1; rival < self.agents; rival++)
        add_gap(&self, 0, rival);
    add_cycle(&self);
    add_open_ends(&self);
    add_repeats(&self);
    if (is_alone(&self))
        add_lone_wins(&self);
    add_points(&self);
    if (standings->test)
        add_test(&self, standings->test);
    pt_text_free(&self.page.line);
}
