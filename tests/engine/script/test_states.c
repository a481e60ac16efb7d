/* Copying, hashing, saving and loading a script's tables, and the ids of its actions. */
#include "engine/perft.h"
#include "sim/load/json.h"
#include "tests/engine/script/scripted.h"

#include <stdio.h>
#include <stdlib.h>

/* Noughts and crosses, with a readable board, a cache and a counter. */
static const char noughts[] = GAME(
    "chance = false, derived = {'free'}, unhashed = {'clock'},"
    "forms = {board = {"
    "  save = function(board) return table.concat(board) end,"
    "  load = function(text) assert(#text == 9, 'expected 9 cells') local board = {}"
    "    for i = 1, 9 do board[i] = text:sub(i, i) end return board end}}",
    "local LINES = {{1,2,3}, {4,5,6}, {7,8,9}, {1,4,7}, {2,5,8}, {3,6,9}, {1,5,9}, {3,5,7}}"
    "function Game:setup(s) s.board, s.clock = {}, 0 for i = 1, 9 do s.board[i] = '.' end end "
    "function Game:refresh(s) s.free = select(2, table.concat(s.board):gsub('%.', '')) end "
    "function Game:actions(s, add) for i = 1, 9 do if s.board[i] == '.' then add(i) end end end "
    "function Game:action_text(s, cell) return 'cell ' .. cell end "
    "function Game:blocked(s) assert(s.free == 0) pt.finish() end "
    "function Game:invariants(s) assert(s.clock >= 0, 'the clock runs backwards') end "
    "function Game:apply(s, cell) local b, mark = s.board, s.seat == 1 and 'x' or 'o'"
    "  b[cell], s.free, s.clock = mark, s.free - 1, s.clock + cell * s.turn"
    "  for _, l in ipairs(LINES) do"
    "    if b[l[1]] == mark and b[l[2]] == mark and b[l[3]] == mark then return pt.finish(s.seat) "
    "end"
    "  end pt.next_turn() end");

static void perft_gives_the_known_counts(void **unused)
{
    (void)unused;
    scripted game = scripted_game(noughts);
    pt_error error = {0};
    uint64_t count = 0;
    /* 9 * 8 * 7 * 6 * 5 sequences of five moves, less the 1440 wins, each have 4 replies. */
    assert_true(pt_perft(game.context, game.state, 6, &count, &error));
    assert_int_equal(count, (15120 - 1440) * 4);
    scripted_conform(&game, 6, &scripted_mcts);
    scripted_close(&game);
}

/* Each action leaves a long list of another shape. */
static const char long_lists[] = GAME(
    "chance = false,",
    "function Game:setup(s) s.list = {} end "
    "function Game:actions(s, add) for shape = 1, 7 do add(shape) end end "
    "function Game:apply(s, shape) local list = {} s.list = list"
    "  for i = 1, shape == 1 and 20 or 12 do list[i] = i * shape end"
    "  if shape == 3 then list.name = 'x' elseif shape == 4 then list[10] = nil"
    "  elseif shape == 5 then list[11] = {5} elseif shape == 6 then list[0], list[2] = 0, false"
    "  elseif shape == 7 then list[12], list[30] = nil, 'far' end end");

static void a_long_list_is_copied_over_any_other(void **unused)
{
    (void)unused;
    scripted game = scripted_game(long_lists);
    for (pt_action old = 1; old <= 7; old++) {
        for (pt_action fresh = 1; fresh <= 7; fresh++) {
            pt_start(game.context, game.spare, game.chance, NULL);
            pt_apply(game.context, game.spare, old, game.chance, NULL);
            pt_apply(game.context, game.state, fresh, game.chance, NULL);
            pt_state_copy(game.context, game.spare, game.state);
            assert_true(pt_state_identical(game.context, game.spare, game.state));
        }
    }
    assert_null(pt_script_failure(game.context));
    scripted_close(&game);
}

static uint64_t hash_after(scripted *game, const char *const *moves)
{
    scripted_start(game, 1);
    for (; *moves; moves++)
        scripted_play(game, *moves);
    return pt_hash(game->context, game->state);
}

static void a_hash_is_of_the_position_without_its_counters(void **unused)
{
    (void)unused;
    scripted game = scripted_game(noughts);
    uint64_t hash = hash_after(&game, PT_WORDS("cell 1", "cell 2", "cell 3"));
    assert_true(hash == hash_after(&game, PT_WORDS("cell 3", "cell 2", "cell 1")));
    assert_true(hash != hash_after(&game, PT_WORDS("cell 2", "cell 1", "cell 3")));
    assert_string_equal(scripted_get(&game, game.state, ""),
                        "{'board':'oxx......','clock':13,'seat':2,'turn':4}");
    scripted_close(&game);
}

static void a_map_is_saved_as_an_object_whatever_its_keys(void **unused)
{
    (void)unused;
    scripted game =
        scripted_game(GAME("forms = {owners = {map = true}}",
                           "function Game:setup(s) s.owners = {} end "
                           "function Game:actions(s, add) add('1') add('3') end "
                           "function Game:apply(s, cell) s.owners[tonumber(cell)] = s.seat end"));
    assert_string_equal(scripted_get(&game, game.state, "owners"), "{}");
    scripted_play(&game, "1");
    assert_string_equal(scripted_get(&game, game.state, "owners"), "{'1':1}");
    assert_string_equal(scripted_seen(&game, 0, "owners"), "{'1':1}");
    assert_string_equal(scripted_edit(&game, PT_WORDS("owners", "{'1':1,'2':2}")).message, "");
    scripted_play(&game, "3");
    assert_string_equal(scripted_get(&game, game.state, "owners"), "{'1':1,'2':2,'3':1}");
    scripted_close(&game);
}

static void assert_edit_refused(scripted *game, const char *path, const char *value,
                                const char *words)
{
    uint64_t before = pt_hash(game->context, game->state);
    pt_error error = scripted_edit(game, PT_WORDS(path, value));
    assert_int_equal(error.status, PT_BAD_INPUT);
    pt_error_place(&error, "at");
    assert_contains(error.message, words);
    assert_true(pt_hash(game->context, game->state) == before);
}

static void an_edit_is_vetted_and_rebuilds_the_caches(void **unused)
{
    (void)unused;
    scripted game = scripted_game(noughts);
    assert_edit_refused(&game, "bord", "'x'",
                        "bord: unknown field \"bord\"; did you mean \"board\"?");
    assert_edit_refused(&game, "board", "'x'", "board: game.lua:1: expected 9 cells");
    assert_edit_refused(&game, "clock", "'late'", "clock: expected a number");
    assert_edit_refused(&game, "clock", "-1", "the clock runs backwards");
    assert_edit_refused(&game, "seat", "3", "seat: expected a whole number from 1 to 2");
    assert_edit_refused(&game, "free", "3", "free: this is derived");
    assert_edit_refused(&game, "winners", "[0]", "winners: expected a whole number");
    assert_edit_refused(&game, "resume", "{}", "resume: only a game with `turn`");

    pt_error error = scripted_edit(&game, PT_WORDS("board", "'xoxxooox.'"));
    assert_no_error(&error);
    scripted_play(&game, "cell 9");
    assert_string_equal(scripted_get(&game, game.state, "winners"), "[]");
    scripted_close(&game);
}

static void a_field_loads_in_any_letter_case(void **unused)
{
    (void)unused;
    scripted game = scripted_game(noughts);
    pt_error error = {0};
    json_t *saved = parse_test_json("{'Board': 'x........', 'CLOCK': 1.0, 'Seat': 2}");
    pt_load(game.context, saved, game.state, &error);
    assert_no_error(&error);
    assert_string_equal(scripted_get(&game, game.state, ""),
                        "{'board':'x........','clock':1,'seat':2,'turn':1}");
    json_decref(saved);
    scripted_close(&game);
}

/* As it comes back from a file, with its keys in lower case. */
static void reload_through_text(scripted *game)
{
    pt_error error = {0};
    json_t *saved = pt_save(game->context, game->state);
    char *text = json_dumps(saved, 0);
    json_t *read = pt_json_parse(text, strlen(text), "saved", &error);
    assert_no_error(&error);
    pt_load(game->context, read, game->spare, &error);
    assert_no_error(&error);
    json_decref(read);
    free(text);
    json_decref(saved);
}

static void keys_keep_their_letter_case_through_a_file(void **unused)
{
    (void)unused;
    scripted game = scripted_game(GAME(
        "zones = {Bag = {}}, counts = {Hits = {}}",
        "function Game:setup(s) local bag, SEAT = s.Bag s.heroes = {{hitPoints = 3}} s.Turn = 9"
        " s.map = {K = 1, k = 2, [('b'):upper() .. 7] = 3, [('ROW'):lower()] = 4, ['Élan'] = 5,"
        "  ['élan'] = 6, ['=^a%41'] = 7, [\"'Q\"] = 8} end "
        "function Game:turn(s) s.laterField = {Inner = true} pt.count(1, 'Hits') pt.choose(1, 'a')"
        " end"));
    reload_through_text(&game);
    assert_true(pt_state_identical(game.context, game.state, game.spare));
    assert_string_equal(scripted_get(&game, game.state, "heroes"), "[{'hitPoints':3}]");
    assert_string_equal(scripted_get(&game, game.state, "map.=^k"), "1");
    assert_string_equal(scripted_get(&game, game.state, "map.k"), "2");
    scripted_close(&game);
}

static void types_are_vetted_at_every_depth_by_what_play_gives(void **unused)
{
    (void)unused;
    scripted game = scripted_game(GAME(
        "", "function Game:setup(s) s.heroes = {{life = 3, pet = false}} s.cells = {0, 0} end "
            "function Game:actions(s, add) add(1) end "
            "function Game:apply(s) s.cells[1] = 'x' s.heroes[1].pet = 'cat' pt.finish() end"));
    pt_error error = scripted_edit(&game, PT_WORDS("cells.2", "'o'", "heroes.1.pet", "7"));
    assert_no_error(&error);
    assert_edit_refused(&game, "heroes.1.life", "'3'", "heroes.1.life: expected a number, as");
    assert_edit_refused(&game, "heroes.2", "{'life': []}", "heroes.2.life: expected a number");
    assert_edit_refused(&game, "heroes.2", "4", "heroes.2: expected a table");
    assert_edit_refused(&game, "cells.1", "true", "cells.1: expected a number or a string");
    error = scripted_edit(&game, PT_WORDS("heroes.1.life", "false", "heroes.1.pet", "8"));
    assert_no_error(&error);
    scripted_close(&game);
}

static void all_plain_data_survives_a_save(void **unused)
{
    (void)unused;
    scripted game = scripted_game(
        SETUP("s.map = {[-3] = 'a', [7] = {}, ['7'] = 0.1, [\"'\"] = false, ['é\"\\n'] = 2^60}"
              " s.list = {1, {true}, -0.0, 1/3} s.none = false"));
    pt_state_copy(game.context, game.spare, game.state);
    pt_error error = scripted_edit(&game, PT_WORDS("turn", "1"));
    assert_no_error(&error);
    assert_true(pt_state_identical(game.context, game.state, game.spare));
    assert_true(pt_hash(game.context, game.state) == pt_hash(game.context, game.spare));
    assert_string_equal(scripted_get(&game, game.state, "map.-3"), "'a'");
    scripted_close(&game);
}

static void a_copy_shares_nothing_and_keeps_nothing_of_the_old(void **unused)
{
    (void)unused;
    scripted game = scripted_game(GAME(
        "", "function Game:setup(s) s.t = {} end "
            "function Game:actions(s, add) add('grow') add('swap') end "
            "function Game:apply(s, action) if action == 'grow' then s.t[#s.t + 1] = {n = #s.t}"
            " else s.t, s.old = {}, s.t end end"));
    scripted_play(&game, "grow");
    scripted_play(&game, "swap");
    pt_state_copy(game.context, game.spare, game.state);
    scripted_start(&game, 1);
    scripted_play(&game, "grow");
    pt_state_copy(game.context, game.spare, game.state);
    scripted_play(&game, "grow");
    assert_string_equal(scripted_get(&game, game.spare, ""), "{'seat':1,'t':[{'n':0}],'turn':1}");
    scripted_close(&game);
}

static void what_is_not_plain_data_is_named_by_its_path(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {"s.a = {b = print}", "s.a.b is a function"},
        {"s.a = {} s.a[1] = s.a", "s.a.1 is the same table as s.a"},
        {"s.a = {} s.b = {s.a}", "s.b.1 is the same table as s.a"},
        {"s.a = self.start", "s.a is a zone or a table of the rules"},
        {"s.a = {FIXED[1]}", "s.a.1 is a zone or a table of the rules"},
        {"s.a = s.pile", "s.a is a zone or a table of the rules"},
        {"s.a = setmetatable({}, {})", "s.a has a metatable"},
        {"s.a = {[0.5] = 1}", "s.a has a key that is no string or whole number"},
        {"s.a = 0/0", "s.a is nan"},
        {"s.a = 1LL", "s.a is a cdata"},
        {"s.pile = {}", "s.pile is a zone, and has been replaced"},
        {"s.known = 1", "s.known is reserved for the host"},
    };
    for (int i = 0; i < 2 * PT_COUNT(cases); i++) {
        char source[600];
        snprintf(source, sizeof source,
                 GAME("zones = {pile = {}}, start = {}",
                      "local FIXED = {{}} function Game:actions(s, add) add(1) end "
                      "function Game:apply() end function Game:%s(s) %s end"),
                 i % 2 ? "apply" : "setup", cases[i / 2][0]);
        assert_script_fails(source, cases[i / 2][1]);
    }
}

static void a_text_has_the_same_id_in_any_list_and_counts_once(void **unused)
{
    (void)unused;
    const char *source =
        GAME("settings = {more = false}",
             "function Game:apply() end function Game:actions(s, add)"
             " add(self.settings.more and {7, 'b', 'b'} or {}) add('a') add('a') end");
    scripted few = scripted_game(source);
    scripted many = scripted_open((script_plan){.source = source, .settings = "{'more': true}"});
    assert_string_equal(scripted_actions(&few, few.state), "a");
    assert_string_equal(scripted_actions(&many, many.state), "7,b,a");
    assert_int_equal(many.context->scratch[0], 7);
    assert_int_equal(many.context->scratch[2], few.context->scratch[0]);
    scripted_close(&few);
    scripted_close(&many);
}

/* These two texts have one id. */
#define RIVALS "local A, B = 'm17124', 'm20266' "

static void texts_may_share_an_id_unless_both_are_legal(void **unused)
{
    (void)unused;
    assert_script_fails(GAME("", RIVALS "function Game:turn() pt.choose(1, A, B) end"),
                        "happen to have the same id");
    scripted game = scripted_game(GAME(
        "", RIVALS
        "function Game:actions(s, add) add(s.turn == 1 and A or B) end "
        "function Game:apply(s, action) s.last = action == A and 'A' or 'B' pt.next_turn() end"));
    pt_action id = 0;
    pt_actions(game.context, game.state, &id);
    pt_state_copy(game.context, game.spare, game.state);
    pt_apply(game.context, game.state, id, game.chance, NULL);
    pt_apply(game.context, game.state, id, game.chance, NULL);
    pt_apply(game.context, game.spare, id, game.chance, NULL);
    assert_string_equal(scripted_get(&game, game.state, "last"), "'B'");
    assert_string_equal(scripted_get(&game, game.spare, "last"), "'A'");
    scripted_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perft_gives_the_known_counts),
        cmocka_unit_test(a_long_list_is_copied_over_any_other),
        cmocka_unit_test(a_map_is_saved_as_an_object_whatever_its_keys),
        cmocka_unit_test(a_hash_is_of_the_position_without_its_counters),
        cmocka_unit_test(an_edit_is_vetted_and_rebuilds_the_caches),
        cmocka_unit_test(a_field_loads_in_any_letter_case),
        cmocka_unit_test(keys_keep_their_letter_case_through_a_file),
        cmocka_unit_test(types_are_vetted_at_every_depth_by_what_play_gives),
        cmocka_unit_test(all_plain_data_survives_a_save),
        cmocka_unit_test(a_copy_shares_nothing_and_keeps_nothing_of_the_old),
        cmocka_unit_test(what_is_not_plain_data_is_named_by_its_path),
        cmocka_unit_test(a_text_has_the_same_id_in_any_list_and_counts_once),
        cmocka_unit_test(texts_may_share_an_id_unless_both_are_legal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
