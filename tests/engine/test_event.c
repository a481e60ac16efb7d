#include "engine/game.h"
#include "tests/support/testing.h"

static const pt_name names[] = {
    {"", "", ""},
    {"elf", "Elf", "characters"},
    {"wolf", "{seat} %s Wolf", "cards"},
    {"forest", "Forest", "spaces"},
};

static const pt_event event = {
    .seat = 0, .seat_as = 1, .other = 2, .subject = 2, .cause = 3, .values = {1, 2, 0, 0, 0, -5}};

static void assert_sentence(const char *pattern, const char *expected)
{
    pt_rules rules = {.names = names, .event_types = &(pt_event_type){.text = pattern}};
    pt_text text = {0};
    pt_event_text(&rules, &event, &text);
    assert_string_equal(pt_text_string(&text), expected);
    pt_text_free(&text);
}

static void fields_are_filled_in(void **unused)
{
    (void)unused;
    assert_sentence("{seat} meets {other} in the {cause}.", "Elf (1) meets Seat 3 in the Forest.");
    assert_sentence("{0}{1}{5}", "12-5");
    assert_sentence("{0|life|lives} {1|life|lives} {2|life|lives}", "life lives lives");
    assert_sentence("coin{0||s}, coin{1||s}", "coin, coins");
}

static void a_title_is_never_read_as_a_pattern(void **unused)
{
    (void)unused;
    assert_sentence("{subject}!", "{seat} %s Wolf!");
}

static void other_braces_stay_as_they_are(void **unused)
{
    (void)unused;
    const char *const *patterns =
        PT_WORDS("{", "a {seat", "{0|a|b", "{}", "{6}", "{10}", "{name}", "{1|life}", "}");
    for (; *patterns; patterns++)
        assert_sentence(*patterns, *patterns);
    assert_sentence("{{1}}", "{2}");
}

static void the_sentence_says_if_there_is_another_seat(void **unused)
{
    (void)unused;
    const pt_event_type types[] = {{.text = "{seat} rests."}, {.text = "{seat} robs {other}."}};
    pt_rules rules = {.event_types = types};
    assert_false(pt_event_has_other(&rules, &(pt_event){.type = 0}));
    assert_true(pt_event_has_other(&rules, &(pt_event){.type = 1}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_are_filled_in),
        cmocka_unit_test(a_title_is_never_read_as_a_pattern),
        cmocka_unit_test(other_braces_stay_as_they_are),
        cmocka_unit_test(the_sentence_says_if_there_is_another_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
