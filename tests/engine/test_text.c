#include "engine/text.h"
#include "tests/support/testing.h"

#include <stdio.h>

static void additions_join_up(void **unused)
{
    (void)unused;
    pt_text text = {0};
    assert_string_equal(pt_text_string(&text), "");
    pt_text_printf(&text, "%s", "");
    pt_text_add(&text, "roll");
    pt_text_add_char(&text, ' ');
    pt_text_printf(&text, "%dd%d", 2, 6);
    pt_text_add_bytes(&text, "!?", 1);
    assert_string_equal(pt_text_string(&text), "roll 2d6!");
    pt_text_clear(&text);
    assert_string_equal(pt_text_string(&text), "");
    assert_false(text.failed);
    pt_text_free(&text);
}

static void plain_formats_print_as_the_c_library_does(void **state)
{
    (void)state;
    const int numbers[] = {0, 7, -7, 10, -100, INT32_MAX, INT32_MIN};
    pt_text text = {0};
    for (int i = 0; i < PT_COUNT(numbers); i++) {
        char expected[64];
        snprintf(expected, sizeof expected, "%d<%s>%d%s.", numbers[i], "a%d", numbers[i], "");
        pt_text_clear(&text);
        pt_text_printf(&text, "%d<%s>%d%s.", numbers[i], "a%d", numbers[i], "");
        assert_string_equal(pt_text_string(&text), expected);
    }
    pt_text_clear(&text);
    pt_text_printf(&text, "%d%%d %s", 5, "more");
    assert_string_equal(pt_text_string(&text), "5%d more");
    pt_text_free(&text);
}

static void nothing_is_lost_at_any_length(void **unused)
{
    (void)unused;
    for (int length = 1; length < 600; length++) {
        pt_text text = {0};
        pt_text_add_char(&text, '[');
        pt_text_printf(&text, "%*d", length, 7);
        pt_text_add_char(&text, ']');
        assert_int_equal(strspn(pt_text_string(&text) + 1, " "), length - 1);
        assert_string_equal(pt_text_string(&text) + length, "7]");
        pt_text_free(&text);
    }
}

static void an_impossible_size_fails_and_keeps_the_text(void **unused)
{
    (void)unused;
    pt_text text = {0};
    pt_text_add(&text, "kept");
    assert_false(pt_text_reserve(&text, SIZE_MAX - 1));
    assert_false(pt_text_reserve(&text, SIZE_MAX / 2 + 1));
    assert_true(text.failed);
    assert_string_equal(pt_text_string(&text), "kept");
    pt_text_free(&text);
}

static void fitting_never_cuts_a_character(void **unused)
{
    (void)unused;
    static const int fitted[] = {0, 1, 1, 3, 3, 3, 6, 6, 6, 6, 10, 10};
    for (int room = 0; room < PT_COUNT(fitted); room++)
        assert_int_equal(pt_text_fit("aé龍🐉", room), fitted[room]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(additions_join_up),
        cmocka_unit_test(plain_formats_print_as_the_c_library_does),
        cmocka_unit_test(nothing_is_lost_at_any_length),
        cmocka_unit_test(an_impossible_size_fails_and_keeps_the_text),
        cmocka_unit_test(fitting_never_cuts_a_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
