#include "analysis/json_build.h"
#include "analysis/pace/pace.h"

static void put_figure(json_t **object, const char *key, pt_estimate estimate)
{
    json_t *figure = json_object();
    pt_json_put_estimate(&figure, "mean", "ci95", estimate);
    pt_json_put(object, key, figure);
}

static json_t *standings_json(const pt_pace_figures *figures)
{
    json_t *points = json_array();
    if (isnan(figures->winner[0].value) && isnan(figures->losers[0].value))
        return points;
    for (int i = 0; i < PT_PACE_POINTS; i++) {
        json_t *point = json_object();
        pt_json_put(&point, "progress", pt_json_number((double)i / (PT_PACE_POINTS - 1)));
        put_figure(&point, "winner", figures->winner[i]);
        put_figure(&point, "losers", figures->losers[i]);
        pt_json_append(&points, point);
    }
    return points;
}

json_t *pt_pace_json(const pt_pace_figures *figures)
{
    json_t *pace = json_object();
    put_figure(&pace, "completion", figures->completion);
    put_figure(&pace, "balance", figures->balance);
    put_figure(&pace, "choices_per_decision", figures->choices_per_decision);
    if (!figures->measured)
        return pace;
    put_figure(&pace, "lead_changes", figures->lead_changes);
    put_figure(&pace, "drama", figures->drama);
    put_figure(&pace, "decisiveness", figures->decisiveness);
    put_figure(&pace, "halfway_leader_wins", figures->halfway_leader_wins);
    pt_json_put(&pace, "standings", standings_json(figures));
    return pace;
}
