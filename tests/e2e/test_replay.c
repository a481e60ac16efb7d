#include "tests/e2e/shell.h"

#include <stdlib.h>

static void both_forms_tell_the_same_story(void **state)
{
    (void)state;
    succeed("playtest run talisman --games 3 --seed 9 --out r");
    const char *story = succeed("playtest replay r --game 3");
    assert_contains(story, "talisman, seed 9, game 3\n");
    assert_contains(story, " (1): move ");
    assert_true(strcmp(story, succeed("playtest replay talisman --seed 9 --game 3")) == 0);
    assert_true(strcmp(story, succeed("playtest replay r --game 2")) != 0);
}

static void json_is_the_line_of_a_log_with_events(void **state)
{
    (void)state;
    succeed("playtest run talisman --games 2 --seed 9 --out moves" QUICK);
    succeed("playtest run talisman --games 2 --seed 9 --out events --log events" QUICK);
    const char *line = succeed("tail -n 1 events/games.jsonl");
    assert_true(json_array_size(value_at(parse_strict(line), "events")) > 60);
    assert_true(strcmp(line, succeed("playtest replay moves --game 2 --json")) == 0);
    assert_true(strcmp(line, succeed("playtest replay events --game 2 --json")) == 0);
    assert_true(strcmp(line, succeed("playtest replay talisman --seed 9 --game 2 --json" QUICK)) ==
                0);
}

static void the_printed_command_works_as_pasted(void **state)
{
    (void)state;
    write_json("it's $HOME.json", "{'characters': {'elf': {'strength': 9}}}");
#define SETTINGS \
    " --games 4 --seed 2 --players 3 --set 'characters.*.craft=6' --patch it*.json" QUICK
    const char *heading = "Replay the longest game:";
    const char *logged = succeed("playtest run talisman --out \"a b'; \\$(exit)\"" SETTINGS);
    const char *unlogged = succeed("playtest run talisman --log none" SETTINGS);
    const char *story = succeed(line_after(logged, heading));
    assert_contains(story, "Seat 3 is played by random");
    assert_true(strcmp(story, succeed(line_after(unlogged, heading))) == 0);
    assert_fails("playtest replay results/talisman-2 --game 1", 2, "was run with --log none");
}

static void a_run_replays_after_its_pack_is_gone(void **state)
{
    (void)state;
    succeed("playtest new mine --from talisman");
    succeed("playtest run mine --games 2 --out r --set characters.elf.strength=9" QUICK);
    const char *story = succeed("playtest replay r --game 2");
    assert_true(strcmp(story, succeed("rm -r mine; mv r s; playtest replay s --game 2")) == 0);
}

static void a_changed_run_is_found_out(void **state)
{
    (void)state;
    succeed("playtest run talisman --games 2 --seed 1 --out r" QUICK);
    json_t *manifest = parse_strict(read_text("r/run.json"));
    json_object_set_new(manifest, "seed", json_string("2"));
    json_object_set_new(manifest, "rules_version", json_integer(0));
    assert_int_equal(json_dump_file(manifest, "r/run.json", 0), 0);
    assert_fails("playtest replay r --game 2", 1, "r/games.jsonl:2: game 2 replays differently: ");
    assert_fails("playtest replay r --game 2", 1, "the run has rules version 0");
    assert_string_equal(shell("playtest replay r --game 2 --json").out, "");

    json_object_set_new(manifest, "format", json_integer(2));
    assert_int_equal(json_dump_file(manifest, "r/run.json", 0), 0);
    assert_fails("playtest replay r --game 2", 2, "r/run.json: format: this run has format 2");
}

static void explains_what_is_missing(void **state)
{
    (void)state;
    succeed("playtest run talisman --games 2 --out r" QUICK);
    assert_fails("playtest replay r", 2, "such as --game 1");
    assert_fails("playtest replay r --game 0", 2, "--game: expected a whole number from 1");
    assert_fails("playtest replay r --game 3", 2, "has no game 3");
    assert_fails("playtest replay r --game 1 --seed 4", 2, "--seed does not go with a run's");
    assert_fails("playtest replay talisman --game 1", 2, "add --seed S");
    assert_fails("playtest replay nowhere --game 1", 2, "there is no run in nowhere");
    assert_fails("rm r/games.jsonl; playtest replay r --game 1", 2, "cannot read r/games.jsonl");
}

/* Its checksums were taken when it was recorded, so this fails if the rules have changed since. */
static void the_example_run_still_replays(void **state)
{
    (void)state;
    assert_int_equal(json_array_size(parse_lines(succeed("cat \"$EXAMPLE/games.jsonl\""))), 20);
    succeed("for n in $(seq 20); do playtest replay \"$EXAMPLE\" --game $n >story || exit; done");
}

int main(void)
{
    char *example = realpath("results/example", NULL);
    if (!example || setenv("EXAMPLE", example, 1) != 0)
        return EXIT_FAILURE;
    free(example);
    const struct CMUnitTest tests[] = {
        scratch_test(both_forms_tell_the_same_story),
        scratch_test(json_is_the_line_of_a_log_with_events),
        scratch_test(the_printed_command_works_as_pasted),
        scratch_test(a_run_replays_after_its_pack_is_gone),
        scratch_test(a_changed_run_is_found_out),
        scratch_test(explains_what_is_missing),
        scratch_test(the_example_run_still_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
