/* Holds that a record's figures are possible, and agree with one another. */
#include "sim/log/choices.h"
#include "sim/log/record_parts.h"
#include "sim/table/digest.h"

#include <inttypes.h>

static void check_range(const pt_node *object, const char *key, int64_t value, int64_t low,
                        int64_t high)
{
    if (value >= low && value <= high)
        return;
    pt_node node = pt_child(object, key);
    pt_node_fail(&node, "expected a whole number from %" PRId64 " to %" PRId64 ", found %" PRId64,
                 low, high, value);
}

static bool check_lengths(const pt_record *record, const pt_node *root, const pt_match *match)
{
    const pt_result *result = &record->result;
    int64_t decisions = (int64_t)result->decisions;
    check_range(root, "steps", (int64_t)result->steps, 0, match->max_actions);
    check_range(root, "decisions", decisions, 0, (int64_t)result->steps);
    check_range(root, "opening", (int64_t)record->opening, 0, decisions);
    if (pt_failed(root->error))
        return false;
    check_range(root, "options", (int64_t)result->options, 2 * decisions,
                match->rules->max_actions * decisions);
    return !pt_failed(root->error);
}

static void check_draws(const pt_result *result, const pt_node *root)
{
    /* The last action before a turn limit runs on until somebody must act, which may be any number
     * of rounds later. Those rounds do not count, but their draws are kept. */
    if (result->outcome.end == PT_END_TURN_LIMIT)
        return;
    for (int i = 0; i < result->draw_count; i++) {
        if (result->draws[i].round <= result->rounds)
            continue;
        pt_node draws = pt_child(root, "draws");
        pt_node_fail(&draws, "draw %d is in round %d, but \"rounds\" is %d", i + 1,
                     result->draws[i].round, result->rounds);
        return;
    }
}

/* A game need not give places for a count. */
static void check_places(const pt_result *result, const pt_node *root, const pt_rules *rules)
{
    int64_t placed[PT_MAX_COUNTS] = {0};
    for (int i = 0; i < result->occurrence_count; i++)
        placed[result->occurrences[i].count] += result->occurrences[i].times;
    for (int count = 0; count < rules->count_count; count++) {
        int64_t counted = 0;
        for (int seat = 0; seat < rules->seats; seat++)
            counted += result->facts[seat].counts[count];
        if (placed[count] == 0 || placed[count] == counted)
            continue;
        pt_node where = pt_child(root, "where");
        pt_node places = pt_child(&where, rules->count_names[count]);
        pt_node_fail(&places, "these add up to %" PRId64 ", but in \"facts\" there are %" PRId64,
                     placed[count], counted);
    }
}

static void check_pace(const pt_result *result, const pt_node *root)
{
    const pt_game_pace *pace = result->pace;
    pt_node node = pt_child(root, "pace");
    check_range(&node, "lead_changes", pace->lead_changes, 0, (int64_t)result->turns + 1);
    check_range(&node, "drama", pace->drama, 0, PT_PACE_UNIT);
    check_range(&node, "decided_turns", pace->decided_turns, 0, result->turns);
    for (int point = 0; point < PT_PACE_POINTS; point++) {
        check_range(&node, "winner", pace->winner[point], 0, PT_PACE_UNIT);
        check_range(&node, "losers", pace->losers[point], 0, PT_PACE_UNIT);
    }
}

/* Returns their hash. */
static uint64_t check_choices(const pt_record *record, const pt_node *root)
{
    pt_node node = pt_child(root, "choices");
    const char *cursor = record->choices;
    uint64_t hash = 0;
    uint64_t count = 0;
    pt_action actions[256];
    for (int read = PT_COUNT(actions); read == PT_COUNT(actions); count += (uint64_t)read) {
        read = pt_choices_read(&cursor, actions, PT_COUNT(actions));
        for (int i = 0; i < read; i++)
            hash = pt_digest_choice(hash, actions[i]);
    }
    if (*cursor)
        pt_node_fail(&node, "choice %" PRIu64 " is damaged", count + 1);
    else if (count != record->result.decisions)
        pt_node_fail(&node, "there are %" PRIu64 ", but \"decisions\" is %" PRIu64, count,
                     record->result.decisions);
    return hash;
}

bool pt_record_check(pt_record *record, const pt_node *root, const pt_match *match)
{
    pt_result *result = &record->result;
    pt_ledger_lend_lists(&record->ledger, result);
    if (record->checksums.failed)
        return pt_fail_memory(root->error);
    if (!check_lengths(record, root, match))
        return false;
    check_draws(result, root);
    check_places(result, root, match->rules);
    if (result->pace)
        check_pace(result, root);
    record->choices_hash = check_choices(record, root);
    result->hash = pt_digest_game(record->choices_hash, result, match->rules->seats);
    return !pt_failed(root->error);
}
