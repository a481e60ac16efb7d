/* Runs the files and commands of docs/tutorial-game.md just as the page gives them. */
#include "tests/e2e/shell.h"

#include <math.h>
#include <stdlib.h>

/* The next block of that language, after which `*page` is left; NULL if there is none. */
static const char *next_block(const char **page, const char *language)
{
    pt_text fence = {0};
    pt_text_printf(&fence, "```%s\n", language);
    const char *start = strstr(*page, keep_text(&fence));
    if (!start)
        return NULL;
    start = strchr(start, '\n') + 1;
    *page = strstr(start, "```");
    assert_non_null(*page);
    pt_text block = {0};
    pt_text_add_bytes(&block, start, (size_t)(*page - start));
    return keep_text(&block);
}

static int count_lines(const char *text)
{
    int lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

/* The page shows some of the output's paragraphs. */
static void assert_shown(const char *output, const char *shown)
{
    while (*shown) {
        const char *gap = strstr(shown, "\n\n");
        size_t size = gap ? (size_t)(gap - shown) + 1 : strlen(shown);
        pt_text paragraph = {0};
        pt_text_add_bytes(&paragraph, shown, size);
        assert_contains(output, keep_text(&paragraph));
        shown += gap ? size + 1 : size;
    }
}

/* Points of win rate that drawing Fireball is worth. */
static double fireball_effect(json_t *summary)
{
    json_t *cards = value_at(summary, "cards");
    for (size_t i = 0; i < json_array_size(cards); i++) {
        json_t *card = json_array_get(cards, i);
        if (strcmp(json_string_value(value_at(card, "name")), "fireball") == 0)
            return 100 * json_number_value(value_at(card, "effect"));
    }
    fail_msg("the summary has no fireball");
    return 0;
}

static void the_broken_card_is_found_and_then_fixed(void **state)
{
    (void)state;
    const char *page = succeed("cat \"$TUTORIAL\"");
    const char *cards = next_block(&page, "csv");
    const char *game = next_block(&page, "lua");
    assert_true(count_lines(cards) + count_lines(game) < 100);
    write_text("duel/cards.csv", cards);
    write_text("duel/game.lua", game);

    int commands = 0;
    for (const char *command; (command = next_block(&page, "sh")); commands++) {
        write_text("command.sh", command);
        assert_shown(succeed(". ./command.sh"), next_block(&page, "text"));
    }
    assert_int_equal(commands, 3);

    json_t *before = parse_strict(read_text("results/duel-1/summary.json"));
    json_t *finding = json_array_get(value_at(before, "findings"), 0);
    assert_string_equal(json_string_value(value_at(finding, "subject")), "fireball");
    assert_true(fireball_effect(before) > 15);
    assert_true(fabs(fireball_effect(parse_strict(read_text("results/duel-2/summary.json")))) < 4);
}

int main(void)
{
    char *page = realpath("docs/tutorial-game.md", NULL);
    if (!page || setenv("TUTORIAL", page, 1) != 0)
        return EXIT_FAILURE;
    free(page);
    const struct CMUnitTest tests[] = {
        scratch_test(the_broken_card_is_found_and_then_fixed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
