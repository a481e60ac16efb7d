#include "analysis/checks/cross_check.h"

#include "analysis/checks/sections.h"
#include "analysis/checks/verdict.h"
#include "analysis/json_build.h"

static const char *agent_of(const json_t *second)
{
    return pt_read_text(json_array_get(json_object_get(second, "agents"), 0), "name");
}

static void add_use(const pt_second_opinion *opinion, pt_text *out)
{
    if (opinion->unused > 1)
        pt_text_printf(out, "%d of the %d stay unused", opinion->still_unused, opinion->unused);
    else
        pt_text_add(out, opinion->still_unused > 0 ? "it stays unused" : "it is used");
}

static void add_figures(const json_t *finding, const pt_second_opinion *opinion, pt_text *out)
{
    const char *kind = pt_read_text(finding, "kind");
    pt_estimate rate = opinion->rate;
    pt_estimate gap = opinion->gap;
    if (strcmp(kind, "unused") == 0)
        add_use(opinion, out);
    else if (isnan(gap.low))
        pt_text_add(out, "there is no figure for it");
    else if (json_object_get(finding, "deck"))
        pt_text_printf(out, "drawing it is worth %+.1f points (%+.1f to %+.1f)", 100 * gap.value,
                       100 * gap.low, 100 * gap.high);
    else if (json_object_get(finding, "breakdown"))
        pt_text_printf(out, "having any is worth %+.1f points (%+.1f to %+.1f)", 100 * gap.value,
                       100 * gap.low, 100 * gap.high);
    else if (strcmp(kind, "unfinished") == 0)
        pt_text_printf(out, "%.1f%% (%.1f to %.1f) of games do not finish", 100 * rate.value,
                       100 * rate.low, 100 * rate.high);
    else
        pt_text_printf(out, "it wins %.1f%% (%.1f to %.1f) where %.1f%% is fair", 100 * rate.value,
                       100 * rate.low, 100 * rate.high, 100 * opinion->fair);
}

/* Its text follows the verdict, and does not repeat it. */
static json_t *opinion_json(const json_t *finding, const json_t *first, const json_t *second,
                            double min_effect)
{
    pt_second_opinion opinion = pt_second_opinion_on(finding, first, second, min_effect);
    pt_text text = {0};
    if (!opinion.conclusive)
        pt_text_add(&text, "But there are too few games to tell. ");
    pt_text_printf(&text, "With %s agents, ", agent_of(second));
    add_figures(finding, &opinion, &text);
    pt_text_add_char(&text, '.');

    json_t *object = json_pack("{ss sb}", "verdict", pt_fate_names[opinion.fate], "conclusive",
                               opinion.conclusive);
    pt_json_put_estimate(&object, "rate", "ci95", opinion.rate);
    pt_json_put(&object, "fair", pt_json_number(opinion.fair));
    pt_json_put(&object, "text", pt_take_string(&text));
    return object;
}

static json_t *new_findings_json(const json_t *summary, const json_t *second)
{
    const json_t *findings = json_object_get(second, "findings");
    json_t *list = json_array();
    for (size_t i = 0; i < json_array_size(findings); i++) {
        json_t *finding = json_array_get(findings, i);
        if (!pt_summary_knows(summary, finding))
            pt_json_append(&list, json_incref(finding));
    }
    return list;
}

bool pt_cross_check_mark(json_t *summary, const json_t *second, double min_effect, pt_error *error)
{
    const json_t *findings = json_object_get(summary, "findings");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        json_t *finding = json_array_get(findings, i);
        json_t *opinion = opinion_json(finding, summary, second, min_effect);
        if (json_object_set_new(finding, "cross_check", opinion) != 0)
            return pt_fail_memory(error);
    }
    json_t *object = json_pack("{ss}", "agent", agent_of(second));
    pt_json_put(&object, "games", pt_json_whole(pt_read_whole(second, "games")));
    pt_json_put(&object, "findings", new_findings_json(summary, second));
    return json_object_set_new(summary, "cross_check", object) == 0 || pt_fail_memory(error);
}

static void add_verdicts(pt_page *page, const json_t *findings)
{
    if (json_array_size(findings) == 0) {
        pt_page_prose(page, "The run has no findings to check.");
        pt_section_end_note(page);
    }
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        const json_t *check = json_object_get(finding, "cross_check");
        pt_page_prose(page, "%s: %s. %s", pt_read_text(finding, "title"),
                      pt_read_text(check, "verdict"), pt_read_text(check, "text"));
        pt_section_end_item(page, i + 1);
    }
}

static void add_new_findings(pt_page *page, const json_t *findings)
{
    if (json_array_size(findings) == 0)
        return;
    pt_section_add_heading(page, "Found only in the cross-check");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        pt_page_prose(page, "%s", pt_read_text(json_array_get(findings, i), "text"));
        pt_section_end_item(page, i + 1);
    }
}

void pt_cross_check_add_report(const json_t *summary, bool color, pt_text *out)
{
    const json_t *check = json_object_get(summary, "cross_check");
    if (!check)
        return;
    pt_page page = {.out = out, .color = color};
    uint64_t games = pt_read_whole(check, "games");
    pt_page_prose(&page, "Cross-check: %s game%s with %s", pt_figure_count(games).text,
                  games == 1 ? "" : "s", pt_read_text(check, "agent"));
    pt_section_add_heading(&page, " agents");
    add_verdicts(&page, json_object_get(summary, "findings"));
    add_new_findings(&page, json_object_get(check, "findings"));
    pt_text_free(&page.line);
}
