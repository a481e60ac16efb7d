#include "tests/e2e/shell.h"

#include "sim/cli/program.h"
#include "sim/version.h"

#include <stdlib.h>

static void assert_fits_a_terminal(const char *help)
{
    while (*help) {
        size_t width = strcspn(help, "\n");
        if (width > 80)
            fail_msg("wider than 80 columns: %.*s", (int)width, help);
        help += width + strspn(help + width, "\n");
    }
}

static void every_command_has_help_with_examples(void **state)
{
    (void)state;
    const char *overview = succeed("playtest --help");
    assert_fits_a_terminal(overview);
    for (const pt_command *const *command = pt_program_commands(); *command; command++) {
        const char *name = (*command)->name;
        pt_text text = {0};
        pt_text_printf(&text, "\n  %s ", name);
        assert_contains(overview, keep_text(&text));
        pt_text_printf(&text, "playtest %s --help", name);
        const char *help = succeed(keep_text(&text));
        assert_fits_a_terminal(help);
        pt_text_printf(&text, "playtest %s", name);
        assert_contains(strstr(help, "\nExamples:\n"), keep_text(&text));
        pt_text_printf(&text, "playtest help %s", name);
        assert_string_equal(succeed(keep_text(&text)), help);
    }
    assert_string_equal(succeed("playtest --version"), "playtest " PT_VERSION "\n");
    assert_fails("playtest", 2, "Usage: playtest COMMAND");
}

static void the_manual_has_every_flag(void **state)
{
    (void)state;
    const char *manual = succeed("cat \"$MANUAL\"/*.md");
    for (const pt_command *const *command = pt_program_commands(); *command; command++) {
        for (const pt_flag *const *flag = (*command)->flags; *flag; flag++) {
            if (!strstr(manual, (*flag)->name))
                fail_msg("no page has %s %s", (*command)->name, (*flag)->name);
        }
    }
}

static void every_listed_agent_plays_with_its_listed_defaults(void **state)
{
    (void)state;
    const char *text = succeed("playtest list");
    json_t *game = value_at(parse_strict(succeed("playtest list --json")), "games.1");
    assert_json_is(value_at(game, "name"), "'talisman'");
    assert_json_is(value_at(game, "default_agent"), "'heuristic'");
    assert_true(json_array_size(value_at(game, "agents")) >= 3);

    size_t index;
    json_t *agent;
    json_array_foreach (value_at(game, "agents"), index, agent) {
        const char *name = json_string_value(value_at(agent, "name"));
        assert_contains(text, name);
        pt_text command = {0};
        /* Talisman lists alphabeta only so that it can say why it will not play. */
        const char *played = strcmp(name, "alphabeta") == 0 ? "connect4" : "talisman";
        pt_text_printf(&command, "playtest run %s --games 1 --max-turns 9 --agent %s:", played,
                       name);
        size_t number;
        json_t *option;
        json_array_foreach (value_at(agent, "options"), number, option) {
            json_t *fallback = value_at(option, "default");
            const char *key = json_string_value(value_at(option, "name"));
            assert_contains(text, key);
            pt_text_printf(&command, "%s%s=", number ? "," : "", key);
            if (json_is_string(fallback))
                pt_text_add(&command, json_string_value(fallback));
            else
                pt_text_printf(&command, "%g", json_number_value(fallback));
        }
        succeed(keep_text(&command));
    }
}

static void both_forms_of_the_list_have_the_kinds_of_bot(void **state)
{
    (void)state;
    assert_contains(succeed("playtest list"), "exec:COMMAND");
    json_t *list = parse_strict(succeed("playtest list --json"));
    assert_json_is(value_at(list, "bots.1.name"), "'exec'");
    assert_json_is(value_at(list, "bots.2.name"), "'plugin'");
}

static void bad_input_is_explained_and_leaves_nothing(void **state)
{
    (void)state;
    static const struct {
        const char *arguments, *message;
    } cases[] = {
        {"rnu talisman", "did you mean \"run\"?"},
        {"run", "run needs a game"},
        {"run talsman", "did you mean \"talisman\"?"},
        {"run ./nowhere", "there is no file or folder at ./nowhere"},
        {"run in", "in is not a rule pack: it has no pack.json"},
        {"run in/other.json", "in/other.json: game: unknown game \"backgammon\""},
        {"run talisman --gmaes 5", "did you mean \"--games\"?"},
        {"run talisman --games -5", "--games: expected a whole number from 1"},
        {"run talisman --games 0", "--games: expected a whole number from 1"},
        {"run talisman --games 10x", "write it like 10000, 10_000, 10k or 1e4"},
        {"run talisman --seed 18446744073709551616", "--seed: expected"},
        {"run talisman --threads 0", "--threads: expected"},
        {"run talisman --max-turns 0", "--max-turns: expected"},
        {"run talisman --log move", "--log: unknown value \"move\"; did you mean \"moves\"?"},
        {"run talisman --players 7", "--players: expected a whole number from 2 to 6"},
        {"run talisman --players 3 --agent random --agent greedy", "2 agents are given for 3"},
        {"run talisman --agent gredy", "did you mean \"greedy\"?"},
        {"run talisman --agent plugn:x.so", "did you mean \"plugin\"?"},
        {"run talisman --agent greedy:sampels=2", "did you mean \"samples\"?"},
        {"run talisman --set characters.wizrd.craft=6", "did you mean \"wizard\"?"},
        {"run talisman --set characters.wizard.carft=6", "did you mean \"craft\"?"},
        {"run talisman --set characters.wizard.craft=high",
         "--set characters.wizard.craft=high: characters.wizard.craft: expected a whole number"},
        {"run talisman --patch in/none.json", "cannot read in/none.json"},
        {"run talisman --patch in/fix.json", "in/fix.json: characters.elf.strength: expected"},
        {"run talisman --out in/fix.json", "in/fix.json is a file"},
        {"new mine", "such as --from talisman"},
        {"new mine --from talsman", "did you mean \"talisman\"?"},
        {"list pig all", "unexpected \"all\""},
    };
    write_json("in/other.json", "{'format': 1, 'game': 'backgammon'}");
    write_json("in/fix.json", "{'characters': {'elf': {'strength': -1}}}");
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_text command = {0};
        pt_text_printf(&command, "playtest %s >>in/printed", cases[i].arguments);
        assert_fails(keep_text(&command), 2, cases[i].message);
    }
    assert_string_equal(read_text("in/printed"), "");
    assert_string_equal(succeed("ls"), "in\n");
}

int main(void)
{
    char *manual = realpath("docs", NULL);
    if (!manual || setenv("MANUAL", manual, 1) != 0)
        return EXIT_FAILURE;
    free(manual);
    const struct CMUnitTest tests[] = {
        scratch_test(every_command_has_help_with_examples),
        scratch_test(the_manual_has_every_flag),
        scratch_test(every_listed_agent_plays_with_its_listed_defaults),
        scratch_test(both_forms_of_the_list_have_the_kinds_of_bot),
        scratch_test(bad_input_is_explained_and_leaves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
