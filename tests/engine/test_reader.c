#include "engine/reader.h"
#include "tests/support/testing.h"

static const char *const colours[] = {"red", "green", "blue", NULL};

typedef struct {
    pt_error error;
    pt_node root;
} document;

static const pt_node *open_document(document *read, const char *text)
{
    *read = (document){.root = {.json = parse_test_json(text), .error = &read->error}};
    return &read->root;
}

static void close_document(document *read)
{
    assert_no_error(&read->error);
    json_decref(read->root.json);
}

static void values_are_read_as_people_write_them(void **unused)
{
    (void)unused;
    document read;
    const pt_node *root = open_document(
        &read, "{'lives': 3.0, 'gold': 1e2, 'toad': true, 'name': 'Élf', 'colour': 'GREEN',"
               " 'one': 'blue', 'some': ['red', 'Blue'], 'seed': '18446744073709551615'}");
    assert_int_equal(pt_read_int(root, "lives", 3, 3, PT_REQUIRED), 3);
    assert_int_equal(pt_read_int(root, "gold", INT_MIN, INT_MAX, 0), 100);
    assert_true(pt_read_bool(root, "toad", false));
    assert_string_equal(pt_read_string(root, "name", NULL), "Élf");
    assert_int_equal(pt_read_word(root, "colour", colours, PT_REQUIRED), 1);
    assert_int_equal(pt_read_word_mask(root, "one", colours), 4);
    assert_int_equal(pt_read_word_mask(root, "some", colours), 5);
    assert_int_equal(pt_read_u64(root, "seed"), UINT64_MAX);
    close_document(&read);
}

static void nothing_and_null_take_the_fallback(void **unused)
{
    (void)unused;
    document read;
    const pt_node *root = open_document(&read, "{'null': null}");
    for (const char *const *key = PT_WORDS("null", "absent"); *key; key++) {
        assert_int_equal(pt_read_int(root, *key, 0, 9, 4), 4);
        assert_true(pt_read_bool(root, *key, true));
        assert_string_equal(pt_read_string(root, *key, "x"), "x");
        assert_int_equal(pt_read_word(root, *key, colours, 2), 2);
        assert_int_equal(pt_read_word_mask(root, *key, colours), 0);
    }
    close_document(&read);
}

static void bad_numbers_are_named_and_give_a_value_in_range(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {"{'n': 0}", "expected a whole number from 1 to 9, found 0"},
        {"{'n': 10}", "expected a whole number from 1 to 9, found 10"},
        {"{'n': 4294967297}", "expected a whole number from 1 to 9, found 4294967297"},
        {"{'n': 1e300}", "expected a whole number from 1 to 9, found 1e+300"},
        {"{'n': 3.00000000001}", "expected a whole number from 1 to 9, found 3.00000000001"},
        {"{'n': '3'}", "expected a whole number from 1 to 9, found the text \"3\""},
        {"{'n': true}", "expected a whole number from 1 to 9, found true"},
        {"{'n': [3]}", "expected a whole number from 1 to 9, found a list"},
        {"{'n': {}}", "expected a whole number from 1 to 9, found an object"},
        {"{}", "missing; expected a whole number from 1 to 9"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        document read;
        const pt_node *root = open_document(&read, cases[i][0]);
        assert_in_range(pt_read_int(root, "n", 1, 9, PT_REQUIRED), 1, 9);
        assert_refused(&read.error, "n", cases[i][1]);
        close_document(&read);
    }
}

static void other_bad_values_say_what_would_be_right(void **unused)
{
    (void)unused;
    document read;
    const pt_node *root = open_document(&read, "{'n': 1, 'colour': 'gren', 'all': ['red', null]}");
    pt_read_bool(root, "n", false);
    assert_refused(&read.error, "n", "expected true or false, found 1");
    assert_string_equal(pt_read_string(root, "name", NULL), "");
    assert_refused(&read.error, "name", "missing; expected text in quotes");
    pt_read_word(root, "colour", colours, 0);
    assert_refused(&read.error, "colour", "unknown value \"gren\"; did you mean \"green\"?");
    pt_read_word_mask(root, "all", colours);
    assert_refused(&read.error, "all.2", "expected one of red, green, blue, found null");
    close_document(&read);
}

static void only_plain_digits_are_a_64_bit_number(void **unused)
{
    (void)unused;
    document read;
    const pt_node *root =
        open_document(&read, "['18446744073709551616', '', '-1', '+1', ' 1', '1x', '0x1', 1]");
    for (int i = 0; i < pt_list_size(root); i++) {
        pt_node item = pt_item(root, i);
        assert_int_equal(pt_as_u64(&item), 0);
        assert_true(pt_failed(&read.error));
        read.error = (pt_error){0};
    }
    close_document(&read);
    json_t *written = pt_json_u64(UINT64_MAX);
    assert_json_is(written, "'18446744073709551615'");
    json_decref(written);
}

static void the_first_error_and_its_path_are_kept(void **unused)
{
    (void)unused;
    document read;
    const pt_node *root = open_document(&read, "{'cards': [{}, {'copies': -1}]}");
    pt_node cards = pt_child(root, "cards");
    pt_node card = pt_item(&cards, 1);
    pt_read_int(&card, "copies", 0, 9, 1);
    pt_read_string(root, "name", NULL);
    pt_expect_keys(root, colours, NULL);
    assert_refused(&read.error, "cards.2.copies", "expected a whole number from 0 to 9, found -1");
    close_document(&read);
}

static void a_misspelt_key_is_refused(void **unused)
{
    (void)unused;
    document read;
    const pt_node *root = open_document(&read, "{'red': 1, 'copeis': 2}");
    assert_true(pt_expect_keys(root, colours, PT_WORDS("copeis")));
    assert_false(pt_expect_keys(root, colours, PT_WORDS("copies")));
    assert_refused(&read.error, "copeis", "unknown key \"copeis\"; did you mean \"copies\"?");
    pt_node red = pt_child(root, "red");
    assert_false(pt_expect_keys(&red, colours, NULL));
    assert_refused(&read.error, "red", "expected an object in { }, found 1");
    close_document(&read);
}

static void a_key_in_another_case_is_read_and_never_ignored(void **unused)
{
    (void)unused;
    document read;
    const pt_node *root = open_document(&read, "{'Red': 5}");
    assert_true(pt_expect_keys(root, colours, NULL));
    assert_int_equal(pt_read_int(root, "red", 0, 9, 0), 5);
    close_document(&read);

    root = open_document(&read, "{'Red': 5, 'red': 6}");
    assert_false(pt_expect_keys(root, colours, NULL));
    assert_refused(&read.error, "red", "this key repeats \"Red\"; keep one of them");
    close_document(&read);
}

static void keys_are_sorted_whatever_their_order(void **unused)
{
    (void)unused;
    document read;
    const char *keys[3];
    pt_sorted_keys(open_document(&read, "{'wolf': 1, 'ape': 2, 'bear': 3}"), keys);
    assert_string_equal(keys[0], "ape");
    assert_string_equal(keys[1], "bear");
    assert_string_equal(keys[2], "wolf");
    close_document(&read);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_read_as_people_write_them),
        cmocka_unit_test(nothing_and_null_take_the_fallback),
        cmocka_unit_test(bad_numbers_are_named_and_give_a_value_in_range),
        cmocka_unit_test(other_bad_values_say_what_would_be_right),
        cmocka_unit_test(only_plain_digits_are_a_64_bit_number),
        cmocka_unit_test(the_first_error_and_its_path_are_kept),
        cmocka_unit_test(a_misspelt_key_is_refused),
        cmocka_unit_test(a_key_in_another_case_is_read_and_never_ignored),
        cmocka_unit_test(keys_are_sorted_whatever_their_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
