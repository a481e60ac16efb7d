/* The board library, called from scripts. Each expected value is worked out on paper. */
#include "tests/e2e/shell.h"

static const char prelude[] =
    "local pt, square, hex = require('playtest'), require('square'), require('hex')\n"
    "local graph, changing, growing = require('graph'), require('changing'), require('growing')\n"
    "local function is(found, expected)\n"
    "    if found ~= expected then error('found ' .. tostring(found), 2) end\n"
    "end\n"
    "local function named(board, cells)\n"
    "    local names = {}\n"
    "    for i, cell in ipairs(cells) do names[i] = board.names[cell] end\n"
    "    return table.concat(names, ' ')\n"
    "end\n"
    "local function always() return true end\n"
    "local SYMBOLS = { ['.'] = false, x = 1, o = 2 }\n";

#define RUN "playtest perft game.lua --depth 0"

static void write_script(const char *body)
{
    pt_text source = {0};
    pt_text_printf(&source,
                   "%s%s\nreturn pt.game({ name = 'test', chance = false, apply = always, "
                   "actions = function(_, _, add) add(1) end })\n",
                   prelude, body);
    write_text("game.lua", keep_text(&source));
}

static void holds(const char *body)
{
    write_script(body);
    succeed(RUN);
}

static void fails(const char *body, const char *reason)
{
    write_script(body);
    assert_fails(RUN, 2, reason);
}

static void squares_have_names_neighbours_and_rays(void **state)
{
    (void)state;
    holds(
        "local b = square.new(28, 3)\n"
        "is(b.names[28], 'ab1') is(b:at(2, 3), b:cell('b3')) is(b:at(29, 1), false)\n"
        "is(b:at(1, 0), false) is(b:find('a4'), false)\n"
        "is(named(b, b.neighbours[b:cell('b1')]), 'b2 c1 a1')\n"
        "is(named(b, b:around(square.DIAGONAL)[b:cell('b1')]), 'c2 a2')\n"
        "is(named(b, b:ray(1, 'ne')), 'b2 c3') is(named(b, b:ray(1, 'e', 2)), 'b1 c1')\n"
        "is(b.names[b:offsets(1, 2)[1]], 'b3') is(b.step[square.OPPOSITE.n][1], false)\n"
        "local ring = square.new(3, 1, { wrap = true, adjacent = { 'e', 'w' } })\n"
        "is(named(ring, ring:ray(2, 'e')), 'c1 a1') is(named(ring, ring.neighbours[1]), 'b1 c1')");
    fails("is(1, 2)", "found 1");
    fails("square.new(2, 2):cell('c1')", "the board has no cell \"c1\"");
    fails("square.new(2, 2):ray(1, 'up')", "the board has no direction \"up\"");
    fails("square.new(2, 2, { name = function() return 'x' end })", "two cells are named \"x\"");
}

static void a_mask_leaves_cells_out(void **state)
{
    (void)state;
    holds("local function within(x, y) return math.abs(x - 5) + math.abs(y - 5) <= 4 end\n"
          "local diamond = square.new(9, 9, { mask = within })\n"
          "is(diamond.count, 41) is(named(diamond, diamond.neighbours[1]), 'e2')\n"
          "local b = square.new(3, 2, { mask = { '#-#', '###' } })\n"
          "is(table.concat(b.names, ' '), 'a1 b1 c1 a2 c2') is(#b:ray(b:cell('a2'), 'e'), 0)\n"
          "is(b:distances(b:cell('a2'))[b:cell('c2')], 4)");
}

static void hexagons_have_six_neighbours(void **state)
{
    (void)state;
    holds("local b = hex.hexagon(3) is(b.count, 19)\n"
          "local middle = b:cell('c3')\n"
          "is(named(b, b.neighbours[middle]), 'd4 d3 c2 b2 b3 c4')\n"
          "for way, back in pairs(hex.OPPOSITE) do is(b.step[back][b.step[way][middle]], middle) "
          "end\n"
          "b = hex.new(2, 2) is(b:text({ 1, false, false, 2 }, SYMBOLS), ' 2 . o\\n  1 x .\\n     "
          "a b')");
}

static void a_graph_follows_its_paths(void **state)
{
    (void)state;
    holds("local b = graph.new({ { 'inn', 'mill', 'ford', 'inn', direction = 'on' },\n"
          "    { 'mill', 'keep', one_way = true }, { 'inn', 'mill' } })\n"
          "is(named(b, b.neighbours[b:cell('mill')]), 'inn ford keep')\n"
          "is(named(b, b:ray(b:cell('mill'), 'on')), 'ford inn')\n"
          "is(b:distances(1)[b:cell('keep')], 2) is(b:distances(b:cell('keep'))[1], false)");
}

static void pictures_are_read_flooded_and_saved(void **state)
{
    (void)state;
    holds("local b = square.new(3, 3) local form = b:picture_form(SYMBOLS)\n"
          "local cells = form.load({ '. o x', 'x x o', 'x..' })\n"
          "local function is_x(cell, contents) return contents[cell] == 1 end\n"
          "for _ = 1, 2 do is(named(b, b:flood(1, is_x, cells)), 'a1 a2 b2') end\n"
          "is(table.concat(form.save(cells), '/'), '. o x/x x o/x . .')\n"
          "local by_name = b:named_form(SYMBOLS) local saved = by_name.save(cells)\n"
          "is(saved.c2, 'o') is(saved.b1, nil) is(by_name.load(saved)[6], 2)");
    fails("square.new(2, 2):picture_form(SYMBOLS).load({ 'xx' })", "a list of 2 rows");
    fails("square.new(2, 1):picture_form(SYMBOLS).load({ 'xxx' })", "should have 2 symbols");
    fails("square.new(2, 1):picture_form(SYMBOLS).load({ 'xé' })",
          "b1 has \"é\", which is none of: . o x");
    fails("square.new(2, 1):named_form().load({ c1 = 1 })", "the board has no cell \"c1\"");
}

static void a_layout_changes_and_its_board_does_not(void **state)
{
    (void)state;
    holds("local b = square.new(3, 1) local layout, form = changing.layout(b), changing.form(b)\n"
          "local function reach() return named(b, b:flood(1, always, nil, layout)) end\n"
          "changing.remove(layout, 2) is(reach(), 'a1') is(#b:flood(1, always), 3)\n"
          "changing.link(layout, 1, 3) is(reach(), 'a1 c1')\n"
          "local saved = form.save(layout) is(saved.a1, 'c1') is(saved.b1, nil)\n"
          "layout = form.load(saved) is(layout[2], false)\n"
          "changing.restore(layout, 2, b) is(reach(), 'a1 b1 c1')\n"
          "changing.unlink(layout, 1, 2) is(b:distances(1, layout)[2], 2)");
}

static void a_growing_board_keeps_its_frontier(void **state)
{
    (void)state;
    holds(
        "local b = growing.new(square) local tiles = b:start()\n"
        "b:put(tiles, b.origin, 'x') b:put(tiles, b.origin + b.offset.w, 'o')\n"
        "is(#tiles.frontier, 6) is(b:name(tiles.cells[1]), '-1,0')\n"
        "local form = b:named_form() tiles = form.load(form.save(tiles))\n"
        "is(b:take(tiles, b:cell('0,0')), 'x')\n"
        "local names = {} for i, cell in ipairs(tiles.frontier) do names[i] = b:name(cell) end\n"
        "is(table.concat(names, ' '), '-1,-1 -2,0 0,0 -1,1')\n"
        "b = growing.new(hex) tiles = b:start() b:put(tiles, b.origin, 1) is(#tiles.frontier, 6)");
    fails("growing.new(square):cell('501,0')", "more than 500 cells from the origin");
    fails("growing.new(square):cell('a1')", "write its x and y");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(squares_have_names_neighbours_and_rays),
        scratch_test(a_mask_leaves_cells_out),
        scratch_test(hexagons_have_six_neighbours),
        scratch_test(a_graph_follows_its_paths),
        scratch_test(pictures_are_read_flooded_and_saved),
        scratch_test(a_layout_changes_and_its_board_does_not),
        scratch_test(a_growing_board_keeps_its_frontier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
