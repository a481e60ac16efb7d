/* The tolerant reader: a record as any JSON, with errors that name the path at fault. */
#include "sim/load/json.h"
#include "sim/log/lists.h"
#include "sim/log/record_parts.h"
#include "sim/log/recorder.h"

#include <math.h>

static pt_node list_by_seat(const pt_node *object, const char *key, int seats)
{
    pt_node list = pt_child(object, key);
    if (pt_list_size(&list) != seats)
        pt_node_fail(&list, "expected a list with a value for each of %d seats", seats);
    return list;
}

static void read_agents(const pt_node *root, const pt_lineup *lineup, int *agents)
{
    pt_node list = list_by_seat(root, "agents", lineup->seats);
    for (int seat = 0; seat < lineup->seats; seat++) {
        pt_node item = pt_item(&list, seat);
        const char *spec = pt_as_string(&item, NULL);
        agents[seat] = pt_lineup_find(lineup, spec);
        if (agents[seat] < 0)
            pt_node_fail(&item, "\"%.200s\" is not one of this run's agents", spec);
    }
}

static int as_wins(const pt_node *node)
{
    double share = json_number_value(node->json);
    if (json_is_number(node->json) && share >= 0 && share <= 1)
        return (int)lround(share * PT_WIN);
    pt_node_fail_type(node, "a share of the win from 0 to 1");
    return 0;
}

/* One copy of each text outlives its line. */
static const char *keep_fault(const pt_node *root, json_t *faults)
{
    const char *fault = pt_read_string(root, "fault", NULL);
    if (!json_object_get(faults, fault) && json_object_set_new(faults, fault, json_string(fault)))
        pt_fail_memory(root->error);
    return json_string_value(json_object_get(faults, fault));
}

static void read_outcome(const pt_node *root, const pt_rules *rules, pt_record *record)
{
    pt_outcome *outcome = &record->result.outcome;
    outcome->end = (pt_end)pt_read_word(root, "end", pt_end_names, PT_REQUIRED);
    if (pt_is_forfeit(outcome->end))
        outcome->failed_seat = pt_read_int(root, "failed_seat", 1, rules->seats, PT_REQUIRED) - 1;
    if (outcome->end == PT_END_RULES_ERROR || pt_is_forfeit(outcome->end))
        outcome->fault = keep_fault(root, record->faults);
    pt_node wins = list_by_seat(root, "wins", rules->seats);
    for (int seat = 0; seat < rules->seats; seat++) {
        pt_node item = pt_item(&wins, seat);
        outcome->wins[seat] = as_wins(&item);
    }
    if (!rules->has_points)
        return;
    pt_node scores = list_by_seat(root, "scores", rules->seats);
    for (int seat = 0; seat < rules->seats; seat++) {
        pt_node item = pt_item(&scores, seat);
        outcome->scores[seat] = pt_as_int(&item, -INT_MAX, INT_MAX, PT_REQUIRED);
    }
}

static int as_category(const pt_node *node, const pt_rules *rules, const pt_category *category)
{
    const pt_name *names = rules->names + category->first_name;
    pt_suggestion suggestion = {.wanted = pt_as_string(node, NULL)};
    for (int value = 0; value < category->size; value++) {
        if (pt_name_equal(names[value].id, suggestion.wanted))
            return value;
    }
    for (int value = 0; value < category->size; value++)
        pt_suggestion_offer(&suggestion, names[value].id);
    pt_node_fail_unknown(node, category->name, &suggestion);
    return 0;
}

static void read_facts(const pt_node *root, const pt_rules *rules, pt_facts *facts)
{
    pt_node object = pt_child(root, "facts");
    pt_expect_object(&object);
    for (int i = 0; i < rules->category_count; i++) {
        pt_node list = list_by_seat(&object, rules->categories[i].name, rules->seats);
        for (int seat = 0; seat < rules->seats; seat++) {
            pt_node item = pt_item(&list, seat);
            facts[seat].categories[i] = as_category(&item, rules, &rules->categories[i]);
        }
    }
    for (int i = 0; i < rules->count_count; i++) {
        pt_node list = list_by_seat(&object, rules->count_names[i], rules->seats);
        for (int seat = 0; seat < rules->seats; seat++) {
            pt_node item = pt_item(&list, seat);
            facts[seat].counts[i] = pt_as_int(&item, -INT_MAX, INT_MAX, PT_REQUIRED);
        }
    }
}

static void read_held(const pt_node *root, const pt_match *match, pt_record *record)
{
    const pt_rules *rules = match->rules;
    pt_node seats = list_by_seat(root, "held", rules->seats);
    for (int seat = 0; seat < rules->seats; seat++) {
        pt_node list = pt_item(&seats, seat);
        pt_read_held(&list, &record->result.facts[seat], rules->max_held, &match->labels);
    }
}

static void read_standings(const pt_node *pace, const char *key, int *standings)
{
    pt_node list = pt_child(pace, key);
    if (pt_list_size(&list) != PT_PACE_POINTS)
        pt_node_fail(&list, "expected a list of %d standings", PT_PACE_POINTS);
    for (int point = 0; point < PT_PACE_POINTS; point++) {
        pt_node item = pt_item(&list, point);
        standings[point] = pt_as_int(&item, 0, PT_PACE_UNIT, PT_REQUIRED);
    }
}

static void read_pace(const pt_node *root, int seats, pt_record *record)
{
    pt_node node = pt_child(root, "pace");
    if (!node.json || !pt_expect_object(&node))
        return;
    pt_game_pace *pace = &record->pace;
    pace->lead_changes = pt_read_int(&node, "lead_changes", 0, INT_MAX, PT_REQUIRED);
    pace->drama = pt_read_int(&node, "drama", 0, PT_PACE_UNIT, PT_REQUIRED);
    pace->decided_turns = pt_read_int(&node, "decided_turns", 0, INT_MAX, PT_REQUIRED);
    pt_node leaders = pt_child(&node, "halfway_leaders");
    if (!leaders.json)
        pt_node_fail_type(&leaders, "a list of seats");
    pace->halfway_leaders = 0;
    for (int i = 0; i < pt_list_size(&leaders); i++) {
        pt_node seat = pt_item(&leaders, i);
        pace->halfway_leaders |= 1U << (pt_as_int(&seat, 1, seats, PT_REQUIRED) - 1);
    }
    read_standings(&node, "winner", pace->winner);
    read_standings(&node, "losers", pace->losers);
    record->result.pace = pace;
}

/* One that is damaged is kept as a blank, for a replay to find that it does not match. */
static void read_checksums(const pt_node *root, pt_text *checksums)
{
    pt_node list = pt_child(root, "checksums");
    for (int i = 0; i < pt_list_size(&list); i++) {
        const char *digits = json_string_value(pt_item(&list, i).json);
        bool whole = digits && strlen(digits) == PT_CHECKSUM_DIGITS;
        pt_text_printf(checksums, "%*s", PT_CHECKSUM_DIGITS, whole ? digits : "");
    }
}

bool pt_record_take(pt_record *record, const pt_node *root, const pt_match *match)
{
    pt_result *result = &record->result;
    if (!pt_expect_object(root))
        return false;
    result->game = (uint64_t)pt_read_count(root, "game", 1, PT_MAX_GAMES);
    record->deal = (uint64_t)pt_read_count(root, "deal", 1, PT_MAX_GAMES);
    read_agents(root, &match->lineup, result->agents);
    read_outcome(root, match->rules, record);
    result->rounds = pt_read_int(root, "rounds", 0, INT_MAX, PT_REQUIRED);
    result->turns = pt_read_int(root, "turns", 0, INT_MAX, PT_REQUIRED);
    result->steps = (uint64_t)pt_read_count(root, "steps", 0, match->max_actions);
    int64_t decisions = pt_read_count(root, "decisions", 0, (int64_t)result->steps);
    result->decisions = (uint64_t)decisions;
    result->options =
        (uint64_t)pt_read_count(root, "options", 0, decisions * match->rules->max_actions);
    record->opening = (uint64_t)pt_read_int(root, "opening", 0, (int)decisions, 0);
    read_facts(root, match->rules, result->facts);
    pt_read_where(root, &record->ledger, &match->labels);
    read_pace(root, match->rules->seats, record);
    read_held(root, match, record);
    pt_read_draws(root, &record->ledger, &match->labels);
    record->choices = pt_read_string(root, "choices", NULL);
    read_checksums(root, &record->checksums);
    return !pt_failed(root->error);
}
