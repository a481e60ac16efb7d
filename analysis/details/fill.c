/* Turns a tally's details into a summary's figures, and notes what had to be left out. */
#include "analysis/figures.h"

#include "analysis/page.h"

static void leave_unadjusted(pt_rate_table *table)
{
    for (int i = 0; i < table->row_count; i++)
        table->rows[i].adjusted.rate = table->rows[i].win_rate;
}

static void adjust_table(pt_model *model, int factor, pt_rate_table *table)
{
    for (int i = 0; i < table->row_count; i++) {
        pt_row *row = &table->rows[i];
        table->confounded |=
            !pt_model_adjust(model, factor, row->value, row->deals, &row->adjusted);
    }
}

static void note_confounded(pt_summary *summary, pt_error *error)
{
    const char *titles[PT_MAX_GROUPS];
    int count = 0;
    for (int i = 0; i < summary->table_count; i++) {
        if (summary->tables[i].confounded)
            titles[count++] = summary->tables[i].title;
    }
    if (count > 0)
        pt_summary_note(summary, error,
                        "Some win rates by %s are not adjusted: these went together.",
                        pt_summary_list(summary, error, titles, count));
}

static bool is_in_model(const pt_model_sums *sums, int group)
{
    for (int i = 0; i < sums->factors.count; i++) {
        if (sums->factors.list[i].group == group)
            return true;
    }
    return false;
}

/* Returns how many of the model's factors took several values. The seat always counts. */
static int check_factors(pt_summary *summary, const pt_model_sums *sums, pt_error *error)
{
    int count = 1;
    for (int i = PT_BY_AGENT; i < summary->table_count; i++) {
        const pt_rate_table *table = &summary->tables[i];
        if (table->row_count == 1 || (i != PT_BY_AGENT && !table->dealt))
            continue;
        if (is_in_model(sums, i))
            count++;
        else
            pt_summary_note(summary, error,
                            "Win rates are not adjusted for %s, which has too many values.",
                            table->title);
    }
    return count;
}

static void fit_model(pt_summary *summary, const pt_model_sums *sums, pt_error *error)
{
    pt_arena scratch = {0};
    pt_model *model = pt_model_fit(sums, summary->one_team, &scratch, error);
    summary->has_model = model != NULL;
    for (int i = 0; model && i < sums->factors.count; i++) {
        pt_rate_table *table = &summary->tables[sums->factors.list[i].group];
        if (table->row_count > 1)
            adjust_table(model, i, table);
    }
    pt_arena_free(&scratch);
    if (summary->has_model)
        note_confounded(summary, error);
    else
        pt_summary_note(summary, error, "There are too few games to adjust win rates.");
}

static void adjust_rates(pt_summary *summary, const pt_details *details, pt_error *error)
{
    for (int i = 0; i < summary->table_count; i++) {
        if (summary->tables[i].row_count == 1 && (i < PT_BY_CATEGORY || summary->tables[i].dealt))
            leave_unadjusted(&summary->tables[i]);
    }
    if (details && check_factors(summary, &details->model, error) > 1)
        fit_model(summary, &details->model, error);
    else
        leave_unadjusted(&summary->tables[PT_BY_SEAT]);
}

static void fill_matchups(pt_summary *summary, pt_rate_table *table, const pt_matchup_sums *sums,
                          pt_error *error)
{
    int rows = table->row_count;
    if (sums->factor.size == 0 || rows == 1 || summary->one_team)
        return;
    if (!sums->pairs) {
        pt_summary_note(summary, error, "No match-ups by %s, which has more than %d values.",
                        table->title, PT_MOST_MATCHUP_VALUES);
        return;
    }
    table->matchups =
        pt_arena_take(&summary->arena, (size_t)rows * (size_t)rows, sizeof(pt_matchup), error);
    for (int i = 0; i < rows && table->matchups; i++) {
        for (int j = 0; j < rows; j++) {
            table->matchups[i * rows + j] =
                i == j ? (pt_matchup){.share = PT_UNKNOWN}
                       : pt_matchup_of(sums, table->rows[i].value, table->rows[j].value);
        }
    }
}

static void fill_cards(pt_summary *summary, const pt_card_sums *sums, pt_error *error)
{
    if (sums->count == 0)
        return;
    bool by_wins = summary->fair > 0 && summary->fair < 1;
    summary->cards = pt_card_effects(sums, by_wins, &summary->arena, error);
    summary->card_count = summary->cards ? sums->count : 0;
    pt_figure count = pt_figure_count((uint64_t)sums->count);
    if (!by_wins)
        pt_summary_note(summary, error, "No card effects: they are measured in wins, and %s.",
                        summary->fair == 0 ? "no game had a winner" : "no player ever lost");
    else if (sums->lots == 0)
        pt_summary_note(summary, error, "No card effects: %s cards are too many.", count.text);
    else if (sums->lots < PT_MOST_LOTS)
        pt_summary_note(summary, error,
                        "With %s cards, their intervals are made a little wider to save memory.",
                        count.text);
}

void pt_summary_fill_details(pt_summary *summary, const pt_tally *tally, pt_error *error)
{
    if (tally->plan.headline_only)
        return;
    const pt_details *details = tally->details;
    /* From a position, each seat keeps what it was dealt, so no two factors can be told apart. And
     * what is never used from there on may well be used in whole games. */
    bool whole_games = !summary->position;
    if (whole_games)
        adjust_rates(summary, details, error);
    if (!details)
        return;
    for (int i = 0; whole_games && i < summary->table_count; i++)
        fill_matchups(summary, &summary->tables[i], &details->matchups[i], error);
    fill_cards(summary, &details->cards, error);

    uint64_t games = summary->totals.games;
    uint64_t deals = summary->totals.deals;
    for (int i = 0; i < summary->rules->count_count; i++)
        summary->places[i] =
            pt_places_of(&details->places, i, games, deals, &summary->arena, error);
    if (!whole_games)
        return;
    summary->unused =
        pt_unused_find(&details->cards, &details->places, games, deals, &summary->arena, error);
    summary->breakdowns =
        pt_breakdown_tables(&details->breakdowns, games / deals, &summary->arena, error);
    summary->breakdown_count = summary->breakdowns ? summary->rules->breakdown_count : 0;
}
