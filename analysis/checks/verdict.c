#include "analysis/checks/verdict.h"

#include "analysis/checks/sections.h"

#include <math.h>
#include <stdlib.h>

const char *const pt_fate_names[] = {"holds", "vanishes", "reverses"};

static const double default_min_effect = 0.01;

static bool has_text(const json_t *object, const char *key, const char *text)
{
    return strcmp(pt_read_text(object, key), text) == 0;
}

const json_t *pt_find_like_finding(const json_t *summary, const json_t *finding)
{
    const json_t *findings = json_object_get(summary, "findings");
    /* Of two seats, one's gain is the other's loss; and any end but the rules' is unfinished. */
    bool any_subject = has_text(finding, "kind", "unfinished") ||
                       (has_text(finding, "kind", "seat") &&
                        json_array_size(json_object_get(summary, "seats")) == 2);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *other = json_array_get(findings, i);
        if (has_text(other, "kind", pt_read_text(finding, "kind")) &&
            (any_subject || has_text(other, "subject", pt_read_text(finding, "subject"))))
            return other;
    }
    return NULL;
}

static const json_t *find_row(const json_t *rows, const char *name)
{
    for (size_t i = 0; i < json_array_size(rows); i++) {
        if (has_text(json_array_get(rows, i), "name", name))
            return json_array_get(rows, i);
    }
    return NULL;
}

static pt_second_opinion from_row(const json_t *row)
{
    return (pt_second_opinion){.rate = pt_read_estimate(row, "win_rate", "ci95"),
                               .fair = pt_read_figure(row, "fair")};
}

/* A card's interval is of its effect, which is the gap between its rate and fair. */
static pt_second_opinion from_card(const json_t *row)
{
    double fair = pt_read_figure(row, "fair");
    pt_estimate effect = pt_read_estimate(row, "effect", "ci95");
    return (pt_second_opinion){.rate = {fair + effect.value, fair + effect.low, fair + effect.high},
                               .fair = fair};
}

static pt_second_opinion measure(const json_t *finding, const json_t *second)
{
    const char *kind = pt_read_text(finding, "kind");
    const char *subject = pt_read_text(finding, "subject");
    if (strcmp(kind, "unfinished") == 0)
        return (pt_second_opinion){
            .rate = pt_read_estimate(second, "unfinished_rate", "unfinished_ci95")};
    if (strcmp(kind, "card") == 0)
        return from_card(find_row(json_object_get(second, "cards"), subject));
    if (strcmp(kind, "seat") == 0)
        return from_row(
            json_array_get(json_object_get(second, "seats"), strtoul(subject, NULL, 10) - 1));
    return from_row(find_row(json_object_get(json_object_get(second, "facts"), kind), subject));
}

/* One use disproves it, but it takes many games without any to bear it out. */
static pt_second_opinion judge_unused(const json_t *finding, const json_t *second)
{
    const json_t *like = pt_find_like_finding(second, finding);
    bool unused =
        like || find_row(json_object_get(second, "unused"), pt_read_text(finding, "subject"));
    return (pt_second_opinion){
        .fate = unused ? PT_HOLDS : PT_VANISHES,
        .conclusive = like || !unused,
        .rate = pt_read_estimate(like, "rate", "ci95"),
        .fair = pt_read_figure(like, "fair"),
    };
}

/* The second run's gap from fair, with the direction of the finding as positive. */
static pt_estimate gap_along(const pt_second_opinion *opinion, double size)
{
    pt_estimate rate = opinion->rate;
    double fair = opinion->fair;
    return size > 0 ? (pt_estimate){rate.value - fair, rate.low - fair, rate.high - fair}
                    : (pt_estimate){fair - rate.value, fair - rate.high, fair - rate.low};
}

pt_second_opinion pt_second_opinion_on(const json_t *finding, const json_t *second,
                                       double min_effect)
{
    if (has_text(finding, "kind", "unused"))
        return judge_unused(finding, second);
    pt_second_opinion opinion = measure(finding, second);
    double fair = pt_read_figure(finding, "fair");
    double size = pt_read_figure(finding, "rate") - fair;
    pt_estimate gap = gap_along(&opinion, size);

    /* An agent that seldom finishes a game shrinks every win rate, and every gap with it. */
    double scale = fair > 0 ? fmin(opinion.fair / fair, 1) : 1;
    double least = scale * (min_effect > 0 ? min_effect : default_min_effect);
    if (gap.low > 0 && gap.value >= least)
        opinion.fate = PT_HOLDS;
    else if (gap.high < 0 && gap.value <= -least)
        opinion.fate = PT_REVERSES;
    else
        opinion.fate = PT_VANISHES;
    opinion.conclusive =
        opinion.fate != PT_VANISHES || gap.high < fmax(least, scale * fabs(size) / 2);
    return opinion;
}
