/* Events, counts, categories, outcomes, standings and a script's own agents. */
#include "agents/script/script_agents.h"
#include "tests/engine/script/scripted.h"
#include "tests/support/conformance.h"

#define TOLD(fields, setup)                                                                        \
    GAME(                                                                                          \
        "players = 3, names = {spaces = {'bank', 'jail'}}, decks = {stock = {ace = 1, none = 0}}," \
        "zones = {hands = {seen_by = 'owner'}}, " fields,                                          \
        "function Game:setup(s) " setup                                                            \
        " end function Game:turn(s) pt.choose(1, 'go') pt.finish() end")

typedef struct {
    const pt_rules *rules;
    pt_text lines;
} listener;

static void hear_event(void *user, const pt_event *event)
{
    listener *self = user;
    pt_text_printf(&self->lines, "%u%s ", event->audience & 7, event->stand_in ? "*" : "");
    pt_event_text(self->rules, event, &self->lines);
    pt_text_add(&self->lines, "\n");
}

static void hear_draw(void *user, int seat, int card, int round)
{
    listener *self = user;
    pt_text_printf(&self->lines, "draw %d %s %d\n", seat, self->rules->names[card].id, round);
}

static void hear_count(void *user, int seat, int count, int where)
{
    listener *self = user;
    pt_text_printf(&self->lines, "count %d %s %s\n", seat, self->rules->count_names[count],
                   self->rules->names[where].id);
}

static void assert_start_tells(scripted *game, const char *expected)
{
    listener heard = {.rules = game->rules};
    pt_sink sink = {.event = hear_event, .draw = hear_draw, .count = hear_count, .user = &heard};
    pt_start(game->context, game->state, game->chance, &sink);
    assert_string_equal(pt_text_string(&heard.lines), expected);
    pt_text_free(&heard.lines);
}

static void events_reach_their_audiences(void **unused)
{
    (void)unused;
    scripted game = scripted_game(TOLD(
        "events = {pay = '{seat} pays {other} {n} {n|coin|coins} at the {cause}: {text}',"
        "  peek = {text = '{seat} sees {subject}, {n}.', seen_by = 'owner', otherwise = '{n} "
        "seen.'}}",
        "pt.event('pay', 2, 3, 1, 'bank', '{0} %s') pt.event('peek', 2, 'ace', 5) print(1, nil, {})"
        "pt.roll(1, 3) pt.draw(s.stock, s.hands[3])"));
    assert_start_tells(&game, "7 Seat 2 pays Seat 3 1 coin at the bank: {0} %s\n"
                              "2 Seat 2 sees ace, 5.\n"
                              "5* 5 seen.\n"
                              "0 1 nil table\n"
                              "7 Seat 3 rolls 1.\n"
                              "draw 2 ace 1\n"
                              "4 Seat 3 draws ace.\n"
                              "3* Seat 3 draws a card.\n"
                              "7 Turn 1: Seat 1\n");
    conformance_plan plan = {.rules = game.rules, .games = 1, .thorough_games = 1};
    pt_error error = conformance_check(&plan, NULL);
    assert_no_error(&error);
    scripted_close(&game);
    assert_script_fails(TOLD("events = {pay = ''}", "pt.event('pey')"), "did you mean \"pay\"?");
}

static void an_event_is_not_looked_at_until_somebody_listens(void **unused)
{
    (void)unused;
    const char *const *sources = PT_WORDS(TOLD("events = {e = '{n}'}", "pt.event('e', 0.5)"),
                                          TOLD("events = {e = '{seat}'}", "pt.event('e', 4)"),
                                          TOLD("events = {e = '{subject}'}", "pt.event('e', 'x')"));
    for (; *sources; sources++) {
        scripted game;
        pt_error error = {0};
        assert_true(scripted_try(&game, (script_plan){.source = *sources}, &error));
        pt_chance_seed(game.chance, 1, 1);
        pt_start(game.context, game.state, game.chance, NULL);
        assert_null(pt_script_failure(game.context));
        scripted_start(&game, 1);
        assert_contains(pt_script_failure(game.context), "game.lua:1: ");
        scripted_close(&game);
    }
}

static void counts_and_categories_are_facts(void **unused)
{
    (void)unused;
    scripted game = scripted_game(
        TOLD("counts = {naps = {}, visits = {of = 'spaces', verb = 'visited'}, uses = {of = "
             "'stock', verb = 'used'}},"
             "categories = {role = {values = {'cop', 'thief'}, dealt = true,"
             "  of = function(self, s, seat) return seat == 2 and 'thief' or 'cop' end}}",
             "pt.count(2, 'naps') pt.count(2, 'naps') pt.count(2, 'visits', 'jail')"));
    assert_start_tells(&game, "count 1 visits jail\n7 Turn 1: Seat 1\n");
    pt_facts facts = {0};
    pt_facts_of(game.context, game.state, 1, &facts);
    assert_int_equal(facts.counts[0], 2);
    assert_int_equal(facts.counts[2], 1);
    const pt_rules *rules = game.rules;
    assert_string_equal(rules->names[rules->categories[0].first_name + facts.categories[0]].id,
                        "thief");
    assert_true(pt_use_covers(rules, &rules->uses[0], 2));  /* the ace */
    assert_false(pt_use_covers(rules, &rules->uses[0], 3)); /* a card with no copies */
    assert_string_equal(scripted_get(&game, game.state, "counts.naps"), "[0,2,0]");
    scripted_close(&game);
    assert_script_fails(TOLD("counts = {v = {of = 'spaces'}}", "pt.count(1, 'v')"),
                        "name in spaces");
}

#define TEAMS(ending)                                                     \
    GAME("players = 4, teams = {{1, 3}}, endless = true, turn_limit = 7", \
         "function Game:score(s, seat) return -seat end "                 \
         "function Game:evaluate(s, seat) return seat end "               \
         "function Game:turn(s) pt.choose(1, 'go') pt.finish(" ending ") end")

static void assert_wins(const char *source, const int *expected)
{
    scripted game = scripted_game(source);
    scripted_play(&game, "go");
    pt_outcome outcome = pt_outcome_of(game.context, game.state);
    assert_memory_equal(outcome.wins, expected, 4 * sizeof *expected);
    assert_int_equal(outcome.scores[3], -4);
    scripted_close(&game);
}

static void a_team_wins_in_full_and_rivals_share(void **unused)
{
    (void)unused;
    assert_wins(TEAMS("3"), (int[]){PT_WIN, 0, PT_WIN, 0});
    assert_wins(TEAMS("{1, 4}"), (int[]){PT_WIN / 2, 0, PT_WIN / 2, PT_WIN / 2});
    assert_wins(TEAMS(""), (int[]){0, 0, 0, 0});
}

static void standings_are_shares_among_sides(void **unused)
{
    (void)unused;
    scripted game = scripted_game(TEAMS(""));
    double standings[PT_MAX_SEATS];
    pt_evaluate(game.context, game.state, standings);
    assert_memory_equal(standings, ((double[]){0.25, 0.25, 0.25, 0.5}), 4 * sizeof(double));
    assert_true(game.rules->has_points && game.rules->may_reach_limit && game.rules->no_secrets);
    assert_int_equal(game.rules->turn_limit, 7);
    scripted_close(&game);
}

static const char with_agents[] = GAME(
    "decks = {stock = {'a', 'b', 'c'}}, zones = {down = {seen_by = 'nobody'}}, agents = {"
    "  cheat = {choose = function(self, s) return s.down[1] end},"
    "  picky = {options = {at = pt.setting(1, {min = 1, max = 4}), back = false,"
    "      mood = pt.setting('calm', {choices = {'wild', 'calm'}})},"
    "    choose = function(self, s, actions, options)"
    "      if options.mood == 'wild' then return actions[math.random(3, 3)] end"
    "      return actions[options.back and 4 - options.at or options.at] end}}",
    "function Game:setup(s) pt.draw(s.stock, s.down) end "
    "function Game:turn(s) pt.finish(pt.choose(1, 'a', 'b', 'c') == s.down[1] and 1 or 2) end");

static void a_script_has_agents_with_options(void **unused)
{
    (void)unused;
    scripted game = scripted_game(with_agents);
    pt_error error = {0};
    const pt_agent_type *picky = pt_script_agents(game.script, &game.rules->arena, &error)[1];
    assert_string_equal(scripted_choice(&game, picky, NULL), "a");
    assert_string_equal(scripted_choice(&game, picky, "at=2"), "b");
    assert_string_equal(scripted_choice(&game, picky, "back=true"), "c");
    assert_string_equal(scripted_choice(&game, picky, "mood=wild"), "c");
    assert_null(pt_script_failure(game.context));
    scripted_choice(&game, picky, "at=4");
    assert_contains(pt_script_failure(game.context), "the agent returned nil");
    scripted_close(&game);
}

static void an_agent_in_lua_cannot_peek(void **unused)
{
    (void)unused;
    scripted game = scripted_game(with_agents);
    pt_error error = {0};
    const pt_agent_type *cheat = pt_script_agents(game.script, &game.rules->arena, &error)[0];
    char guess = scripted_choice(&game, cheat, NULL)[0];
    int dealt = 0;
    for (uint64_t deal = 1; deal <= 12; deal++) {
        scripted_start(&game, deal);
        dealt |= 1 << (scripted_get(&game, game.state, "down.1")[1] - 'a');
        assert_int_equal(scripted_choice(&game, cheat, NULL)[0], guess);
    }
    assert_int_equal(dealt, 7);
    scripted_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_reach_their_audiences),
        cmocka_unit_test(an_event_is_not_looked_at_until_somebody_listens),
        cmocka_unit_test(counts_and_categories_are_facts),
        cmocka_unit_test(a_team_wins_in_full_and_rivals_share),
        cmocka_unit_test(standings_are_shares_among_sides),
        cmocka_unit_test(a_script_has_agents_with_options),
        cmocka_unit_test(an_agent_in_lua_cannot_peek),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
