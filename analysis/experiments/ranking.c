#include "analysis/experiments/ranking.h"

#include "analysis/json_build.h"
#include "analysis/terminal.h"

#include <stdlib.h>

/* Edits are ranked in these groups. */
typedef enum { FOUND, NOT_FOUND, UNCHANGED, REFUSED, STATUSES } status;

static const char *const status_names[] = {"significant", "not_significant", "unchanged",
                                           "invalid"};

static status status_of(const pt_ranked_edit *edit)
{
    if (edit->refusal)
        return REFUSED;
    if (!edit->lead)
        return UNCHANGED;
    return edit->lead->significant ? FOUND : NOT_FOUND;
}

static const pt_change *find_lead(const pt_changes *changes)
{
    if (!changes || changes->different_games == 0)
        return NULL;
    const pt_change *lead = changes->items;
    for (int i = 1; i < changes->count; i++) {
        if (pt_change_order(&changes->items[i], lead) < 0)
            lead = &changes->items[i];
    }
    return lead;
}

static int by_rank(const void *one, const void *other)
{
    const pt_ranked_edit *first = one;
    const pt_ranked_edit *second = other;
    int order = (int)status_of(first) - (int)status_of(second);
    if (order == 0 && first->lead)
        order = pt_change_order(first->lead, second->lead);
    return order != 0 ? order : first->place - second->place;
}

void pt_ranking_sort(pt_ranking ranking)
{
    for (int i = 0; i < ranking.count; i++) {
        ranking.edits[i].lead = find_lead(ranking.edits[i].changes);
        ranking.edits[i].place = i;
    }
    qsort(ranking.edits, (size_t)ranking.count, sizeof *ranking.edits, by_rank);
}

/* Without a full stop. */
static void add_verdict(pt_text *out, const pt_ranked_edit *edit)
{
    status group = status_of(edit);
    if (group == FOUND)
        pt_change_add_claim(out, edit->lead);
    else if (group == NOT_FOUND)
        pt_text_printf(out, "No difference found, though %s of %s games went differently",
                       pt_figure_count(edit->changes->different_games).text,
                       pt_figure_count(edit->changes->games).text);
    else if (group == UNCHANGED)
        pt_text_add(out, edit->changes ? "Changes nothing: every game went the same way"
                                       : "Changes nothing: the rules already say so");
    else
        pt_text_printf(out, "Not valid: %s", edit->refusal);
}

static void count_statuses(pt_ranking ranking, int counts[STATUSES])
{
    for (int i = 0; i < ranking.count; i++)
        counts[status_of(&ranking.edits[i])]++;
}

/* The most that could be missed in the edits where nothing was found. */
static double could_miss(pt_ranking ranking, bool of_length)
{
    double most = NAN;
    for (const pt_ranked_edit *edit = ranking.edits; edit < ranking.edits + ranking.count; edit++) {
        for (int i = 0; status_of(edit) == NOT_FOUND && i < edit->changes->count; i++) {
            const pt_change *change = &edit->changes->items[i];
            bool counts =
                of_length ? change->measure->type == PT_OF_LENGTH : pt_is_balance(change->measure);
            if (counts && change->tested)
                most = fmax(most, pt_change_could_miss(edit->changes, change));
        }
    }
    return most;
}

static void note_counts(pt_outline *outline, pt_ranking ranking)
{
    int counts[STATUSES] = {0};
    count_statuses(ranking, counts);
    pt_text *line = &outline->line;
    pt_text_printf(line, "Of %d edit%s, %d made a clear difference, allowing for the number tried.",
                   ranking.count, ranking.count == 1 ? "" : "s", counts[FOUND]);
    if (counts[UNCHANGED] > 0)
        pt_text_printf(line, " %d changed nothing.", counts[UNCHANGED]);
    if (counts[REFUSED] > 0)
        pt_text_printf(line, " The rules refused %d.", counts[REFUSED]);
    pt_outline_end_note(outline);

    double points = 100 * could_miss(ranking, false);
    if (isnan(points))
        return;
    pt_text_printf(line, "No difference found for %d; ", counts[NOT_FOUND]);
    if (points >= 100)
        pt_text_add(line, "the games are too few to show one.");
    else
        pt_text_printf(line,
                       "a change of up to %.1f points in a win rate, or %s rounds in length, could "
                       "be missed.",
                       points, pt_figure_number(could_miss(ranking, true)).text);
    pt_outline_end_note(outline);
}

void pt_ranking_outline(pt_outline *outline, pt_ranking ranking)
{
    for (int i = 0; i < ranking.count && status_of(&ranking.edits[i]) == FOUND; i++) {
        const pt_ranked_edit *edit = &ranking.edits[i];
        pt_text_printf(&outline->line, "%s: ", edit->setting);
        add_verdict(&outline->line, edit);
        json_t *facts = pt_change_json(edit->lead);
        pt_json_put(&facts, "setting", json_string(edit->setting));
        pt_outline_end_finding(outline, facts);
    }
    note_counts(outline, ranking);
}

static json_t *edit_json(const pt_ranked_edit *edit)
{
    pt_text text = {0};
    add_verdict(&text, edit);
    pt_text_add_char(&text, '.');
    const pt_changes *changes = edit->changes ? edit->changes : &(pt_changes){0};
    json_t *json =
        json_pack("{ss ss ss ss so so so}", "setting", edit->setting, "title", edit->title,
                  "status", status_names[status_of(edit)], "text", pt_text_string(&text), "games",
                  pt_json_whole(changes->games), "different_games",
                  pt_json_whole(changes->different_games), "changes", pt_changes_json(changes));
    pt_text_free(&text);
    return json;
}

json_t *pt_ranking_json(pt_ranking ranking)
{
    json_t *json = json_array();
    for (int i = 0; i < ranking.count; i++)
        pt_json_append(&json, edit_json(&ranking.edits[i]));
    return json;
}

static void add_ranked_row(pt_page *page, const pt_ranked_edit *edit, int rank)
{
    enum { TITLE_WIDTH = 24, MEASURE_WIDTH = 20 };
    const pt_change *lead = edit->lead;
    pt_text_printf(page->out, "%4d. ", rank);
    pt_terminal_add_cell(page->out, edit->title, TITLE_WIDTH);
    pt_text_add_char(page->out, ' ');
    pt_page_prose(page, "%s%s", lead->measure->title, pt_is_win_rate(lead->measure) ? " wins" : "");
    pt_terminal_add_cell(page->out, pt_text_string(&page->line), MEASURE_WIDTH);
    pt_text_clear(&page->line);
    pt_text_add_char(page->out, ' ');
    pt_text_printf(page->out, "%s\n", pt_change_delta_figure(lead).text);
}

static void add_group(pt_page *page, const pt_ranked_edit *edits, int count)
{
    enum { MOST_REASONS = 5 };
    static const char *const headings[] = {
        "Edits that make a difference, with the change that leads each",
        "No difference found; the nearest to one first",
        "Edits that change nothing",
        "Edits that are not valid",
    };
    status group = status_of(edits);
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "%s", headings[group]);
    pt_page_end_prose(page, 0, PT_INK_BOLD);
    int in_full = group == FOUND ? count : (group == REFUSED) * pt_min(count, MOST_REASONS);
    for (int i = 0; i < count; i++) {
        if (group == FOUND) {
            add_ranked_row(page, &edits[i], i + 1);
            continue;
        }
        if (i < in_full)
            pt_page_prose(page, "%s", edits[i].refusal);
        else
            pt_page_prose(page, "%s%s%s", i == in_full && i > 0 ? "Also: " : "", edits[i].title,
                          i + 1 < count ? ", " : "");
        if (i < in_full || i + 1 == count) {
            pt_text_add(page->out, "  ");
            pt_page_end_prose(page, 2, PT_INK_PLAIN);
        }
    }
}

void pt_ranking_add_report(pt_page *page, pt_ranking ranking)
{
    int counts[STATUSES] = {0};
    count_statuses(ranking, counts);
    const pt_ranked_edit *edits = ranking.edits;
    for (int group = 0; group < STATUSES; edits += counts[group++]) {
        if (counts[group] > 0)
            add_group(page, edits, counts[group]);
    }
}
