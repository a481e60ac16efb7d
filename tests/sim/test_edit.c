#include "sim/load/edit.h"

#include "tests/sim/scratch.h"

typedef bool edit_function(pt_pack *pack, const char *argument, pt_error *error);

/* Edits a pack whose "x" is `before`, and holds that it becomes `after` unless the edit fails. */
static void check_edit(edit_function *edit, const char *argument, const char *before,
                       const char *after, pt_error *error)
{
    pt_pack pack;
    json_t *json = json_pack("{si ss so}", "format", 1, "game", "g", "x", parse_test_json(before));
    pt_pack_adopt(&pack, json, "pack.json", error);
    json_decref(json);
    if (edit(&pack, argument, error))
        assert_json_is(json_object_get(pack.json, "x"), after);
    pt_pack_free(&pack);
}

static void assert_set(const char *before, const char *setting, const char *after)
{
    pt_error error = {0};
    check_edit(pt_pack_set, setting, before, after, &error);
    assert_no_error(&error);
}

static void assert_edit_refused(edit_function *edit, const char *argument, const char *part)
{
    pt_error error = {0};
    check_edit(edit, argument, "{'wizard': {'craft': 5}}", "null", &error);
    assert_refused_with(&error, part);
}

static void sets_json_or_else_text(void **state)
{
    (void)state;
    assert_set("1", "x=6", "6");
    assert_set("1", "X = 6.0", "6");
    assert_set("1", "x=10k", "10000");
    assert_set("1", "x=true", "true");
    assert_set("'a'", "x=10k", "'10k'");
    assert_set("'a'", "x=a=b, c", "'a=b, c'");
    assert_set("'a'", "x=\"12\"", "'12'");
    assert_set("'a'", "x=[draft] Elf", "'[draft] Elf'");
    assert_set("'a'", "x=", "''");
    assert_set("{}", "x.new={\"A\": [1,]}", "{'new': {'a': [1]}}");
    assert_set("{'a': 1, 'b': 2}", "x.a=null", "{'b': 2}");
}

static void takes_a_comma_list_for_a_list(void **state)
{
    (void)state;
    assert_set("[]", "x=wizard,elf", "['wizard', 'elf']");
    assert_set("[]", "x=wizard", "['wizard']");
    assert_set("[9]", "x=1, 2,", "[1, 2]");
    assert_set("[9]", "x=3", "[3]");
    assert_set("[9]", "x=", "[]");
    assert_set("[9]", "x=[\"a,b\"]", "['a,b']");
    assert_set("{'a': {}, 'b': {'gear': []}}", "x.*.gear=axe,map",
               "{'a': {'gear': ['axe', 'map']}, 'b': {'gear': ['axe', 'map']}}");
}

static void explains_a_bad_setting(void **state)
{
    (void)state;
    assert_edit_refused(pt_pack_set, "x.wizard.craft", "--set x.wizard.craft: expected PATH=VALUE");
    assert_edit_refused(pt_pack_set, "x.wizrd.craft=6", "did you mean \"wizard\"?");
    assert_edit_refused(pt_pack_set, "=6", "a name is missing");
    assert_edit_refused(pt_pack_set, "x.wizard={craft:6}", "a key goes in double quotes");
    assert_edit_refused(pt_pack_set, "x.wizard.craft=\xff", "not UTF-8");
}

static void assert_patch(const char *before, const char *patch, const char *after)
{
    pt_text text = {0};
    pt_text_printf(&text, "{'$schema': 'schema.json', 'x': %s}", patch);
    write_json("fix.json", keep_text(&text));
    pt_error error = {0};
    check_edit(pt_pack_patch, "fix.json", before, after, &error);
    assert_no_error(&error);
}

static void merges_patches_by_the_standard(void **state)
{
    (void)state;
    assert_patch("{'a': 1, 'b': 2}", "{'A': 3, 'c': 4}", "{'a': 3, 'b': 2, 'c': 4}");
    assert_patch("{'a': {'b': 1, 'c': 2}}", "{'a': {'c': null}}", "{'a': {'b': 1}}");
    assert_patch("{'a': [{'b': 1}, 2]}", "{'a': [null]}", "{'a': [null]}");
    assert_patch("{'a': [1]}", "{'a': {'b': {'c': 1}}}", "{'a': {'b': {'c': 1}}}");
    assert_patch("{'a': {'b': 1}}", "{'a': 'text'}", "{'a': 'text'}");
    assert_patch("{'a': null}", "{}", "{'a': null}");
}

static void explains_a_bad_patch(void **state)
{
    (void)state;
    write_json("a.json", "{'x': {'wizrd': null}}");
    write_json("b.json", "[{'op': 'remove', 'path': '/x'}]");
    write_json("c.json", "{'x': {'wizrd': {'craft': null}}}");
    assert_edit_refused(pt_pack_patch, "a.json",
                        "a.json: x.wizrd: unknown name to remove \"wizrd\"; did you mean "
                        "\"wizard\"?");
    assert_edit_refused(pt_pack_patch, "b.json", "b.json: expected an object");
    assert_edit_refused(pt_pack_patch, "c.json", "c.json: x.wizrd.craft: unknown name to remove");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sets_json_or_else_text), cmocka_unit_test(takes_a_comma_list_for_a_list),
        cmocka_unit_test(explains_a_bad_setting), scratch_test(merges_patches_by_the_standard),
        scratch_test(explains_a_bad_patch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
