/* A script's sources and sheets, the host, and play. The parts are the files. */
#include "tests/fuzz/support/scripts.h"
#include "tests/fuzz/target.h"

static void seed_file(fuzz_seeds *seeds, const char *name, const char *path)
{
    pt_text text = {0};
    fuzz_read_project_file(path, &text);
    fuzz_seed_bytes(seeds, name, text.bytes, text.length);
    pt_text_free(&text);
}

/* Small games, so that an edit soon comes into play. */
void fuzz_make_seeds(fuzz_seeds *seeds)
{
    const char *const *paths =
        PT_WORDS("tests/e2e/scripts/bluff.lua", "tests/library/auction/game.lua",
                 "tests/library/table/game.lua");
    for (; *paths; paths++) {
        fuzz_seed(seeds, "script");
        seed_file(seeds, "game.lua", *paths);
    }
    fuzz_seed(seeds, "script");
    fuzz_seed_text(
        seeds, "game.lua", "%s",
        "local pt = require('playtest')\n"
        "local Game = require('base'):extend({ name = 'duel', teams = { { 1, 3 } },\n"
        "  players = 3, simultaneous = true,\n"
        "  settings = { cards = pt.sheet('cards.csv'), goal = pt.setting(3, {min = 1}) },\n"
        "  zones = { hands = { seen_by = 'team' } }, counts = { plays = { of = 'stock' } },\n"
        "  events = { hit = '{seat} plays {subject} for {damage}.' } })\n"
        "function Game:prepare() self.decks = { stock = self.settings.cards } end\n"
        "function Game:turn(s, seat)\n"
        "  pt.show(s.hands[seat], pt.draw(s.stock, s.hands[seat]), 2)\n"
        "  local picks = pt.choose_together(function(who, add) add(s.hands[who]) end)\n"
        "  pt.event('hit', seat, picks[seat], self.settings.cards[picks[seat]].cost)\n"
        "  pt.count(seat, 'plays', picks[seat]) print(pt.roll(6), ('%d'):format(seat))\n"
        "  if s.turn == self.settings.goal then pt.finish({ seat }) end\n"
        "end\n"
        "return Game\n");
    fuzz_seed_text(
        seeds, "base.lua", "%s",
        "return require('playtest').game({ evaluate = function(_, s) return s.turn end })");
    fuzz_seed_text(seeds, "cards.csv", "id,copies,cost\nFire,3,1\nice,2,2\n");
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    pt_match match = {.seed = 1};
    fuzz_write_parts(input);
    pt_table *table = fuzz_open_script(&match, "game.lua", error);
    if (table)
        fuzz_tell_script(table, error);
    if (table && !pt_failed(error)) {
        pt_table_start(table, 2, 2);
        fuzz_explore_script(table, error);
    }
    pt_table_destroy(table);
    pt_match_free(&match);
}
