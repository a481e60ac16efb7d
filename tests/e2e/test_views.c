/* replay --view, --info and --picture, on the games in C. */
#include "tests/e2e/shell.h"
#include "tests/support/testing.h"

#define TALISMAN                                                           \
    "playtest replay talisman --seed 1 --game 1 --until 0 --agent random " \
    "--set 'setup.characters=[\"elf\",\"wizard\"]' --players 2 "

static void a_board_is_drawn_as_it_was_played(void **unused)
{
    (void)unused;
    const char *out = succeed("playtest replay connect4 --set moves=4453 --seed 1 --game 1 "
                              "--agent random --until 0 --view 1");
    assert_contains(out, "│ ·  ·  ·  O  ·  ·  · │");
    assert_contains(out, "│ ·  ·  O  X  X  ·  · │");
}

static void a_rivals_spells_are_backs(void **unused)
{
    (void)unused;
    assert_contains(succeed(TALISMAN "--view 1 --json"), "\"seat.2.spells\"");
    assert_null(strstr(succeed(TALISMAN "--view 2 --json"), "\"seat.2.spells\""));
    assert_contains(succeed(TALISMAN "--view 1"), "│City Gates│Fields 1  │Woods 1   │");
}

/* A ring of 33 would need sides of 10 spaces. */
static void a_board_too_large_for_rings_has_its_regions_in_bands(void **unused)
{
    (void)unused;
    pt_text patch = {0};
    pt_text_add(&patch, "{\"spaces\": {");
    for (int i = 1; i <= 33; i++)
        pt_text_printf(&patch, "%s\"m%d\": {\"name\": \"Moor %d\"}", i > 1 ? ", " : "", i, i);
    pt_text_add(&patch, "}, \"regions\": {\"moor\": {\"name\": \"Moor\", \"ring\": [");
    for (int i = 1; i <= 33; i++)
        pt_text_printf(&patch, "%s\"m%d\"", i > 1 ? ", " : "", i);
    pt_text_add(&patch, "]}}, \"crossings\": {\"path\": {\"from\": \"city\", \"to\": \"m1\"}, "
                        "\"home\": {\"from\": \"m1\", \"to\": \"city\"}}}");
    write_text("moor.json", keep_text(&patch));
    const char *out = succeed(TALISMAN "--patch moor.json --view 1");
    assert_contains(out, "│Moor 8    │Moor 9    │");
    assert_contains(out, "║City Gates│Fields 1  │");
}

static void info_tells_of_things_and_helps_with_slips(void **unused)
{
    (void)unused;
    assert_contains(succeed(TALISMAN "--view 2 --info me"), "Wizard (2)\n");
    assert_contains(succeed(TALISMAN "--info TAVERN"), "  4: gain 1 gold\n");
    assert_fails(TALISMAN "--info tavren", 2, "did you mean \"Tavern\"?");
    assert_fails(TALISMAN "--info fields", 2, "could be: Fields 1, Fields 2");
    assert_fails(TALISMAN "--view 3", 2, "a seat from 1 to 2");
}

static void a_picture_replaces_nothing_unasked(void **unused)
{
    (void)unused;
    assert_contains(succeed(TALISMAN "--picture a.svg && cat a.svg"), "data-id=\"space.city\"");
    assert_fails(TALISMAN "--picture a.svg", 2, "--force");
    assert_fails(TALISMAN "--picture a.png", 2, ".svg or .html");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_board_is_drawn_as_it_was_played),
        scratch_test(a_rivals_spells_are_backs),
        scratch_test(a_board_too_large_for_rings_has_its_regions_in_bands),
        scratch_test(info_tells_of_things_and_helps_with_slips),
        scratch_test(a_picture_replaces_nothing_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
