/* Chess, checkers and their templates, as a designer meets them. The rules themselves are in each
 * game's scenarios. */
#include "sim/load/shipped.h"
#include "tests/e2e/shell.h"

static void refuse_fen(const char *fen, const char *reason)
{
    pt_text command = {0};
    pt_text_printf(&command, "playtest perft chess --depth 1 --set 'fen=\"%s\"'", fen);
    assert_fails(keep_text(&command), 2, reason);
}

static void a_malformed_fen_is_refused(void **state)
{
    (void)state;
    refuse_fen("", "fen: a FEN has 1 to 6 fields between spaces, and this has 0");
    refuse_fen("k7/8/K7 w", "needs 8 rows with / between them, and has 3");
    refuse_fen("k7/8/8/8/8/8/9/K7", "row 2, \"9\", has 9 cells, and needs 8");
    refuse_fen("k7/8/8/8/8/8/x7/K7", "has \"x\", which is no piece");
    refuse_fen("k7/8/8/8/8/8/P7/K7 white", "must be w or b");
    refuse_fen("k7/8/8/8/8/8/P7/K7 w KK", "must be - or letters of KQkq");
    refuse_fen("k7/8/8/8/8/8/P7/K7 w - e9", "must be - or a cell");
    refuse_fen("k7/8/8/8/8/8/P7/K7 w - - -1 1", "must be whole numbers");
}

static void an_impossible_fen_is_refused(void **state)
{
    (void)state;
    refuse_fen("8/8/8/8/8/8/P7/K7", "black needs one king, and has 0");
    refuse_fen("k6P/8/8/8/8/8/8/K7", "the white pawn on h8 should have been promoted");
    refuse_fen("k7/8/8/8/8/8/P7/4K3 w K", "needs white's king on e1 and a rook on h1");
    refuse_fen("k7/8/8/8/8/8/P7/K7 w - e6", "no black pawn can just have passed over e6");
    refuse_fen("k7/8/8/8/8/8/R7/K7 w", "black is in check, but it is white's move");
}

static void each_variant_has_under_25_lines(void **state)
{
    (void)state;
    const char *files[] = {"minichess/game.lua", "stacked-checkers/game.lua",
                           "crumbling-checkers/game.lua"};
    for (int i = 0; i < 3; i++) {
        const pt_embedded_file *file = pt_shipped_file(files[i]);
        assert_non_null(file);
        int lines = 0;
        for (size_t at = 0; at < file->size; at++)
            lines += file->bytes[at] == '\n';
        assert_in_range(lines, 1, 24);
    }
}

/* White is a queen up, and any move but the pawn's would be the fiftieth quiet one. */
static void a_search_sees_the_draw_rules(void **state)
{
    (void)state;
    const char *story = succeed("playtest replay chess --seed 1 --game 1 --agent alphabeta:depth=3 "
                                "--set 'fen=7k/8/8/8/8/8/P7/KQ6 w - - 99 80' --until 1");
    assert_contains(story, "Seat 1 moves the pawn from a2");
}

static void write_variant(const char *base, const char *fields, const char *methods)
{
    pt_text source = {0};
    pt_text_printf(&source,
                   "local Game = require('%s'):extend({ name = 'mine', %s })\n%s\n"
                   "return Game\n",
                   base, fields, methods);
    write_text("mine.lua", keep_text(&source));
}

#define FIRST_MOVES "playtest perft mine.lua --depth 1 | cut -d: -f1 | LC_ALL=C sort | xargs"

static void one_piece_can_be_replaced(void **state)
{
    (void)state;
    write_variant("chess",
                  "settings = { fen = '7k/8/8/8/8/8/8/R6K' }, pieces = { rook = { letter = 'R', "
                  "worth = 2, moves = { { 'n', range = 2 } } } }",
                  "");
    assert_string_equal(succeed(FIRST_MOVES), "5 a1a2 a1a3 h1g1 h1g2 h1h2\n");
}

static void cells_can_be_walled_or_barred(void **state)
{
    (void)state;
    write_variant("chess", "settings = { fen = '7k/8/8/8/8/*7/8/R1*4K' }",
                  "function Game:may_enter(name, _, cell) "
                  "return name ~= 'king' or self.board.x[cell] == 8 end");
    assert_string_equal(succeed(FIRST_MOVES), "3 a1a2 a1b1 h1h2\n");
}

static void the_board_can_be_of_hexagons(void **state)
{
    (void)state;
    write_variant("checkerslike",
                  "board = require('hex').new(3, 3), settings = { rows = 1 }, pieces = { king = "
                  "{ letters = 'BW', worth = 2, steps = require('hex').ALL } }",
                  "");
    assert_string_equal(succeed(FIRST_MOVES), "5 a1-a2 a1-b2 b1-b2 b1-c2 c1-c2\n");
}

static void a_mistake_in_a_piece_is_named(void **state)
{
    (void)state;
    write_variant("chess", "pieces = { wizard = { letter = 'K', worth = 1, moves = {} } }", "");
    assert_fails("playtest check mine.lua", 2, "the wizard needs a capital `letter` of its own");
    write_variant("chess", "pieces = { x = { letter = 'X', worth = 1, moves = { {'up'} } } }", "");
    assert_fails("playtest check mine.lua", 2, "the board has no direction \"up\"");
    write_variant("chess", "board = require('square').new(8, 8, { wrap = true })", "");
    assert_fails("playtest check mine.lua", 2, "the bishop has two ways from a1 to");
    write_variant("checkers", "pieces = { king = false }", "");
    assert_fails("playtest check mine.lua", 2, "the man promotes to \"king\", which is no piece");
    assert_fails("playtest check checkers --set rows=4", 2, "room for at most 3");
}

static void the_default_agent_beats_random_play(void **state)
{
    (void)state;
    const char *const *games =
        PT_WORDS("chess", "minichess", "checkers", "stacked-checkers", "crumbling-checkers");
    for (; *games; games++) {
        pt_text command = {0};
        pt_text_printf(
            &command, "playtest run %s --games 12 --seed 1 --agent lookahead --agent random --json",
            *games);
        json_t *summary = json_loads(succeed(keep_text(&command)), 0, NULL);
        json_t *agent = json_array_get(value_at(summary, "agents"), 0);
        assert_true(json_number_value(value_at(agent, "win_rate")) > 0.7);
        json_decref(summary);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_malformed_fen_is_refused),
        scratch_test(an_impossible_fen_is_refused),
        scratch_test(each_variant_has_under_25_lines),
        scratch_test(a_search_sees_the_draw_rules),
        scratch_test(one_piece_can_be_replaced),
        scratch_test(cells_can_be_walled_or_barred),
        scratch_test(the_board_can_be_of_hexagons),
        scratch_test(a_mistake_in_a_piece_is_named),
        scratch_test(the_default_agent_beats_random_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
