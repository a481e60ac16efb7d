#include "sim/scenario/events.h"

#include "sim/scenario/layout.h"
#include "sim/scenario/match.h"
#include "sim/scenario/vet.h"

static json_t *audience_of(const pt_event *event, int seats)
{
    json_t *list = json_array();
    for (int seat = 0; seat < seats; seat++) {
        if (event->audience >> seat & 1)
            json_array_append_new(list, json_integer(seat + 1));
    }
    return list;
}

json_t *pt_event_json(const pt_rules *rules, const pt_event *event)
{
    const pt_event_type *type = &rules->event_types[event->type];
    json_t *other = pt_event_has_other(rules, event) ? json_integer(event->other + 1) : NULL;
    json_t *json =
        json_pack("{ss si so* ss*}", "event", type->name, "seat", event->seat + 1, "other", other,
                  "subject", event->subject ? rules->names[event->subject].id : NULL);
    for (int i = 0; i < PT_EVENT_VALUES; i++) {
        if (type->values[i])
            json_object_set_new(json, type->values[i], json_integer(event->values[i]));
    }
    json_object_set_new(json, "cause", json_string(rules->names[event->cause].id));
    json_object_set_new(json, "audience", audience_of(event, rules->seats));
    return json;
}

static void add_field_value(pt_text *out, json_t *value)
{
    size_t index;
    json_t *seat;
    json_array_foreach (value, index, seat)
        pt_text_printf(out, "%s%lld", index ? "," : "", json_integer_value(seat));
    if (json_is_string(value))
        pt_text_add(out, json_string_value(value));
    else if (!json_is_array(value))
        pt_add_json_line(out, value);
}

void pt_event_add_pattern(pt_text *out, json_t *event, int seats)
{
    const char *key;
    json_t *value;
    json_object_foreach (event, key, value) {
        if (json_array_size(value) == (size_t)seats)
            continue;
        if (strcmp(key, "event") != 0)
            pt_text_printf(out, " %s=", key);
        add_field_value(out, value);
    }
}

/* Reading a pattern. */

static json_t *read_field_value(const char *key, const char *text, size_t length)
{
    if (strcmp(key, "subject") == 0 || strcmp(key, "cause") == 0)
        return json_stringn(text, length);
    pt_text spelt = {0};
    pt_text_printf(&spelt, strcmp(key, "audience") == 0 ? "[%.*s]" : "%.*s", (int)length, text);
    json_t *value = json_loads(pt_text_string(&spelt), JSON_DECODE_ANY, NULL);
    pt_text_free(&spelt);
    return value ? value : json_stringn(text, length);
}

/* A value runs up to the next word that has a "=", so that a name may hold spaces. */
static size_t value_length(const char *text)
{
    const char *end = text + strcspn(text, " ");
    for (;;) {
        const char *word = end + strspn(end, " ");
        size_t length = strcspn(word, " =");
        if (length == 0 || word[length] == '=')
            return (size_t)(end - text);
        end = word + length;
    }
}

static json_t *parse_pattern(const pt_node *node)
{
    const char *at = json_string_value(node->json);
    at += strspn(at, " ");
    json_t *pattern = json_pack("{ss%}", "event", at, strcspn(at, " "));
    pt_text key = {0};
    pt_text folded = {0};
    for (at += strcspn(at, " "); *(at += strspn(at, " ")); at += value_length(at)) {
        pt_text_clear(&key);
        pt_text_clear(&folded);
        pt_text_add_bytes(&key, at, strcspn(at, " ="));
        pt_name_add_folded(&folded, pt_text_string(&key));
        const char *name = pt_text_string(&folded);
        at += key.length;
        if (*at != '=' || json_object_get(pattern, name)) {
            pt_node_fail(node,
                         *at == '=' ? "\"%.80s\" is given twice"
                                    : "expected FIELD=VALUE, found \"%.80s\"",
                         name);
            break;
        }
        at++;
        json_object_set_new(pattern, name, read_field_value(name, at, value_length(at)));
    }
    pt_text_free(&key);
    pt_text_free(&folded);
    return pattern;
}

static void check_field(const pt_rules *rules, const pt_node *field)
{
    if (strcmp(field->key, "subject") == 0 || strcmp(field->key, "cause") == 0) {
        pt_vet_name(rules, field, pt_as_string(field, NULL));
    } else if (strcmp(field->key, "seat") == 0 || strcmp(field->key, "other") == 0) {
        pt_as_int(field, 1, rules->seats, PT_REQUIRED);
    } else if (strcmp(field->key, "audience") == 0) {
        if (!json_is_array(field->json))
            pt_node_fail_type(field, "a list of seats");
        for (int i = 0; i < pt_list_size(field); i++) {
            pt_node seat = pt_item(field, i);
            pt_as_int(&seat, 1, rules->seats, PT_REQUIRED);
        }
    } else if (strcmp(field->key, "times") == 0) {
        pt_vet_amount(field);
    } else if (strcmp(field->key, "event") != 0) {
        pt_vet_number(field);
    }
}

static void check_pattern(pt_stage *stage, const pt_node *pattern, bool may_count)
{
    const pt_rules *rules = stage->rules;
    const char *name = pt_read_string(pattern, "event", NULL);
    int type = pt_failed(pattern->error) ? -1 : pt_find_event_type(stage->rules, name, pattern);
    if (type < 0)
        return;
    const char *fields[PT_EVENT_VALUES + 3] = {0};
    int count = 0;
    for (int i = 0; i < PT_EVENT_VALUES; i++) {
        if (rules->event_types[type].values[i])
            fields[count++] = rules->event_types[type].values[i];
    }
    if (pt_event_has_other(rules, &(pt_event){.type = type}))
        fields[count++] = "other";
    fields[count] = may_count ? "times" : NULL;
    pt_expect_keys(pattern, PT_WORDS("event", "seat", "subject", "cause", "audience"), fields);
    const char *key;
    json_t *value;
    json_object_foreach (pattern->json, key, value) {
        pt_node field = pt_member(pattern, key);
        check_field(rules, &field);
    }
}

/* The item with a pattern of its own as its JSON, which the caller frees. */
static pt_node read_pattern(pt_stage *stage, const pt_node *item, bool may_count)
{
    pt_node pattern = *item;
    pattern.json = json_is_string(item->json) ? parse_pattern(item) : json_copy(item->json);
    if (!json_is_object(pattern.json))
        pt_node_fail_type(item, "an event, such as \"TYPE seat=1\"");
    else
        check_pattern(stage, &pattern, may_count);
    return pattern;
}

/* Comparing. */

/* The events that match `pattern`, as text. */
static json_t *events_like(const pt_stage *stage, const pt_node *pattern)
{
    json_t *found = json_array();
    pt_text text = {0};
    size_t index;
    json_t *event;
    json_array_foreach (stage->events, index, event) {
        if (!pt_value_matches(pattern, event, NULL))
            continue;
        pt_text_clear(&text);
        pt_event_add_pattern(&text, event, stage->rules->seats);
        json_array_append_new(found, json_string(pt_text_string(&text)));
    }
    pt_text_free(&text);
    return found;
}

static void report_missing(pt_stage *stage, const pt_node *item, const pt_node *pattern)
{
    json_t *found = events_like(stage, pattern);
    const char *message = "this happened only before the event listed before it";
    if (json_array_size(found) == 0) {
        pt_node type = *pattern;
        type.json = json_pack("{sO}", "event", json_object_get(pattern->json, "event"));
        json_decref(found);
        found = events_like(stage, &type);
        json_decref(type.json);
        message = "this did not happen";
    }
    pt_stage_differs(stage, item, message, item->json, json_array_size(found) ? found : NULL);
    json_decref(found);
}

static void expect_times(pt_stage *stage, const pt_node *item, const pt_node *pattern)
{
    pt_node times = pt_member(pattern, "times");
    json_incref(times.json);
    json_object_del(pattern->json, "times");
    json_t *found = events_like(stage, pattern);
    json_t *count = json_integer((json_int_t)json_array_size(found));
    if (!pt_value_matches(&times, count, NULL))
        pt_stage_differs(stage, item, "this happened another number of times", item->json, found);
    json_decref(count);
    json_decref(found);
    json_decref(times.json);
}

/* Looks from event number `next` on, and moves it past the one that matches. */
static void expect_next(pt_stage *stage, const pt_node *item, const pt_node *pattern, size_t *next)
{
    for (size_t i = *next; i < json_array_size(stage->events); i++) {
        if (pt_value_matches(pattern, json_array_get(stage->events, i), NULL)) {
            *next = i + 1;
            return;
        }
    }
    report_missing(stage, item, pattern);
}

static void expect_none(pt_stage *stage, const pt_node *item, const pt_node *pattern)
{
    json_t *found = events_like(stage, pattern);
    json_t *wanted = json_pack("{sO}", "not", item->json);
    if (json_array_size(found) > 0)
        pt_stage_differs(stage, item, "this happened", wanted, found);
    json_decref(wanted);
    json_decref(found);
}

static void expect_list(pt_stage *stage, const pt_node *list, bool is_wanted)
{
    size_t next = 0;
    if (!list->json || !pt_vet_list(list))
        return;
    for (int i = 0; i < pt_list_size(list) && !pt_failed(list->error); i++) {
        pt_node item = pt_item(list, i);
        pt_node pattern = read_pattern(stage, &item, is_wanted);
        bool is_valid = !pt_failed(list->error);
        if (is_valid && !is_wanted)
            expect_none(stage, &item, &pattern);
        else if (is_valid && json_object_get(pattern.json, "times"))
            expect_times(stage, &item, &pattern);
        else if (is_valid)
            expect_next(stage, &item, &pattern, &next);
        json_decref(pattern.json);
    }
}

void pt_expect_events(pt_stage *stage, const pt_node *expect)
{
    pt_node wanted = pt_member(expect, "events");
    pt_node unwanted = pt_member(expect, "no_events");
    expect_list(stage, &wanted, true);
    expect_list(stage, &unwanted, false);
}
