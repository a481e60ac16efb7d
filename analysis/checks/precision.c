#include "analysis/checks/precision.h"

#include "analysis/checks/sections.h"
#include "analysis/json_build.h"

enum { LOOK_STEP = 100, GROWTH_DIVISOR = 20 };

uint64_t pt_precision_next_look(uint64_t games)
{
    uint64_t look = PT_FIRST_LOOK;
    while (look <= games) {
        uint64_t steps = look / GROWTH_DIVISOR / LOOK_STEP;
        look += LOOK_STEP * (steps > 0 ? steps : 1);
    }
    return look;
}

static double widest_of(const json_t *rows)
{
    double widest = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        pt_estimate rate = pt_read_estimate(json_array_get(rows, i), "win_rate", "ci95");
        double reach = fmax(rate.high - rate.value, rate.value - rate.low);
        widest = fmax(widest, isnan(reach) ? 1 : reach);
    }
    /* As the summary gives it, so that a reader of that comes to the same verdict. */
    return round(widest * 1e6) / 1e6;
}

static uint64_t least_games(const pt_precision *precision)
{
    return precision->unseen > 0 ? PT_GAMES_TO_DOUBT_UNSEEN : PT_FIRST_LOOK;
}

pt_precision pt_precision_of(const json_t *summary, const pt_rules *rules, double target)
{
    pt_precision precision = {
        .target = target,
        .widest = fmax(widest_of(json_object_get(summary, "seats")),
                       widest_of(json_object_get(summary, "agents"))),
        .games = pt_read_whole(summary, "games"),
    };
    for (int i = 0; i < rules->category_count; i++) {
        const pt_category *category = &rules->categories[i];
        if (!category->dealt)
            continue;
        const json_t *rows = json_object_get(json_object_get(summary, "facts"), category->name);
        precision.widest = fmax(precision.widest, widest_of(rows));
        precision.unseen += category->size - (int)json_array_size(rows);
    }
    precision.reached = precision.widest <= target && precision.games >= least_games(&precision);
    return precision;
}

/* An interval narrows with the square root of the games. Rounded up to two digits. */
static uint64_t games_needed(const pt_precision *precision)
{
    double ratio = precision->widest / precision->target;
    double games = fmax((double)precision->games * ratio * ratio, (double)least_games(precision));
    return pt_round_games_up(games);
}

static void add_sentences(const pt_precision *precision, pt_text *out)
{
    double widest = 100 * precision->widest;
    pt_text_printf(out, "%s ±%g%% %s %s game%s: the widest interval of a win rate is ±%.*f points.",
                   precision->reached ? "Reached" : "Did not reach", 100 * precision->target,
                   precision->reached ? "after" : "in", pt_figure_count(precision->games).text,
                   precision->games == 1 ? "" : "s", widest < 0.1 ? 3 : 2, widest);
    if (!precision->reached && precision->widest <= precision->target)
        pt_text_add(out, " So few games may have missed a rare case.");
    if (!precision->reached)
        pt_text_printf(out, " It would take about %s games in all.",
                       pt_figure_count(games_needed(precision)).text);
    if (precision->unseen > 0)
        pt_text_printf(out, " Of the values that could be dealt, %d never came up.",
                       precision->unseen);
}

json_t *pt_precision_json(const pt_precision *precision)
{
    pt_text text = {0};
    add_sentences(precision, &text);
    json_t *object = json_object();
    pt_json_put(&object, "target", pt_json_number(precision->target));
    pt_json_put(&object, "widest", pt_json_number(precision->widest));
    pt_json_put(&object, "reached", json_boolean(precision->reached));
    pt_json_put(&object, "games_needed",
                precision->reached ? json_null() : pt_json_whole(games_needed(precision)));
    pt_json_put(&object, "text", pt_take_string(&text));
    return object;
}

void pt_precision_add_report(const json_t *summary, bool color, pt_text *out)
{
    const json_t *precision = json_object_get(summary, "precision");
    if (!precision)
        return;
    pt_page page = {.out = out, .color = color};
    pt_section_add_heading(&page, "Precision");
    pt_page_prose(&page, "%s", pt_read_text(precision, "text"));
    pt_section_end_note(&page);
    pt_text_free(&page.line);
}
