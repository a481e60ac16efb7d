#include "sim/verify/drift.h"

#include "analysis/checks/sections.h"
#include "analysis/json_build.h"
#include "sim/load/json.h"
#include "sim/log/events.h"
#include "sim/log/recorder.h"
#include "sim/replay/replay.h"
#include "sim/verify/beside.h"

/* What a replay showed, for as long as the log's choices could be followed. */
typedef struct {
    const pt_rules *rules;
    uint64_t unchecked; /* the first step after the last checksum that held */
    pt_text items;      /* a list like a log's "events" */
    pt_text scratch;
    json_t *rounds; /* by step, from 0 */
} trace;

static void note_action(void *user, const pt_table *table, pt_action action, int options)
{
    trace *self = user;
    if (options > 1 && pt_checksum_is_due(table))
        self->unchecked = table->result.steps + 1;
    pt_write_action(&self->items, table, action, options, &self->scratch);
    pt_json_append(&self->rounds, json_integer(pt_round(table->state)));
}

static void note_event(void *user, const pt_event *event)
{
    trace *self = user;
    pt_write_event(&self->items, self->rules, event, &self->scratch);
}

static bool is_action(const json_t *item)
{
    return json_object_get(item, "action") != NULL;
}

static bool same_item(json_t *logged, json_t *replayed)
{
    const char *key;
    json_t *value;
    json_object_foreach (replayed, key, value) {
        if (strcmp(key, "text") != 0 && !json_equal(value, json_object_get(logged, key)))
            return false;
    }
    return logged && json_object_size(logged) == json_object_size(replayed);
}

static void add_item(const json_t *item, pt_text *out)
{
    if (is_action(item))
        pt_text_printf(out, "Seat %d, with %d to choose from: ", (int)pt_read_whole(item, "seat"),
                       (int)pt_read_whole(item, "options"));
    pt_text_add(out, pt_read_text(item, "text"));
}

/* The rows around item `first`, the first that differs. */
static json_t *rows_around(json_t *logged, json_t *replayed, size_t first)
{
    json_t *rows = json_array();
    pt_text old = {0};
    pt_text new = {0};
    size_t start = first > PT_ROWS_BEFORE ? first - PT_ROWS_BEFORE : 0;
    for (size_t i = start; i < first + PT_ROWS_AFTER; i++) {
        json_t *in_log = json_array_get(logged, i);
        json_t *in_replay = json_array_get(replayed, i);
        if (!in_log && !in_replay)
            break;
        pt_text_clear(&old);
        pt_text_clear(&new);
        add_item(in_log, &old);
        add_item(in_replay, &new);
        pt_beside_add_row(&rows, pt_text_string(&old), pt_text_string(&new),
                          !same_item(in_log, in_replay));
    }
    pt_text_free(&old);
    pt_text_free(&new);
    return rows;
}

static void pin_step(json_t **example, const trace *self, json_t *logged, json_t *replayed,
                     size_t first)
{
    uint64_t step = 0;
    json_t *action = NULL;
    for (size_t i = 0; i < first; i++) {
        if (is_action(json_array_get(logged, i))) {
            action = json_array_get(logged, i);
            step++;
        }
    }
    pt_json_put(example, "step", pt_json_whole(step));
    pt_json_put(example, "round", json_incref(json_array_get(self->rounds, step)));
    if (action) {
        pt_json_put(example, "seat", pt_json_whole(pt_read_whole(action, "seat")));
        pt_json_put(example, "action", json_string(pt_read_text(action, "text")));
    }
    pt_json_put(example, "rows", rows_around(logged, replayed, first));
}

/* Returns whether the lists differ within the steps that were replayed, and at which item. */
static bool find_first(json_t *logged, json_t *replayed, size_t *first)
{
    size_t count = json_array_size(replayed);
    for (*first = 0; *first < count; ++*first) {
        if (!same_item(json_array_get(logged, *first), json_array_get(replayed, *first)))
            return true;
    }
    return count < json_array_size(logged) && !is_action(json_array_get(logged, count));
}

static json_t *replay_items(trace *self, pt_table *table, const pt_record *record, pt_error *error)
{
    pt_watcher watcher = {.action = note_action, .event = note_event, .user = self};
    table->watcher = &watcher;
    pt_text_add_char(&self->items, '[');
    pt_replay_play(table, record, &(pt_error){0});
    pt_text_add_char(&self->items, ']');
    table->watcher = NULL;
    return pt_json_parse_text(&self->items, "the replay", 1, error);
}

json_t *pt_drift_locate(pt_table *table, const pt_record *record, pt_text *cause, pt_error *error)
{
    pt_table_start(table, record->result.game, record->deal);
    trace self = {.rules = table->match->rules, .rounds = json_pack("[i]", pt_round(table->state))};
    json_t *logged = json_object_get(record->json, "events");
    json_t *replayed = replay_items(&self, table, record, error);
    json_t *example = json_pack("{so}", "game", pt_json_whole(record->result.game));
    size_t first;
    if (logged && replayed && find_first(logged, replayed, &first)) {
        json_t *item = json_array_get(logged, first);
        item = json_object_get(item, "cause") ? item : json_array_get(replayed, first);
        pt_text_add(cause, pt_read_text(item, "cause"));
        pin_step(&example, &self, logged, replayed, first);
    } else {
        pt_json_put(&example, "earliest_step", pt_json_whole(self.unchecked));
        pt_json_put(&example, "step", pt_json_whole(table->result.steps));
    }
    json_decref(replayed);
    json_decref(self.rounds);
    pt_text_free(&self.items);
    pt_text_free(&self.scratch);
    return example;
}
