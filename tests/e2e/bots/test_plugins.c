#include "tests/e2e/bots/support.h"

#include <inttypes.h>
#include <stdio.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#define BUILD_PLUGIN "${CC:-cc} -shared -fPIC -I\"$PROJECT\" -I\"$PROJECT/include\" -o p.so "
#define BUILD_PROBE BUILD_PLUGIN "\"$PROJECT/tests/e2e/bots/probe_plugin.c\""

static void a_plugin_follows_a_game_through_the_host(void **state)
{
    (void)state;
    succeed(BUILD_PROBE);
    shell_result run = shell("playtest replay kuhn --seed 1 --game 1 --agent plugin:p.so:a=1,b:2");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "start 1 with a=1,b:2\nstart 2 with a=1,b:2\nsees {\"you\":1,");
    assert_contains(run.err, "\"text\":\"Seat 2 is dealt a card.\"}]\nmay bet\nthen 2 may call\n");
    /* Each takes its second action, so seat 1 bets and seat 2 folds. */
    assert_contains(run.err, "end 1\nend 0\n");
}

static void a_wrong_call_or_choice_forfeits(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"index", "it chose action 2, and they run from 0 to 1"},
        {"rival", "only its own seat may observe"},
        {"real", "no sampled state 0"},
        {"action", "no action 9"},
        {"seat", "no seat 0"},
        {"bound", "a bound of at least 1"},
    };
    succeed(BUILD_PROBE);
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_text command = {0};
        pt_text_printf(
            &command, "playtest run kuhn --games 1 --seed 1 --out r --force --agent plugin:p.so:%s",
            cases[i][0]);
        assert_fails(keep_text(&command), 2, cases[i][1]);
        assert_int_equal(games_ending("agent_illegal"), 1);
    }
    assert_fails("playtest run kuhn --agent plugin:p.so:refuse", 2, "will not play: kuhn for 2");
}

static void a_run_keeps_the_hash_and_replays_without_the_file(void **state)
{
    (void)state;
    succeed(BUILD_PROBE " && playtest run kuhn --games 2 --seed 1 --out r --agent plugin:p.so");
    static char bytes[1 << 20];
    FILE *file = fopen("p.so", "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    pt_text expected = {0};
    pt_text_printf(&expected, "[{'agent': 'plugin:p.so', 'xxh64': '%016" PRIx64 "'}]",
                   (uint64_t)XXH64(bytes, size, 0));
    assert_json_is(value_at(parse_strict(read_text("r/run.json")), "plugins"),
                   keep_text(&expected));
    succeed("rm p.so && playtest replay r --game 2");
}

static void assert_source_refused(const char *source, const char *reason)
{
    write_text("p.c", source);
    succeed(BUILD_PLUGIN "-include playtest/agent.h p.c");
    assert_fails("playtest run pig --agent plugin:p.so:x", 2, reason);
}

static void a_file_that_is_no_plugin_is_explained(void **state)
{
    (void)state;
    assert_fails("playtest run pig --agent plugin:", 2, "plugin needs a file");
    assert_fails("playtest run pig --agent plugin:libm.so.6", 2, "cannot read ./libm.so.6");
    assert_fails("playtest run pig --agent plugin:.", 2, "is not a file");
    assert_fails("echo text >t.so; playtest run pig --agent plugin:t.so", 2, "cannot load ./t.so");
    assert_source_refused("int other;", "does not define playtest_agent");
    assert_source_refused("const pt_agent_plugin playtest_agent = {.version = 2};",
                          "has version 2 and needs a newer playtest");
    assert_source_refused("const pt_agent_plugin playtest_agent = {0};",
                          "has no version; give it .version = PT_AGENT_VERSION");
    assert_source_refused("const pt_agent_plugin playtest_agent = {.version = 1};",
                          "no choose function");
    assert_source_refused("static int first(void *s, const pt_host *h, pt_choice *c) { return 0; }"
                          "const pt_agent_plugin playtest_agent = {.version = 1, .choose = first};",
                          "takes no options, but got \"x\"");
    assert_fails("head -c 2000 p.so >cut.so; playtest run pig --agent plugin:cut.so", 2,
                 "is cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_plugin_follows_a_game_through_the_host),
        scratch_test(a_wrong_call_or_choice_forfeits),
        scratch_test(a_run_keeps_the_hash_and_replays_without_the_file),
        scratch_test(a_file_that_is_no_plugin_is_explained),
    };
    return cmocka_run_group_tests(tests, export_project, NULL);
}
