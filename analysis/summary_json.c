#include "analysis/figures.h"

#include <inttypes.h>
#include <math.h>

enum { FORMAT = 1 };

/* These take over `value`. A failure frees the container and leaves NULL, which spreads upwards. */
static void put(json_t **object, const char *key, json_t *value)
{
    if (json_object_set_new(*object, key, value) != 0) {
        json_decref(*object);
        *object = NULL;
    }
}

static void append(json_t **array, json_t *value)
{
    if (json_array_append_new(*array, value) != 0) {
        json_decref(*array);
        *array = NULL;
    }
}

static json_t *whole(uint64_t count)
{
    return json_integer((json_int_t)count);
}

/* To six decimals; the sum turns -0 into 0. */
static json_t *number(double value)
{
    return isnan(value) ? json_null() : json_real(round(value * 1e6) / 1e6 + 0.0);
}

static json_t *interval(pt_estimate estimate)
{
    if (isnan(estimate.low))
        return json_null();
    return json_pack("[oo]", number(estimate.low), number(estimate.high));
}

static void put_estimate(json_t **object, const char *key, const char *interval_key,
                         pt_estimate estimate)
{
    put(object, key, number(estimate.value));
    put(object, interval_key, interval(estimate));
}

static json_t *mean_json(pt_estimate mean)
{
    json_t *object = json_object();
    put_estimate(&object, "mean", "ci95", mean);
    return object;
}

static json_t *counts_json(const pt_rules *rules, const pt_estimate *counts)
{
    json_t *object = json_object();
    for (int i = 0; i < rules->count_count; i++)
        put(&object, rules->count_names[i], mean_json(counts[i]));
    return object;
}

static json_t *table_json(const pt_summary *summary, int index)
{
    const pt_table *table = &summary->tables[index];
    json_t *rows = json_array();
    for (int i = 0; i < table->row_count; i++) {
        const pt_row *row = &table->rows[i];
        json_t *object = json_object();
        if (index == PT_BY_SEAT)
            put(&object, "seat", json_integer(i + 1));
        else
            put(&object, "name", json_string(row->name));
        put(&object, "games", whole(row->games));
        put_estimate(&object, "win_rate", "ci95", row->win_rate);
        put(&object, "fair", number(row->fair));
        if (summary->rules->has_points)
            put(&object, "points", mean_json(row->points));
        if (table->dealt)
            put(&object, "counts", counts_json(summary->rules, row->counts));
        append(&rows, object);
    }
    return rows;
}

static void put_tables(json_t **object, const pt_summary *summary)
{
    json_t *facts = json_object();
    json_t *not_causal = json_array();
    for (int i = PT_BY_CATEGORY; i < summary->table_count; i++) {
        put(&facts, summary->tables[i].name, table_json(summary, i));
        if (!summary->tables[i].dealt)
            append(&not_causal, json_string(summary->tables[i].name));
    }
    put(object, "seats", table_json(summary, PT_BY_SEAT));
    put(object, "agents", table_json(summary, PT_BY_AGENT));
    put(object, "facts", facts);
    put(object, "not_causal", not_causal);
}

static void put_ends(json_t **object, const pt_summary *summary)
{
    json_t *ends = json_object();
    json_t *first_games = json_object();
    for (int end = 0; end < PT_END_COUNT; end++) {
        const pt_ending *ending = &summary->totals.ends[end];
        if (ending->games > 0 || end == PT_END_FINISHED)
            put(&ends, pt_end_names[end], whole(ending->games));
        if (ending->games > 0)
            put(&first_games, pt_end_names[end], whole(ending->first_game));
    }
    put(object, "ends", ends);
    put(object, "first_game_by_end", first_games);
    put_estimate(object, "draw_rate", "draw_ci95", summary->draw_rate);
    put_estimate(object, "unfinished_rate", "unfinished_ci95", summary->unfinished_rate);
}

static json_t *rounds_json(const pt_spread *rounds)
{
    json_t *histogram = json_array();
    for (int i = 0; i < rounds->bin_count; i++) {
        const pt_bin *bin = &rounds->bins[i];
        append(&histogram, json_pack("{si si so}", "from", bin->from, "to", bin->to, "games",
                                     whole(bin->games)));
    }
    json_t *object = json_object();
    put(&object, "min", json_integer(rounds->shortest));
    put(&object, "p5", number(rounds->p5));
    put(&object, "p25", number(rounds->p25));
    put(&object, "median", number(rounds->median));
    put(&object, "p75", number(rounds->p75));
    put(&object, "p95", number(rounds->p95));
    put(&object, "max", json_integer(rounds->longest));
    put_estimate(&object, "mean", "ci95", rounds->mean);
    put(&object, "longest_game", whole(rounds->longest_game));
    put(&object, "histogram", histogram);
    return object;
}

static json_t *finding_json(const pt_summary *summary, const pt_finding *finding)
{
    json_t *object = json_object();
    put(&object, "kind", json_string(finding->kind));
    put(&object, "subject", json_string(finding->subject));
    put(&object, "text", json_sprintf("%s, %s.", finding->claim, summary->agents));
    put_estimate(&object, "rate", "ci95", finding->rate);
    put(&object, "fair", number(finding->fair));
    return object;
}

static void put_findings(json_t **object, const pt_summary *summary)
{
    json_t *findings = json_array();
    for (int i = 0; i < summary->finding_count; i++)
        append(&findings, finding_json(summary, &summary->findings[i]));
    put(object, "findings", findings);

    json_t *could_miss = json_object();
    for (int i = 0; i < summary->table_count; i++) {
        if (i == PT_BY_SEAT || summary->tables[i].dealt)
            put(&could_miss, summary->tables[i].name, number(summary->tables[i].could_miss));
    }
    put(object, "could_miss", could_miss);

    json_t *notes = json_array();
    for (int i = 0; i < summary->note_count; i++)
        append(&notes, json_string(summary->notes[i]));
    put(object, "notes", notes);
}

static json_t *summary_json(const pt_summary *summary)
{
    const pt_totals *totals = &summary->totals;
    json_t *object = json_object();
    put(&object, "format", json_integer(FORMAT));
    put(&object, "game", json_string(summary->game));
    put(&object, "seed", json_sprintf("%" PRIu64, summary->seed));
    put(&object, "games", whole(totals->games));
    put(&object, "turns", whole(totals->turns));
    put(&object, "steps", whole(totals->steps));
    put(&object, "decisions", whole(totals->decisions));
    put(&object, "digest", json_sprintf("%016" PRIx64, totals->digest));
    put_findings(&object, summary);
    put_ends(&object, summary);
    put_tables(&object, summary);
    put(&object, "counts", counts_json(summary->rules, summary->counts));
    if (summary->rules->has_points)
        put(&object, "points", mean_json(summary->points));
    put(&object, "rounds", rounds_json(&summary->rounds));
    return object;
}

/* jansson escapes every control character but DEL, and writes no other byte above it here. */
static int add_dumped(const char *bytes, size_t length, void *out)
{
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '\x7f')
            pt_text_add(out, "\\u007F");
        else
            pt_text_add_char(out, bytes[i]);
    }
    return 0;
}

void pt_summary_add_json(const pt_summary *summary, pt_text *out)
{
    const size_t flags = JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15);
    json_t *object = summary_json(summary);
    if (!object || json_dump_callback(object, add_dumped, out, flags) != 0)
        out->failed = true;
    pt_text_add_char(out, '\n');
    json_decref(object);
}
