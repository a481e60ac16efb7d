/* The state machine, its effects, and what a pack or a saved state may not say. */
#include "tests/engine/caves/sitting.h"

/* Each action appends its digit only if those before it have run. */
#define THEN(from, to) "{'if': {'is': {'log': " #from "}}, 'then': {'set': {'log': " #to "}}}"

static void actions_run_on_exit_then_transition_then_entry(void **unused)
{
    (void)unused;
    cave game = cave_open("{'start': 'a', 'events': ['x'], 'counters': {'log': {}}, 'states': {"
                          "'a': {'on_exit': " THEN(0, 1) ", 'on': {'x': {'to': 'b', 'do': " THEN(
                              1, 12) "}}},"
                                     "'b': {'on_entry': " THEN(12, 123) "}}}",
                          NULL);
    cave_type(&game, PT_WORDS("x"));
    assert_cave_has(&game, "counters.log", "123");
    assert_cave_has(&game, "ending", "'halted'");
    assert_int_equal(pt_outcome_of(game.context, game.state).wins[0], 0);
    cave_close(&game);
}

static void a_counter_stays_in_its_range(void **unused)
{
    (void)unused;
    cave game = cave_open("{'start': 'a', 'events': ['up', 'down'], 'counters': {'n': {'most': 5}},"
                          "'states': {'a': {'on': {'up': {'to': 'a', 'do': {'add': {'n': 4}}},"
                          "'down': {'to': 'a', 'do': {'add': {'n': -3}}}}}}}",
                          NULL);
    cave_type(&game, PT_WORDS("up", "up"));
    assert_cave_has(&game, "counters.n", "5");
    cave_type(&game, PT_WORDS("down", "down"));
    assert_cave_has(&game, "counters.n", "0");
    cave_close(&game);
}

static void effects_that_go_in_a_circle_are_a_rules_error(void **unused)
{
    (void)unused;
    for (const char *const *hook = PT_WORDS("states.green.on_entry", "states.red.on_exit"); *hook;
         hook++) {
        cave game = cave_open("caves-traffic-light", PT_WORDS(*hook, "{'go': 'green'}"));
        cave_type(&game, PT_WORDS("tick"));
        assert_int_equal(pt_outcome_of(game.context, game.state).end, PT_END_RULES_ERROR);
        cave_close(&game);
    }
}

static void a_gift_to_full_hands_falls_to_the_floor(void **unused)
{
    (void)unused;
    cave game =
        cave_open("caves-four-rooms", PT_WORDS("rooms.yellow.on_entry", "{'give': 'keys'}"));
    cave_type(&game, PT_WORDS("e"));
    assert_cave_has(&game, "things.keys", "'yellow'");
    cave_type(&game, PT_WORDS("drop knife", "s", "e"));
    assert_cave_has(&game, "things.keys", "'carried'");
    cave_close(&game);
}

static void the_hash_is_of_the_position_and_not_of_the_notes(void **unused)
{
    (void)unused;
    cave game = cave_open("caves-four-rooms", NULL);
    uint64_t start = pt_hash(game.context, game.state);
    cave_type(&game, PT_WORDS("read book", "e", "n", "w"));
    assert_true(pt_hash(game.context, game.state) == start);
    cave_type(&game, PT_WORDS("drop book"));
    assert_true(pt_hash(game.context, game.state) != start);
    cave_close(&game);
}

static double standing(cave *game)
{
    double value = 0;
    pt_evaluate(game->context, game->state, &value);
    return value;
}

static void the_standing_rises_towards_a_win_and_is_0_when_there_is_none(void **unused)
{
    (void)unused;
    cave game = cave_open("caves-four-rooms", PT_WORDS("carry", "5"));
    for (const char *const *step = PT_WORDS("take keys", "e", "unlock chest"); *step; step++) {
        double before = standing(&game);
        cave_type(&game, PT_WORDS(*step));
        assert_true(standing(&game) > before);
    }
    pt_start(game.context, game.state, game.chance, NULL);
    cave_type(&game, PT_WORDS("w", "s"));
    assert_true(standing(&game) == 0);
    cave_close(&game);
}

static void a_faulty_pack_is_refused_at_its_fault(void **unused)
{
    (void)unused;
    /* The path to edit, its value, where the error lies if not there, and some of its words. */
    static const char *const cases[][4] = {
        {"start", "'gren'", NULL, "\"green\""},
        {"rooms.green.exits.nort", "'lane'", NULL, "\"north\""},
        {"rooms.green.exits.north", "'chapl'", NULL, "\"chapel\""},
        {"rooms.green.drak", "true", NULL, "\"dark\""},
        {"rooms.green.map", "[1]", NULL, "a column and a row"},
        {"rooms.great hall", "{}", NULL, "one word"},
        {"rooms.nowhere", "{}", NULL, "a meaning of its own"},
        {"things.frame.in", "'carried'", NULL, "fixed"},
        {"things.frame.points", "5", NULL, "never taken"},
        {"things.frame.on_take", "'Oof.'", NULL, "never taken"},
        {"things.pie.verbs.take", "'No.'", NULL, "a meaning of its own"},
        {"things.pie.verbs.poke", "{'hint': 'Poke it.'}", NULL, "one room"},
        {"things.pie.verbs.poke", "{'if': {'has': 'frame'}}", "things.pie.verbs.poke.if.has",
         "near"},
        {"darkness", "{'go': 'green', 'end': 'troll'}", NULL, "two effects"},
        {"darkness", "{'open': 'green.north'}", "darkness.open", "a gate is"},
        {"darkness", "{'set': {'wounds': 4}}", "darkness.set.wounds", "0 to 3"},
        {"darkness", "{'if': {'is': {'wounds': '2..1'}}, 'then': 'x'}", "darkness.if.is.wounds",
         "0..3"},
        {"darkness", "{'if': {'dark': true}}", NULL, "needs a \"then\""},
        {"counters.torch", "{}", "things.torch.counter", "is taken"},
        {"synonyms.beam", "'plonk'", NULL, "no verb, thing"},
        {"troll.rooms", "[]", NULL, "lair"},
        {"events", "['north', 'NORTH']", "events.2", "twice"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_error error = {0};
        assert_null(cave_compile("caves", PT_WORDS(cases[i][0], cases[i][1]), &error));
        assert_string_equal(error.path, cases[i][2] ? cases[i][2] : cases[i][0]);
        assert_refused_with(&error, cases[i][3]);
    }
    pt_error error = {0};
    assert_null(cave_compile("caves-four-rooms", PT_WORDS("carry", "3"), &error));
    assert_refused_with(&error, "starts with more things");
}

static void an_impossible_state_is_refused(void **unused)
{
    (void)unused;
    static const char *const cases[][3] = {
        {"things.frame", "'carried'", "fixed"},  {"things.*", "'carried'", "may carry 4"},
        {"troll", "'green'", "does not wander"}, {"counters.wounds", "4", "0 to 3"},
        {"room", "'carried'", "unknown room"},   {"notes.made", "['rooms.x']", "unknown name"},
    };
    cave game = cave_open("caves", NULL);
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_error error = {0};
        json_t *value = parse_test_json(cases[i][1]);
        assert_false(pt_set(game.context, game.state, cases[i][0], value, &error));
        assert_refused_with(&error, cases[i][2]);
        json_decref(value);
    }
    cave_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(actions_run_on_exit_then_transition_then_entry),
        cmocka_unit_test(a_counter_stays_in_its_range),
        cmocka_unit_test(effects_that_go_in_a_circle_are_a_rules_error),
        cmocka_unit_test(a_gift_to_full_hands_falls_to_the_floor),
        cmocka_unit_test(the_hash_is_of_the_position_and_not_of_the_notes),
        cmocka_unit_test(the_standing_rises_towards_a_win_and_is_0_when_there_is_none),
        cmocka_unit_test(a_faulty_pack_is_refused_at_its_fault),
        cmocka_unit_test(an_impossible_state_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
