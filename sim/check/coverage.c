#include "sim/check/coverage.h"

#include "engine/reader.h"

#include <stdlib.h>

static int size_of(const pt_rules *rules)
{
    return rules->part_count ? rules->part_count : rules->name_count;
}

bool pt_coverage_open(pt_coverage *coverage, const pt_rules *rules, pt_error *error)
{
    *coverage = (pt_coverage){rules, calloc((size_t)size_of(rules) + 1, sizeof(bool))};
    return coverage->reached || pt_fail_memory(error);
}

void pt_coverage_free(pt_coverage *coverage)
{
    free(coverage->reached);
}

static void reach(void *user, int index)
{
    ((pt_coverage *)user)->reached[index] = true;
}

static void hear_event(void *user, const pt_event *event)
{
    reach(user, event->cause);
    reach(user, event->subject);
    reach(user, event->seat_as);
    reach(user, event->other_as);
}

static void hear_draw(void *user, int seat, int card_name, int round)
{
    (void)seat;
    (void)round;
    reach(user, card_name);
}

static void hear_count(void *user, int seat, int count, int where)
{
    (void)seat;
    (void)count;
    reach(user, where);
}

pt_sink pt_coverage_sink(pt_coverage *coverage)
{
    if (coverage->rules->part_count)
        return (pt_sink){.part = reach, .user = coverage};
    return (pt_sink){.event = hear_event, .draw = hear_draw, .count = hear_count, .user = coverage};
}

bool pt_coverage_note_categories(pt_coverage *coverage, pt_context *context, const pt_state *state,
                                 pt_error *error)
{
    const pt_rules *rules = coverage->rules;
    if (rules->part_count || rules->category_count == 0)
        return true;
    pt_facts facts = {.held = calloc((size_t)rules->max_held + 1, sizeof(int))};
    if (!facts.held)
        return pt_fail_memory(error);
    for (int seat = 0; seat < rules->seats; seat++) {
        pt_facts_of(context, state, seat, &facts);
        for (int i = 0; i < rules->category_count; i++)
            reach(coverage, rules->categories[i].first_name + facts.categories[i]);
    }
    free(facts.held);
    return true;
}

/* A deck may have a name of its own, which no event gives if a game tells its draws itself. */
static bool is_deck_in_play(const pt_coverage *coverage, int name)
{
    const pt_rules *rules = coverage->rules;
    if (rules->part_count || strcmp(rules->names[name].group, "rules") != 0)
        return false;
    for (int card = 1; card < rules->name_count; card++) {
        if (coverage->reached[card] && strcmp(rules->names[card].group, rules->names[name].id) == 0)
            return true;
    }
    return false;
}

bool pt_coverage_merge(const pt_coverage *coverage, json_t *parts, pt_error *error)
{
    const pt_rules *rules = coverage->rules;
    pt_text path = {0};
    for (int i = rules->part_count ? 0 : 1; i < size_of(rules) && !pt_failed(error); i++) {
        pt_text_clear(&path);
        if (rules->part_count)
            pt_text_add(&path, rules->parts[i]);
        else
            pt_text_printf(&path, "%s.%s", rules->names[i].group, rules->names[i].id);
        const char *key = pt_text_string(&path);
        bool reached = coverage->reached[i] || is_deck_in_play(coverage, i) ||
                       json_is_true(json_object_get(parts, key));
        if (json_object_set_new(parts, key, json_boolean(reached)) != 0)
            pt_fail_memory(error);
    }
    pt_text_free(&path);
    return !pt_failed(error);
}

static bool lies_within_unreached(const json_t *parts, const char *path)
{
    for (const char *dot = strchr(path, '.'); dot; dot = strchr(dot + 1, '.')) {
        if (json_is_false(json_object_getn(parts, path, (size_t)(dot - path))))
            return true;
    }
    return false;
}

json_t *pt_coverage_json(json_t *parts)
{
    size_t count = json_object_size(parts);
    const char **paths = (const char **)calloc(count + 1, sizeof *paths);
    if (!paths)
        return NULL;
    pt_sorted_keys(&(pt_node){.json = parts}, paths);
    json_t *unreached = json_array();
    int reached = 0;
    for (size_t i = 0; i < count; i++) {
        if (json_is_true(json_object_get(parts, paths[i])))
            reached++;
        else if (!lies_within_unreached(parts, paths[i]))
            json_array_append_new(unreached, json_string(paths[i]));
    }
    free((void *)paths);
    return json_pack("{si si so}", "parts", (int)count, "reached", reached, "unreached", unreached);
}
