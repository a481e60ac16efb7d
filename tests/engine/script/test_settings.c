/* What a script says of itself, its settings, and extending a game. */
#include "engine/path.h"
#include "tests/engine/script/scripted.h"

static const char base[] = GAME(
    "summary = 'A test', version = 3, players = {min = 2, max = 5, default = 3},"
    "events = {hello = 'Hello'}, mcts = {iterations = 50},"
    "settings = {goal = pt.setting(20, {min = 1, max = 99, help = 'to win'}), rate = 0.5, fen = "
    "'8/8',"
    "  style = pt.setting('block', {choices = {'block', 'draw'}}), fast = false, sizes = {1, 2},"
    "  prices = {wood = 2, stone = 3}, cards = pt.sheet('cards.csv')}",
    "function Game:prepare() self.decks = {stock = self.settings.cards}"
    "  if self.settings.goal == 13 then pt.refuse('goal', 'is unlucky') end end "
    "function Game:bonus() return 1 end "
    "function Game:setup(s) s.settings, s.bonus = pt.copy(self.settings), self:bonus() end "
    "function Game:turn(s) pt.choose(1, 'go') end");

static const char sheet[] =
    "{'fire': {'cost': 2, 'copies': 3, 'title': 'Fireball'}, 'ice': {'cost': 1, 'slow': true}}";
static const char *const files[] = {"base.lua", base, "cards.csv", sheet, NULL};

static script_plan with(const char *settings)
{
    return (script_plan){.source = base, .files = files, .settings = settings};
}

static void a_script_describes_itself(void **unused)
{
    (void)unused;
    scripted game = scripted_open(with(NULL));
    const pt_script *script = game.script;
    assert_string_equal(script->game.summary, "A test");
    assert_int_equal(script->game.version, 3);
    assert_int_equal(script->game.max_seats, 5);
    assert_int_equal(game.rules->seats, 3);
    assert_null(script->game.evaluate);
    assert_json_is(script->mcts, "{'iterations': 50}");
    assert_json_is(json_object_get(script->settings, "goal"),
                   "{'default': 20, 'min': 1, 'max': 99, 'whole': true, 'help': 'to win'}");
    assert_json_is(json_object_get(script->settings, "prices.wood"),
                   "{'default': 2, 'whole': true}");
    assert_int_equal(game.rules->decks[0].size, 4);
    assert_string_equal(game.rules->names[2].title, "Fireball");
    scripted_close(&game);
}

static void settings_are_read_as_people_give_them(void **unused)
{
    (void)unused;
    scripted game = scripted_open(with(
        "{'goal': 7.0, 'rate': 2, 'style': 'DRAW', 'fen': 8, 'sizes': 4, 'prices': {'Wood': 5},"
        " 'cards': {'ice': {'cost': 4}, 'mud': {'Slow': false}}}"));
    assert_string_equal(
        scripted_get(&game, game.state, "settings"),
        "{'cards':{'ice':{'cost':4},'mud':{'slow':false}},'fast':false,'fen':'8',"
        "'goal':7,'prices':{'stone':3,'wood':5},'rate':2,'sizes':[4],'style':'draw'}");
    scripted_close(&game);
}

static void a_wrong_setting_is_named_by_its_path(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {"{'goal': 100}", "goal: expected a whole number from 1 to 99, found 100"},
        {"{'goal': 1.5}", "goal: expected a whole number"},
        {"{'goal': 13}", "goal: is unlucky"},
        {"{'gaol': 1}", "gaol: unknown setting \"gaol\"; did you mean \"goal\"?"},
        {"{'style': 'drow'}", "style: unknown choice \"drow\"; did you mean \"draw\"?"},
        {"{'fast': 1}", "fast: expected true or false, found 1"},
        {"{'prices': 1}", "prices: expected an object"},
        {"{'prices': {'wood': 1e12}}", "prices.wood: expected a whole number within"},
        {"{'cards': {'ice': {'cost': 'x'}}}", "cards.ice.cost: expected a whole number"},
        {"{'cards': {'ice': {'cots': 1}}}", "cards.ice.cots: unknown column"},
        {"{'script': [{'file': 'game.lua'}]}", "script.1: expected an object with"},
        {"{'script': 3}", "script: expected a list"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++)
        assert_contains(script_failure(with(cases[i][0])), cases[i][1]);
    assert_script_fails(GAME("settings = {game = 1}", ""), "\"game\" is reserved");
    assert_script_fails(GAME("settings = {a = pt.setting(0, {min = 1})}", ""),
                        "game.lua:1: a setting's default: expected a whole number of 1 or more");
}

static const char variant[] =
    "local Base, pt = require('base'), require('playtest')"
    "local Game = Base:extend{name = 'variant', events = {bye = 'Bye'},"
    "  settings = {goal = 30, prices = {wood = 9}, cards = {ice = {cost = 6}}, extra = 1}}"
    "function Game:bonus() return Base.bonus(self) + 10 end "
    "function Game:turn(s) pt.event('hello') pt.event('bye') pt.choose(1, 'go') end return Game";

static void a_game_extends_another_and_replaces_one_piece(void **unused)
{
    (void)unused;
    script_plan plan = {.source = variant, .files = files};
    scripted game = scripted_open(plan);
    assert_string_equal(game.rules->game->name, "variant");
    assert_string_equal(scripted_get(&game, game.state, "bonus"), "11");
    assert_string_equal(scripted_get(&game, game.state, "settings.prices"), "{'stone':3,'wood':9}");
    assert_string_equal(scripted_get(&game, game.state, "settings.cards.ice"),
                        "{'cost':6,'slow':true}");
    assert_contains(pt_text_string(&game.story), "Hello\nBye\n");
    scripted_close(&game);
    plan.settings = "{'goal': 100}";
    assert_contains(script_failure(plan), "from 1 to 99");
}

static void a_pack_alone_is_enough(void **unused)
{
    (void)unused;
    scripted game = scripted_open((script_plan){.source = variant, .files = files});
    pt_error error = {0};
    json_t *pack = game.script->pack;
    assert_true(pt_is_script_pack(pack));
    assert_json_is(pt_path_get(pack, "script.1.requires", &error), "{'base': 'base.lua'}");
    pt_script *again = pt_script_describe_pack(pack, NULL, &error);
    assert_no_error(&error);
    assert_true(json_equal(again->description, game.script->description));
    pt_script_destroy(again);
    scripted_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_describes_itself),
        cmocka_unit_test(settings_are_read_as_people_give_them),
        cmocka_unit_test(a_wrong_setting_is_named_by_its_path),
        cmocka_unit_test(a_game_extends_another_and_replaces_one_piece),
        cmocka_unit_test(a_pack_alone_is_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
