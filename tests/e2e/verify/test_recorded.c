/* The recorded runs in tests/recorded, and the script that records them. */
#include "sim/catalogue.h"
#include "tests/e2e/verify/verdict.h"
#include "tests/support/shipped_games.h"

#include <stdlib.h>

#define RECORD "\"$PROJECT/tools/record.sh\" \"$PLAYTEST\" connect4 pig"

static void verify_recording(const pt_game *game)
{
    pt_text command = {0};
    pt_text_printf(&command, "playtest verify \"$PROJECT/tests/recorded/%s\"", game->name);
    const char *verify = keep_text(&command);
    shell_result result = shell(verify);
    if (result.status != 0)
        fail_msg("%s%s\nIf %s is new, or this change to it is meant, run: make record", result.out,
                 result.err, game->name);

    /* A recording that lagged behind would let the next change in under the same version. */
    if (strstr(result.out, "The run has rules version"))
        fail_msg("%s has a new rules version; run: make record", game->name);
    assert_contains(result.out, "Rules: the built-in ");
    assert_true(strncmp(result.out, game->name, strlen(game->name)) == 0);
}

static void every_game_still_plays_as_it_was_recorded(void **state)
{
    (void)state;
    for (const pt_catalogue_entry *entry = shipped_games(); entry->game; entry++)
        verify_recording(entry->game);
}

/* Its tiles are named in capitals. */
static void a_script_is_the_same_as_its_own_run(void **state)
{
    (void)state;
    succeed("playtest run carcassonne --games 1 --agent random --out r");
    assert_contains(succeed("playtest verify r"), "They are the same as the run's.");
}

static void the_example_run_still_verifies(void **state)
{
    (void)state;
    assert_int_equal(verdict_number(verify_run("\"$PROJECT/results/example\"", 0), "games"), 20);
}

static void recording_refuses_a_change_in_behaviour_under_the_same_version(void **state)
{
    (void)state;
    /* As if the code had once ended Pig's games at 100, when their pack said 50. */
    succeed("playtest run pig --seed 1 --games 5 --out tests/recorded/pig");
    succeed(
        "sed -i 's/\"goal\": 100/\"goal\": 50/' tests/recorded/pig/run.json && cp -r tests kept");
    assert_fails(RECORD, 1, "pig: tests/recorded/pig no longer replays under its own pack");
    succeed("diff -r tests kept && test ! -e results");

    /* Now Pig's version has risen since, and it is only the pack of Connect Four that has changed.
     */
    succeed(
        "sed -i 's/\"rules_version\": [0-9]*/\"rules_version\": 0/' tests/recorded/pig/run.json");
    succeed("playtest run connect4 --games 5 --seed 1 --set 'moves=\"44\"' "
            "--out tests/recorded/connect4 && rm tests/recorded/*/summary.json");
    succeed(RECORD);
    for (const char *const *name = PT_WORDS("connect4", "pig"); *name; name++) {
        const pt_catalogue_entry *entry = pt_find_game(pt_catalogue, *name, &(pt_error){0});
        pt_text folder = {0};
        pt_text_printf(&folder, "tests/recorded/%s", *name);
        json_t *report = verify_run(keep_text(&folder), 0);
        assert_int_equal(verdict_number(report, "run_rules_version"), entry->game->version);
        assert_json_is(value_at(report, "rules.settings"), "[]");
    }
    succeed("test ! -e results");
    succeed(RECORD " talisman");
    verify_run("results/example", 0);
}

int main(void)
{
    char *project = realpath(".", NULL);
    if (!project || setenv("PROJECT", project, 1) != 0)
        return EXIT_FAILURE;
    free(project);
    const struct CMUnitTest tests[] = {
        scratch_test(every_game_still_plays_as_it_was_recorded),
        scratch_test(a_script_is_the_same_as_its_own_run),
        scratch_test(the_example_run_still_verifies),
        scratch_test(recording_refuses_a_change_in_behaviour_under_the_same_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
