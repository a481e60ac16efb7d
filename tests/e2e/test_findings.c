#include "tests/e2e/shell.h"

#include <math.h>

static void a_character_with_three_more_strength_and_craft_is_the_first_finding(void **state)
{
    (void)state;
    succeed("playtest run talisman --games 1 --out shipped");
    json_t *elf = value_at(parse_strict(read_text("shipped/run.json")), "rules.characters.elf");
    pt_text command = {0};
    pt_text_printf(&command,
                   "playtest run talisman --games 1000 --seed 1 --json --out r"
                   " --set characters.elf.strength=%d --set characters.elf.craft=%d",
                   (int)json_integer_value(value_at(elf, "strength")) + 3,
                   (int)json_integer_value(value_at(elf, "craft")) + 3);
    json_t *summary = parse_strict(succeed(keep_text(&command)));
    json_t *first = json_array_get(value_at(summary, "findings"), 0);
    assert_json_is(value_at(first, "kind"), "'character'");
    assert_json_is(value_at(first, "subject"), "'elf'");
    assert_true(json_number_value(value_at(first, "size")) > 0);

    json_t *games = parse_lines(read_text("r/games.jsonl"));
    json_t *game = json_array_get(games, (size_t)json_integer_value(value_at(first, "game")) - 1);
    size_t winner = 0;
    while (winner < 3 && json_number_value(json_array_get(value_at(game, "wins"), winner)) == 0)
        winner++;
    assert_json_is(json_array_get(value_at(game, "facts.character"), winner), "'elf'");
}

static void cards_are_listed_only_once_one_stands_out(void **state)
{
    (void)state;
    const char *few = succeed("playtest run talisman --games 40 --seed 1 --out few");
    assert_contains(few, "No card was found to swing games");
    assert_null(strstr(few, "Held (biased)"));
    assert_contains(succeed("playtest run talisman --games 1000 --seed 1 --out r"),
                    "Held (biased)");

    json_t *summary = parse_strict(read_text("r/summary.json"));
    json_t *card = value_at(summary, "cards.1");
    double gap = json_number_value(value_at(card, "after_draw.win_rate")) -
                 json_number_value(value_at(card, "after_draw.others"));
    assert_true(fabs(gap - json_number_value(value_at(card, "effect"))) < 2e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_character_with_three_more_strength_and_craft_is_the_first_finding),
        scratch_test(cards_are_listed_only_once_one_stands_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
