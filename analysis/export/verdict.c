#include "analysis/export/verdict.h"

#include "analysis/checks/requirement.h"
#include "analysis/checks/sections.h"
#include "analysis/export/fields.h"
#include "analysis/export/html.h"

static void add_labelled(pt_text *out, const char *label, const char *text)
{
    if (!text)
        return;
    pt_text_printf(out, "<p><b>%s:</b> ", label);
    pt_html_add(out, text);
    pt_text_add(out, "</p>\n");
}

static void add_test(pt_text *out, const json_t *test, const json_t *ratings)
{
    if (!json_is_object(test))
        return;
    bool passes = pt_field_is(test, "verdict", "h1");
    if (!passes && !pt_field_is(test, "verdict", "h0")) {
        pt_html_add_element(out, "p", "lead", "The test is undecided.");
        return;
    }
    pt_text_printf(out, "<p class=\"lead\">The test %s: the lead of ", passes ? "passes" : "fails");
    pt_html_add(out, pt_field_text(json_array_get(ratings, 0), "name"));
    pt_text_printf(out, " is %s %g Elo.</p>\n", passes ? "above" : "below",
                   pt_field_number(test, passes ? "elo0" : "elo1"));
}

static void add_best_rating(pt_text *out, const json_t *ratings)
{
    const json_t *best = json_array_get(ratings, 0);
    for (size_t i = 1; i < json_array_size(ratings); i++) {
        const json_t *rating = json_array_get(ratings, i);
        if (pt_field_number(rating, "elo") > pt_field_number(best, "elo"))
            best = rating;
    }
    const json_t *interval = json_object_get(best, "ci95");
    if (!json_is_array(interval))
        return;
    double low = json_number_value(json_array_get(interval, 0));
    pt_text_add(out, out->length == 0 ? "<p class=\"lead\">" : "<p>");
    pt_html_add(out, pt_field_text(best, "name"));
    pt_text_printf(out, " has the highest rating, %+.0f Elo (%+.0f to %+.0f)%s.</p>\n",
                   pt_field_number(best, "elo"), low,
                   json_number_value(json_array_get(interval, 1)),
                   low > 0 ? "" : ", but is not clear of the average");
}

static void add_cycle(pt_text *out, const json_t *cycle)
{
    size_t length = json_array_size(cycle);
    if (length == 0)
        return;
    pt_text_add(out, "<p>No one ranking fits: ");
    for (size_t i = 0; i <= length; i++) {
        pt_text_add(out, i == 0 ? "" : i == 1 ? " beats " : ", which beats ");
        pt_html_add(out, json_string_value(json_array_get(cycle, i % length)));
    }
    pt_text_add(out, ".</p>\n");
}

static void add_comparison(pt_text *out, const json_t *summary)
{
    const json_t *ratings = json_object_get(summary, "ratings");
    const char *ladder = pt_field_text(json_object_get(summary, "ladder"), "text");
    pt_html_add_element(out, "p", "lead", ladder);
    add_test(out, json_object_get(summary, "sprt"), ratings);
    if (!ladder)
        add_best_rating(out, ratings);
    add_cycle(out, json_object_get(summary, "cycle"));
}

static void add_tuning(pt_text *out, const json_t *summary)
{
    const json_t *reached = json_object_get(summary, "reached");
    if (!json_is_boolean(reached))
        return;
    pt_html_add_element(out, "p", "lead",
                        json_is_true(reached)
                            ? "The goal was reached."
                            : "The goal was not reached. This is the best found.");
    const json_t *edits = json_object_get(summary, "edits");
    if (json_array_size(edits) == 0) {
        add_labelled(out, "Edits", "none");
        return;
    }
    pt_text_add(out, "<ul>\n");
    for (size_t i = 0; i < json_array_size(edits); i++)
        pt_html_add_element(out, "li", NULL, pt_field_text(json_array_get(edits, i), "text"));
    pt_text_add(out, "</ul>\n");
}

static void add_position(pt_text *out, const json_t *summary)
{
    const json_t *position = json_object_get(summary, "position");
    const json_t *seats = json_object_get(summary, "seats");
    if (!position || json_object_get(summary, "ratings"))
        return;
    pt_text_printf(out, "<p class=\"lead\">From round %g, with seat %g to act:</p>\n<ul>\n",
                   pt_field_number(position, "round"), pt_field_number(position, "to_act"));
    for (size_t i = 0; i < json_array_size(seats); i++) {
        const json_t *seat = json_array_get(seats, i);
        pt_estimate rate = pt_read_estimate(seat, "win_rate", "ci95");
        pt_text_add(out, "<li>");
        pt_html_add(out, pt_field_text(seat, "title"));
        pt_text_printf(out, ": wins <b>%.1f%%</b> (%.1f to %.1f)</li>\n", 100 * rate.value,
                       100 * rate.low, 100 * rate.high);
    }
    pt_text_add(out, "</ul>\n");
}

static void add_requirements(pt_text *out, const json_t *rows)
{
    for (size_t i = 0; i < json_array_size(rows);) {
        pt_requirement_rows group = pt_requirement_rows_at(rows, i);
        pt_text_add(out, "<p><b>Requirement</b> ");
        pt_html_add(out, group.text);
        pt_text_printf(out, ": <b>%s</b></p>\n<ul>\n", pt_requirement_outcome(&group));
        for (; i < group.end; i++) {
            const json_t *row = json_array_get(rows, i);
            if (pt_requirement_shows(&group, row))
                pt_html_add_element(out, "li", NULL, pt_field_text(row, "text"));
        }
        pt_text_add(out, "</ul>\n");
    }
}

void pt_verdict_add(pt_text *out, const json_t *summary)
{
    pt_text lines = {0};
    add_comparison(&lines, summary);
    add_tuning(&lines, summary);
    add_position(&lines, summary);
    add_requirements(&lines, json_object_get(summary, "requirements"));
    add_labelled(&lines, "Before", pt_field_text(summary, "before"));
    add_labelled(&lines, "After", pt_field_text(summary, "after"));
    if (lines.length > 0)
        pt_text_printf(out, "<div class=\"verdict\">\n%s</div>\n", pt_text_string(&lines));
    out->failed |= lines.failed;
    pt_text_free(&lines);
}
