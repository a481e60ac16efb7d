#include "analysis/compare/standings.h"

#include "analysis/json_build.h"

static json_t *ratings_json(const pt_standings *standings, const char *const *agents)
{
    json_t *list = json_array();
    for (int agent = 0; agent < standings->table.schedule.agents; agent++) {
        json_t *rating = json_pack("{ss}", "name", agents[agent]);
        pt_json_put_estimate(&rating, "elo", "ci95", standings->ratings[agent]);
        pt_json_append(&list, rating);
    }
    return list;
}

static json_t *pairings_json(const pt_standings *standings, const char *const *agents)
{
    const pt_cross_table *table = &standings->table;
    json_t *list = json_array();
    for (int i = 0; i < pt_schedule_pairings(&table->schedule); i++) {
        pt_pairing pairing = pt_schedule_pairing(&table->schedule, i);
        const pt_pair_scores *scores = &table->scores[i];
        json_t *item =
            json_pack("{s[ss] sI}", "agents", agents[pairing.first], agents[pairing.second],
                      "independent_pairs", (json_int_t)scores->pairs);
        pt_json_put_estimate(&item, "score", "ci95", pt_score_estimate(scores));
        pt_json_put_estimate(&item, "elo", "elo_ci95", pt_elo_estimate(scores));
        pt_json_put(&item, "chance_stronger", pt_json_number(pt_chance_stronger(scores)));
        pt_json_put(&item, "forfeits",
                    json_pack("[II]", (json_int_t)standings->forfeits[i][0],
                              (json_int_t)standings->forfeits[i][1]));
        pt_json_append(&list, item);
    }
    return list;
}

static json_t *cycle_json(const pt_standings *standings, const char *const *agents)
{
    json_t *list = json_array();
    for (int i = 0; i < standings->cycle_length; i++)
        pt_json_append(&list, json_string(agents[standings->cycle[i]]));
    return list;
}

json_t *pt_sprt_plan_json(const pt_sprt_plan *plan)
{
    return json_pack("{sf sf sf sf}", "elo0", plan->elo0, "elo1", plan->elo1, "alpha", plan->alpha,
                     "beta", plan->beta);
}

static json_t *test_json(const pt_sprt *test)
{
    json_t *object = pt_sprt_plan_json(&test->plan);
    pt_json_put(&object, "verdict", json_string(pt_sprt_verdict_names[test->verdict]));
    pt_json_put(&object, "llr", pt_json_number(test->llr));
    pt_json_put(&object, "bounds",
                pt_json_interval((pt_estimate){.low = test->lower, .high = test->upper}));
    return object;
}

json_t *pt_standings_json(const pt_standings *standings, const char *const *agents)
{
    json_t *object = json_object();
    pt_json_put(&object, "blocks", pt_json_whole(standings->blocks));
    pt_json_put(&object, "distinct_games", pt_json_whole(standings->distinct_games));
    pt_json_put(&object, "ratings", ratings_json(standings, agents));
    pt_json_put(&object, "pairings", pairings_json(standings, agents));
    pt_json_put(&object, "cycle", cycle_json(standings, agents));
    if (standings->test)
        pt_json_put(&object, "sprt", test_json(standings->test));
    return object;
}
