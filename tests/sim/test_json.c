#include "sim/load/json.h"

#include "sim/load/files.h"
#include "tests/sim/scratch.h"

static void assert_bytes_read_as(const char *bytes, size_t size, const char *expected)
{
    pt_error error = {0};
    json_t *json = pt_json_parse(bytes, size, "a.json", &error);
    assert_no_error(&error);
    assert_json_is(json, expected);
    json_decref(json);
}

#define assert_reads_as(literal, expected) \
    assert_bytes_read_as(literal, sizeof(literal) - 1, expected)

static void assert_bytes_refused(const char *bytes, size_t size, const char *part)
{
    pt_error error = {0};
    assert_null(pt_json_parse(bytes, size, "a.json", &error));
    assert_refused_with(&error, part);
}

#define assert_text_refused(literal, part) assert_bytes_refused(literal, sizeof(literal) - 1, part)

static void reads_each_encoding(void **state)
{
    (void)state;
    assert_reads_as("\xef\xbb\xbf[1]", "[1]");
    assert_reads_as("\xff\xfe[\0]\0", "[]");
    assert_reads_as("\xfe\xff\0[\0]", "[]");
    assert_reads_as("[\0]\0", "[]");
    assert_reads_as("\0[\0]", "[]");
    assert_reads_as("\xff\xfe\0\0[\0\0\0]\0\0\0", "[]");
    assert_reads_as("\0\0\0[\0\0\0]", "[]");
    /* U+00E9, and U+1F409 as the surrogates D83D DC09. */
    assert_reads_as("\xff\xfe\"\0\xe9\0\x3d\xd8\x09\xdc\"\0", "'\\u00e9\\ud83d\\udc09'");
}

static void names_the_line_of_a_bad_encoding(void **state)
{
    (void)state;
    assert_text_refused("[\n\"caf\xe9\"]", "a.json:2: this text is not UTF-8");
    assert_text_refused("\xff\xfe\n\0\"\0\x3d\xd8\"\0", "a.json:2: this text is not UTF-8");
    assert_text_refused("\xff\xfe[\0]\0\n", "a.json:1: this text is not UTF-8");
    assert_text_refused("[1]\n\n\0", "a.json:3: found a zero byte");
}

static void passes_over_comments_and_trailing_commas(void **state)
{
    (void)state;
    assert_reads_as("// top\r\n{\"a\": [1, 2, /* x */], // \"\r\n\"b\": {\"c\": 3,},} // end",
                    "{'a': [1, 2], 'b': {'c': 3}}");
    assert_reads_as("[1, // old Mac lines\r2]", "[1, 2]");
    assert_reads_as("[/*/ 1, */ 2, /**/]", "[2]");
    assert_reads_as("[\"a // b\", \"/* c */\", \",]\", \"\\\\\", \"#\"]",
                    "['a // b', '/* c */', ',]', '\\\\', '#']");
}

static void keeps_line_numbers_through_comments(void **state)
{
    (void)state;
    assert_text_refused("/* one\r\ntwo */\r\n[1, // three\r\n2 3]", "a.json:4: ");
    assert_text_refused("[1,\n/* open\n]", "a.json:2: this comment has no closing */");
    assert_text_refused("[\n# note\n]", "a.json:2: a comment starts with //");
}

static void refuses_commas_that_follow_no_value(void **state)
{
    (void)state;
    assert_text_refused("[,]", "a.json:1: ");
    assert_text_refused("[1,,]", "a.json:1: ");
    assert_text_refused("{\"a\":,}", "a.json:1: ");
}

static void explains_common_slips(void **state)
{
    (void)state;
    assert_text_refused("", "a.json is empty");
    assert_text_refused(" // nothing\n", "a.json is empty");
    assert_text_refused("{\"a\": 1\n\"b\": 2}", "is a comma or a closing bracket missing");
    assert_text_refused("{a: 1}", "a key goes in double quotes");
    assert_text_refused("{'a': 1}", "straight double quotes");
    assert_text_refused("[\xe2\x80\x9cx\xe2\x80\x9d]", "straight double quotes");
    assert_text_refused("{\"a\": [1", "cut short");
    assert_text_refused("[\"\\u0000\"]", "a.json:1: text may not hold the character");
    assert_text_refused("[True]", "expected a plain number, true, false");
}

static void folds_keys_and_refuses_repeats(void **state)
{
    (void)state;
    assert_reads_as("{\"Craft\": {\"\xd0\x9c\xd0\x90\xd0\x93\": [{\"\\u0041\": \"Elf\"}]}}",
                    "{'craft': {'\\u043c\\u0430\\u0433': [{'a': 'Elf'}]}}");
    assert_text_refused("{\"a\": 1,\n\"a\": 1}", "a.json:2: duplicate object key");
    assert_text_refused("{\"x\": [{\"elf\": 1, \"Elf\": 2}]}",
                        "a.json: x.1.Elf: this key is given twice");
}

static void reads_whole_numbers_as_integers(void **state)
{
    (void)state;
    assert_reads_as("[3.0, 1e3, -2.00, 2.5, 1e300]", "[3, 1000, -2, 2.5, 1e300]");
}

static void holds_its_limits(void **state)
{
    (void)state;
    pt_error error = {0};
    char brackets[2 * PT_MAX_JSON_DEPTH + 2];
    memset(brackets, '[', PT_MAX_JSON_DEPTH + 1);
    memset(brackets + PT_MAX_JSON_DEPTH + 1, ']', PT_MAX_JSON_DEPTH + 1);
    json_decref(pt_json_parse(brackets + 1, sizeof brackets - 2, "a.json", &error));
    assert_no_error(&error);
    assert_bytes_refused(brackets, sizeof brackets, "deeper than the limit of 100");

    pt_text padded = {0};
    pt_text_printf(&padded, "%*s", PT_MAX_FILE_SIZE + 1, "[]");
    const char *text = keep_text(&padded);
    write_text("a.json", text + 1);
    json_decref(pt_json_read("a.json", &error));
    assert_no_error(&error);
    write_text("a.json", text);
    assert_null(pt_json_read("a.json", &error));
    assert_refused_with(&error, "a.json is larger than the limit of 8 MiB");
}

static void names_a_file_that_cannot_be_read(void **state)
{
    (void)state;
    pt_error error = {0};
    assert_null(pt_json_read("none.json", &error));
    assert_refused_with(&error, "cannot read none.json: ");
    assert_null(pt_json_read(".", &error));
    assert_refused_with(&error, ". is a folder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_each_encoding),
        cmocka_unit_test(names_the_line_of_a_bad_encoding),
        cmocka_unit_test(passes_over_comments_and_trailing_commas),
        cmocka_unit_test(keeps_line_numbers_through_comments),
        cmocka_unit_test(refuses_commas_that_follow_no_value),
        cmocka_unit_test(explains_common_slips),
        cmocka_unit_test(folds_keys_and_refuses_repeats),
        cmocka_unit_test(reads_whole_numbers_as_integers),
        scratch_test(holds_its_limits),
        scratch_test(names_a_file_that_cannot_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
