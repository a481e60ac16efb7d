#include "include/playtest/playtest.h"
#include "tests/e2e/bots/support.h"

#include <math.h>
#include <stdlib.h>

static playtest_error error;

static void *must(void *result)
{
    if (!result)
        fail_msg("%s", error.message);
    assert_int_equal(error.status, PLAYTEST_OK);
    return result;
}

static const char *keep(char *owned)
{
    pt_text text = {0};
    pt_text_add(&text, must(owned));
    playtest_free(owned);
    return keep_text(&text);
}

static void assert_failed(const void *result, int status, const char *part)
{
    assert_null(result);
    assert_int_equal(error.status, status);
    assert_contains(error.message, part);
}

/* The state keeps its rules alive. */
static playtest_state *start(const char *game, const char *const *flags)
{
    playtest_rules *rules = must(playtest_load(game, flags, &error));
    playtest_state *state = must(playtest_start(rules, 7, 1, &error));
    playtest_rules_free(rules);
    return state;
}

static void replace(playtest_state **state, playtest_state *next)
{
    must(next);
    playtest_state_free(*state);
    *state = next;
}

static void play(playtest_state **state, const char *const *texts)
{
    for (; *texts; texts++)
        replace(state, playtest_step_text(*state, *texts, &error));
}

static void follow_action(playtest_state **state, json_t *event)
{
    uint32_t action = (uint32_t)json_integer_value(value_at(event, "action"));
    assert_int_equal(playtest_who(*state), json_integer_value(value_at(event, "seat")));
    assert_int_equal(playtest_actions(*state, NULL),
                     json_integer_value(value_at(event, "options")));
    assert_string_equal(keep(playtest_action_text(*state, action, &error)),
                        json_string_value(value_at(event, "text")));
    /* A step that is thrown away must leave the state and its luck alone. */
    const uint32_t *actions;
    playtest_actions(*state, &actions);
    playtest_state_free(must(playtest_step(*state, actions[0], &error)));
    replace(state, playtest_step(*state, action, &error));
}

/* Steps through the program's game 3, by way of a save now and then. */
static void follow(const char *game)
{
    pt_text command = {0};
    pt_text_printf(&command, "playtest replay %s --seed 7 --game 3 --json" QUICK, game);
    json_t *record = parse_strict(succeed(keep_text(&command)));
    playtest_rules *rules = must(playtest_load(game, PT_WORDS("--max-turns", "60"), &error));
    playtest_state *state = must(playtest_start(rules, 7, 3, &error));
    int steps = 0;
    size_t index;
    json_t *item;
    json_array_foreach (value_at(record, "events"), index, item) {
        if (!json_object_get(item, "action"))
            continue;
        assert_null(playtest_end(state));
        follow_action(&state, item);
        if (++steps % 40 == 1)
            replace(&state, playtest_restore(rules, keep(playtest_save(state, &error)), &error));
    }
    assert_int_equal(steps, json_integer_value(value_at(record, "steps")));
    assert_int_equal(playtest_who(state), 0);
    assert_string_equal(playtest_end(state), json_string_value(value_at(record, "end")));
    json_array_foreach (value_at(record, "wins"), index, item)
        assert_true(fabs(playtest_win(state, (int)index + 1) - json_number_value(item)) < 1e-3);
    json_array_foreach (json_object_get(record, "scores"), index, item)
        assert_int_equal(playtest_score(state, (int)index + 1), json_integer_value(item));
    playtest_state_free(state);
    playtest_rules_free(rules);
}

static void steps_give_the_program_s_games(void **unused)
{
    (void)unused;
    for (const char *const *game = PT_WORDS("talisman", "pig", "kuhn", "durak", "chess", "dungeon",
                                            "caves", "worm", "dominoes");
         *game; game++)
        follow(*game);
}

static void four_in_a_column_win_and_a_copy_stays_behind(void **unused)
{
    (void)unused;
    playtest_state *state = start("connect4", NULL);
    playtest_state *copy = playtest_copy(state);
    const uint32_t *columns;
    assert_int_equal(playtest_actions(copy, &columns), 7);
    for (int i = 0; i < 7; i++)
        replace(&state, playtest_step(state, columns[i % 2], &error));
    assert_string_equal(playtest_end(state), "finished");
    assert_true(playtest_win(state, 1) == 1 && playtest_win(state, 2) == 0);
    assert_true(playtest_win(state, 0) == 0 && playtest_win(state, 99) == 0);
    assert_failed(playtest_step(state, columns[3], &error), PLAYTEST_BAD_INPUT, "game is over");

    assert_int_equal(playtest_who(copy), 1);
    assert_failed(playtest_step(copy, 99, &error), PLAYTEST_BAD_INPUT, "99 is not legal");
    assert_failed(playtest_action_text(copy, 99, &error), PLAYTEST_BAD_INPUT, "99 is not legal");
    assert_failed(playtest_step_text(copy, "up", &error), PLAYTEST_BAD_INPUT, "not a legal action");
    assert_failed(playtest_step(NULL, 0, &error), PLAYTEST_BAD_INPUT, "state is NULL");
    playtest_state_free(copy);
    playtest_state_free(state);
}

static void seats_observe_their_own_cards(void **unused)
{
    (void)unused;
    playtest_state *state = start("kuhn", NULL);
    json_t *first = parse_strict(keep(playtest_observe(state, 1, &error)));
    json_t *second = parse_strict(keep(playtest_observe(state, 2, &error)));
    assert_false(json_equal(first, second));
    assert_failed(playtest_observe(state, 3, &error), PLAYTEST_BAD_INPUT, "from 1 to 2, found 3");
    playtest_state_free(state);
}

static void saves_pass_to_and_from_the_program(void **unused)
{
    (void)unused;
    playtest_state *state = start("pig", PT_WORDS("--set", "goal=20"));
    play(&state, PT_WORDS("ROLL"));
    const char *saved = keep(playtest_save(state, &error));
    write_text("ours.json", saved);
    succeed("playtest run --from ours.json --games 10 && playtest view ours.json && "
            "playtest replay pig --set goal=20 --seed 7 --game 1 --until 1 --save theirs.json");

    playtest_rules *rules = must(playtest_load("pig", PT_WORDS("--set", "goal=20"), &error));
    replace(&state, playtest_restore(rules, read_text("theirs.json"), &error));
    assert_string_equal(keep(playtest_save(state, &error)), saved);
    assert_failed(playtest_restore(rules, "{}", &error), PLAYTEST_BAD_INPUT, "not a saved game");
    assert_failed(playtest_restore(rules, "{", &error), PLAYTEST_BAD_INPUT, "the saved game");
    assert_failed(playtest_restore(rules, succeed("jq '.format = 2' ours.json"), &error),
                  PLAYTEST_BAD_INPUT, "format");
    assert_failed(playtest_restore(rules, succeed("jq '.state.x = 2' ours.json"), &error),
                  PLAYTEST_BAD_INPUT, "state: ");
    playtest_rules_free(rules);

    rules = must(playtest_load("kuhn", NULL, &error));
    assert_failed(playtest_restore(rules, saved, &error), PLAYTEST_BAD_INPUT, "position of pig");
    assert_failed(playtest_start(rules, 1, 0, &error), PLAYTEST_BAD_INPUT, "game: expected 1 to");
    playtest_rules_free(rules);
    playtest_state_free(state);
}

/* The trap springs once three stones or fewer are left. */
static void a_script_s_error_harms_no_other_state(void **unused)
{
    (void)unused;
    succeed("cp \"$PROJECT/tests/e2e/scripts/trap.lua\" .");
    playtest_state *state =
        start("trap.lua", PT_WORDS("--set=trap=error", "--set=odds=1", "--set=stones=6"));
    assert_failed(playtest_step(state, 3, &error), PLAYTEST_RULES_FAILED, "trap.lua:42: sprung");
    replace(&state, playtest_step(state, 1, &error));
    assert_int_equal(playtest_who(state), 2);
    playtest_state_free(state);
}

static void an_interpreted_script_s_endless_loop_is_an_error(void **unused)
{
    (void)unused;
    succeed("cp \"$PROJECT/tests/e2e/scripts/trap.lua\" .");
    setenv("PLAYTEST_COMPILER", "off", 1);
    playtest_state *state =
        start("trap.lua", PT_WORDS("--set=trap=loop", "--set=odds=1", "--set=stones=4"));
    unsetenv("PLAYTEST_COMPILER");
    assert_failed(playtest_step(state, 1, &error), PLAYTEST_RULES_FAILED, "trap.lua:51");
    playtest_state_free(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(steps_give_the_program_s_games),
        scratch_test(four_in_a_column_win_and_a_copy_stays_behind),
        scratch_test(seats_observe_their_own_cards),
        scratch_test(saves_pass_to_and_from_the_program),
        scratch_test(a_script_s_error_harms_no_other_state),
        scratch_test(an_interpreted_script_s_endless_loop_is_an_error),
    };
    return cmocka_run_group_tests(tests, export_project, NULL);
}
