#include "tests/e2e/shell.h"

#define RUN " --games 20 --seed 4 --json --force --out r" QUICK

static void a_copy_plays_like_the_shipped_pack(void **state)
{
    (void)state;
    const char *next = line_after(succeed("playtest new 'my game' --from Talisman"), "version:");
    assert_contains(next, " run 'my game'");
    assert_true(json_is_object(parse_strict(read_text("my game/schema.json"))));
    const char *shipped = succeed("playtest run talisman" RUN);
    assert_string_equal(succeed("playtest run 'my game'" RUN), shipped);
    assert_string_equal(succeed("playtest run 'my game/pack.json'" RUN), shipped);

    succeed("playtest new second --from 'my game' && diff -r -x patches second 'my game'");
    assert_fails("playtest new second --from talisman", 2, "second already has a pack.json");
}

static void the_rules_that_a_run_kept_are_a_pack(void **state)
{
    (void)state;
    const char *summary = succeed("playtest run talisman --set characters.elf.strength=9" RUN);
    json_t *rules = value_at(parse_strict(read_text("r/run.json")), "rules");
    assert_int_equal(json_dump_file(rules, "kept.json", JSON_SORT_KEYS), 0);
    assert_string_equal(succeed("playtest run kept.json" RUN), summary);
}

static void a_folder_named_like_a_shipped_game_is_pointed_out(void **state)
{
    (void)state;
    assert_contains(succeed("playtest new talisman --from talisman"), " run ./talisman\n");
    assert_contains(shell("playtest run talisman" RUN).err, "write ./talisman");
}

static void edits_apply_in_the_order_given(void **state)
{
    (void)state;
    write_json("fix.json", "{'characters': {'wizard': {'craft': 7}, 'elf': {'craft': 7}}}");
    succeed("playtest run talisman --set characters.wizard.craft=6 --patch fix.json "
            "--set Characters.Elf.Craft=8 --players 2 --set setup.characters=wizard,elf" RUN);
    json_t *manifest = parse_strict(read_text("r/run.json"));
    assert_json_is(value_at(manifest, "rules.characters.wizard.craft"), "7");
    assert_json_is(value_at(manifest, "rules.characters.elf.craft"), "8");
    assert_json_is(value_at(manifest, "settings.2"), "{'patch': 'fix.json'}");
    assert_json_is(value_at(parse_lines(read_text("r/games.jsonl")), "1.facts.character"),
                   "['wizard', 'elf']");
}

static void a_card_with_no_copies_is_never_drawn(void **state)
{
    (void)state;
    succeed("playtest run talisman" RUN);
    json_t *deck = value_at(parse_strict(read_text("r/run.json")), "rules.adventure");
    json_t *draws = value_at(parse_lines(read_text("r/games.jsonl")), "1.draws");
    const char *card = NULL;
    for (size_t i = 0; !card; i++) {
        const char *id = json_string_value(value_at(json_array_get(draws, i), "2"));
        card = json_object_get(deck, id) ? id : NULL;
    }
    pt_text text = {0};
    pt_text_printf(&text, "playtest run talisman --set adventure.%s.copies=0" RUN, card);
    succeed(keep_text(&text));
    pt_text_printf(&text, "\"%s\"", card);
    assert_null(strstr(read_text("r/games.jsonl"), keep_text(&text)));
}

static void a_designers_text_never_reaches_the_terminal_raw(void **state)
{
    (void)state;
    write_json("name.json", "{'characters': {'elf': {'name': 'E\\u001b[7m\\u009b'}}}");
    write_json("key.json", "{'\\u001b[7m': 1}");
#define AS_ELF " talisman --seed 1 --players 2 --set setup.characters=wizard,elf --patch name.json"
    const char *const *commands = PT_WORDS(
        "playtest run" AS_ELF QUICK "--games 50", "playtest replay" AS_ELF QUICK "--game 1",
        "playtest replay" AS_ELF QUICK "--game 1 --json", "playtest run talisman --patch key.json",
        "playtest run talisman --games 1 --out \"$(printf '\\033[7m')\"" QUICK);
    for (; *commands; commands++) {
        shell_result result = shell(*commands);
        assert_true(strstr(result.out, "[7m") || strstr(result.err, "[7m"));
        assert_null(strpbrk(result.out, "\x1b"));
        assert_null(strpbrk(result.err, "\x1b"));
        assert_null(strstr(result.out, "\xc2\x9b"));
    }
}

static void rules_too_large_to_keep_name_their_largest_file(void **state)
{
    (void)state;
    succeed("printf '{\"text\": \"%5000000s\"}' x >long.json");
    succeed("printf '{\"name\": \"%4000000s\"}' x >short.json");
    assert_fails("playtest run talisman --patch long.json --patch short.json --out r", 2,
                 "long.json: text: this is the largest part of rules that are together larger "
                 "than the limit of 8 MiB");
    succeed("test ! -e r");
}

static void a_removal_is_blamed_for_the_names_that_it_breaks(void **state)
{
    (void)state;
    assert_fails("playtest run talisman --set purchase.talisman=null --set characters.elf=null", 2,
                 ", after --set purchase.talisman=null: ");
    assert_fails("playtest run talisman --set 'purchase.*=null'", 2,
                 ", after --set purchase.*=null: ");
    write_json("bad.json", "{'characters': {'*': {'copies': 1}}}");
    assert_fails("playtest run talisman --patch bad.json", 2, "playtest: bad.json: characters.*: ");
    write_json("cut.json", "{'spaces': {'temple': null}}");
    assert_fails("playtest run talisman --patch cut.json", 2,
                 "board.json (built in), after cut.json: ");
    assert_fails("playtest run talisman --set characters.wizard.crft=6 --set characters.elf=null",
                 2, "playtest: --set characters.wizard.crft=6: ");
}

static void a_misspelt_or_misplaced_id_is_put_right(void **state)
{
    (void)state;
    write_json("typo.json", "{'characters': {'wizrd': {'craft': 6}}}");
    assert_fails("playtest run talisman --patch typo.json", 2,
                 "(or did you mean \"wizard\" for \"wizrd\"?)");
    assert_fails("playtest run talisman --set Wizard.craft=6", 2, "write characters.wizard.craft");
    assert_fails("playtest run talisman --set adventure.sword.copies=0", 2,
                 "write purchase.sword.copies");
    assert_fails("playtest run talisman --set characters.wizard.abilities.nope.on=x", 2,
                 "characters.wizard.abilities: unknown name \"nope\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_copy_plays_like_the_shipped_pack),
        scratch_test(the_rules_that_a_run_kept_are_a_pack),
        scratch_test(a_folder_named_like_a_shipped_game_is_pointed_out),
        scratch_test(edits_apply_in_the_order_given),
        scratch_test(a_card_with_no_copies_is_never_drawn),
        scratch_test(a_designers_text_never_reaches_the_terminal_raw),
        scratch_test(rules_too_large_to_keep_name_their_largest_file),
        scratch_test(a_removal_is_blamed_for_the_names_that_it_breaks),
        scratch_test(a_misspelt_or_misplaced_id_is_put_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
