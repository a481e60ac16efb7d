#include "sim/cluster/brief.h"

#include "sim/bots/bot.h"

#include <stdlib.h>

/* What the match's own JSON leaves out, and the batch's settings. */
typedef struct {
    int threads;
    pt_log_level log;
    bool headline_only;
    bool wants_results;
    bool wants_scores;
    bool has_openings;
    bool metrics;
    pt_schedule schedule;
    double move_timeouts[PT_MAX_SEATS]; /* by agent */
} settings;

/* A lineup is filled seat by seat, and a comparison's agent by agent. */
static int spec_count(const pt_lineup *lineup)
{
    return pt_lineup_compares(lineup) ? lineup->agent_count : lineup->seats;
}

static size_t listed_actions(const pt_openings *openings)
{
    size_t count = 0;
    for (uint32_t i = 0; i < openings->count; i++) {
        size_t end = (size_t)openings->listed[i].start + openings->listed[i].length;
        count = end > count ? end : count;
    }
    return count;
}

/* Writing. */

static void write_openings(pt_openings openings, pt_transfer *transfer)
{
    PT_TRANSFER_VALUE(transfer, openings.random_moves);
    PT_TRANSFER_VALUE(transfer, openings.count);
    pt_transfer_bytes(transfer, openings.listed, openings.count * sizeof(pt_opening));
    pt_transfer_bytes(transfer, openings.actions, listed_actions(&openings) * sizeof(pt_action));
}

static void write_settings(const pt_batch *batch, pt_transfer *transfer)
{
    const pt_lineup *lineup = &batch->match->lineup;
    settings given = {
        .threads = batch->threads,
        .log = batch->log,
        .headline_only = batch->headline_only,
        .wants_results = batch->results != NULL,
        .wants_scores = batch->contest != NULL,
        .has_openings = batch->openings != NULL,
        .metrics = batch->match->metrics,
        .schedule = lineup->schedule,
    };
    for (int i = 0; i < lineup->agent_count; i++)
        given.move_timeouts[i] = lineup->agents[i].bot ? lineup->agents[i].bot->move_timeout : 0;
    PT_TRANSFER_VALUE(transfer, given);
}

static void write_match(const pt_match *match, pt_transfer *transfer, pt_error *error)
{
    json_t *json = json_object();
    char *dump = pt_match_save(match, json, error) ? json_dumps(json, JSON_COMPACT) : NULL;
    pt_transfer_expect(transfer, dump != NULL);
    pt_transfer_buffer(transfer, &(pt_text){.bytes = dump, .length = dump ? strlen(dump) : 0});
    free(dump);
    json_decref(json);
}

static void write_specs(const pt_lineup *lineup, pt_transfer *transfer)
{
    pt_text spec = {0};
    for (int i = 0; i < spec_count(lineup); i++) {
        pt_text_clear(&spec);
        pt_lineup_add_spec(lineup, pt_lineup_compares(lineup) ? i : lineup->seating[i], &spec);
        pt_transfer_buffer(transfer, &spec);
    }
    pt_text_free(&spec);
}

bool pt_brief_write(const pt_batch *batch, pt_text *out, pt_error *error)
{
    pt_transfer transfer = {.out = out};
    write_settings(batch, &transfer);
    write_match(batch->match, &transfer, error);
    write_specs(&batch->match->lineup, &transfer);
    write_openings(batch->openings ? *batch->openings : (pt_openings){0}, &transfer);
    return pt_transfer_is_done(&transfer) || pt_fail_memory(error);
}

/* Reading. */

/* The caller frees the list. */
static void *read_list(size_t count, size_t size, pt_transfer *transfer)
{
    void *list = count > 0 ? calloc(count, size) : NULL;
    if (pt_transfer_expect(transfer, list || count == 0))
        pt_transfer_bytes(transfer, list, count * size);
    return list;
}

static void read_openings(pt_openings *openings, pt_transfer *transfer)
{
    PT_TRANSFER_VALUE(transfer, openings->random_moves);
    PT_TRANSFER_VALUE(transfer, openings->count);
    openings->listed = read_list(openings->count, sizeof(pt_opening), transfer);
    if (openings->listed)
        openings->actions = read_list(listed_actions(openings), sizeof(pt_action), transfer);
}

static json_t *read_json(pt_transfer *transfer)
{
    pt_text dump = {0};
    pt_transfer_buffer(transfer, &dump);
    json_t *json = json_loadb(pt_text_string(&dump), dump.length, JSON_ALLOW_NUL, NULL);
    pt_text_free(&dump);
    return json;
}

/* Puts agents that can play in the place of the names that the match was loaded with. */
static bool read_lineup(pt_match *match, const settings *given, pt_transfer *transfer,
                        pt_error *error)
{
    pt_lineup *lineup = &match->lineup;
    const pt_catalogue_entry *entry = pt_match_find_game(match, pt_catalogue, error);
    int count = spec_count(lineup);
    int seats = lineup->seats;
    pt_lineup empty = {.fixed_seats = lineup->fixed_seats, .schedule = given->schedule};
    pt_lineup_free(lineup);
    *lineup = empty;

    pt_text spec = {0};
    for (int i = 0; i < count && !pt_failed(error); i++) {
        pt_transfer_buffer(transfer, &spec);
        pt_lineup_add(lineup, entry, pt_text_string(&spec), error);
    }
    pt_text_free(&spec);
    if (pt_failed(error))
        return false;
    if (pt_lineup_compares(lineup))
        pt_lineup_set_seats(lineup, seats);
    for (int i = 0; i < lineup->agent_count; i++) {
        pt_bot *bot = lineup->agents[i].bot;
        if (bot) {
            bot->move_timeout = given->move_timeouts[i];
            bot->holds_stderr = true;
        }
    }
    return true;
}

/* Another machine may have another file under a plugin's name. */
static bool check_same(pt_match *match, json_t *sent, pt_error *error)
{
    json_t *own = json_object();
    match->rules_version = match->rules->game->version;
    const char *key;
    json_t *value;
    if (pt_match_save(match, own, error)) {
        json_object_foreach (sent, key, value) {
            if (!json_equal(value, json_object_get(own, key)))
                pt_fail(error, "its \"%s\" differ from rank 0's; give all machines the same files",
                        key);
        }
    }
    json_decref(own);
    return !pt_failed(error);
}

bool pt_brief_read(pt_brief *brief, const pt_text *in, pt_error *error)
{
    pt_transfer transfer = pt_transfer_from(in, NULL);
    pt_match *match = &brief->match;
    settings given = {0};
    PT_TRANSFER_VALUE(&transfer, given);
    pt_node root = {.json = read_json(&transfer), .error = error};
    bool read = root.json && pt_match_load(match, pt_catalogue, &root, PT_AGENT_NAMES) &&
                read_lineup(match, &given, &transfer, error) && check_same(match, root.json, error);
    json_decref(root.json);
    if (read)
        read_openings(&brief->openings, &transfer);
    if (!read || !pt_transfer_is_done(&transfer))
        return pt_fail_as(error, PT_SYSTEM_FAILED, "cannot read what rank 0 sent");
    match->metrics = given.metrics;
    brief->wants_results = given.wants_results;
    brief->wants_scores = given.wants_scores;
    brief->batch = (pt_batch){.match = match,
                              .threads = given.threads,
                              .log = given.log,
                              .headline_only = given.headline_only,
                              .openings = given.has_openings ? &brief->openings : NULL};
    return true;
}

void pt_brief_free(pt_brief *brief)
{
    pt_openings_free(&brief->openings);
    pt_match_free(&brief->match);
}
