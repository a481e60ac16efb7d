#include "analysis/checks/cross_check.h"

#include "analysis/checks/sections.h"
#include "analysis/checks/verdict.h"
#include "analysis/json_build.h"

enum { SHOWN = 10 };

static const char *agent_of(const json_t *second)
{
    return pt_read_text(json_array_get(json_object_get(second, "agents"), 0), "name");
}

static void add_figures(const json_t *finding, const pt_second_opinion *opinion, pt_text *out)
{
    const char *kind = pt_read_text(finding, "kind");
    pt_estimate rate = opinion->rate;
    if (strcmp(kind, "unused") == 0) {
        pt_text_add(out, opinion->fate == PT_HOLDS ? "they never use it either" : "they use it");
        return;
    }
    if (isnan(rate.low)) {
        pt_text_add(out, "their games give no figure for it");
        return;
    }
    bool is_unfinished = strcmp(kind, "unfinished") == 0;
    if (!is_unfinished)
        pt_text_add(out, strcmp(kind, "card") == 0 ? "who draws it wins " : "it wins ");
    pt_text_printf(out, "%.1f%% (%.1f to %.1f)", 100 * rate.value, 100 * fmax(rate.low, 0),
                   100 * fmin(rate.high, 1));
    if (is_unfinished)
        pt_text_add(out, " of games do not finish");
    else
        pt_text_printf(out, " where %.1f%% is fair", 100 * opinion->fair);
}

static json_t *opinion_json(const json_t *finding, const json_t *second, double min_effect)
{
    static const char *const words[] = {"Holds", "Vanishes", "Reverses"};
    pt_second_opinion opinion = pt_second_opinion_on(finding, second, min_effect);
    pt_text text = {0};
    pt_text_printf(&text, "%s with %s agents%s: ", words[opinion.fate], agent_of(second),
                   opinion.conclusive ? "" : ", but there are too few games to tell");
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
        if (!pt_find_like_finding(summary, finding))
            pt_json_append(&list, json_incref(finding));
    }
    return list;
}

bool pt_cross_check_mark(json_t *summary, const json_t *second, double min_effect, pt_error *error)
{
    const json_t *findings = json_object_get(summary, "findings");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        json_t *finding = json_array_get(findings, i);
        if (json_object_set_new(finding, "cross_check", opinion_json(finding, second, min_effect)))
            return pt_fail_memory(error);
    }
    json_t *object = json_pack("{ss}", "agent", agent_of(second));
    pt_json_put(&object, "games", pt_json_whole(pt_read_whole(second, "games")));
    pt_json_put(&object, "findings", new_findings_json(summary, second));
    return json_object_set_new(summary, "cross_check", object) == 0 || pt_fail_memory(error);
}

static const char *title_of(const json_t *finding)
{
    const char *title = pt_read_text(finding, "title");
    return *title ? title : pt_read_text(finding, "subject");
}

static void add_rest(pt_page *page, const json_t *findings)
{
    if (json_array_size(findings) <= SHOWN)
        return;
    pt_page_prose(page, "summary.json has %zu more.", json_array_size(findings) - SHOWN);
    pt_section_end_note(page);
}

static void add_verdicts(pt_page *page, const json_t *findings)
{
    if (json_array_size(findings) == 0) {
        pt_page_prose(page, "The run has no findings to check.");
        pt_section_end_note(page);
    }
    for (size_t i = 0; i < json_array_size(findings) && i < SHOWN; i++) {
        const json_t *finding = json_array_get(findings, i);
        pt_page_prose(page, "%s. %s", title_of(finding),
                      pt_read_text(json_object_get(finding, "cross_check"), "text"));
        pt_section_end_item(page, i + 1);
    }
    add_rest(page, findings);
}

static void add_new_findings(pt_page *page, const json_t *findings)
{
    if (json_array_size(findings) == 0)
        return;
    pt_section_add_heading(page, "Found only in the cross-check");
    for (size_t i = 0; i < json_array_size(findings) && i < SHOWN; i++) {
        pt_page_prose(page, "%s", pt_read_text(json_array_get(findings, i), "text"));
        pt_section_end_item(page, i + 1);
    }
    add_rest(page, findings);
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
