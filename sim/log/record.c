#include "sim/log/record.h"

#include "sim/load/json.h"
#include "sim/log/choices.h"
#include "sim/table/digest.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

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

static void read_outcome(const pt_node *root, const pt_rules *rules, pt_outcome *outcome)
{
    outcome->end = (pt_end)pt_read_word(root, "end", pt_end_names, PT_REQUIRED);
    if (pt_is_forfeit(outcome->end))
        outcome->failed_seat = pt_read_int(root, "failed_seat", 1, rules->seats, PT_REQUIRED) - 1;
    if (outcome->end == PT_END_RULES_ERROR || pt_is_forfeit(outcome->end))
        outcome->fault = pt_read_string(root, "fault", NULL);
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

/* Returns their hash. */
static uint64_t read_choices(const pt_node *root, pt_record *record)
{
    pt_node node = pt_child(root, "choices");
    record->choices = pt_as_string(&node, NULL);
    const char *cursor = record->choices;
    uint64_t hash = 0;
    uint64_t count = 0;
    for (pt_action action; pt_choices_next(&cursor, &action); count++)
        hash = pt_digest_choice(hash, action);
    if (*cursor)
        pt_node_fail(&node, "choice %" PRIu64 " is damaged", count + 1);
    else if (count != record->result.decisions)
        pt_node_fail(&node, "there are %" PRIu64 ", but \"decisions\" is %" PRIu64, count,
                     record->result.decisions);
    return hash;
}

static void read_fields(const pt_node *root, const pt_match *match, pt_record *record)
{
    pt_result *result = &record->result;
    result->game = (uint64_t)pt_read_count(root, "game", 1, PT_MAX_GAMES);
    record->deal = (uint64_t)pt_read_count(root, "deal", 1, PT_MAX_GAMES);
    read_agents(root, &match->lineup, result->agents);
    read_outcome(root, match->rules, &result->outcome);
    result->rounds = pt_read_int(root, "rounds", 0, INT_MAX, PT_REQUIRED);
    result->turns = pt_read_int(root, "turns", 0, INT_MAX, PT_REQUIRED);
    result->steps = (uint64_t)pt_read_count(root, "steps", 0, match->max_actions);
    result->decisions = (uint64_t)pt_read_count(root, "decisions", 0, (int64_t)result->steps);
    record->opening = (uint64_t)pt_read_int(root, "opening", 0, (int)result->decisions, 0);
    read_facts(root, match->rules, result->facts);
    result->hash = pt_digest_game(read_choices(root, record), result, match->rules->seats);
}

bool pt_record_read(pt_record *record, pt_lines *lines, const pt_match *match, pt_error *error)
{
    pt_record_free(record);
    record->json = pt_json_parse_text(&lines->line, lines->path, lines->number, error);
    if (!record->json)
        return pt_error_add(error, " (a log has one whole game on each line)");
    pt_node root = {.json = record->json, .error = error};
    if (pt_expect_object(&root))
        read_fields(&root, match, record);
    return !pt_failed(error) || pt_error_place(error, "%s:%lld", lines->path, lines->number);
}

/* The game's number if the line starts as the recorder starts it, or else 0. This passes over a
 * long log far faster than parsing it would. */
static uint64_t glance_at_game(pt_text *line)
{
    static const char start[] = "{\"game\":";
    const char *text = pt_text_string(line);
    if (strncmp(text, start, strlen(start)) != 0)
        return 0;
    char *end;
    uint64_t game = strtoull(text + strlen(start), &end, 10);
    return *end == ',' ? game : 0;
}

bool pt_record_find(pt_record *record, pt_lines *lines, const pt_match *match, uint64_t game,
                    pt_error *error)
{
    uint64_t records = 0;
    for (; pt_lines_next(lines, error); records++) {
        uint64_t number = glance_at_game(&lines->line);
        if (number != 0 && number != game)
            continue;
        if (!pt_record_read(record, lines, match, error))
            return false;
        if (record->result.game == game)
            return true;
    }
    return pt_fail(error, "%s has no game %" PRIu64 "; it holds %" PRIu64 " game%s", lines->path,
                   game, records, records == 1 ? "" : "s");
}

void pt_record_free(pt_record *record)
{
    json_decref(record->json);
    *record = (pt_record){0};
}
