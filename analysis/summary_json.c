#include "analysis/details/json.h"
#include "analysis/json_build.h"

#include <inttypes.h>
#include <math.h>

enum { FORMAT = 1 };

static json_t *mean_json(pt_estimate mean)
{
    json_t *object = json_object();
    pt_json_put_estimate(&object, "mean", "ci95", mean);
    return object;
}

static json_t *counts_json(const pt_rules *rules, const pt_estimate *counts)
{
    json_t *object = json_object();
    for (int i = 0; i < rules->count_count; i++)
        pt_json_put(&object, rules->count_names[i], mean_json(counts[i]));
    return object;
}

static json_t *adjusted_json(pt_estimate rate)
{
    if (isnan(rate.value))
        return json_null();
    json_t *object = json_object();
    pt_json_put_estimate(&object, "win_rate", "ci95", rate);
    return object;
}

static json_t *table_json(const pt_summary *summary, int index)
{
    const pt_rate_table *table = &summary->tables[index];
    json_t *rows = json_array();
    for (int i = 0; i < table->row_count; i++) {
        const pt_row *row = &table->rows[i];
        json_t *object = json_object();
        if (index == PT_BY_SEAT)
            pt_json_put(&object, "seat", json_integer(i + 1));
        else
            pt_json_put(&object, "name", json_string(row->name));
        pt_json_put(&object, "title", json_string(row->title));
        pt_json_put(&object, "games", pt_json_whole(row->games));
        pt_json_put_estimate(&object, "win_rate", "ci95", row->win_rate);
        pt_json_put(&object, "fair", pt_json_number(row->fair));
        pt_json_put(&object, "adjusted", adjusted_json(row->adjusted.rate));
        if (summary->rules->has_points)
            pt_json_put(&object, "points", mean_json(row->points));
        if (table->dealt)
            pt_json_put(&object, "counts", counts_json(summary->rules, row->counts));
        pt_json_append(&rows, object);
    }
    return rows;
}

static void put_tables(json_t **object, const pt_summary *summary)
{
    json_t *facts = json_object();
    json_t *not_causal = json_array();
    for (int i = PT_BY_CATEGORY; i < summary->table_count; i++) {
        pt_json_put(&facts, summary->tables[i].name, table_json(summary, i));
        if (!summary->tables[i].dealt)
            pt_json_append(&not_causal, json_string(summary->tables[i].name));
    }
    for (int i = 0; i < summary->breakdown_count; i++) {
        const pt_breakdown *plan = summary->breakdowns[i].plan;
        if (plan->kind == PT_BREAKDOWN_WINS && !plan->dealt)
            pt_json_append(&not_causal, json_string(plan->name));
    }
    pt_json_put(object, "seats", table_json(summary, PT_BY_SEAT));
    pt_json_put(object, "agents", table_json(summary, PT_BY_AGENT));
    pt_json_put(object, "facts", facts);
    pt_json_put(object, "not_causal", not_causal);
}

static void put_ends(json_t **object, const pt_summary *summary)
{
    json_t *ends = json_object();
    json_t *first_games = json_object();
    for (int end = 0; end < PT_END_COUNT; end++) {
        const pt_ending *ending = &summary->totals.ends[end];
        if (ending->games > 0 || end == PT_END_FINISHED)
            pt_json_put(&ends, pt_end_names[end], pt_json_whole(ending->games));
        if (ending->games > 0)
            pt_json_put(&first_games, pt_end_names[end], pt_json_whole(ending->first_game));
    }
    pt_json_put(object, "ends", ends);
    pt_json_put(object, "first_game_by_end", first_games);
    pt_json_put_estimate(object, "draw_rate", "draw_ci95", summary->draw_rate);
    pt_json_put_estimate(object, "unfinished_rate", "unfinished_ci95", summary->unfinished_rate);
}

static json_t *rounds_json(const pt_spread *rounds)
{
    json_t *histogram = json_array();
    for (int i = 0; i < rounds->bin_count; i++) {
        const pt_bin *bin = &rounds->bins[i];
        pt_json_append(&histogram, json_pack("{si si so}", "from", bin->from, "to", bin->to,
                                             "games", pt_json_whole(bin->games)));
    }
    json_t *object = json_object();
    pt_json_put(&object, "min", json_integer(rounds->shortest));
    pt_json_put(&object, "p5", pt_json_number(rounds->p5));
    pt_json_put(&object, "p25", pt_json_number(rounds->p25));
    pt_json_put(&object, "median", pt_json_number(rounds->median));
    pt_json_put(&object, "p75", pt_json_number(rounds->p75));
    pt_json_put(&object, "p95", pt_json_number(rounds->p95));
    pt_json_put(&object, "max", json_integer(rounds->longest));
    pt_json_put_estimate(&object, "mean", "ci95", rounds->mean);
    pt_json_put(&object, "longest_game", pt_json_whole(rounds->longest_game));
    pt_json_put(&object, "histogram", histogram);
    return object;
}

static json_t *finding_json(const pt_summary *summary, const pt_finding *finding)
{
    json_t *object = json_object();
    pt_json_put(&object, "kind", json_string(finding->kind));
    pt_json_put(&object, "subject", json_string(finding->subject));
    pt_json_put(&object, "title", json_string(finding->title));
    if (finding->deck)
        pt_json_put(&object, "deck", json_string(finding->deck));
    if (finding->breakdown)
        pt_json_put(&object, "breakdown", json_string(finding->breakdown));
    pt_json_put(&object, "text", json_sprintf("%s, %s.", finding->claim, summary->agents));
    pt_json_put(&object, "size", pt_json_number(finding->rate.value - finding->fair));
    pt_json_put_estimate(&object, "rate", "ci95", finding->rate);
    pt_json_put(&object, "fair", pt_json_number(finding->fair));
    pt_json_put(&object, "game", pt_json_whole(finding->game));
    return object;
}

static void put_findings(json_t **object, const pt_summary *summary)
{
    json_t *findings = json_array();
    for (int i = 0; i < summary->finding_count; i++)
        pt_json_append(&findings, finding_json(summary, &summary->findings[i]));
    pt_json_put(object, "findings", findings);

    json_t *could_miss = json_object();
    for (int i = 0; i < summary->table_count; i++) {
        if (i == PT_BY_SEAT || summary->tables[i].dealt)
            pt_json_put(&could_miss, summary->tables[i].name,
                        pt_json_number(summary->tables[i].could_miss));
    }
    pt_json_put(object, "could_miss", could_miss);

    json_t *notes = json_array();
    for (int i = 0; i < summary->note_count; i++)
        pt_json_append(&notes, json_string(summary->notes[i]));
    pt_json_put(object, "notes", notes);
}

static json_t *position_json(const pt_position_label *position)
{
    return json_pack("{si si si}", "round", position->round, "turn", position->turn, "to_act",
                     position->mover + 1);
}

json_t *pt_summary_json(const pt_summary *summary)
{
    const pt_totals *totals = &summary->totals;
    json_t *object = json_object();
    pt_json_put(&object, "format", json_integer(FORMAT));
    pt_json_put(&object, "game", json_string(summary->game));
    pt_json_put(&object, "seed", json_sprintf("%" PRIu64, summary->seed));
    pt_json_put(&object, "games", pt_json_whole(totals->games));
    pt_json_put(&object, "players", json_integer(summary->rules->seats));
    pt_json_put(&object, "turns", pt_json_whole(totals->turns));
    pt_json_put(&object, "steps", pt_json_whole(totals->steps));
    pt_json_put(&object, "decisions", pt_json_whole(totals->decisions));
    pt_json_put(&object, "digest", json_sprintf("%016" PRIx64, totals->digest));
    pt_json_put(&object, "fair", pt_json_number(summary->fair));
    if (summary->position)
        pt_json_put(&object, "position", position_json(summary->position));
    put_findings(&object, summary);
    put_ends(&object, summary);
    put_tables(&object, summary);
    pt_json_put(&object, "counts", counts_json(summary->rules, summary->counts));
    if (summary->rules->has_points)
        pt_json_put(&object, "points", mean_json(summary->points));
    pt_json_put(&object, "rounds", rounds_json(&summary->rounds));
    pt_json_put(&object, "pace", pt_pace_json(&summary->pace));
    pt_json_put_details(&object, summary);
    return object;
}

void pt_summary_add_json(const pt_summary *summary, pt_text *out)
{
    json_t *object = pt_summary_json(summary);
    pt_json_add_text(object, out);
    json_decref(object);
}
