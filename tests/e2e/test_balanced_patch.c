#include "engine/names.h"
#include "tests/e2e/shell.h"

#include <math.h>

#define PATCH "copy/patches/balanced.json"

static void test_edits_only_starting_numbers(void **state)
{
    (void)state;
    succeed("playtest new copy --from talisman");
    json_t *patch = parse_strict(read_text(PATCH));
    assert_int_equal(json_object_size(patch), 1);
    const char *id;
    json_t *character;
    json_object_foreach (value_at(patch, "characters"), id, character) {
        const char *key;
        json_t *value;
        json_object_foreach (character, key, value)
            assert_true(pt_word_index(PT_WORDS("strength", "craft", "lives", "gold"), key) >= 0);
    }
}

/* A standard error is 1.1 points here, so this catches a patch that the pack has outgrown. Without
 * the patch, two characters are 10 points out. */
static void test_still_levels_the_field(void **state)
{
    (void)state;
    succeed("playtest new copy --from talisman");
    json_t *run = parse_strict(
        succeed("playtest run talisman --seed 5 --games 4000 --log none --json --patch " PATCH));
    json_t *rows = value_at(run, "facts.character");
    assert_int_equal(json_array_size(rows), 11);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        double rate = json_number_value(value_at(json_array_get(rows, i), "win_rate"));
        assert_true(fabs(rate - 0.25) < 0.05);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_edits_only_starting_numbers),
        scratch_test(test_still_levels_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
