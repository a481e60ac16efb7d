#include "analysis/findings/findings.h"

#include "analysis/findings/kinds.h"

#include <inttypes.h>

/* The chance that a fair game gets any finding at all, and the parts of it that are set aside, so
 * that a deck of hundreds of cards does not blunt the tests on balance. */
#define LEVEL 0.05
#define CARDS_LEVEL 0.009
#define COMPANY_LEVEL 0.02
#define UNUSED_LEVEL 0.001

static void note_fault(pt_summary *summary, pt_error *error)
{
    const pt_ending *errors = &summary->totals.ends[PT_END_RULES_ERROR];
    if (errors->fault)
        pt_summary_note(summary, error, "The rules failed in game %" PRIu64 ": %s.",
                        errors->first_game, errors->fault);
}

static const char *agents_phrase(pt_summary *summary, pt_error *error)
{
    const pt_rate_table *agents = &summary->tables[PT_BY_AGENT];
    const char **names =
        pt_arena_take(&summary->arena, (size_t)agents->row_count, sizeof *names, error);
    if (!names)
        return "";
    for (int i = 0; i < agents->row_count; i++)
        names[i] = agents->rows[i].name;
    return pt_summary_printf(summary, error, "with %s agents",
                             pt_summary_list(summary, error, names, agents->row_count));
}

static void find_all(pt_summary *summary, double *p_values, pt_error *error)
{
    double level = LEVEL;
    level -= summary->card_count > 0 ? CARDS_LEVEL : 0;
    level -= summary->unused.looked_at > 0 ? UNUSED_LEVEL : 0;
    level -= pt_company_rows(summary) > 0 ? COMPANY_LEVEL : 0;
    pt_find_imbalance(summary, level, p_values, error);
    summary->balance_finding_count = summary->finding_count;
    pt_find_company(summary, COMPANY_LEVEL, p_values, error);
    pt_find_cards(summary, CARDS_LEVEL, p_values, error);
    pt_find_unused(summary, UNUSED_LEVEL, error);
}

bool pt_findings_fill(pt_summary *summary, pt_error *error)
{
    size_t most = 1 + (size_t)summary->card_count + (size_t)summary->unused.count;
    most += (size_t)pt_company_rows(summary);
    for (int index = 0; index < summary->table_count; index++)
        most += (size_t)summary->tables[index].row_count;
    summary->findings = pt_arena_take(&summary->arena, most, sizeof(pt_finding), error);
    double *p_values = pt_arena_take(&summary->arena, most, sizeof(double), error);
    if (!summary->findings || !p_values)
        return false;

    /* Notes on what was found matter more than those on how, so they go first. */
    const char *on_methods[PT_MOST_NOTES];
    int count = summary->note_count;
    memcpy(on_methods, summary->notes, sizeof on_methods);
    summary->note_count = 0;

    summary->agents = agents_phrase(summary, error);
    note_fault(summary, error);
    find_all(summary, p_values, error);
    for (int i = 0; i < count; i++)
        summary->notes[summary->note_count++] = on_methods[i];
    return !pt_failed(error);
}
