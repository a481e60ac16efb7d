#include "analysis/checks/cross_check.h"

#include "analysis/checks/sections.h"
#include "tests/sim/scratch.h"

#define ELF "{'kind': 'character', 'subject': 'elf', 'rate': 0.35, 'fair': 0.25}"
#define CAVE "{'name': 'cave', 'group': 'spaces'}"
#define PIT "{'name': 'pit', 'group': 'spaces'}"

/* Returns the first summary, marked. `keys` are the second's. */
static json_t *mark(const char *finding, const char *keys, double min_effect)
{
    char text[600];
    snprintf(text, sizeof text,
             "{'games': 100, 'fair': 0.25, 'seats': [1, 2], 'findings': [%s], 'unused': [" CAVE
             "," PIT "], "
             "'cards': [{'name': 'toad', 'deck': 'spells', 'significant': true}]}",
             finding);
    json_t *summary = parse_test_json(text);
    snprintf(text, sizeof text, "{'games': 50, 'agents': [{'name': 'other'}], %s}", keys);
    json_t *second = parse_test_json(text);
    assert_true(pt_cross_check_mark(summary, second, min_effect, &(pt_error){0}));
    json_decref(second);
    return summary;
}

static void assert_marked(json_t *summary, const char *verdict, bool conclusive)
{
    const json_t *finding = json_array_get(json_object_get(summary, "findings"), 0);
    const json_t *check = json_object_get(finding, "cross_check");
    assert_string_equal(pt_read_text(check, "verdict"), verdict);
    assert_int_equal(json_is_true(json_object_get(check, "conclusive")), conclusive);
    assert_int_equal(strstr(pt_read_text(check, "text"), "too few games") == NULL, conclusive);
    json_decref(summary);
}

static json_t *mark_elf(double rate, double reach, double fair, double min_effect)
{
    char keys[200];
    snprintf(keys, sizeof keys,
             "'fair': %g, 'facts': {'character': [{'name': 'elf', 'win_rate': %g, 'ci95': [%g, "
             "%g], 'fair': %g}]}",
             fair, rate, rate - reach, rate + reach, fair);
    return mark(ELF, keys, min_effect);
}

static void a_gap_holds_vanishes_or_reverses(void **state)
{
    (void)state;
    assert_marked(mark_elf(0.30, 0.02, 0.25, 0), "holds", true);
    assert_marked(mark_elf(0.26, 0.02, 0.25, 0), "vanishes", true);
    assert_marked(mark_elf(0.20, 0.02, 0.25, 0), "reverses", true);
    /* Clear of fair, but too small to matter. */
    assert_marked(mark_elf(0.255, 0.002, 0.25, 0), "vanishes", true);
    assert_marked(mark_elf(0.28, 0.01, 0.25, 0.05), "vanishes", true);
}

static void too_few_games_are_owned_up_to(void **state)
{
    (void)state;
    assert_marked(mark_elf(0.35, 0.15, 0.25, 0), "vanishes", false);
    assert_marked(mark_elf(0.25, 0.06, 0.25, 0), "vanishes", false);
    assert_marked(mark(ELF, "'facts': {'character': []}", 0), "vanishes", false);
}

static void gaps_shrink_with_an_agent_that_seldom_finishes(void **state)
{
    (void)state;
    assert_marked(mark_elf(0.014, 0.002, 0.01, 0), "holds", true);
    assert_marked(mark_elf(0.01, 0.005, 0.01, 0), "vanishes", false);
    assert_marked(mark_elf(0.001, 0.001, 0, 0), "vanishes", false);
}

static void a_card_is_judged_in_its_own_deck(void **state)
{
    (void)state;
    json_t *summary =
        mark("{'kind': 'card', 'subject': 'toad', 'deck': 'pets', 'rate': 0.2, 'fair': 0.25}",
             "'cards': [{'name': 'toad', 'deck': 'spells', 'effect': 0.1, 'ci95': [0.05, 0.15]}, "
             "{'name': 'toad', 'deck': 'pets', 'effect': -0.04, 'ci95': [-0.06, -0.02], "
             "'after_draw': {'win_rate': 0.21, 'ci95': [0.19, 0.23], 'others': 0.25}}]",
             0);
    const json_t *finding = json_array_get(json_object_get(summary, "findings"), 0);
    const json_t *check = json_object_get(finding, "cross_check");
    assert_json_is(json_object_get(check, "rate"), "0.21");
    assert_json_is(json_object_get(check, "ci95"), "[0.19, 0.23]");
    assert_json_is(json_object_get(check, "fair"), "0.25");
    assert_marked(summary, "holds", true);
}

static void a_dealt_category_may_be_called_card(void **state)
{
    (void)state;
    assert_marked(mark("{'kind': 'card', 'subject': 'king', 'rate': 0.8, 'fair': 0.5}",
                       "'fair': 0.5, 'facts': {'card': [{'name': 'king', 'win_rate': 0.9, "
                       "'ci95': [0.8, 0.95], 'fair': 0.5}]}",
                       0),
                  "holds", true);
}

static void every_kind_of_finding_is_judged(void **state)
{
    (void)state;
    const char *endless = "{'kind': 'unfinished', 'subject': 'turn_limit', 'rate': 0.4, 'fair': 0}";
    assert_marked(mark(endless, "'unfinished_rate': 0.2, 'unfinished_ci95': [0.1, 0.3]", 0),
                  "holds", true);
    assert_marked(mark(endless, "'unfinished_rate': 0, 'unfinished_ci95': [0, 0.07]", 0),
                  "vanishes", true);
    const char *unused = "{'kind': 'unused', 'subject': 'cave'}";
    assert_marked(mark(unused, "'unused': [" PIT "]", 0), "vanishes", true);
    assert_marked(mark(unused, "'unused': [" CAVE "]", 0), "holds", false);
    assert_marked(mark("{'kind': 'unused', 'subject': 'spaces'}",
                       "'unused': [" PIT "], 'findings': [{'kind': 'unused', 'subject': 'spaces'}]",
                       0),
                  "holds", true);
}

static void only_what_is_new_is_listed_as_the_seconds_own(void **state)
{
    (void)state;
    json_t *summary =
        mark("{'kind': 'seat', 'subject': '1', 'rate': 0.6, 'fair': 0.5}",
             "'seats': [{'win_rate': 0.3, 'ci95': [0.2, 0.4], 'fair': 0.5}, {}], 'findings': "
             "[{'kind': 'seat', 'subject': '2'}, "
             "{'kind': 'card', 'subject': 'toad', 'deck': 'spells'}, "
             "{'kind': 'card', 'text': 'Axe is strong.'}]",
             0);
    assert_json_is(json_object_get(summary, "cross_check"),
                   "{'agent': 'other', 'games': 50, 'findings': [{'kind': 'card', 'text': 'Axe is "
                   "strong.'}]}");
    pt_text text = {0};
    pt_cross_check_add_report(summary, false, &text);
    assert_contains(pt_text_string(&text), "reverses. With other agents, it wins 30.0% (20.0 to");
    assert_contains(pt_text_string(&text), "Found only in the cross-check\n  1. Axe is strong.\n");
    pt_text_free(&text);
    assert_marked(summary, "reverses", true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_holds_vanishes_or_reverses),
        cmocka_unit_test(too_few_games_are_owned_up_to),
        cmocka_unit_test(gaps_shrink_with_an_agent_that_seldom_finishes),
        cmocka_unit_test(a_card_is_judged_in_its_own_deck),
        cmocka_unit_test(a_dealt_category_may_be_called_card),
        cmocka_unit_test(every_kind_of_finding_is_judged),
        cmocka_unit_test(only_what_is_new_is_listed_as_the_seconds_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
