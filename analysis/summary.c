#include "analysis/figures.h"
#include "analysis/findings/findings.h"

#include <math.h>
#include <stdlib.h>

PT_PRINTF(3, 0)
static const char *keep_text(pt_summary *summary, pt_error *error, const char *format,
                             va_list arguments)
{
    pt_text text = {0};
    pt_text_vprintf(&text, format, arguments);
    if (text.failed)
        pt_fail_memory(error);
    const char *kept = pt_arena_copy(&summary->arena, pt_text_string(&text), error);
    pt_text_free(&text);
    return kept;
}

const char *pt_summary_printf(pt_summary *summary, pt_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *kept = keep_text(summary, error, format, arguments);
    va_end(arguments);
    return kept;
}

const char *pt_summary_list(pt_summary *summary, pt_error *error, const char *const *words,
                            int count)
{
    const char *list = words[0];
    for (int i = 1; i < count; i++)
        list = pt_summary_printf(summary, error, "%s%s%s", list, i + 1 < count ? ", " : " and ",
                                 words[i]);
    return list;
}

void pt_summary_note(pt_summary *summary, pt_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    summary->notes[summary->note_count++] = keep_text(summary, error, format, arguments);
    va_end(arguments);
}

/* If being this value made no difference, its seats in each game would be as good as picked by lot.
 * That gives the mean and variance of its wins exactly, with nothing estimated. */
static void compare_with_fair(pt_row *row, const pt_cell *cell, int seats)
{
    double due = (double)cell->due / seats;
    double at_stake = (double)cell->at_stake;
    double most = (double)cell->wins.seats * PT_WIN;
    row->fair = due / most;
    if (cell->luck == 0)
        return;
    double variance = (double)cell->luck / (seats * seats * (seats - 1));
    row->test = (pt_share_test){
        .seen = (double)cell->wins.total / at_stake,
        .expected = due / at_stake,
        .trials = due * (at_stake - due) / variance,
    };
    row->test_scale = at_stake / most;
}

/* With no rivals to take wins from, a value's games are compared with all games. */
static void compare_with_all_games(pt_row *row, const pt_cell *cell, const pt_summary *summary)
{
    const pt_sums *wins = &cell->wins;
    pt_wide deals = summary->totals.deals;
    pt_wide seats_squared = (pt_wide)wins->seats * wins->seats;
    pt_wide unevenness = deals * wins->seats_squared - seats_squared;
    row->fair = summary->fair;
    if (unevenness == 0 || row->fair == 0 || row->fair == 1)
        return;
    row->test = (pt_share_test){
        .seen = row->win_rate.value,
        .expected = row->fair,
        .trials = (double)deals * (double)seats_squared / (double)unevenness,
    };
    row->test_scale = 1;
}

static pt_row row_of(const pt_summary *summary, const pt_tally *tally, const pt_cell *cell)
{
    pt_row row = {
        .deals = cell->wins.games,
        .games = cell->wins.seats,
        .adjusted = {PT_UNKNOWN, NAN},
        .win_rate = pt_estimate_win_rate(&cell->wins, tally->most_won == PT_WIN),
        .points = pt_estimate_mean(&cell->points),
    };
    memcpy(row.first_game, cell->first_game, sizeof row.first_game);
    if (summary->one_team)
        compare_with_all_games(&row, cell, summary);
    else
        compare_with_fair(&row, cell, tally->rules->seats);
    for (int i = 0; i < tally->rules->count_count; i++)
        row.counts[i] = pt_estimate_mean(&cell->counts[i]);
    return row;
}

/* Whether a value kept one seat in every game, or leant to one far beyond any fair deal. */
static bool keeps_to_a_seat(const pt_tally *tally, const pt_cell *cell)
{
    const double standard_errors = 6;
    int seats = tally->rules->seats;
    double even = (double)cell->wins.seats / seats;
    double games_a_deal = (double)tally->totals.games / (double)tally->totals.deals;
    for (int seat = 0; seat < seats; seat++) {
        double gap = fabs((double)cell->by_seat[seat] - even);
        bool always = cell->by_seat[seat] == tally->totals.games;
        if ((always && gap > 0) ||
            gap > standard_errors * sqrt((even + games_a_deal) * games_a_deal))
            return true;
    }
    return false;
}

static pt_name name_of(pt_summary *summary, const pt_run_label *label, int group, int value,
                       pt_error *error)
{
    if (group == PT_BY_SEAT)
        return (pt_name){.id = pt_summary_printf(summary, error, "%d", value + 1),
                         .title = pt_summary_printf(summary, error, "Seat %d", value + 1)};
    if (group == PT_BY_AGENT)
        return (pt_name){.id = label->agents[value], .title = label->agents[value]};
    const pt_rules *rules = summary->rules;
    return rules->names[rules->categories[group - PT_BY_CATEGORY].first_name + value];
}

static const char *with_spaces(pt_summary *summary, const char *name, pt_error *error)
{
    char *words = pt_arena_take(&summary->arena, strlen(name) + 1, 1, error);
    if (!words)
        return "";
    for (size_t i = 0; name[i]; i++)
        words[i] = (char)(name[i] == '_' ? ' ' : name[i]);
    return words;
}

static void fill_table(pt_summary *summary, const pt_tally *tally, const pt_run_label *label,
                       int index, pt_error *error)
{
    const pt_group *group = &tally->groups[index];
    pt_rate_table *table = &summary->tables[index];
    *table = (pt_rate_table){.name = index == PT_BY_SEAT ? "seat" : "agent", .could_miss = NAN};
    if (index >= PT_BY_CATEGORY) {
        const pt_category *category = &tally->rules->categories[index - PT_BY_CATEGORY];
        table->name = category->name;
        table->dealt = category->dealt;
    }
    table->title = with_spaces(summary, table->name, error);
    table->rows = pt_arena_take(&summary->arena, (size_t)group->size, sizeof(pt_row), error);

    for (int value = 0; value < group->size && table->rows; value++) {
        const pt_cell *cell = &group->cells[value];
        if (cell->wins.games == 0)
            continue;
        pt_name name = name_of(summary, label, index, value, error);
        pt_row *row = &table->rows[table->row_count++];
        *row = row_of(summary, tally, cell);
        row->value = value;
        row->name = name.id;
        row->title = name.title;
        if (index != PT_BY_SEAT && keeps_to_a_seat(tally, cell))
            table->tied_to_seats = true;
    }
}

/* The one value of a group that this seat had in all games, or NULL. */
static const pt_row *steady_row(const pt_summary *summary, const pt_tally *tally, int group,
                                int seat)
{
    const pt_rate_table *table = &summary->tables[group];
    for (int i = 0; i < table->row_count; i++) {
        const pt_cell *cell = &tally->groups[group].cells[table->rows[i].value];
        if (cell->by_seat[seat] == tally->totals.games)
            return &table->rows[i];
    }
    return NULL;
}

/* From a position a seat is known by what it was dealt and who plays it: "Seat 1, Elf, random". */
static void describe_seat(pt_summary *summary, const pt_tally *tally, int seat, pt_error *error)
{
    pt_row *row = &summary->tables[PT_BY_SEAT].rows[seat];
    for (int group = summary->table_count - 1; group > PT_BY_SEAT; group--) {
        const pt_rate_table *table = &summary->tables[group];
        bool tells = group == PT_BY_AGENT ? table->row_count > 1 : table->dealt;
        const pt_row *steady = tells ? steady_row(summary, tally, group, seat) : NULL;
        if (steady)
            row->title = pt_summary_printf(summary, error, "%s, %s", row->title, steady->title);
    }
}

static void forget_fair_rates(pt_rate_table *table)
{
    for (int i = 0; i < table->row_count; i++)
        table->rows[i].fair = NAN;
}

/* How often a lone player should win is its designer's choice. What it was dealt can still be held
 * against the rest. */
static void fit_to_lone_player(pt_summary *summary)
{
    forget_fair_rates(&summary->tables[PT_BY_SEAT]);
    forget_fair_rates(&summary->tables[PT_BY_AGENT]);
}

static void fit_to_position(pt_summary *summary, const pt_tally *tally, pt_error *error)
{
    for (int seat = 0; seat < summary->rules->seats; seat++)
        describe_seat(summary, tally, seat, error);
    for (int group = 0; group < summary->table_count; group++)
        forget_fair_rates(&summary->tables[group]);
    pt_summary_note(summary, error,
                    "All games start from one position, so win rates say nothing of balance. "
                    "Lengths are of whole games; all else counts from the position on.");
}

/* Whether the games that were won were mostly won by all their seats. */
static bool is_one_team(const pt_tally *tally)
{
    const pt_totals *totals = &tally->totals;
    uint64_t won = totals->ends[PT_END_FINISHED].games - totals->draws;
    for (int end = 0; end < PT_END_COUNT; end++)
        won += pt_is_forfeit((pt_end)end) ? totals->ends[end].games : 0;
    double wins = (double)tally->groups[PT_BY_SEAT].cells[0].at_stake / PT_WIN;
    return wins > (tally->rules->seats - 0.5) * (double)won;
}

static void fill_overall(pt_summary *summary, const pt_tally *tally)
{
    const pt_totals *totals = &tally->totals;
    uint64_t unfinished = totals->games - totals->ends[PT_END_FINISHED].games;
    summary->totals = *totals;
    summary->pace = pt_pace_estimate(&tally->pace, tally->rules);
    double wins_a_seat = (double)tally->groups[PT_BY_SEAT].cells[0].at_stake / tally->rules->seats;
    summary->fair = wins_a_seat / ((double)totals->games * PT_WIN);
    summary->one_team = is_one_team(tally);
    summary->draw_rate = pt_estimate_share(totals->draws, totals->games, totals->deals);
    summary->unfinished_rate = pt_estimate_share(unfinished, totals->games, totals->deals);
    summary->rounds = pt_lengths_spread(&tally->lengths);
    summary->points = pt_estimate_mean(&tally->everyone.points);
    for (int i = 0; i < tally->rules->count_count; i++)
        summary->counts[i] = pt_estimate_mean(&tally->everyone.counts[i]);
}

pt_summary *pt_summary_create(const pt_tally *tally, const pt_run_label *label, pt_error *error)
{
    if (tally->totals.games == 0) {
        pt_fail(error, "there are no games to analyse");
        return NULL;
    }
    pt_summary *summary = pt_tally_failed(tally) ? NULL : malloc(sizeof *summary);
    if (!summary) {
        pt_fail_memory(error);
        return NULL;
    }
    *summary = (pt_summary){.rules = tally->rules,
                            .game = label->game,
                            .seed = label->seed,
                            .min_effect = pt_least_effect(label->min_effect),
                            .position = label->position,
                            .table_count = tally->group_count};

    /* The caller's error may already hold a failure, such as the interruption of the run. */
    pt_error own = {0};
    fill_overall(summary, tally);
    for (int i = 0; i < summary->table_count; i++)
        fill_table(summary, tally, label, i, &own);
    if (!pt_failed(&own) && summary->position)
        fit_to_position(summary, tally, &own);
    if (!pt_failed(&own) && summary->rules->seats == 1)
        fit_to_lone_player(summary);
    if (!pt_failed(&own))
        pt_summary_fill_details(summary, tally, &own);
    if (!pt_failed(&own) && pt_findings_fill(summary, &own)) {
        /* Where seats could not be judged, the gap between them says nothing of the seats. */
        if (isnan(summary->tables[PT_BY_SEAT].could_miss))
            summary->pace.balance = PT_UNKNOWN;
        return summary;
    }
    pt_summary_destroy(summary);
    pt_fail_as(error, own.status, "%s", own.message);
    return NULL;
}

void pt_summary_destroy(pt_summary *summary)
{
    if (summary)
        pt_arena_free(&summary->arena);
    free(summary);
}

uint64_t pt_summary_longest_game(const pt_summary *summary)
{
    return summary->rounds.longest_game;
}
