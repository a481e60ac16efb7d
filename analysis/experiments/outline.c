#include "analysis/experiments/outline.h"

#include "analysis/json_build.h"

enum { SHOWN_FINDINGS = 7 };

static void append(pt_outline *outline, json_t **list, json_t *item)
{
    if (!*list)
        *list = json_array();
    outline->failed |= json_array_append_new(*list, item) != 0 || outline->line.failed;
}

static json_t *line_json(pt_outline *outline)
{
    return json_string(pt_text_string(&outline->line));
}

void pt_outline_end_finding(pt_outline *outline, json_t *facts)
{
    append(outline, &outline->claims, line_json(outline));
    pt_text_printf(&outline->line, ", %s.", outline->agents);
    pt_json_put(&facts, "text", line_json(outline));
    append(outline, &outline->findings, facts);
    pt_text_clear(&outline->line);
}

void pt_outline_end_note(pt_outline *outline)
{
    append(outline, &outline->notes, line_json(outline));
    pt_text_clear(&outline->line);
}

/* What was not found in one kind of measure. */
typedef struct {
    double most;     /* that could be missed; NaN if some change was found, or none was tested */
    bool has_slight; /* a clear change that is too small to matter */
} miss;

static miss could_miss(const pt_changes *lists, int count, const char *kind)
{
    miss missed = {.most = NAN};
    for (const pt_changes *list = lists; list < lists + count; list++) {
        for (const pt_change *change = list->items; change < list->items + list->count; change++) {
            if (!change->tested || strcmp(change->measure->kind, kind) != 0)
                continue;
            if (change->significant)
                return (miss){.most = NAN};
            missed.most = fmax(missed.most, pt_change_could_miss(list, change));
            missed.has_slight |= change->is_clear;
        }
    }
    return missed;
}

static void note_miss(pt_outline *outline, const pt_measure *measure, miss missed)
{
    pt_text *line = &outline->line;
    pt_text_printf(line, "No difference %s %s ",
                   missed.has_slight ? "large enough to matter" : "found",
                   pt_is_win_rate(measure) ? "by" : "in");
    pt_measure_add_words(line, measure->kind);
    if (pt_is_win_rate(measure) && missed.most >= 1)
        pt_text_add(line, "; the games are too few to show any.");
    else if (pt_is_win_rate(measure))
        pt_text_printf(line, "; a change of up to %.1f points could be missed.", 100 * missed.most);
    else
        pt_text_printf(line, "; a change of up to %s%s could be missed.",
                       pt_figure_number(missed.most).text, measure->tail);
    pt_outline_end_note(outline);
}

void pt_outline_note_misses(pt_outline *outline, const pt_changes *lists, int count)
{
    if (count > 0 && lists->games == 1) {
        pt_text_add(&outline->line, "One game is too few to show any difference.");
        pt_outline_end_note(outline);
    }
    const char *kind = "";
    for (int i = 0; count > 0 && i < lists->count; i++) {
        const pt_measure *measure = lists->items[i].measure;
        bool is_headline =
            pt_is_balance(measure) || measure->type == PT_OF_AGENT || measure->type == PT_OF_LENGTH;
        if (!is_headline || strcmp(kind, measure->kind) == 0)
            continue;
        kind = measure->kind;
        miss missed = could_miss(lists, count, kind);
        if (!isnan(missed.most))
            note_miss(outline, measure, missed);
    }
}

static json_t *list_or_empty(json_t *list)
{
    return list ? json_incref(list) : json_array();
}

void pt_outline_put(const pt_outline *outline, json_t **summary)
{
    pt_json_put(summary, "findings", outline->failed ? NULL : list_or_empty(outline->findings));
    pt_json_put(summary, "notes", list_or_empty(outline->notes));
}

void pt_outline_add_report(const pt_outline *outline, pt_page *page)
{
    int count = (int)json_array_size(outline->claims);
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "%s, %s", count ? "Findings" : "No findings", outline->agents);
    pt_page_end_prose(page, 0, PT_INK_BOLD);
    for (int i = 0; i < pt_min(count, SHOWN_FINDINGS); i++) {
        pt_text_printf(page->out, "%3d. ", i + 1);
        pt_page_prose(page, "%s.", json_string_value(json_array_get(outline->claims, (size_t)i)));
        pt_page_end_prose(page, 5, PT_INK_PLAIN);
    }
    if (count > SHOWN_FINDINGS)
        pt_text_printf(page->out, "  The page and the summary have %d more.\n",
                       count - SHOWN_FINDINGS);
    for (size_t i = 0; i < json_array_size(outline->notes); i++) {
        pt_text_add(page->out, "  ");
        pt_page_prose(page, "%s", json_string_value(json_array_get(outline->notes, i)));
        pt_page_end_prose(page, 2, PT_INK_PLAIN);
    }
}

void pt_outline_free(pt_outline *outline)
{
    json_decref(outline->findings);
    json_decref(outline->claims);
    json_decref(outline->notes);
    pt_text_free(&outline->line);
}
