/* The rules have their scenarios in games/dungeon. This holds what those cannot say. */
#include "engine/dungeon/state.h"
#include "engine/view.h"
#include "tests/agents/seated.h"
#include "tests/sim/scratch.h"
#include "tests/support/conformance.h"

#define DELVER PT_WORDS("delver")

static void set(const pt_table *table, const char *path, const char *value, pt_error *error)
{
    json_t *json = parse_test_json(value);
    pt_set(table->context, table->state, path, json, error);
    json_decref(json);
}

static void keeps_the_contract(void **unused)
{
    (void)unused;
    seated game;
    seated_open(&game, "dungeon-tiny", NULL, DELVER);
    conformance_plan plan = {
        .rules = game.match.rules, .seed = 3, .games = 20, .thorough_games = 1};
    for (int round = 0; round < 2; round++) {
        conformance_tally tally;
        pt_error error = conformance_check(&plan, &tally);
        assert_no_error(&error);
        assert_int_equal(tally.finished, plan.games);
        plan.agents[0] = game.match.lineup.agents[0].type;
    }
    seated_close(&game);
}

static void ships_enough_content(void **unused)
{
    (void)unused;
    seated game;
    seated_open(&game, "dungeon", NULL, DELVER);
    const dun_rules *rules = (const dun_rules *)game.match.rules;
    assert_true(dun_size(rules, DUN_MONSTERS) >= 40);
    assert_true(dun_size(rules, DUN_ITEMS) >= 40);
    assert_true(dun_size(rules, DUN_SPELLS) >= 24);
    assert_int_equal(dun_size(rules, DUN_SPELL_SETS), 2);
    assert_int_equal(dun_size(rules, DUN_PROFESSIONS), 6);
    assert_int_equal(dun_size(rules, DUN_LEVELS), 10);
    seated_close(&game);
}

static void hear(void *user, const pt_event *event)
{
    void **pair = user;
    pt_event_text(pair[0], event, pair[1]);
}

static void add_shown_report(const pt_table *table, pt_text *out)
{
    pt_scene scene = {0};
    pt_error error = {0};
    pt_view(table->context, table->state, 0, &scene, &error);
    assert_no_error(&error);
    const pt_panel *panel = pt_scene_find_panel(&scene, "report");
    for (int i = 0; i < panel->item_count; i++)
        pt_text_add(out, scene.items[panel->first_item + i].label);
    pt_scene_free(&scene);
}

static void reload(const pt_table *table)
{
    pt_error error = {0};
    json_t *saved = pt_save(table->context, table->state);
    pt_load(table->context, saved, table->state, &error);
    assert_no_error(&error);
    json_decref(saved);
}

static void a_reloaded_game_shows_what_the_last_action_told(void **unused)
{
    (void)unused;
    seated game;
    seated_open(&game, "dungeon-tiny", "professions.scout.thievery=0", DELVER);
    pt_table *table = game.table;
    pt_text told = {0};
    pt_text shown = {0};
    void *pair[] = {(void *)game.match.rules, &told};
    int traps = 0;
    for (uint64_t step = 0; pt_who(table->state) != PT_OVER; step++) {
        pt_text_clear(&told);
        pt_apply(table->context, table->state, seated_choice(&game, step), table->chance,
                 &(pt_sink){.event = hear, .user = pair});
        bool trapped = strstr(pt_text_string(&told), "Snapper does") != NULL;
        traps += trapped;
        uint64_t hash = pt_hash(table->context, table->state);
        for (int i = 0; i < (trapped ? 10 : 1); i++) {
            reload(table);
            pt_text_clear(&shown);
            add_shown_report(table, &shown);
            assert_string_equal(pt_text_string(&shown), pt_text_string(&told));
            assert_true(pt_hash(table->context, table->state) == hash);
        }
    }
    assert_true(traps > 0);
    pt_text_free(&told);
    pt_text_free(&shown);
    seated_close(&game);
}

static void shows_only_the_cells_that_were_seen(void **unused)
{
    (void)unused;
    seated game;
    seated_open(&game, "dungeon-tiny", NULL, DELVER);
    pt_scene scene = {0};
    pt_error error = {0};
    pt_view(game.table->context, game.table->state, 0, &scene, &error);
    assert_int_equal(pt_scene_find_panel(&scene, "maze")->item_count, 3 * 3 + 1);
    pt_scene_free(&scene);
    json_t *seen = pt_observe(game.table->context, game.table->state, 0);
    assert_json_is(json_object_get(seen, "maps"),
                   "[['###\?\?\?\?\?\?', '#T.\?\?\?\?\?\?', '#.#\?\?\?\?\?\?', "
                   "'\?\?\?\?\?\?\?\?\?', '\?\?\?\?\?\?\?\?\?']]");
    json_decref(seen);
    seated_close(&game);
}

static void info_gives_a_monster_at_the_packs_strength(void **unused)
{
    (void)unused;
    seated game;
    seated_open(&game, "dungeon-tiny", "rules.monster_strength=200", DELVER);
    pt_text text = {0};
    pt_error error = {0};
    pt_info(game.table->context, game.table->state, 0, "WASP", &text, &error);
    assert_no_error(&error);
    assert_contains(pt_text_string(&text), "Hit points 14,");
    assert_contains(pt_text_string(&text), "Its touch: poison");
    pt_text_free(&text);
    seated_close(&game);
}

static void refuses_a_state_that_cannot_be(void **unused)
{
    (void)unused;
    static const char *const cases[][3] = {
        {"column", "9", "from 2 to 8"},
        {"row", "4", "in a town that lies elsewhere"},
        {"phase", "'maze'", "nobody who can act"},
        {"phase", "'fight'", "expected an object"},
        {"party", "['Pip']", "not on the roster"},
        {"chest_trap", "'snapper'", "with no chest"},
        {"bag", "{'crumbs': 1}", "crumb"},
        {"maps.1.1", "'#.#######'", "column 2 is #"},
        {"roster", "{'Pip': {'race': 'house_mouse', 'profession': 'cook', 'armour': 'thimble'}}",
         "not for its profession"},
        {"roster", "{'Pip': {'race': 'house_mouse', 'profession': 'cook', 'hit_points': 9}}",
         "from 0 to 8"},
    };
    seated game;
    seated_open(&game, "dungeon-tiny", NULL, DELVER);
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_error error = {0};
        set(game.table, cases[i][0], cases[i][1], &error);
        assert_refused_with(&error, cases[i][2]);
    }
    seated_close(&game);
}

static void refuses_a_pack_that_cannot_be_played(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {"monsters.ant.damage=2x6", "dice such as"},
        {"monsters.ant.damage=1d6+", "dice such as"},
        {"monsters.ant.damage=99999999999d6", "dice such as"},
        {"monsters.ant.number=2d5", "1 to 9 monsters"},
        {"monsters.wasp.touch.do=heal", "can only damage"},
        {"spells.broth.effect.do=[\"heal\",\"damage\"]", "do not go together"},
        {"spells.broth.set=recipe", "recipes"},
        {"items.pin.slot=armour", "only for \"slot\": \"weapon\""},
        {"items.pin.price=0", "no shop can sell it"},
        {"heroes=[\"Pip\",\"Cat\",\"Tuck\"]", "also among the heroes"},
        {"rules.party=5", "from 1 to 4"},
        {"levels.1.map.2=\"#T..^..>\"", "the first has 9"},
        {"levels.1.map.2=\"#T..^..>.\"", "edge"},
        {"levels.1.map.2=\"#T.é^..>#\"", "column 4 is not an ASCII"},
        {"levels.1.map.2=\"#T.q^..>#\"", "column 4 is none of"},
        {"levels.1.map.2=\"#T..^...#\"", "needs a >"},
        {"levels.1.map.2=\"#T.T^..>#\"", "on a map already"},
        {"levels.1.map.2=\"#T.....>#\"", "^ is not on this level's map"},
        {"levels.1.map.3=\"#.###.###\"", "column 8 is walled off"},
        {"levels.1.legend.~.pool=crumb", "cannot be had"},
        {"levels.1.key=crumb", "used it up"},
        {"levels.2.key=cotton_reel", "would open nothing"},
        {"towns.skirting.clinic=null", "the prices of cures"},
        {"levels.2.legend.b.last=false", "cannot be won"},
        {"levels.2.monsters=[]", "needs monsters"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        seated game;
        pt_error error = {0};
        seated_try(&game, "dungeon-tiny", cases[i][0], DELVER, &error);
        seated_close(&game);
        assert_refused_with(&error, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_the_contract),
        cmocka_unit_test(ships_enough_content),
        cmocka_unit_test(a_reloaded_game_shows_what_the_last_action_told),
        cmocka_unit_test(shows_only_the_cells_that_were_seen),
        cmocka_unit_test(info_gives_a_monster_at_the_packs_strength),
        cmocka_unit_test(refuses_a_state_that_cannot_be),
        cmocka_unit_test(refuses_a_pack_that_cannot_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
