#include "sim/replay/replay.h"

#include "sim/load/json.h"
#include "sim/log/choices.h"
#include "sim/log/recorder.h"
#include "sim/log/seal.h"

#include <inttypes.h>
#include <stdlib.h>

static bool fail_at_choice(const pt_table *table, const char *difference, pt_error *error)
{
    return pt_fail_as(error, PT_CHECK_FAILED, "at choice %" PRIu64 ", in round %d, %s",
                      table->result.decisions + 1, pt_round(table->state), difference);
}

static bool check_position(const pt_table *table, const pt_record *record, pt_error *error)
{
    size_t index = table->result.decisions / PT_CHECKSUM_INTERVAL - 1;
    char logged[PT_CHECKSUM_DIGITS + 1] = "";
    if (index < record->checksums.length / PT_CHECKSUM_DIGITS)
        memcpy(logged, record->checksums.bytes + index * PT_CHECKSUM_DIGITS, PT_CHECKSUM_DIGITS);
    char actual[PT_CHECKSUM_DIGITS + 1];
    pt_checksum(table, actual);
    if (pt_name_equal(logged, actual))
        return true;
    fail_at_choice(table, "the position does not match the log's checksum", error);
    if (index > 0)
        pt_error_add(error, "; it did at choice %zu", index * PT_CHECKSUM_INTERVAL + 1);
    return false;
}

static bool take_choice(const pt_table *table, int options, const char **choices, pt_action *action,
                        pt_error *error)
{
    if (!pt_choices_next(choices, action))
        return fail_at_choice(table, "the log has ended and the game has not", error);
    for (int i = 0; i < options; i++) {
        if (table->actions[i] == *action)
            return true;
    }
    fail_at_choice(table, "the log's action ", error);
    return pt_error_add(error, "%" PRIu32 " is not legal for seat %d", *action,
                        pt_who(table->state) + 1);
}

bool pt_replay_play(pt_table *table, const pt_record *record, pt_error *error)
{
    const char *choices = record->choices;
    const pt_outcome *logged = &record->result.outcome;
    pt_table_start(table, record->result.game, record->deal);
    table->opening = record->opening;
    for (int options; (options = pt_table_options(table)) > 0;) {
        pt_action action = table->actions[0];
        if (options > 1 && !*choices && pt_is_forfeit(logged->end)) {
            pt_table_forfeit(table, (pt_failure){.end = logged->end, .fault = logged->fault});
            return true;
        }
        if (options > 1 && pt_checksum_is_due(table) && !check_position(table, record, error))
            return false;
        if (options > 1 && !take_choice(table, options, &choices, &action, error))
            return false;
        pt_table_move(table, action, options);
    }
    return !*choices || fail_at_choice(table, "the game has ended and the log has not", error);
}

bool pt_replay_pace(pt_table *table, pt_record *record, pt_error *error)
{
    if (record->result.pace || !table->paced)
        return true;
    if (!pt_replay_play(table, record, error))
        return false;
    if (table->result.hash != record->result.hash || table->result.turns != record->result.turns)
        return pt_fail_as(error, PT_CHECK_FAILED, "the game does not end as the log says");
    if (!table->result.pace)
        return pt_fail_memory(error);
    record->pace = *table->result.pace;
    record->result.pace = &record->pace;
    return true;
}

static bool fail_difference(const pt_node *logged, const json_t *replayed)
{
    size_t flags = JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(6);
    char *in_log = json_dumps(logged->json, flags);
    char *in_replay = json_dumps(replayed, flags);
    pt_node_fail(logged, "the log has %.300s, and the replay %.300s", in_log ? in_log : "nothing",
                 in_replay ? in_replay : "nothing");
    logged->error->status = PT_CHECK_FAILED;
    free(in_log);
    free(in_replay);
    return false;
}

static bool compare(const pt_node *logged, json_t *replayed);

/* Keys that only the log has are a user's own additions, and are left alone. */
static bool compare_objects(const pt_node *logged, json_t *replayed)
{
    const char *key;
    json_t *value;
    json_object_foreach (replayed, key, value) {
        pt_node child = pt_child(logged, key);
        if (!compare(&child, value))
            return false;
    }
    return true;
}

static bool compare_lists(const pt_node *logged, json_t *replayed)
{
    int size = pt_max(pt_list_size(logged), (int)json_array_size(replayed));
    for (int i = 0; i < size; i++) {
        pt_node item = pt_item(logged, i);
        if (!compare(&item, json_array_get(replayed, (size_t)i)))
            return false;
    }
    return true;
}

static bool compare(const pt_node *logged, json_t *replayed)
{
    if (json_is_object(logged->json) && json_is_object(replayed))
        return compare_objects(logged, replayed);
    if (json_is_array(logged->json) && json_is_array(replayed))
        return compare_lists(logged, replayed);
    bool same = json_is_string(logged->json) && json_is_string(replayed)
                    ? pt_name_equal(json_string_value(logged->json), json_string_value(replayed))
                    : json_equal(logged->json, replayed);
    return same || fail_difference(logged, replayed);
}

/* Leaves out what may change between releases while the rules stay the same. */
static void forget_wording(json_t *replayed)
{
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(replayed, "events"), index, item)
        json_object_del(item, "text");
    json_object_del(replayed, "pace");
}

static bool compare_records(pt_recorder *recorder, const pt_record *record, pt_replay_scope scope,
                            pt_error *error)
{
    pt_text line = {0};
    pt_recorder_write(recorder, &line);
    json_t *replayed = pt_json_parse_text(&line, "the replay", 1, error);
    if (scope == PT_REPLAY_RULES)
        forget_wording(replayed);
    if (scope != PT_REPLAY_SEAL || !json_object_get(record->json, PT_SEAL_KEY))
        json_object_del(replayed, PT_SEAL_KEY);
    pt_node logged = {.json = record->json, .error = error};
    bool same = replayed && compare(&logged, replayed);
    json_decref(replayed);
    pt_text_free(&line);
    return same;
}

bool pt_replay_compare(pt_table *table, const pt_record *record, pt_replay_scope scope,
                       pt_error *error)
{
    pt_log_level level = json_object_get(record->json, "events") ? PT_LOG_EVENTS : PT_LOG_MOVES;
    pt_recorder *recorder = pt_recorder_create(table, level, error);
    bool same = recorder && pt_replay_play(table, record, error) &&
                compare_records(recorder, record, scope, error);
    pt_recorder_destroy(recorder);
    return same;
}

bool pt_replay_verify(pt_table *table, const pt_record *record, pt_error *error)
{
    return pt_replay_compare(table, record, PT_REPLAY_CONTENT, error);
}
