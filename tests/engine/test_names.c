#include "engine/names.h"
#include "tests/support/testing.h"

#include <locale.h>
#include <stdio.h>
#include <wctype.h>

static void every_character_is_written_and_read_back(void **unused)
{
    (void)unused;
    pt_text text = {0};
    for (uint32_t character = 1; character < 0x110000; character++) {
        if (character >= 0xd800 && character <= 0xdfff)
            continue;
        pt_text_clear(&text);
        pt_utf8_add(&text, character);
        const char *cursor = pt_text_string(&text);
        assert_int_equal(pt_utf8_next(&cursor), character);
        assert_int_equal(*cursor, '\0');
    }
    pt_text_clear(&text);
    const uint32_t characters[] = {'a', 0xe9, 0x9f8d, 0x1f409, PT_BAD_UTF8};
    for (int i = 0; i < PT_COUNT(characters); i++)
        pt_utf8_add(&text, characters[i]);
    assert_string_equal(pt_text_string(&text), "aé龍🐉\ufffd");
    pt_text_free(&text);
}

static void bad_utf8_is_passed_a_byte_at_a_time(void **unused)
{
    (void)unused;
    /* A stray tail, overlong forms, a surrogate, too high a number, and characters cut short. */
    static const char *const bad[] = {"\x80",         "\xc0\xaf",
                                      "\xe0\x80\xaf", "\xf0\x80\x80\xaf",
                                      "\xed\xa0\x80", "\xf4\x90\x80\x80",
                                      "\xff",         "\xc3",
                                      "\xe9\xbe",     "\xc3z"};
    for (int i = 0; i < PT_COUNT(bad); i++) {
        const char *cursor = bad[i];
        assert_int_equal(pt_utf8_next(&cursor), PT_BAD_UTF8);
        assert_ptr_equal(cursor, bad[i] + 1);
    }
}

static void controls_are_told_from_text(void **unused)
{
    (void)unused;
    const uint32_t controls[] = {0, '\n', 0x1b, 0x7f, 0x9b, 0x2028, 0x202e, 0x2066, PT_BAD_UTF8};
    for (int i = 0; i < PT_COUNT(controls); i++)
        assert_true(pt_is_control(controls[i]));
    const uint32_t text[] = {' ', '~', 0xa0, 0x5d0, 0x200d, 0x1f409};
    for (int i = 0; i < PT_COUNT(text); i++)
        assert_false(pt_is_control(text[i]));
}

static void names_match_in_any_letter_case(void **unused)
{
    (void)unused;
    static const char *const pairs[][2] = {
        {"WIZARD", "wizard"}, {"ÉLFE", "élfe"},   {"ŁOWCA", "łowca"}, {"ȘOARECE", "șoarece"},
        {"NGƯỜI", "người"},   {"L'HAŸ", "l'haÿ"}, {"GROẞ", "groß"},   {"ΜΆΓΟΣ", "μάγος"},
        {"ВЁДЬМА", "вёдьма"}, {"ӘЖЕ", "әже"},
    };
    for (int i = 0; i < PT_COUNT(pairs); i++)
        assert_true(pt_name_equal(pairs[i][0], pairs[i][1]));
    assert_true(pt_name_compare("elf", "Elves") < 0);
    assert_true(pt_name_compare("Elf", "el") > 0);
    assert_false(pt_name_equal("elfe", "élfe"));
    assert_int_equal(pt_word_index(PT_WORDS("good", "evil"), "EVIL"), 1);
    assert_int_equal(pt_word_index(PT_WORDS("good", "evil"), "evi"), -1);
}

static void folding_agrees_with_the_c_library(void **unused)
{
    (void)unused;
    enum { UNASSIGNED = 0x3a2, FINAL_SIGMA = 0x3c2 };
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    pt_text name = {0};
    pt_text folded = {0};
    for (uint32_t character = 1; character < 0x3000; character++) {
        pt_text_clear(&name);
        pt_text_clear(&folded);
        pt_utf8_add(&name, character);
        pt_name_add_folded(&folded, pt_text_string(&name));
        const char *cursor = pt_text_string(&folded);
        uint32_t small = pt_utf8_next(&cursor);
        bool must_agree = small != character || character < 0x130;
        if (must_agree && character != UNASSIGNED && character != FINAL_SIGMA)
            assert_int_equal(small, towlower(character));
    }
    pt_text_free(&name);
    pt_text_free(&folded);
}

/* Seeds depend on this hash. The values are XXH64's well-known ones. */
static void the_hash_of_a_name_is_fixed(void **unused)
{
    (void)unused;
    assert_int_equal(pt_name_hash(""), UINT64_C(0xef46db3751d8e999));
    assert_int_equal(pt_name_hash("abc"), UINT64_C(0x44bc2cf5ad770999));
}

static void assert_hint(const char *wanted, const char *const *names, const char *hint)
{
    pt_suggestion suggestion = {.wanted = wanted};
    pt_suggestion_offer_words(&suggestion, names);
    pt_error error = {0};
    assert_false(pt_fail_unknown(&error, "name", &suggestion));
    char expected[256];
    snprintf(expected, sizeof expected, "unknown name \"%s\"; %s", wanted, hint);
    assert_refused(&error, "", expected);
}

static void unknown_names_get_a_hint(void **unused)
{
    (void)unused;
    const char *const *names = PT_WORDS("elf", "wizard", "sorceress_queen");
    assert_hint("wizzard", names, "did you mean \"wizard\"?");
    assert_hint("EFL", names, "did you mean \"elf\"?");
    assert_hint("Sorc", names, "did you mean \"sorceress_queen\"?");
    assert_hint("troll", names, "choose from elf, wizard, sorceress_queen");
    assert_hint("", names, "choose from elf, wizard, sorceress_queen");
    assert_hint("кот", PT_WORDS("маг"), "choose from маг");
    assert_hint("troll", (const char *const[]){NULL}, "there are none here");
}

static void many_choices_are_not_all_listed(void **unused)
{
    (void)unused;
    const char *names[42] = {"xxxxxxab"};
    for (int i = 1; i <= 40; i++)
        names[i] = "yyyyyyyyyy";
    assert_hint("abab", names, "the nearest is \"xxxxxxab\"");
}

static void a_long_name_is_quoted_in_part(void **unused)
{
    (void)unused;
    pt_text name = {0};
    for (int i = 0; i < 10000; i++)
        pt_text_add(&name, "龍");
    pt_suggestion suggestion = {.wanted = pt_text_string(&name)};
    pt_suggestion_offer(&suggestion, "elf");
    pt_error error = {0};
    pt_fail_unknown(&error, "name", &suggestion);
    assert_non_null(strstr(error.message, "龍\"; choose from elf"));
    pt_text_free(&name);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_is_written_and_read_back),
        cmocka_unit_test(bad_utf8_is_passed_a_byte_at_a_time),
        cmocka_unit_test(controls_are_told_from_text),
        cmocka_unit_test(names_match_in_any_letter_case),
        cmocka_unit_test(folding_agrees_with_the_c_library),
        cmocka_unit_test(the_hash_of_a_name_is_fixed),
        cmocka_unit_test(unknown_names_get_a_hint),
        cmocka_unit_test(many_choices_are_not_all_listed),
        cmocka_unit_test(a_long_name_is_quoted_in_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
