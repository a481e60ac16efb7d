/* `protocol` as a program, and the examples of docs/protocol.md just as the page gives them. */
#include "tests/e2e/shell.h"

#include <stdlib.h>

static const char *first_block(const char *fence)
{
    const char *start = strstr(succeed("cat \"$PROTOCOL_PAGE\""), fence);
    assert_non_null(start);
    start += strlen(fence);
    pt_text block = {0};
    pt_text_add_bytes(&block, start, (size_t)(strstr(start, "```") - start));
    return keep_text(&block);
}

static void the_pages_transcript_is_true(void **state)
{
    (void)state;
    write_text("transcript", first_block("```text\n"));
    const char *expected = succeed("grep -v '^> ' transcript");
    assert_string_equal(succeed("sed -n 's/^> //p' transcript | playtest protocol"), expected);
}

/* The client waits for each reply, so it ends only if every one is flushed. */
static void the_pages_client_plays_a_game(void **state)
{
    (void)state;
    write_text("client.py", first_block("```python\n"));
    const char *said = succeed("mkdir bin && ln -s \"$PLAYTEST\" bin/playtest && "
                               "PATH=\"$PWD/bin:$PATH\" timeout 300 python3 client.py");
    assert_contains(said, "Finished ; Win Player1; Details Player1 1, Player2 0\n");
}

/* A queen that calls wins 2 or loses 2 about as often, and one that folds loses 1. */
static void scores_in_points_keep_their_fractions(void **state)
{
    (void)state;
    write_text("lines", "start\naction check\naction bet\nanalize\n");
    const char *scores = succeed("playtest protocol kuhn --seed 3 <lines | tail -n 1");
    assert_contains(scores, "0.");
    assert_contains(scores, " call, -1 fold]");
}

static void flags_load_and_shape_a_game(void **state)
{
    (void)state;
    assert_string_equal(succeed("printf 'result\\r\\nget players\\nget goal\\nget seed' | "
                                "playtest protocol pig --players 3 --set goal=20 --seed 5"),
                        "Loaded pig\nplayers = 3\ngoal = 20\nseed = 5\n");
    json_t *replies =
        parse_lines(succeed("printf 'start\\nwhat\\n' | playtest protocol pig --json"));
    assert_json_is(value_at(replies, "1.ok"), "true");
    assert_json_is(value_at(replies, "2.ok"), "false");
    assert_string_equal(succeed("playtest protocol </dev/null"), "");
    assert_fails("playtest protocol --players 3 </dev/null", 2, "--players needs a GAME");
    assert_fails("playtest protocol pgi </dev/null", 2, "unknown game");
    assert_fails("echo who | playtest protocol >/dev/full", 3, "standard output");
}

static void the_time_limit_follows_the_real_clock(void **state)
{
    (void)state;
    write_text("patient.sh", "mkfifo in out\n"
                             "\"$PLAYTEST\" protocol kuhn <in >out &\n"
                             "exec 3>in 4<out\n"
                             "ask() { echo \"$1\" >&3 && read -r reply <&4; }\n"
                             "ask start && ask 'action bet' && ask 'preaction fold'\n"
                             "ask 'set timelimit = 0.02'\n"
                             "while ask result && [ \"$reply\" = Started ]; do :; done\n"
                             "ask 'get last' && echo \"$reply\"\n");
    assert_string_equal(succeed("timeout 300 sh patient.sh"), "last = Player2 fold\n");
}

static void a_stuck_script_does_not_end_the_session(void **state)
{
    (void)state;
    write_text("loop.lua", "local pt = require('playtest')\n"
                           "local Game = pt.game({ name = 'loop' })\n"
                           "function Game:turn(s)\n"
                           "    local spins = pt.choose(1, 'spin', 'stop') == 'spin'\n"
                           "    while spins do end\n"
                           "    pt.finish(1)\n"
                           "end\n"
                           "return Game\n");
    const char *said =
        succeed("export PLAYTEST_PATIENCE=1; printf 'start\\naction spin\\nwho\\n' | "
                "playtest protocol loop.lua");
    assert_contains(said, "start\nERROR the script failed");
    assert_contains(said, "\nPlayer1\n");
}

int main(void)
{
    char *page = realpath("docs/protocol.md", NULL);
    if (!page || setenv("PROTOCOL_PAGE", page, 1) != 0)
        return EXIT_FAILURE;
    free(page);
    const struct CMUnitTest tests[] = {
        scratch_test(the_pages_transcript_is_true),
        scratch_test(the_pages_client_plays_a_game),
        scratch_test(scores_in_points_keep_their_fractions),
        scratch_test(flags_load_and_shape_a_game),
        scratch_test(the_time_limit_follows_the_real_clock),
        scratch_test(a_stuck_script_does_not_end_the_session),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
