#include "analysis/checks/verdict.h"

#include "analysis/checks/sections.h"
#include "analysis/significance.h"

#include <math.h>
#include <stdlib.h>

const char *const pt_fate_names[] = {"holds", "vanishes", "reverses"};

static bool has_text(const json_t *object, const char *key, const char *text)
{
    return strcmp(pt_read_text(object, key), text) == 0;
}

/* The summary's own finding on the same subject, or NULL. */
static const json_t *find_like(const json_t *summary, const json_t *finding)
{
    const json_t *findings = json_object_get(summary, "findings");
    /* Of two seats, one's gain is the other's loss; and any end but the rules' is unfinished. */
    bool any_subject = has_text(finding, "kind", "unfinished") ||
                       (has_text(finding, "kind", "seat") &&
                        json_array_size(json_object_get(summary, "seats")) == 2);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *other = json_array_get(findings, i);
        if (has_text(other, "kind", pt_read_text(finding, "kind")) &&
            has_text(other, "deck", pt_read_text(finding, "deck")) &&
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

/* The kind does not tell, since a game may deal a category called "card". */
static bool is_card_effect(const json_t *finding)
{
    return json_object_get(finding, "deck") != NULL;
}

/* Two decks may each have a card of one name. */
static const json_t *find_card(const json_t *summary, const json_t *finding)
{
    const json_t *cards = json_object_get(summary, "cards");
    for (size_t i = 0; i < json_array_size(cards); i++) {
        const json_t *card = json_array_get(cards, i);
        if (has_text(card, "deck", pt_read_text(finding, "deck")) &&
            has_text(card, "name", pt_read_text(finding, "subject")))
            return card;
    }
    return NULL;
}

bool pt_summary_knows(const json_t *summary, const json_t *finding)
{
    /* Only a few of the significant cards are named in findings. */
    return find_like(summary, finding) ||
           (is_card_effect(finding) &&
            json_is_true(json_object_get(find_card(summary, finding), "significant")));
}

static pt_second_opinion from_rate(pt_estimate rate, double fair)
{
    return (pt_second_opinion){
        .rate = rate, .fair = fair, .gap = {rate.value - fair, rate.low - fair, rate.high - fair}};
}

static pt_second_opinion from_row(const json_t *row, const char *rate_key)
{
    return from_rate(pt_read_estimate(row, rate_key, "ci95"), pt_read_figure(row, "fair"));
}

static pt_second_opinion from_card(const json_t *card)
{
    const json_t *after_draw = json_object_get(card, "after_draw");
    return (pt_second_opinion){.rate = pt_read_estimate(after_draw, "win_rate", "ci95"),
                               .fair = pt_read_figure(after_draw, "others"),
                               .gap = pt_read_estimate(card, "effect", "ci95")};
}

/* The two rates are of different games, so their intervals combine as Newcombe's do. */
static pt_second_opinion from_breakdown(const json_t *summary, const json_t *finding)
{
    const json_t *table =
        json_object_get(json_object_get(summary, "breakdowns"), pt_read_text(finding, "breakdown"));
    const json_t *row = find_row(json_object_get(table, "rows"), pt_read_text(finding, "subject"));
    const json_t *figures = json_object_get(row, "figures");
    pt_estimate any = pt_read_estimate(json_object_get(figures, "with_any"), "rate", "ci95");
    pt_estimate none = pt_read_estimate(json_object_get(figures, "with_none"), "rate", "ci95");
    double down[] = {any.value - any.low, none.high - none.value};
    double up[] = {any.high - any.value, none.value - none.low};
    double gap = any.value - none.value;
    return (pt_second_opinion){.rate = any,
                               .fair = none.value,
                               .gap = {gap, gap - sqrt(down[0] * down[0] + down[1] * down[1]),
                                       gap + sqrt(up[0] * up[0] + up[1] * up[1])}};
}

static pt_second_opinion measure(const json_t *finding, const json_t *second)
{
    const char *kind = pt_read_text(finding, "kind");
    const char *subject = pt_read_text(finding, "subject");
    if (strcmp(kind, "unfinished") == 0)
        return from_rate(pt_read_estimate(second, "unfinished_rate", "unfinished_ci95"), 0);
    if (is_card_effect(finding))
        return from_card(find_card(second, finding));
    if (json_object_get(finding, "breakdown"))
        return from_breakdown(second, finding);
    const json_t *row =
        strcmp(kind, "seat") == 0
            ? json_array_get(json_object_get(second, "seats"), strtoul(subject, NULL, 10) - 1)
            : find_row(json_object_get(json_object_get(second, "facts"), kind), subject);
    return from_row(row, "win_rate");
}

static bool lists_unused(const json_t *summary, const json_t *item)
{
    const json_t *list = json_object_get(summary, "unused");
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (json_equal(json_array_get(list, i), item))
            return true;
    }
    return false;
}

/* One use disproves it, but it takes many games without any to bear it out. Its subject is a name,
 * or a group of them. */
static pt_second_opinion judge_unused(const json_t *finding, const json_t *first,
                                      const json_t *second)
{
    const char *subject = pt_read_text(finding, "subject");
    const json_t *like = find_like(second, finding);
    const json_t *list = json_object_get(first, "unused");
    pt_second_opinion opinion = from_row(like, "rate");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        if (!has_text(item, "name", subject) && !has_text(item, "group", subject))
            continue;
        opinion.unused++;
        opinion.still_unused += lists_unused(second, item);
    }
    opinion.fate = opinion.still_unused > 0 ? PT_HOLDS : PT_VANISHES;
    opinion.conclusive = like || opinion.still_unused == 0 ||
                         pt_read_whole(second, "games") >= pt_read_whole(first, "games");
    return opinion;
}

/* An agent that seldom finishes a game shrinks every win rate, and every gap with it. */
static double scale_of(const json_t *finding, const json_t *first, const json_t *second)
{
    if (has_text(finding, "kind", "unfinished"))
        return 1;
    return fmin(pt_read_figure(second, "fair") / pt_read_figure(first, "fair"), 1);
}

pt_second_opinion pt_second_opinion_on(const json_t *finding, const json_t *first,
                                       const json_t *second, double min_effect)
{
    if (has_text(finding, "kind", "unused"))
        return judge_unused(finding, first, second);
    pt_second_opinion opinion = measure(finding, second);
    double size = pt_read_figure(finding, "rate") - pt_read_figure(finding, "fair");
    /* From here on, the direction of the finding is positive. */
    pt_estimate gap = opinion.gap;
    if (size < 0)
        gap = (pt_estimate){-gap.value, -gap.high, -gap.low};

    double scale = scale_of(finding, first, second);
    double least = scale * pt_least_effect(min_effect);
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
