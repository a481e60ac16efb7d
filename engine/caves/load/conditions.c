/* Conditions: an object whose keys must all hold. */
#include "engine/caves/load/compiler.h"

enum { MAX_TESTS = 64 };

typedef struct {
    cav_test tests[MAX_TESTS];
    int count;
} test_list;

static cav_test test_range(int variable, int low, int high)
{
    return (cav_test){CAV_TEST_RANGE, variable, (uint8_t)low, (uint8_t)high, true, false};
}

cav_test cav_test_room(int room)
{
    return test_range(CAV_VAR_ROOM, room, room);
}

cav_test cav_test_gate(int variable, bool open)
{
    return test_range(variable, open, open);
}

cav_test cav_test_near(const cav_rules *rules, int thing)
{
    return (cav_test){CAV_TEST_NEAR, thing, 0, 0, true, cav_is_portable(rules, thing)};
}

cav_test cav_test_carried(int thing)
{
    cav_test test = test_range(CAV_VAR_PLACES + thing, CAV_CARRIED, CAV_CARRIED);
    test.brings = true;
    return test;
}

static void add_test(test_list *list, const pt_node *node, cav_test test)
{
    if (list->count == MAX_TESTS)
        pt_node_fail(node, "a condition has at most %d tests", MAX_TESTS);
    else
        list->tests[list->count++] = test;
}

enum { HAS, LACKS, NEAR, OPEN, CLOSED };

static const char *const list_keys[] = {"has", "lacks", "near", "open", "closed", NULL};

static cav_test read_listed(const cav_rules *rules, const pt_node *item, int key)
{
    if (key == OPEN || key == CLOSED)
        return cav_test_gate(cav_read_gate(rules, item), key == OPEN);
    int thing = cav_read_thing(rules, item);
    if (key == NEAR)
        return cav_test_near(rules, thing);
    if (!cav_is_portable(rules, thing))
        pt_node_fail(item, "this thing is fixed, so it is never carried; ask for \"near\"");
    cav_test test = cav_test_carried(thing);
    test.wanted = test.brings = key == HAS;
    return test;
}

/* Reads digits if there are any, and else gives `fallback`. */
static int read_bound(const char **cursor, int fallback)
{
    if (**cursor < '0' || **cursor > '9')
        return fallback;
    int value = 0;
    for (; **cursor >= '0' && **cursor <= '9'; ++*cursor)
        value = pt_min(value * 10 + (**cursor - '0'), CAV_MAX_VALUE + 1);
    return value;
}

/* A value, or a range such as "2..4", "2.." or "..4". */
static cav_test read_range(const cav_rules *rules, const pt_node *node, int variable)
{
    const char *cursor = json_string_value(node->json);
    if (!cursor || !strstr(cursor, "..") || pt_failed(node->error)) {
        int value = cav_read_value(rules, node, variable);
        return test_range(variable, value, value);
    }
    int most = rules->counters[variable - rules->first_counter].most;
    int low = read_bound(&cursor, 0);
    bool has_dots = strncmp(cursor, "..", 2) == 0;
    cursor += has_dots ? 2 : 0;
    int high = read_bound(&cursor, most);
    if (!has_dots || *cursor || low > high || high > most)
        pt_node_fail(node, "expected a range within 0..%d, such as \"1..\" or \"..1\"", most);
    return test_range(variable, low, high);
}

static void read_tests(cav_compiler *compiler, const pt_node *node, test_list *list)
{
    const cav_rules *rules = compiler->rules;
    pt_expect_keys(node, list_keys, PT_WORDS("in", "is", "troll", "dark"));
    pt_node room = pt_child(node, "in");
    if (room.json)
        add_test(list, node, cav_test_room(cav_read_room(rules, &room)));
    for (int key = 0; list_keys[key]; key++) {
        pt_node items = pt_child(node, list_keys[key]);
        for (int i = 0; i < pt_list_size(&items) && !cav_failed(compiler); i++) {
            pt_node item = pt_item(&items, i);
            add_test(list, node, read_listed(rules, &item, key));
        }
    }
    cav_section counters = cav_read_section(compiler, node, "is", MAX_TESTS);
    for (int i = 0; i < counters.count; i++) {
        pt_node entry = cav_entry(&counters, i);
        int variable = cav_find_counter(rules, &entry, counters.ids[i]);
        add_test(list, node, read_range(rules, &entry, variable));
    }
    if (pt_child(node, "troll").json)
        add_test(list, node, (cav_test){CAV_TEST_TROLL, .wanted = pt_read_bool(node, "troll", 0)});
    if (pt_child(node, "dark").json)
        add_test(list, node, (cav_test){CAV_TEST_DARK, .wanted = pt_read_bool(node, "dark", 0)});
}

cav_condition *cav_read_condition(cav_compiler *compiler, const pt_node *node,
                                  const cav_test *first, const cav_condition *outer)
{
    test_list list = {.count = 0};
    if (first)
        add_test(&list, node, *first);
    if (node->json)
        read_tests(compiler, node, &list);
    cav_condition *condition = cav_take(compiler, 1, sizeof *condition);
    cav_test *tests = cav_take(compiler, list.count, sizeof *tests);
    if (cav_failed(compiler))
        return NULL;
    memcpy(tests, list.tests, (size_t)list.count * sizeof *tests);
    *condition = (cav_condition){tests, list.count, outer};
    return condition;
}

const cav_condition *cav_only(cav_compiler *compiler, cav_test test)
{
    return cav_read_condition(compiler, &(pt_node){.error = compiler->error}, &test, NULL);
}
