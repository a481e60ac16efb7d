#include "sim/experiments/vary.h"

#include "sim/experiments/variant.h"
#include "tests/sim/toy_match.h"

#define PACK "'goal': 30, 'roles': {'ant': {'lead': 2}, 'bee': {}, 'cat': {'lead': 5}}"

/* Every setting, target by target; or the error. */
static const char *expand(const char *text)
{
    pt_match match = toy_match("toy", PACK, PT_WORDS("random", "random"));
    pt_error error = {0};
    pt_vary vary = {0};
    pt_text out = {0};
    if (!pt_vary_parse(&vary, "--vary", text, &match, &error))
        pt_text_add(&out, error.message);
    for (int i = 0; i < vary.target_count * vary.value_count; i++) {
        pt_text_add(&out, i > 0 ? " " : "");
        pt_vary_add_setting(&vary, i / vary.value_count, i % vary.value_count, &out);
    }
    pt_vary_free(&vary);
    pt_match_free(&match);
    return keep_text(&out);
}

static void reads_ranges_lists_and_offsets(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"goal=1..3", "goal=1 goal=2 goal=3"},
        {" GOAL = 1 .. 6 : 2", "goal=1 goal=3 goal=5"},
        {"goal=-1..0", "goal=-1 goal=0"},
        {"goal=0.1..0.3:0.1", "goal=0.1 goal=0.2 goal=0.3"},
        {"goal=1k..2k:1k", "goal=1000 goal=2000"},
        {"goal=7, 1k ,x", "goal=7 goal=1k goal=x"},
        {"goal=[1,2],\"a,\\\"b\",{\"c\":1,\"d\":2}",
         "goal=[1,2] goal=\"a,\\\"b\" goal={\"c\":1,\"d\":2}"},
        {"goal=+-1", "goal=29 goal=30 goal=31"},
        {"goal=±11:10", "goal=20 goal=30 goal=40"},
        {"roles.*.lead=0", "roles.ant.lead=0 roles.bee.lead=0 roles.cat.lead=0"},
        {"roles.*.lead=+-1", "roles.ant.lead=1 roles.ant.lead=2 roles.ant.lead=3 roles.cat.lead=4 "
                             "roles.cat.lead=5 roles.cat.lead=6"},
        {"players=2..3", "players=2 players=3"},
        {"agent=exec:../bot,random", "agent=exec:../bot agent=random"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++)
        assert_string_equal(expand(cases[i][0]), cases[i][1]);
}

static void refuses_with_the_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"goal", "--vary goal: expected PATH=VALUES"},
        {"goal=", "a value is missing"},
        {"goal=1,2,", "a value is missing"},
        {"goal=3,3.0", "\"3.0\" is given twice"},
        {"goal=3..1", "write the lower end first"},
        {"goal=1..x", "found \"x\""},
        {"goal=1..4:0", "the step must be"},
        {"goal=1..1e9", "1000000000 values, and the limit is 1000"},
        {"goal=+-0", "at least one step"},
        {"roles.aunt.lead=1", "did you mean \"ant\"?"},
        {"ant.lead=1", "write roles.ant.lead"},
        {"roles.bee.lead=+-1", "lead"},
        {"roles=+-1", "+- needs a number"},
        {"goal.*=1", "nothing in the rules matches"},
        {"goal=\xff", "not UTF-8"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++)
        assert_contains(expand(cases[i][0]), cases[i][1]);
}

/* The variant's agents in order; or the error. */
static const char *seat(const char *const *agents, const char *const *settings)
{
    pt_error error = {0};
    pt_match match = {0};
    pt_base base = {.match = &match, .entry = pt_find_game(pt_catalogue, "pig", &error)};
    json_t *pack = parse_test_json("{'format': 1, 'game': 'pig'}");
    pt_pack_adopt(&match.pack, pack, "the test", &error);
    for (; *agents; agents++)
        pt_lineup_add(&match.lineup, base.entry, *agents, &error);
    assert_no_error(&error);

    int count = 0;
    while (settings[count])
        count++;
    pt_match variant = {0};
    pt_text out = {0};
    if (!pt_variant_create(&variant, &base, settings, count, &error))
        pt_text_add(&out, error.message);
    for (int i = 0; !pt_failed(&error) && i < variant.lineup.seats; i++)
        pt_text_printf(&out, "%s ", variant.lineup.specs[variant.lineup.seating[i]]);
    assert_json_is(pack, "{'format': 1, 'game': 'pig'}");
    json_decref(pack);
    pt_match_free(&variant);
    pt_match_free(&match);
    return keep_text(&out);
}

static void varies_players_and_agents(void **state)
{
    (void)state;
    const char *const *alike = PT_WORDS("random", "random");
    const char *const *unlike = PT_WORDS("mcts:iterations=5", "random");
    assert_string_equal(seat(alike, PT_WORDS("goal=9", "players=3")), "random random random ");
    assert_string_equal(seat(alike, PT_WORDS("agent=greedy")), "greedy greedy ");
    assert_string_equal(seat(unlike, PT_WORDS("agent.iterations=9")), "mcts:iterations=9 random ");
    assert_string_equal(seat(unlike, PT_WORDS("agent.2=\"greedy\"")), "mcts:iterations=5 greedy ");
    assert_string_equal(seat(alike, PT_WORDS("agent.3.iterations=7", "agent.3=mcts", "players=3")),
                        "random random mcts:iterations=7 ");

    assert_contains(seat(unlike, PT_WORDS("players=3")), "only if one --agent");
    assert_contains(seat(unlike, PT_WORDS("agent.iteration=3")), "did you mean \"iterations\"?");
    assert_contains(seat(unlike, PT_WORDS("agent.2.iterations=3")), "random has no options");
    assert_contains(seat(alike, PT_WORDS("agent.3=greedy")), "only 2 players");
    assert_contains(seat(alike, PT_WORDS("players=99")), "players=99: pig takes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(reads_ranges_lists_and_offsets),
        scratch_test(refuses_with_the_cause),
        scratch_test(varies_players_and_agents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
