#include "engine/caves/load/names.h"

#include "engine/content/ids.h"

int cav_find_thing(const cav_rules *rules, const pt_node *node, const char *id)
{
    return pt_find_id(cav_thing_name(rules, 0), 0, rules->thing_count, id, node, "thing");
}

int cav_find_event(const cav_rules *rules, const pt_node *node, const char *id)
{
    return pt_find_id(&rules->base.names[rules->event_names], 0, rules->event_count, id, node,
                      rules->is_adventure ? "direction" : "event");
}

int cav_read_room(const cav_rules *rules, const pt_node *node)
{
    return pt_find_id(cav_room_name(rules, 0), 1, rules->room_count + 1, pt_as_string(node, NULL),
                      node, rules->is_adventure ? "room" : "state");
}

int cav_read_thing(const cav_rules *rules, const pt_node *node)
{
    return cav_find_thing(rules, node, pt_as_string(node, NULL));
}

int cav_read_ending(const cav_rules *rules, const pt_node *node, int first)
{
    return pt_find_id(cav_ending_name(rules, 0), first, rules->ending_count,
                      pt_as_string(node, NULL), node, "ending");
}

int cav_read_place(const cav_rules *rules, const pt_node *node)
{
    const char *id = pt_as_string(node, "nowhere");
    if (pt_name_equal(id, "carried"))
        return CAV_CARRIED;
    return pt_name_equal(id, "nowhere") ? CAV_NOWHERE : cav_read_room(rules, node);
}

static int find_variable(const cav_rules *rules, const pt_node *node, const char *id, bool is_gate)
{
    for (int i = 0; i < rules->counter_count; i++) {
        if (rules->counters[i].is_gate == is_gate && pt_name_equal(rules->counters[i].id, id))
            return rules->first_counter + i;
    }
    if (pt_failed(node->error))
        return 0;
    pt_suggestion suggestion = {.wanted = id};
    for (int i = 0; i < rules->counter_count; i++) {
        if (rules->counters[i].is_gate == is_gate)
            pt_suggestion_offer(&suggestion, rules->counters[i].id);
    }
    pt_node_fail_unknown(node, is_gate ? "gate" : "counter", &suggestion);
    if (is_gate)
        pt_error_add(node->error, " (a gate is a way that has \"open\": true or false, and is "
                                  "named like \"hall.north\")");
    return 0;
}

int cav_find_counter(const cav_rules *rules, const pt_node *node, const char *id)
{
    return find_variable(rules, node, id, false);
}

int cav_read_gate(const cav_rules *rules, const pt_node *node)
{
    return find_variable(rules, node, pt_as_string(node, NULL), true);
}

int cav_read_value(const cav_rules *rules, const pt_node *node, int variable)
{
    if (pt_failed(node->error))
        return 0;
    if (json_is_boolean(node->json))
        return json_is_true(node->json);
    return pt_as_int(node, 0, rules->counters[variable - rules->first_counter].most, PT_REQUIRED);
}

const char *const cav_verbs[] = {"go",  "take", "drop", "throw", "read",
                                 "eat", "look", "help", NULL};

bool cav_knows_word(const cav_rules *rules, const char *word)
{
    bool known = rules->is_adventure && pt_word_index(cav_verbs, word) >= 0;
    for (int event = 0; event < rules->event_count; event++)
        known |= pt_name_equal(cav_event_word(rules, event), word);
    for (int thing = 0; thing < rules->thing_count; thing++)
        known |= pt_name_equal(cav_thing_name(rules, thing)->id, word);
    for (int move = rules->passage_count; move < rules->move_count; move++)
        known |= pt_name_equal(rules->moves[move].word, word);
    return known;
}
