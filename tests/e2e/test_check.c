/* `check` as a designer uses it. */
#include "tests/e2e/shell.h"

#define ONE_TABLE " --seed 1 --players 2 --games 1"

static const char *line_with(const char *text, const char *heading)
{
    const char *line = line_after(text, heading);
    return line + strspn(line, " ");
}

static void effects_that_loop_are_shrunk_to_a_scenario(void **unused)
{
    (void)unused;
    succeed("playtest new mine --from talisman");
    write_json("mine/loop.patch.json",
               "{'characters': {'echo': {'strength': 1, 'craft': 1, 'alignment': 'good',"
               " 'start': 'village', 'abilities': {'again': {'on': 'losing_life',"
               " 'effects': [{'do': 'lose', 'lives': 1}]}}}}, 'setup': {'characters': ['echo']}}");
    shell_result found = shell("playtest check mine --patch mine/loop.patch.json" ONE_TABLE);
    assert_int_equal(found.status, 1);
    assert_contains(found.out, "rules_error: characters.echo: effects set one another off");

    shell_result again = shell(line_with(found.out, "To see it, run:"));
    assert_int_equal(again.status, 1);
    assert_contains(again.out, "rules_error: characters.echo");
    json_t *scenario = parse_strict(read_text("results/check-talisman-1.json"));
    assert_in_range(json_array_size(value_at(scenario, "play")), 1, 20);
}

static void a_dealt_category_has_come_into_play(void **unused)
{
    (void)unused;
    write_text("roles.lua",
               "local pt = require('playtest')\n"
               "local function role_of() return 'cop' end\n"
               "local Game = pt.game({ name = 'roles', players = 1, categories = {\n"
               "    role = { values = { 'cop', 'thief' }, dealt = true, of = role_of } } })\n"
               "function Game:setup() end\n"
               "function Game:turn(s, seat) pt.choose(seat, 'a', 'b') pt.finish(seat) end\n"
               "return Game\n");
    const char *out = succeed("playtest check roles.lua --seed 1 --games 1");
    assert_contains(out, "with 1 player,");
    assert_contains(out, "role.thief");
    assert_null(strstr(out, "role.cop"));
}

static void a_pack_that_cannot_be_won_fails_until_it_is_mended(void **unused)
{
    (void)unused;
    succeed("playtest new mine --from talisman && cp mine/board.json board && "
            "sed 's/\"do\": \"win\"/\"do\": \"end_turn\"/' board > mine/board.json");
    shell_result found = shell("playtest check mine --out bug.json --json" ONE_TABLE);
    assert_int_equal(found.status, 1);
    json_t *result = parse_strict(found.out);
    assert_json_is(value_at(result, "passed"), "false");
    assert_json_is(value_at(result, "failure.kind"), "'ending'");
    assert_json_is(value_at(result, "failure.scenario"),
                   "{'file': 'bug.json', 'players': 2, 'actions': 0, 'from_position': false}");
    const char *command = json_string_value(value_at(result, "failure.command"));
    assert_int_equal(shell(command).status, 1);
    succeed(
        "playtest check mine --set rules.may_reach_limit=true --set rules.round_limit=5" ONE_TABLE);
    succeed("cp board mine/board.json");
    succeed(command);
}

static bool lists(json_t *paths, const char *path)
{
    size_t index;
    json_t *item;
    json_array_foreach (paths, index, item) {
        if (strcmp(json_string_value(item), path) == 0)
            return true;
    }
    return false;
}

static void dead_content_is_listed_by_its_path(void **unused)
{
    (void)unused;
    write_json("dead.patch.json",
               "{'adventure': {'shrine': {'type': 'event', 'copies': 30, 'effects': ["
               "  {'do': 'if', 'when': {'min': {'gold': 99}}, 'then': [{'do': 'toad'}]},"
               "  {'do': 'choose', 'options': {'free': {}, 'dear': {'price': 99}}}]},"
               " 'left_out': {'type': 'event', 'copies': 0}},"
               " 'purchase': {'yacht': {'type': 'object', 'price': 99,"
               "  'abilities': {'sail': {'roll': 'move', 'add': 1}}}},"
               " 'characters': {'cheat': {'strength': 9, 'craft': 9, 'alignment': 'good',"
               "  'start': 'village', 'abilities': {'loaded': {'roll': 'other', 'fixed': 6},"
               "   'rich': {'bonus': {'battle_strength': 1}, 'when': {'min': {'gold': 99}}},"
               "   'toss': {'on': 'before_turn', 'effects': [{'do': 'roll', 'table': {'1-5': [], "
               "'6': []}}]}"
               " }}}, 'setup': {'characters': ['cheat']}}");
    json_t *result =
        parse_strict(succeed("playtest check talisman --patch dead.patch.json --json" ONE_TABLE));
    json_t *unreached = value_at(result, "coverage.unreached");
    const char *const *dead =
        PT_WORDS("adventure.shrine.effects.1.then", "adventure.shrine.effects.2.options.dear",
                 "purchase.yacht", "characters.cheat.abilities.rich",
                 "characters.cheat.abilities.toss.effects.1.table.1-5");
    for (int i = 0; dead[i]; i++) {
        if (!lists(unreached, dead[i]))
            fail_msg("%s is not listed", dead[i]);
    }
    const char *const *others = PT_WORDS(
        "adventure.shrine", "adventure.shrine.effects.1.else", "adventure.shrine.effects.1.then.1",
        "adventure.shrine.effects.2.options.free", "adventure.left_out",
        "purchase.yacht.abilities.sail", "characters.cheat.abilities.loaded",
        "characters.cheat.abilities.toss.effects.1.table.6", "spaces.village");
    for (int i = 0; others[i]; i++) {
        if (lists(unreached, others[i]))
            fail_msg("%s is listed", others[i]);
    }
}

/* Seat 3 sees who loses which spell, and afterwards only that both are among the discards. There
 * are no others, so half of its samples swap the two. */
static void spells_that_are_shown_are_no_leak(void **unused)
{
    (void)unused;
    write_json("shown.json",
               "{'game': 'talisman', 'players': 3, 'seed': '1',"
               " 'set': {'setup.characters': ['elf', 'wizard', 'warrior'],"
               "  'spells.*.copies': 0, 'spells.haste.copies': 1, 'spells.hex.copies': 1,"
               "  'characters.*.spells': 0, 'characters.*.craft': 6,"
               "  'characters.elf.spells': 1, 'characters.wizard.spells': 1,"
               "  'characters.elf.use': {'effects': [{'do': 'affect', 'who': 'everyone',"
               "   'effects': [{'do': 'lose', 'spells': 1}]}]}},"
               " 'play': ['use elf'], 'expect': {'contract': true, 'events': ["
               "  'give_up seat=2', 'give_up seat=1']}}");
    succeed("playtest test shown.json");
}

static void the_output_is_the_same_at_any_thread_count(void **unused)
{
    (void)unused;
    const char *alone = succeed("playtest check pig --seed 5 --games 10 --threads 1");
    assert_contains(alone, "with 2, 3, 4, 5 and 6 players, played by hold and random");
    assert_contains(alone, "10 games (");
    assert_string_equal(succeed("playtest check pig --seed 5 --games 10 --threads 4"), alone);
}

static void counts_that_an_agent_cannot_play_are_named(void **unused)
{
    (void)unused;
    const char *out = succeed("playtest check pig --agent optimal --set goal=10 --games 2");
    assert_contains(out, "with 2 players, played by optimal");
    assert_contains(out, "Not with 3 players: ");
}

static void bad_usage_is_refused(void **unused)
{
    (void)unused;
    write_text("mine.json", "mine");
    assert_fails("playtest check", 2, "a game");
    assert_fails("playtest check pig --games 0", 2, "--games");
    assert_fails("playtest check pig --players 9", 2, "--players");
    assert_fails("playtest check pig --agent randon", 2, "random");
    assert_fails("playtest check pig --agent optimal --players 3", 2, "optimal");
    assert_fails("playtest check pig --agent exec:true", 2, "only the built-in agents");
    assert_fails("playtest check pig --out mine.json", 2, "already exists");
    assert_string_equal(read_text("mine.json"), "mine");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(effects_that_loop_are_shrunk_to_a_scenario),
        scratch_test(a_pack_that_cannot_be_won_fails_until_it_is_mended),
        scratch_test(a_dealt_category_has_come_into_play),
        scratch_test(dead_content_is_listed_by_its_path),
        scratch_test(spells_that_are_shown_are_no_leak),
        scratch_test(the_output_is_the_same_at_any_thread_count),
        scratch_test(counts_that_an_agent_cannot_play_are_named),
        scratch_test(bad_usage_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
