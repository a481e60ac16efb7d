#include "sim/scenario/match.h"

#include <math.h>
#include <stdlib.h>

const char *const pt_operators[] = {"has", "lacks", "any_order", "size", "not", NULL};

static const char digits[] = "0123456789";

static bool is_digits(const char *text)
{
    return text[0] && text[strspn(text, digits)] == '\0';
}

bool pt_text_matches(const char *expected, const char *actual)
{
    if (pt_name_equal(expected, actual))
        return true;
    const char *mark = strrchr(actual, '#');
    if (!mark || !is_digits(mark + 1))
        return false;
    pt_text plain = {0};
    pt_text_add_bytes(&plain, actual, (size_t)(mark - actual));
    bool same = pt_name_equal(expected, pt_text_string(&plain));
    pt_text_free(&plain);
    return same;
}

/* Reads the `length` bytes of one end of a range, and leaves `end` alone if there are none. */
static bool read_end(const char *text, size_t length, double *end)
{
    if (length == 0)
        return true;
    json_t *number = json_loadb(text, length, JSON_DECODE_ANY, NULL);
    bool is_number = json_is_number(number);
    *end = json_number_value(number);
    json_decref(number);
    return is_number;
}

bool pt_read_range(const char *text, double *low, double *high)
{
    const char *dots = strstr(text, "..");
    *low = -HUGE_VAL;
    *high = HUGE_VAL;
    return dots && strcmp(text, "..") != 0 && read_end(text, (size_t)(dots - text), low) &&
           read_end(dots + 2, strlen(dots + 2), high);
}

json_t *pt_value_entry(json_t *json, const char *step)
{
    if (json_is_array(json))
        return is_digits(step) ? json_array_get(json, strtoul(step, NULL, 10) - 1) : NULL;
    return pt_child(&(pt_node){.json = json}, step).json;
}

const char *pt_next_step(const char *path, pt_text *step)
{
    size_t length = strcspn(path, ".");
    pt_text_clear(step);
    pt_text_add_bytes(step, path, length);
    return path[length] ? path + length + 1 : NULL;
}

static bool text_matches_value(const char *expected, json_t *actual)
{
    double low;
    double high;
    if (json_is_number(actual))
        return pt_read_range(expected, &low, &high) && json_number_value(actual) >= low &&
               json_number_value(actual) <= high;
    if (json_is_object(actual))
        actual = json_object_iter_value(json_object_iter(actual));
    return json_is_string(actual) && pt_text_matches(expected, json_string_value(actual));
}

static bool item_matches(const pt_node *wanted, int index, json_t *actual)
{
    pt_node item = pt_item(wanted, index);
    return pt_value_matches(&item, actual, NULL);
}

static bool same_in_order(const pt_node *expected, json_t *actual)
{
    bool same = json_is_array(actual) && json_array_size(actual) == json_array_size(expected->json);
    for (int i = 0; same && i < pt_list_size(expected); i++)
        same = item_matches(expected, i, json_array_get(actual, (size_t)i));
    return same;
}

/* Pairs each wanted item with one of its own in a list. "sword" may have to give way to "sword#1",
 * so this is bipartite matching, by augmenting paths. */
typedef struct {
    int taken_by; /* the wanted item, from 1 */
    int tried_for;
} pairing;

static bool pair_item(const pt_node *wanted, int index, json_t *list, pairing *pairs, int round)
{
    size_t at;
    json_t *item;
    json_array_foreach (list, at, item) {
        if (pairs[at].taken_by == 0 && item_matches(wanted, index, item)) {
            pairs[at].taken_by = index + 1;
            return true;
        }
    }
    json_array_foreach (list, at, item) {
        if (pairs[at].tried_for == round || !item_matches(wanted, index, item))
            continue;
        pairs[at].tried_for = round;
        if (pair_item(wanted, pairs[at].taken_by - 1, list, pairs, round)) {
            pairs[at].taken_by = index + 1;
            return true;
        }
    }
    return false;
}

static bool has_all(const pt_node *wanted, json_t *list)
{
    pairing *pairs = calloc(json_array_size(list) + 1, sizeof *pairs);
    if (!pairs)
        return pt_fail_memory(wanted->error);
    bool has = true;
    for (int i = 0; has && i < pt_list_size(wanted); i++)
        has = pair_item(wanted, i, list, pairs, i + 1);
    free(pairs);
    return has;
}

static bool has_any(const pt_node *wanted, json_t *list)
{
    size_t at;
    json_t *item;
    json_array_foreach (list, at, item) {
        for (int i = 0; i < pt_list_size(wanted); i++) {
            if (item_matches(wanted, i, item))
                return true;
        }
    }
    return false;
}

static bool size_matches(const pt_node *wanted, json_t *list)
{
    json_t *size = json_integer((json_int_t)json_array_size(list));
    bool same = pt_value_matches(wanted, size, NULL);
    json_decref(size);
    return same;
}

/* A list that is not there counts as empty. */
static bool operator_holds(pt_operator kind, const pt_node *operand, json_t *actual)
{
    if (kind == PT_NOT)
        return !pt_value_matches(operand, actual, NULL);
    if (actual && !json_is_array(actual))
        return false;
    if (kind == PT_LACKS)
        return !has_any(operand, actual);
    if (kind == PT_SIZE)
        return size_matches(operand, actual);
    return (kind == PT_HAS || (size_t)pt_list_size(operand) == json_array_size(actual)) &&
           has_all(operand, actual);
}

static bool differ(const pt_differences *differences, const pt_node *place, json_t *expected,
                   json_t *actual)
{
    if (differences)
        differences->differs(differences->user, place, expected, actual);
    return false;
}

static bool matches_at(const pt_node *expected, const char *path, json_t *actual,
                       const pt_differences *differences);

static bool all_match_at(const pt_node *expected, const char *path, json_t *actual,
                         const pt_differences *differences)
{
    bool same = true;
    const char *key;
    size_t index;
    json_t *entry;
    json_object_foreach (actual, key, entry)
        same &= matches_at(expected, path, entry, differences);
    json_array_foreach (actual, index, entry)
        same &= matches_at(expected, path, entry, differences);
    if (json_object_size(actual) + json_array_size(actual) == 0)
        return matches_at(expected, path, NULL, differences);
    return same;
}

static bool matches_at(const pt_node *expected, const char *path, json_t *actual,
                       const pt_differences *differences)
{
    if (!path || !actual)
        return pt_value_matches(expected, actual, differences);
    pt_text step = {0};
    const char *rest = pt_next_step(path, &step);
    const char *name = pt_text_string(&step);
    bool same = strcmp(name, "*") == 0
                    ? all_match_at(expected, rest, actual, differences)
                    : matches_at(expected, rest, pt_value_entry(actual, name), differences);
    pt_text_free(&step);
    return same;
}

static bool object_matches(const pt_node *expected, json_t *actual,
                           const pt_differences *differences)
{
    bool same = true;
    const char *key;
    json_t *value;
    json_object_foreach (expected->json, key, value) {
        pt_node member = pt_member(expected, key);
        int kind = json_object_get(actual, key) ? -1 : pt_word_index(pt_operators, key);
        if (kind < 0) {
            same &= matches_at(&member, key, actual, differences);
        } else if (!operator_holds((pt_operator)kind, &member, actual)) {
            json_t *wanted = json_pack("{sO}", key, value);
            same = differ(differences, expected, wanted, actual);
            json_decref(wanted);
        }
    }
    return same;
}

bool pt_value_matches(const pt_node *expected, json_t *actual, const pt_differences *differences)
{
    json_t *wanted = expected->json;
    actual = json_is_null(actual) ? NULL : actual;
    bool same;
    if (json_is_object(wanted))
        return object_matches(expected, actual, differences);
    if (json_is_array(wanted))
        same = same_in_order(expected, actual);
    else if (json_is_string(wanted))
        same = text_matches_value(json_string_value(wanted), actual);
    else if (json_is_number(wanted))
        same = json_is_number(actual) && json_number_value(actual) == json_number_value(wanted);
    else
        same = json_is_null(wanted) ? actual == NULL : json_equal(wanted, actual);
    return same || differ(differences, expected, wanted, actual);
}
