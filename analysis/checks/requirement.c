#include "analysis/checks/requirement.h"

#include "analysis/checks/sections.h"
#include "analysis/json_build.h"
#include "engine/names.h"

#include <stdio.h>

static const char *const verdict_names[] = {"inside", "outside", "undecided", "unseen", NULL};

/* One of the figures that a requirement covers. */
typedef struct {
    const char *subject;
    const char *title;
    pt_estimate estimate;
} figure;

typedef struct {
    const pt_requirement *requirement;
    const json_t *summary;
    json_t **rows;
} judging;

static void add_claim(const pt_requirement *requirement, const figure *seen, pt_text *out)
{
    pt_estimate it = seen->estimate;
    if (requirement->kind == PT_REQUIRE_LENGTH) {
        pt_text_printf(out, "Games last a mean of %s rounds", pt_figure_points(it).text);
        return;
    }
    bool of_wins = requirement->kind != PT_REQUIRE_UNFINISHED;
    /* An end that rounds to the band's own would seem to be inside it. */
    int decimals = it.high - it.low < 0.02 ? 2 : 1;
    if (of_wins)
        pt_text_printf(out, "%s wins ", seen->title);
    pt_text_printf(out, "%.*f%% (%.*f to %.*f)%s", decimals, 100 * it.value, decimals, 100 * it.low,
                   decimals, 100 * it.high, of_wins ? "" : " of games do not finish");
}

static void add_doubt(pt_band band, pt_estimate it, uint64_t needed, pt_text *out)
{
    bool leans_in = it.value >= band.low && it.value <= band.high;
    if (needed > 0)
        pt_text_printf(out, "needs more games; about %s in all would show it %s the band.",
                       pt_figure_count(needed).text, leans_in ? "inside" : "outside");
    else if (isnan(it.low))
        pt_text_add(out, "needs more games, since one gives no interval.");
    else
        pt_text_add(out, "needs more games, but is too near the band's end to say how many.");
}

static json_t *sentence(const pt_requirement *requirement, const figure *seen, uint64_t needed)
{
    pt_band_verdict verdict = pt_band_judge(requirement->band, seen->estimate);
    pt_text text = {0};
    if (verdict == PT_BAND_UNSEEN) {
        pt_text_printf(&text, "%s came up in no game, so there is nothing to judge.", seen->title);
        return pt_take_string(&text);
    }
    add_claim(requirement, seen, &text);
    pt_text_add(&text, ": ");
    if (verdict == PT_BAND_UNDECIDED)
        add_doubt(requirement->band, seen->estimate, needed, &text);
    else if (verdict == PT_BAND_INSIDE)
        pt_text_add(&text, "inside the band.");
    else
        pt_text_printf(&text, "outside the band, too %s.",
                       seen->estimate.value > requirement->band.high ? "high" : "low");
    return pt_take_string(&text);
}

static json_t *end_json(double end)
{
    return isinf(end) ? json_null() : json_real(end);
}

static void add_row(const judging *self, figure seen)
{
    const pt_requirement *requirement = self->requirement;
    pt_band band = requirement->band;
    pt_band_verdict verdict = pt_band_judge(band, seen.estimate);
    uint64_t needed = 0;
    if (verdict == PT_BAND_UNDECIDED)
        needed = pt_band_games_needed(band, seen.estimate, pt_read_whole(self->summary, "games"));
    json_t *row = json_object();
    pt_json_put(&row, "require", json_string(requirement->text));
    pt_json_put(&row, "subject", json_string(seen.subject));
    pt_json_put_estimate(&row, "value", "ci95", seen.estimate);
    pt_json_put(&row, "low", end_json(band.low));
    pt_json_put(&row, "high", end_json(band.high));
    pt_json_put(&row, "verdict", json_string(verdict_names[verdict]));
    pt_json_put(&row, "games_needed", needed > 0 ? pt_json_whole(needed) : json_null());
    pt_json_put(&row, "text", sentence(requirement, &seen, needed));
    pt_json_append(self->rows, row);
}

static bool covers(const judging *self, int value)
{
    return self->requirement->value == PT_EVERY_VALUE || self->requirement->value == value;
}

static pt_estimate win_rate_of(const json_t *row)
{
    return pt_read_estimate(row, "win_rate", "ci95");
}

/* Unknown if no row has that name. */
static pt_estimate win_rate_named(const json_t *table, const char *name)
{
    for (size_t i = 0; i < json_array_size(table); i++) {
        const json_t *row = json_array_get(table, i);
        if (strcmp(pt_read_text(row, "name"), name) == 0)
            return win_rate_of(row);
    }
    return PT_UNKNOWN;
}

static void judge_seats(const judging *self, int seats)
{
    for (int seat = 0; seat < seats; seat++) {
        const json_t *row = json_array_get(json_object_get(self->summary, "seats"), (size_t)seat);
        pt_figure number = pt_figure_count((uint64_t)seat + 1);
        if (covers(self, seat))
            add_row(self, (figure){number.text, pt_read_text(row, "title"), win_rate_of(row)});
    }
}

static void judge_agents(const judging *self, const pt_subjects *subjects)
{
    const json_t *table = json_object_get(self->summary, "agents");
    for (int agent = 0; agent < subjects->agent_count; agent++) {
        const char *spec = subjects->agents[agent];
        if (covers(self, agent))
            add_row(self, (figure){spec, spec, win_rate_named(table, spec)});
    }
}

static void judge_category(const judging *self, const pt_rules *rules)
{
    const pt_category *category = self->requirement->category;
    const json_t *table = json_object_get(json_object_get(self->summary, "facts"), category->name);
    for (int value = 0; value < category->size; value++) {
        const pt_name *name = &rules->names[category->first_name + value];
        if (covers(self, value))
            add_row(self, (figure){name->id, name->title, win_rate_named(table, name->id)});
    }
}

void pt_requirement_judge(const pt_requirement *requirement, const pt_subjects *subjects,
                          const json_t *summary, json_t **rows)
{
    judging self = {.requirement = requirement, .summary = summary, .rows = rows};
    const json_t *rounds = json_object_get(summary, "rounds");
    switch (requirement->kind) {
    case PT_REQUIRE_SEAT:
        judge_seats(&self, subjects->rules->seats);
        break;
    case PT_REQUIRE_AGENT:
        judge_agents(&self, subjects);
        break;
    case PT_REQUIRE_CATEGORY:
        judge_category(&self, subjects->rules);
        break;
    case PT_REQUIRE_LENGTH:
        add_row(&self, (figure){"length", "Length", pt_read_estimate(rounds, "mean", "ci95")});
        break;
    case PT_REQUIRE_UNFINISHED:
        add_row(&self, (figure){"unfinished", "Unfinished games",
                                pt_read_estimate(summary, "unfinished_rate", "unfinished_ci95")});
        break;
    }
}

/* A word that is no verdict can only be from an edited summary, and is no pass. */
static pt_band_verdict verdict_of(const json_t *row)
{
    int index = pt_word_index(verdict_names, pt_read_text(row, "verdict"));
    return index < 0 ? PT_BAND_UNSEEN : (pt_band_verdict)index;
}

pt_requirement_rows pt_requirement_rows_at(const json_t *rows, size_t first)
{
    pt_requirement_rows group = {.text = pt_read_text(json_array_get(rows, first), "require")};
    for (group.end = first; group.end < json_array_size(rows); group.end++) {
        const json_t *row = json_array_get(rows, group.end);
        if (strcmp(pt_read_text(row, "require"), group.text) != 0)
            break;
        group.figures++;
        group.verdicts[verdict_of(row)]++;
    }
    return group;
}

bool pt_requirement_shows(const pt_requirement_rows *group, const json_t *row)
{
    return group->figures == 1 || verdict_of(row) != PT_BAND_INSIDE;
}
