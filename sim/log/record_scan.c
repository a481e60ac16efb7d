/* The quick reader: it expects just what sim/log/recorder.c writes, in the same order. Any other
 * byte stops it, and from then on every read gives a harmless value. */
#include "sim/log/record_parts.h"
#include "sim/log/recorder.h"
#include "sim/log/seal.h"

#include <limits.h>

typedef struct {
    char *at;
    bool failed;
    char nothing[2]; /* where `at` goes after a failure */
    pt_record *record;
    const pt_rules *rules;
    const pt_labels *labels;
} scanner;

static void require(scanner *scan, bool condition)
{
    if (PT_UNLIKELY(!condition)) {
        scan->failed = true;
        scan->at = scan->nothing;
    }
}

static bool skip_char(scanner *scan, char character)
{
    if (*scan->at != character)
        return false;
    scan->at++;
    return true;
}

static void expect_char(scanner *scan, char character)
{
    require(scan, skip_char(scan, character));
}

/* Moves past "key":, and the comma before it unless it is an object's first. */
static bool skip_key(scanner *scan, const char *key)
{
    char *at = scan->at;
    size_t length = strlen(key);
    if (scan->failed || (at[-1] != '{' && *at++ != ','))
        return false;
    if (*at++ != '"' || strncmp(at, key, length) != 0 || at[length] != '"' || at[length + 1] != ':')
        return false;
    scan->at = at + length + 2;
    return true;
}

static void expect_key(scanner *scan, const char *key)
{
    require(scan, skip_key(scan, key));
}

/* Whether item `index` follows, in a list or object that ends with `bracket`. */
static bool has_item(scanner *scan, int index, char bracket)
{
    if (skip_char(scan, bracket))
        return false;
    if (index > 0)
        expect_char(scan, ',');
    return !scan->failed;
}

static void open_list(scanner *scan, const char *key)
{
    expect_key(scan, key);
    expect_char(scan, '[');
}

/* For a list of `size` items: call it before each item, and with `size` after the last. */
static bool next_item(scanner *scan, int index, int size)
{
    require(scan, has_item(scan, index, ']') == (index < size));
    return index < size && !scan->failed;
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline int64_t scan_number(scanner *scan, int64_t low, int64_t high)
{
    enum { MOST_DIGITS = 18 };
    bool negative = low < 0 && skip_char(scan, '-');
    char *first = scan->at;
    char *at = first;
    uint64_t size = 0;
    for (; is_digit(*at); at++)
        size = size * 10 + (uint64_t)(*at - '0');
    scan->at = at;
    bool plain = at - first == 1 || (at > first && at - first <= MOST_DIGITS && *first != '0');
    int64_t value = (int64_t)(negative ? 0 - size : size);
    bool valid = plain && value >= low && value <= high;
    require(scan, valid);
    return valid ? value : low;
}

static int64_t scan_field(scanner *scan, const char *key, int64_t low, int64_t high)
{
    expect_key(scan, key);
    return scan_number(scan, low, high);
}

static void scan_numbers(scanner *scan, const char *key, int *values, int size)
{
    open_list(scan, key);
    for (int i = 0; next_item(scan, i, size); i++)
        values[i] = (int)scan_number(scan, -INT_MAX, INT_MAX);
}

/* A string without escapes, ended in place. */
static const char *scan_string(scanner *scan)
{
    expect_char(scan, '"');
    char *first = scan->at;
    scan->at += strcspn(first, "\"\\");
    expect_char(scan, '"');
    if (scan->failed)
        return "";
    scan->at[-1] = '\0';
    return first;
}

/* Any other string is looked up or decoded later, which shows damage that JSON would refuse. */
static const char *scan_hex(scanner *scan)
{
    const char *digits = scan_string(scan);
    require(scan, digits[strspn(digits, "0123456789abcdef")] == '\0');
    return digits;
}

static inline int scan_name(scanner *scan)
{
    char *first = scan->at;
    char *last = *first ? strchr(first + 1, '"') : NULL;
    int name = last ? pt_labels_find_quoted(scan->labels, first, (size_t)(last + 1 - first)) : 0;
    scan->at = last ? last + 1 : first;
    require(scan, name);
    return name;
}

static inline int scan_card(scanner *scan)
{
    int name = scan_name(scan);
    require(scan, scan->labels->is_card[name]);
    return name;
}

/* 0, 1, or a fraction of up to six decimals. */
static int scan_wins(scanner *scan)
{
    enum { MILLION = 1000000 };
    int64_t millionths = scan_number(scan, 0, 1) * MILLION;
    if (millionths == 0 && skip_char(scan, '.')) {
        require(scan, is_digit(*scan->at));
        for (int64_t place = MILLION / 10; place > 0 && is_digit(*scan->at); place /= 10)
            millionths += place * (*scan->at++ - '0');
    }
    return (int)((millionths * PT_WIN + MILLION / 2) / MILLION);
}

/* A game with a fault is rare, and left to the other reader. */
static void scan_outcome(scanner *scan, pt_outcome *outcome)
{
    expect_key(scan, "end");
    int end = pt_word_index(pt_end_names, scan_string(scan));
    require(scan, end >= 0 && end < PT_END_RULES_ERROR);
    outcome->end = (pt_end)pt_max(end, 0);
    open_list(scan, "wins");
    for (int seat = 0; next_item(scan, seat, scan->rules->seats); seat++)
        outcome->wins[seat] = scan_wins(scan);
    if (scan->rules->has_points)
        scan_numbers(scan, "scores", outcome->scores, scan->rules->seats);
}

static int scan_category(scanner *scan, const pt_category *category)
{
    const char *id = scan_string(scan);
    for (int value = 0; value < category->size; value++) {
        if (strcmp(scan->rules->names[category->first_name + value].id, id) == 0)
            return value;
    }
    require(scan, false);
    return 0;
}

static void scan_facts(scanner *scan, pt_facts *facts)
{
    const pt_rules *rules = scan->rules;
    expect_key(scan, "facts");
    expect_char(scan, '{');
    for (int i = 0; i < rules->category_count; i++) {
        open_list(scan, rules->categories[i].name);
        for (int seat = 0; next_item(scan, seat, rules->seats); seat++)
            facts[seat].categories[i] = scan_category(scan, &rules->categories[i]);
    }
    for (int i = 0; i < rules->count_count; i++) {
        open_list(scan, rules->count_names[i]);
        for (int seat = 0; next_item(scan, seat, rules->seats); seat++)
            facts[seat].counts[i] = (int)scan_number(scan, -INT_MAX, INT_MAX);
    }
    expect_char(scan, '}');
}

static void scan_where(scanner *scan)
{
    expect_key(scan, "where");
    expect_char(scan, '{');
    for (int count = 0; count < scan->rules->count_count; count++) {
        expect_key(scan, scan->rules->count_names[count]);
        expect_char(scan, '{');
        for (int i = 0; has_item(scan, i, '}'); i++) {
            pt_occurrence *seen =
                pt_ledger_occurrence(&scan->record->ledger, count, scan_name(scan));
            require(scan, seen->times == 0);
            expect_char(scan, ':');
            seen->times = (int)scan_number(scan, 1, INT_MAX);
        }
    }
    expect_char(scan, '}');
}

static void scan_pace(scanner *scan, pt_game_pace *pace)
{
    expect_char(scan, '{');
    pace->lead_changes = (int)scan_field(scan, "lead_changes", 0, INT_MAX);
    pace->drama = (int)scan_field(scan, "drama", 0, INT_MAX);
    pace->decided_turns = (int)scan_field(scan, "decided_turns", 0, INT_MAX);
    pace->halfway_leaders = 0;
    open_list(scan, "halfway_leaders");
    for (int i = 0; has_item(scan, i, ']'); i++)
        pace->halfway_leaders |= 1U << (scan_number(scan, 1, scan->rules->seats) - 1);
    scan_numbers(scan, "winner", pace->winner, PT_PACE_POINTS);
    scan_numbers(scan, "losers", pace->losers, PT_PACE_POINTS);
    expect_char(scan, '}');
    scan->record->result.pace = pace;
}

static void scan_held(scanner *scan, pt_facts *facts)
{
    open_list(scan, "held");
    for (int seat = 0; next_item(scan, seat, scan->rules->seats); seat++) {
        int count = 0;
        expect_char(scan, '[');
        for (; has_item(scan, count, ']'); count++) {
            require(scan, count < scan->rules->max_held);
            if (!scan->failed)
                facts[seat].held[count] = scan_card(scan);
        }
        facts[seat].held_count = count;
    }
}

static void scan_draws(scanner *scan)
{
    open_list(scan, "draws");
    for (int i = 0; has_item(scan, i, ']'); i++) {
        expect_char(scan, '[');
        int seat = (int)scan_number(scan, 1, scan->rules->seats) - 1;
        expect_char(scan, ',');
        int card = scan_card(scan);
        expect_char(scan, ',');
        pt_ledger_add_draw(&scan->record->ledger, seat, card, (int)scan_number(scan, 0, INT_MAX));
        expect_char(scan, ']');
    }
    require(scan, !scan->record->ledger.failed);
}

static void scan_checksums(scanner *scan)
{
    open_list(scan, "checksums");
    for (int i = 0; has_item(scan, i, ']'); i++) {
        const char *digits = scan_hex(scan);
        require(scan, strlen(digits) == PT_CHECKSUM_DIGITS);
        pt_text_add(&scan->record->checksums, digits);
    }
}

/* Analysis has no use for events, so it is enough that their brackets close. */
static void skip_events(scanner *scan)
{
    expect_char(scan, '[');
    static const int8_t steps[256] = {['['] = 1, ['{'] = 1, [']'] = -1, ['}'] = -1};
    char *at = scan->at;
    int outside = -1; /* of quotes, as a mask: strings are too short for a branch to guess */
    int depth = 1;
    for (; *at && depth > 0; at++) {
        outside ^= -(*at == '"');
        depth += steps[(unsigned char)*at] & outside;
        if (PT_UNLIKELY(*at == '\\' && at[1]))
            at++;
    }
    scan->at = at;
    require(scan, depth == 0);
}

static void scan_head(scanner *scan, const pt_lineup *lineup)
{
    pt_result *result = &scan->record->result;
    result->game = (uint64_t)scan_field(scan, "game", 1, PT_MAX_GAMES);
    scan->record->deal = (uint64_t)scan_field(scan, "deal", 1, PT_MAX_GAMES);
    if (skip_key(scan, "opening"))
        scan->record->opening = (uint64_t)scan_number(scan, 0, INT_MAX);
    open_list(scan, "agents");
    for (int seat = 0; next_item(scan, seat, lineup->seats); seat++) {
        result->agents[seat] = pt_lineup_find(lineup, scan_string(scan));
        require(scan, result->agents[seat] >= 0);
    }
    scan_outcome(scan, &result->outcome);
    result->rounds = (int)scan_field(scan, "rounds", 0, INT_MAX);
    result->turns = (int)scan_field(scan, "turns", 0, INT_MAX);
    result->steps = (uint64_t)scan_field(scan, "steps", 0, INT64_MAX);
    result->decisions = (uint64_t)scan_field(scan, "decisions", 0, INT64_MAX);
    result->options = (uint64_t)scan_field(scan, "options", 0, INT64_MAX);
}

bool pt_record_scan(pt_record *record, const pt_match *match)
{
    const char *line = pt_text_string(&record->line);
    if (record->line.failed || *line != '{')
        return false;
    scanner scan = {
        .at = record->line.bytes + 1,
        .record = record,
        .rules = match->rules,
        .labels = &match->labels,
    };
    scan_head(&scan, &match->lineup);
    scan_facts(&scan, record->result.facts);
    if (match->rules->count_count > 0)
        scan_where(&scan);
    if (skip_key(&scan, "pace"))
        scan_pace(&scan, &record->pace);
    scan_held(&scan, record->result.facts);
    scan_draws(&scan);
    expect_key(&scan, "choices");
    record->choices = scan_string(&scan);
    scan_checksums(&scan);
    if (skip_key(&scan, "events"))
        skip_events(&scan);
    if (skip_key(&scan, PT_SEAL_KEY))
        scan_hex(&scan);
    expect_char(&scan, '}');
    return !scan.failed && scan.at + strspn(scan.at, "\r\n") == line + record->line.length;
}
