#include "tests/e2e/shell.h"

/* The seat in the farm's "winner" cell wins, or seat 1 if that is empty. */
static void write_game(const char *sheet)
{
    pt_text source = {0};
    pt_text_printf(&source,
                   "local pt = require('playtest')\n"
                   "local Game = pt.game({ name = 't', settings = { cards = pt.sheet('%s') } })\n"
                   "function Game:setup(s) end\n"
                   "function Game:turn(s) pt.finish(self.settings.cards.farm.winner or 1) end\n"
                   "return Game\n",
                   sheet);
    write_text("g/game.lua", keep_text(&source));
}

static void cells_are_settings_that_the_run_keeps(void **state)
{
    (void)state;
    write_game("cards.csv");
    write_text("g/cards.csv", "Cards\r\nID;Winner\r\nfarm;\r\nmill;1,0\r\n");
    assert_contains(succeed("playtest replay g --seed 1 --game 1"), "Seat 1 wins");
    assert_fails("playtest run g --set cards.farm.winer=2", 2, "did you mean \"winner\"");
    assert_fails("playtest run g --set cards.farm.winner=two", 2, "whole number");
    succeed("playtest run g --games 1 --out r --set cards.farm.winner=2");
    succeed("playtest new copy --from g && cmp g/cards.csv copy/cards.csv && rm -r g");
    assert_contains(succeed("playtest replay r --game 1"), "Seat 2 wins");
}

static void ids_and_keys_with_capitals_survive_a_run_and_a_saved_position(void **state)
{
    (void)state;
    write_text("g/Cards.csv", "ID,Copies\nFire,2\nIce,2\n");
    write_text("g/game.lua",
               "local pt = require('playtest')\n"
               "local Game = pt.game({ name = 't', zones = { hands = { seen_by = 'owner' } },\n"
               "  settings = { Cards = pt.sheet('Cards.csv'), waves = { { hitPoints = 2 } } } })\n"
               "function Game:prepare() self.decks = { stock = self.settings.Cards } end\n"
               "function Game:setup(s) s.boss = pt.copy(self.settings.waves[1]) end\n"
               "function Game:turn(s, seat) pt.draw(s.stock, s.hands[seat])\n"
               "  local card = pt.choose(seat, s.hands[seat])\n"
               "  assert(card == 'Fire' or card == 'Ice')\n"
               "  s.boss.hitPoints = s.boss.hitPoints - 1\n"
               "  if s.boss.hitPoints == 0 then pt.finish(seat) end end\n"
               "return Game\n");
    succeed("playtest run g --games 4 --out r");
    assert_contains(succeed("playtest verify r"), "They are the same as the run's.");
    succeed("playtest replay r --game 1 --until 1 --save p.json --scenario s.json &&"
            " playtest test s.json && playtest run --from p.json --games 4");
    succeed(
        "playtest run g --games 4 --set 'waves=[{\"hitPoints\": 3}]' --set cards.fire.copies=3");
    write_text("h.lua", "return require('playtest').game{name = 'h', settings = {K = 1, k = 2}}");
    assert_fails("playtest run h.lua", 2, "\"K\" and \"k\" are one key to --set");
}

static void a_sheet_that_cannot_be_read_is_named(void **state)
{
    (void)state;
    write_game("cards.csv");
    assert_fails("playtest run g", 2, "no sheet \"cards.csv\"");
    write_text("g/cards.csv", "id,winner\nfarm,1\nmill,?\n");
    assert_fails("playtest run g", 2, "cards.csv: row 3, column B (winner)");
    write_text("cards.csv", "id,winner\nfarm,1\n");
    assert_fails("ln -sf ../cards.csv g/cards.csv && playtest run g", 2, "leads out");
    write_game("../cards.csv");
    assert_fails("playtest run g", 2, "within the game's folder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(cells_are_settings_that_the_run_keeps),
        scratch_test(ids_and_keys_with_capitals_survive_a_run_and_a_saved_position),
        scratch_test(a_sheet_that_cannot_be_read_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
