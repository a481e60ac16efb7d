/* What passes, what fails, and what is an error. */
#include "tests/sim/scenario/trial.h"

#define PIG "{'game': 'pig', "
#define KUHN "{'game': 'kuhn', 'cards': ['jack', 'king'], "
#define TALISMAN "{" PLAIN_TALISMAN

/* Seat 1 wins a fight by 3 + 6 to 3 + 1. The Fields lie next to the Woods. */
#define FIGHT                                                                              \
    TALISMAN "'state': {'seats.1.space': 'woods_1'}, 'dice': [1, 6, 1], 'cards': 'beast'," \
             " 'play': 'move fields_1', "

static void a_failure_shows_its_place_both_values_and_the_story(void **state)
{
    (void)state;
    const char *report = assert_differs(PIG "'name': 'banking', 'dice': [4],\n"
                                            "'play': ['roll', 'hold'], // a comment\n"
                                            "'expect': {'state': {'turn_total': 0,\n"
                                            "'scores.1': 5},\n"
                                            "'to_act': 1}}",
                                        "FAILED banking\n"
                                        "  s.json:4: expect.state.scores.1\n"
                                        "    expected: 5\n"
                                        "    actual:   4\n"
                                        "  s.json:5: expect.to_act\n");
    assert_contains(report, "> 1: hold\n      Seat 1 banks 4 and has 4.  [hold seat=1 banked=4");
}

static void each_kind_of_expectation_holds_and_can_fail(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"'state': {'seats.1.experience': 3}", "'state': {'seats.1.experience': '..2'}"},
        {"'state': {'discards': ['beast']}", "'state': {'discards': {'lacks': 'beast'}}"},
        {"'state': {'battle': null}", "'state': {'battle.stat': 'strength'}"},
        {"'seen': {'2': {'seats.1.total_craft': 3}}", "'seen': {'2.seats.1.total_craft': 4}"},
        {"'counts': {'1.battles_won': 1}", "'counts': {'2.battles_won': 1}"},
        {"'counted': {'battles': ['1: beast']}", "'counted': {'battles': ['2: beast']}"},
        {"'to_act': 2", "'to_act': null"},
        {"'legal': ['start']", "'legal': ['start', 'roll']"},
        {"'legal': {'has': 'start'}", "'legal': {'has': 'roll'}"},
        {"'illegal': 'move city'", "'illegal': 'start'"},
        {"'events': ['draw subject=beast', 'battle_won']", "'events': ['battle_won', 'draw']"},
        {"'events': {'event': 'battle_roll', 'roll': '5..'}", "'events': 'battle_roll roll=..5'"},
        {"'events': 'draw times=1'", "'events': 'draw times=2'"},
        {"'events': 'draw audience=1,2'", "'events': 'draw audience=1'"},
        {"'no_events': ['win', 'battle_won seat=2']", "'no_events': 'battle_won seat=1'"},
        {"'outcome': null", "'outcome': {'winners': []}"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        for (int fails = 0; fails < 2; fails++) {
            pt_text text = {0};
            pt_text_printf(&text, FIGHT "'expect': {%s}}", cases[i][fails]);
            assert_gives(keep_text(&text), fails ? PT_CHECK_FAILED : PT_OK, "1 scenario");
        }
    }
}

static void events_count_from_the_last_expectation_of_them(void **state)
{
    (void)state;
    assert_passes(PIG "'dice': [2, 3], 'play': ['roll', {'expect': {'events': 'roll die=2'}},"
                      " 'roll', {'expect': {'to_act': 1}}],"
                      " 'expect': {'events': 'roll die=3', 'no_events': 'roll die=2'}}");
}

static void forced_actions_are_played_unless_they_are_awaited(void **state)
{
    (void)state;
    assert_passes(PIG "'dice': [4], 'play': ' Hold ', 'expect': {'state': {'scores.1': 4}}}");
    assert_passes(PIG "'dice': [4], 'expect': {'state': {'turn_total': 4}}}");
    assert_passes(PIG "'dice': [1, 4], 'play': '2: roll', 'expect': {'state': {'turn_total': 4}}}");
    assert_passes(PIG "'dice': [4], 'play': [{'expect': {'state': {'turn_total': 0}}}, 'roll']}");
    assert_passes(PIG "'dice': [1, 4], 'play': [{'expect': {'to_act': 2, 'legal': 'roll'}},"
                      " 'hold']}");
    assert_passes(PIG "'seed': 1, 'expect': {'to_act': 1, 'state': {'turn_total': 0}}}");
    assert_differs(PIG "'skip_forced': false, 'dice': 4, 'play': 'hold', 'expect': {'to_act': 2}}",
                   "\"hold\" is not legal");
}

static void an_action_that_is_not_legal_fails(void **state)
{
    (void)state;
    assert_differs(KUHN "'play': 'chek', 'expect': {'to_act': 2}}", "did you mean \"check\"?");
    assert_differs(PIG "'dice': 2, 'play': 'rol', 'expect': {'to_act': 1}}", "mean \"roll\"?");
    assert_differs(PIG "'play': 'rol', 'expect': {'to_act': 1}}", "mean \"roll\"?");
    assert_differs(KUHN "'play': '2: bet', 'expect': {'to_act': 1}}", "seat 1 is to act");
    assert_differs(KUHN "'play': ['bet', 'call', 'bet'], 'expect': {'to_act': 1}}",
                   "play.3: the game is over");
}

static void chance_must_be_forced_and_used(void **state)
{
    (void)state;
    assert_malformed(PIG "'play': 'roll', 'expect': {'to_act': 1}}",
                     "after \"roll\", seat 1 rolls a die of 6 sides that nobody forced");
    assert_malformed(
        PIG "'play': 'hold', 'expect': {'to_act': 2}}",
        "\"hold\" is not legal yet, and after the forced action \"roll\", seat 1 rolls");
    assert_malformed("{'game': 'kuhn', 'cards': 'king', 'expect': {'to_act': 1}}",
                     "as the game starts, a card that nobody forced is drawn from the cards deck");
    assert_malformed("{'game': 'kuhn', 'cards': ['king', 'king'], 'expect': {'to_act': 1}}",
                     "which does not hold \"king\" now");
    assert_malformed(PIG "'seed': 1, 'dice': 7, 'play': 'roll', 'expect': {'outcome': null}}",
                     "the next forced die is 7");
    assert_malformed(PIG "'dice': [2,\n3], 'play': 'roll', 'expect': {'to_act': 1}}",
                     "s.json:2: dice.2: the forced die 3 is never rolled");
    assert_malformed(KUHN "'play': {'cards': 'queen'}, 'expect': {'to_act': 1}}",
                     "play.cards: the forced card \"queen\" is never drawn");
    assert_passes("{'game': 'kuhn', 'seed': 1, 'cards': 'king',"
                  " 'expect': {'state': {'cards.1': 'king'}}}");
}

static void any_number_of_dice_may_be_forced(void **state)
{
    (void)state;
    pt_text text = {0};
    pt_text_add(&text, PIG "'expect': {'state': {'turn': 301}}, 'dice': [");
    for (int i = 0; i < 300; i++)
        pt_text_add(&text, "1,");
    pt_text_add(&text, "]}");
    assert_passes(keep_text(&text));
}

static void a_copy_of_a_card_can_be_forced(void **state)
{
    (void)state;
    assert_passes(TALISMAN "'state': {'seats.1.space': 'woods_1'}, 'dice': 1,"
                           " 'cards': 'belt#2', 'play': 'move fields_1',"
                           " 'expect': {'state': {'seats.1.holdings': ['belt#2']}}}");
}

static void misspellings_suggest_the_nearest(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {PIG "'expcet': {}}", "expect"},
        {PIG "'expect': {'evnets': 'roll'}}", "events"},
        {PIG "'play': {'dise': 1}, 'expect': {'to_act': 1}}", "dice"},
        {"{'game': 'kuhm', 'expect': {'to_act': 1}}", "kuhn"},
        {PIG "'set': {'gaol': 5}, 'expect': {'to_act': 1}}", "goal"},
        {PIG "'state': {'scroes.1': 5}, 'expect': {'to_act': 1}}", "scores"},
        {PIG "'state': {'turn_totl': 5}, 'expect': {'to_act': 1}}", "turn_total"},
        {PIG "'expect': {'state': {'scroes.1': 0}}}", "scores"},
        {PIG "'expect': {'state': {'turn_totl': null}}}", "turn_total"},
        {PIG "'expect': {'state': {'scores': {'lakcs': 1}}}}", "lacks"},
        {PIG "'expect': {'no_events': 'bsut'}}", "bust"},
        {PIG "'expect': {'no_events': 'bust lots=1'}}", "lost"},
        {PIG "'expect': {'illegal': 'hodl'}}", "hold"},
        {PIG "'expect': {'outcome': {'winers': [1]}}}", "winners"},
        {"{'game': 'kuhn', 'cards': 'kign', 'expect': {'to_act': 1}}", "king"},
        {KUHN "'expect': {'no_events': 'show subject=qeen'}}", "queen"},
        {KUHN "'expect': {'state': {'history': {'lacks': 'flod'}}}}", "fold"},
        {KUHN "'expect': {'seen': {'1.card': {'not': 'quen'}}}}", "queen"},
        {FIGHT "'expect': {'counts': {'1.detahs': 0}}}", "deaths"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_text part = {0};
        pt_text_printf(&part, "did you mean \"%s\"?", cases[i][1]);
        assert_malformed(cases[i][0], keep_text(&part));
    }
}

static void what_cannot_fail_is_an_error(void **state)
{
    (void)state;
    static const char *const cases[] = {
        PIG "'dice': 2, 'play': 'roll'}",
        PIG "'expect': {}}",
        PIG "'expect': {'contract': false}}",
        PIG "'expect': {'state': {}}}",
        PIG "'expect': {'state': {'scores': {'has': []}}}}",
        PIG "'expect': {'state': {'scores': {'size': '0..'}}}}",
        PIG "'expect': {'events': []}}",
        PIG "'expect': {'events': 'roll times=0..'}}",
        PIG "'expect': {'no_events': null}}",
        PIG "'expect': {'illegal': []}}",
        PIG "'expect': {'legal': {'has': []}}}",
    };
    for (int i = 0; i < PT_COUNT(cases); i++)
        assert_malformed(cases[i], "expects nothing");
    assert_malformed(PIG "'expect': {'no_events': 'roll seat=3'}}", "from 1 to 2");
    assert_malformed(PIG "'expect': {'no_events': 'roll die=4..2'}}", "no number is in this range");
    assert_malformed(PIG "'expect': {'state': {'scores.3': null}}}", "not an item of this list");
}

static void defaults_come_before_a_scenario_s_own_keys(void **state)
{
    (void)state;
    write_json("_rules.json", "{'game': 'pig', 'patch': 'short.patch.json', 'players': 3}");
    write_json("short.patch.json", "{'goal': 9}");
    write_json("_table.json", "{'include': '_rules.json', 'state': {'scores.*': 1}}");
    assert_gives("{'include': '_table.json', 'dice': 2, 'play': 'roll', 'scenarios': ["
                 " {'dice': 6, 'play': ['roll', 'hold'], 'expect': {'outcome': {'winners': [1]}}},"
                 " {'set': {'goal': 10}, 'players': 2, 'state': {'scores.2': 5}, 'dice': 6,"
                 "  'play': ['roll', 'hold'], 'expect': {'state': {'scores': [9, 5]}}},"
                 " {'name': 'group', 'expect': {'to_act': 2}, 'scenarios': ["
                 "  {'name': 'inner', 'expect': {'seen': {'1.goal': 9}}}]}]}",
                 PT_CHECK_FAILED, "FAILED group: inner\n  s.json:1: scenarios.3.expect.to_act\n");
    assert_file_gives("s.json", PT_CHECK_FAILED, "3 scenarios: 2 passed, 1 failed");
}

static void an_error_in_an_included_file_is_placed_there(void **state)
{
    (void)state;
    write_json("_a.json", "{'game': 'pig',\n'state': {'scores.1': -1}}");
    assert_malformed("{'include': '_a.json', 'state': {'turn': 3}, 'expect': {'to_act': 1}}",
                     "_a.json:2: state.scores.1: expected a whole number");
    write_json("_a.json", "{'include': '_a.json'}");
    assert_file_gives("s.json", PT_BAD_INPUT, "does a file include itself?");
    assert_malformed("{'include': '_b.json'}", "s.json:1: include: cannot read _b.json");
}

static void edits_that_stand_together_are_checked_together(void **state)
{
    (void)state;
    assert_passes(KUHN "'play': {'state': {'cards.1': 'king', 'cards.2': 'jack'}},"
                       " 'expect': {'seen': {'1.card': 'king'}}}");
    assert_malformed(KUHN "'state': {'cards.1': 'king'}, 'expect': {'to_act': 1}}",
                     "both seats hold the king");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_failure_shows_its_place_both_values_and_the_story),
        scratch_test(each_kind_of_expectation_holds_and_can_fail),
        scratch_test(events_count_from_the_last_expectation_of_them),
        scratch_test(forced_actions_are_played_unless_they_are_awaited),
        scratch_test(an_action_that_is_not_legal_fails),
        scratch_test(chance_must_be_forced_and_used),
        scratch_test(any_number_of_dice_may_be_forced),
        scratch_test(a_copy_of_a_card_can_be_forced),
        scratch_test(misspellings_suggest_the_nearest),
        scratch_test(what_cannot_fail_is_an_error),
        scratch_test(defaults_come_before_a_scenario_s_own_keys),
        scratch_test(an_error_in_an_included_file_is_placed_there),
        scratch_test(edits_that_stand_together_are_checked_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
