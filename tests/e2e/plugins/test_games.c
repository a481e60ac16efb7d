#include "tests/e2e/bots/support.h"

#include <math.h>

#define BUILD "${CC:-cc} -std=c99 -shared -fPIC -I\"$PROJECT/include\" "
#define EXAMPLE(name) \
    BUILD "-Wall -Wextra -Wpedantic -Werror \"$PROJECT/examples/" name "_game.c\" -o g.so"

/* Each seat rolls once, and seat 1 wins if its die is higher. It leaves a file once it is loaded.
 */
static const char dice_game[] =
    "#include <playtest/game.h>\n"
    "#include <stdio.h>\n"
    "typedef struct { int32_t dice[2]; } state;\n"
    "__attribute__((constructor)) static void mark(void) { fclose(fopen(\"ran\", \"w\")); }\n"
    "static void start(pt_play *p, void *s) {}\n"
    "static int actions(const pt_play *p, const void *s, uint32_t *out) { *out = 7; return 1; }\n"
    "static void apply(pt_play *p, void *s, uint32_t action) {\n"
    "    int32_t *dice = ((state *)s)->dice;\n"
    "    dice[p->seat - 1] = p->roll(p, p->seat, p->settings[0]);\n"
    "    FIRST;\n"
    "    if (p->seat == 1) p->next_turn(p, 2);\n"
    "    else p->finish(p, PT_SEAT(dice[0] > dice[1] ? 1 : 2));\n"
    "}\n"
    "static void text(const pt_play *p, const void *s, uint32_t a, char *out, size_t size)\n"
    "{ snprintf(out, size, \"roll\"); }\n"
    "static double evaluate(const pt_play *p, const void *s, int seat)\n"
    "{ return ((const state *)s)->dice[(seat - 1) % 2]; }\n"
    "static const char *odd(const pt_play *p) { return p->settings[0] % 2 ? \"odd sides\" : 0; }\n"
    "static int by_parity(const pt_play *p, int seat) { return seat % 2; }\n"
    "static int by_nothing(const pt_play *p, int seat) { return 7; }\n"
    "static const pt_game_field fields[] = {PT_FIELD(state, dice, 0, 6, NULL), {0}};\n"
    "static const pt_game_setting settings[] = {{\"sides\", 6, 2, 20}, {0}};\n"
    "const pt_game_plugin playtest_game = {.version = PT_GAME_VERSION, .name = \"dice\",\n"
    "    .min_players = 2, .max_players = 2, .max_actions = 1, .state_size = sizeof(state),\n"
    "    .fields = fields, .start = start, .actions = actions, .apply = apply,\n"
    "    .action_text = text, .settings = settings, .check_settings = odd,\n"
    "    .evaluate = evaluate, LAST};\n";

/* `statement` runs in `apply`, and `members` override the table's. */
static void build_dice(const char *statement, const char *members)
{
    write_text("dice.c", dice_game);
    pt_text command = {0};
    pt_text_printf(&command, BUILD "-w -DFIRST='%s' -DLAST='%s' dice.c -o g.so", statement,
                   members);
    succeed(keep_text(&command));
}

/* Holds a figure of a run to within four standard errors, given one game's `deviation` at most. */
static void assert_near(json_t *summary, const char *path, double expected, double deviation)
{
    double games = json_number_value(value_at(summary, "games"));
    double found = json_number_value(value_at(summary, path));
    if (fabs(found - expected) > 4 * deviation / sqrt(games))
        fail_msg("%s is %g, and should be near %g", path, found, expected);
}

static void tic_tac_toe_has_its_known_figures(void **state)
{
    (void)state;
    succeed(EXAMPLE("tictactoe"));
    assert_contains(succeed("playtest check ./g.so --games 20 --seed 1"), "Passed");
    const char *counts =
        succeed("for depth in 1 2 3 4 5 6 7 8 9; do playtest perft g.so --json"
                " --depth $depth; done | sed -n 's/.*\"total\": \"\\(.*\\)\"/\\1/p'");
    assert_string_equal(counts, "9\n72\n504\n3024\n15120\n54720\n148176\n200448\n127872\n");

#define RUN "playtest run ./g.so --games 20000 --seed 1 --log none --json --force --out r"
    json_t *summary = parse_strict(succeed(RUN));
    assert_near(summary, "seats.1.win_rate", 737.0 / 1260, 0.5);
    assert_near(summary, "seats.2.win_rate", 121.0 / 420, 0.5);
    assert_near(summary, "draw_rate", 8.0 / 63, 0.34);
    assert_near(parse_strict(succeed(RUN " --set line=loses")), "seats.2.win_rate", 737.0 / 1260,
                0.5);

    /* Perfect play draws. */
    summary = parse_strict(succeed("playtest run g.so --games 2 --agent alphabeta:depth=9 --json"));
    assert_near(summary, "draw_rate", 1, 0);
}

static void kuhn_poker_keeps_its_secrets_and_its_value(void **state)
{
    (void)state;
    succeed(EXAMPLE("kuhn"));
    assert_contains(succeed("playtest check ./g.so --games 40 --seed 1"), "4 of 4 parts");
    assert_near(parse_strict(succeed(RUN)), "seats.1.points.mean", 1.0 / 8, 1.5);
    succeed("for n in 1 3; do playtest run g.so --games 200 --seed 1 --agent mcts:iterations=20"
            " --log events --threads $n --out r$n; done && cmp r1/games.jsonl r3/games.jsonl");
    succeed("playtest replay r1 --plugin g.so --game 1 --until 1 --save p.json --scenario s.json"
            " && playtest test s.json --plugin g.so && playtest run --from p.json --plugin g.so");
}

static void dice_follow_the_settings(void **state)
{
    (void)state;
    build_dice("", "");
    assert_contains(succeed("playtest check g.so --games 10 --seed 1"), "Passed");
    assert_near(parse_strict(succeed(RUN)), "seats.1.win_rate", 15.0 / 36, 0.5);
    assert_near(parse_strict(succeed(RUN " --set sides=2")), "seats.1.win_rate", 1.0 / 4, 0.5);
    assert_fails("playtest run g.so --set sides=21", 2, "2 to 20");
    assert_fails("playtest run g.so --set sides=3", 2, "odd sides");
    assert_fails("playtest run g.so --set sids=4", 2, "did you mean \"sides\"");
    assert_fails("playtest run g.so --set plugin=other", 2, "cannot be edited");
    assert_contains(shell("playtest check g.so --set sides=20 --seed 1").out, "outside 0 to 6");
}

static void copies_of_a_card_are_drawn_fairly_after_a_shuffle(void **state)
{
    (void)state;
    build_dice("p->shuffle(p, 0); dice[p->seat - 1] = p->draw(p, p->seat, 0, (int32_t[4]){1}) == 3",
               ".decks = (pt_game_deck[]){{\"bag\", (const char *[]){\"a\", \"a\", \"a\", \"b\", "
               "0}}, {0}}");
    assert_contains(succeed("playtest check g.so --games 10 --seed 1"), "Passed");
    /* One "a" is out. Seat 1 must draw the "b", and seat 2 must not. */
    assert_near(parse_strict(succeed(RUN)), "seats.1.win_rate", 1.0 / 3 * 2 / 3, 0.5);
}

static void only_a_plugin_that_the_user_names_is_loaded(void **state)
{
    (void)state;
    build_dice("", "");
    succeed("playtest run ./g.so --games 5 --out r && playtest replay r --plugin g.so --game 1"
            " --until 1 --save p.json && rm ran && cp g.so other.so && echo >>other.so");
    write_json("s.json",
               "{'format': 1, 'name': 'a', 'game': './g.so', 'dice': [4], 'play': ['roll'],"
               " 'expect': {'to_act': 2}}");
    assert_fails("playtest report r", 2, "add --plugin");
    assert_fails("playtest replay r --game 1", 2, "add --plugin");
    assert_fails("playtest verify r", 2, "add --plugin");
    assert_fails("playtest run --from p.json", 2, "add --plugin");
    assert_contains(shell("playtest test s.json").out, "add --plugin");
    assert_fails("playtest report r --plugin other.so", 2, "that of other.so is");
    assert_fails("playtest new mine --from g.so", 2, "no files to edit");
    succeed("test ! -e ran && playtest test s.json --plugin g.so && test -e ran");

    succeed("mv g.so old.so && cp r/summary.json before && playtest report r --plugin old.so"
            " && cmp before r/summary.json && playtest verify r --plugin old.so");
    build_dice("dice[0] = 1", "");
    assert_fails("playtest verify r --plugin old.so --rules g.so", 1, "differ");
}

static void a_loaded_state_is_vetted(void **state)
{
    (void)state;
    succeed(EXAMPLE("kuhn") " && playtest replay g.so --seed 1 --game 1 --until 0 --save p.json");
    static const char *const edits[][3] = {
        {"cards", "['king', 'king']", "both seats hold the same card"},
        {"cards", "['king', 'ace']", "cards.2"},
        {"cards", "['king']", "expected a list of 2"},
        {"seat", "3", "0 to 2"},
        {"winners", "[1]", "only once it is over"},
        {"sad", "1", "did you mean \"said\""},
    };
    for (int i = 0; i < PT_COUNT(edits); i++) {
        json_t *saved = parse_strict(read_text("p.json"));
        json_object_set_new(value_at(saved, "state"), edits[i][0], parse_test_json(edits[i][1]));
        assert_int_equal(json_dump_file(saved, "edited.json", 0), 0);
        assert_fails("playtest run g.so --from edited.json", 2, edits[i][2]);
    }
}

static void a_wrong_declaration_is_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {".version = 2", "has version 2 and needs a newer playtest"},
        {".version = 0", "has no version; give it .version = PT_GAME_VERSION"},
        {".name = \"../up\"", "lower-case letters"},
        {".max_players = 13", "max_players: expected 2 to 12"},
        {".state_size = 12", "list every member"},
        {".apply = NULL", "needs start, actions, apply"},
        {".sample = (void *)start", "both conceal and sample"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        build_dice("", cases[i][0]);
        assert_fails("playtest run g.so", 2, cases[i][1]);
    }
    assert_fails("playtest run none.so", 2, "there is no plugin at none.so");
    assert_fails("cp dice.c text.so && playtest run text.so", 2, "cannot load");
    assert_fails(BUILD "\"$PROJECT/examples/rollout_plugin.c\" -o a.so && playtest run a.so", 2,
                 "does not define playtest_game");
}

static void a_wrong_call_is_a_rules_error(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"p->ask(p, 0)", "", "seats count from 1"},
        {"p->finish(p, 4)", "", "use PT_SEAT"},
        {"p->roll(p, 1, 0)", "", "no sides"},
        {"p->draw(p, 1, 0, dice)", "", "a deck that it does not declare"},
        {"p->tell(p, &(pt_game_news){0})", "", "an event or a subject"},
        {"p->finish(p, 0)", "", "after finish"},
        {"", ".no_chance = true", "declares no_chance"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        build_dice(cases[i][0], cases[i][1]);
        shell("playtest run g.so --games 3 --out r --force");
        assert_int_equal(games_ending("rules_error"), 3);
        assert_contains(read_text("r/games.jsonl"), cases[i][2]);
    }
    const char *told = shell("playtest check g.so --seed 1").out;
    assert_contains(told, "declares no_chance");
    assert_contains(shell(line_after(told, "run:")).out, "declares no_chance");
}

static void team_mates_each_get_their_side_s_whole_win(void **state)
{
    (void)state;
    build_dice("", ".min_players = 4, .max_players = 4, .team = by_parity");
    assert_contains(succeed("playtest check g.so --games 10 --seed 1"), "Passed");
    json_t *summary = parse_strict(succeed(RUN));
    assert_near(summary, "seats.3.win_rate", 15.0 / 36, 0.5);
    assert_near(summary, "seats.4.win_rate", 21.0 / 36, 0.5);

    /* One team of both seats always wins. */
    build_dice("", ".team = by_nothing");
    assert_contains(succeed("playtest check g.so --games 10 --seed 1"), "Passed");
    assert_near(parse_strict(succeed(RUN)), "seats.1.win_rate", 1, 0);
}

/* Jugs of 3 and 5 litres, which fill, empty and pour; the goal is 4 litres in the larger. */
static const char jugs_game[] =
    "#include <playtest/game.h>\n"
    "#include <stdio.h>\n"
    "typedef struct { int32_t jugs[2]; } state;\n"
    "static void start(pt_play *p, void *s) {}\n"
    "static int actions(const pt_play *p, const void *s, uint32_t *out)\n"
    "{ for (int i = 0; i < 6; i++) out[i] = i; return 6; }\n"
    "static void apply(pt_play *p, void *s, uint32_t action) {\n"
    "    int32_t *jugs = ((state *)s)->jugs, to = action % 2, size = to ? 5 : 3;\n"
    "    if (action < 4) jugs[to] = action < 2 ? size : 0;\n"
    "    else while (jugs[!to] > 0 && jugs[to] < size) jugs[!to]--, jugs[to]++;\n"
    "    if (p->settings[0] && jugs[1] == 2) p->roll(p, 1, 6);\n"
    "    if (jugs[1] == 4) p->finish(p, PT_SEAT(1)); else p->next_turn(p, 1);\n"
    "}\n"
    "static void text(const pt_play *p, const void *s, uint32_t a, char *out, size_t size)\n"
    "{ snprintf(out, size, \"%s %d\", a < 2 ? \"fill\" : a < 4 ? \"empty\" : \"into\",\n"
    "           a % 2 ? 5 : 3); }\n"
    "static const pt_game_field fields[] = {PT_FIELD(state, jugs, 0, 5, NULL), {0}};\n"
    "static const pt_game_setting settings[] = {{\"luck\", 0, 0, 1}, {0}};\n"
    "const pt_game_plugin playtest_game = {.version = PT_GAME_VERSION, .name = \"jugs\",\n"
    "    .min_players = 1, .max_players = 1, .max_actions = 6, .state_size = sizeof(state),\n"
    "    .fields = fields, .start = start, .actions = actions, .apply = apply,\n"
    "    .action_text = text, .settings = settings};\n";

/* One jug is always full or empty, which leaves 16 of the 24 pairs. Both with 4 litres in the
 * larger can be reached: by pouring from 2 and 5, and from 3 and 1. */
static void a_puzzle_is_solved_unless_it_rolls(void **state)
{
    (void)state;
    write_text("jugs.c", jugs_game);
    succeed(BUILD "-w jugs.c -o g.so");
    json_t *solution = parse_strict(succeed("playtest solve g.so --json"));
    assert_json_is(value_at(solution, "states"), "16");
    assert_json_is(value_at(solution, "dead_ends"), "0");
    assert_json_is(value_at(solution, "win"),
                   "['fill 5', 'into 3', 'empty 3', 'into 3', 'fill 5', 'into 3']");
    assert_fails("playtest solve g.so --set luck=1", 2, "jugs has chance (after: fill 5, into 3)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(tic_tac_toe_has_its_known_figures),
        scratch_test(kuhn_poker_keeps_its_secrets_and_its_value),
        scratch_test(dice_follow_the_settings),
        scratch_test(copies_of_a_card_are_drawn_fairly_after_a_shuffle),
        scratch_test(only_a_plugin_that_the_user_names_is_loaded),
        scratch_test(a_loaded_state_is_vetted),
        scratch_test(a_wrong_declaration_is_named),
        scratch_test(a_wrong_call_is_a_rules_error),
        scratch_test(a_puzzle_is_solved_unless_it_rolls),
        scratch_test(team_mates_each_get_their_side_s_whole_win),
    };
    return cmocka_run_group_tests(tests, export_project, NULL);
}
