/* docs/packs.md: its examples work as written, and its table of effects matches the schema. */
#include "tests/e2e/shell.h"
#include "tests/engine/talisman/schema.h"

#include <stdio.h>

#define ONE_RUN " --games 20 --seed 7 --json --force --out r --max-turns 100"

static char page[1 << 16];
static json_t *schema;

static int read_sources(void **state)
{
    (void)state;
    FILE *file = fopen("docs/packs.md", "r");
    if (!file)
        return -1;
    size_t size = fread(page, 1, sizeof page, file);
    fclose(file);
    schema = talisman_schema();
    return size < sizeof page ? 0 : -1;
}

static int free_sources(void **state)
{
    (void)state;
    json_decref(schema);
    return 0;
}

/* The page from `start` up to the next `end`. */
static const char *excerpt(const char *start, const char *end)
{
    assert_contains(page, start);
    const char *from = strstr(page, start);
    const char *to = strstr(from, end);
    assert_non_null(to);
    pt_text text = {0};
    pt_text_add_bytes(&text, from, (size_t)(to - from));
    return keep_text(&text);
}

static const char *block(const char *start)
{
    return excerpt(start, "```");
}

static void add_card_to_a_copy(void)
{
    succeed(block("playtest new "));
    const char *opening = "\"adventure\": {";
    const char *file = read_text("my-talisman/adventure.json");
    assert_contains(file, opening);
    const char *rest = strstr(file, opening) + strlen(opening);
    pt_text text = {0};
    pt_text_printf(&text, "%.*s\n%s%s", (int)(rest - file), file, block("\"wishing_well\": {"),
                   rest);
    write_text("my-talisman/adventure.json", keep_text(&text));
}

static const char *without_digits(const char *start, size_t length)
{
    pt_text text = {0};
    for (size_t i = 0; i < length; i++) {
        if (start[i] < '0' || start[i] > '9')
            pt_text_add_char(&text, start[i]);
    }
    return keep_text(&text);
}

/* Who meets the card and what they roll may change with the pack's numbers. */
static void the_worked_card_tells_the_story_shown(void **state)
{
    (void)state;
    add_card_to_a_copy();
    const char *story = succeed(block("playtest replay my-talisman"));
    story = without_digits(story, strlen(story));
    const char *line = excerpt("```text\n", "\n```\n");
    assert_contains(line, "(Wishing Well)");
    while ((line = strchr(line, '\n'))) {
        line++;
        const char *shown = without_digits(line, strcspn(line, "\n"));
        const char *after_name = strstr(shown, "()");
        assert_contains(story, after_name ? after_name : shown);
    }
}

static void the_worked_card_plays_the_same_as_a_patch(void **state)
{
    (void)state;
    add_card_to_a_copy();
    pt_text patch = {0};
    pt_text_printf(&patch, "{\"adventure\": {%s}}", block("\"wishing_well\": {"));
    write_text("well.json", keep_text(&patch));
    const char *patched = succeed("playtest run talisman --patch well.json" ONE_RUN);
    assert_contains(read_text("r/games.jsonl"), "\"wishing_well\"");
    assert_string_equal(succeed("playtest run my-talisman" ONE_RUN), patched);
}

static void the_sample_abilities_load(void **state)
{
    (void)state;
    pt_text patch = {0};
    pt_text_printf(&patch, "{\"characters\": {\"elf\": {%s}}}", block("\"abilities\": {"));
    write_text("elf.json", keep_text(&patch));
    succeed("playtest run talisman --patch elf.json" ONE_RUN);
}

static void each_effect_has_a_row_with_its_keys(void **state)
{
    (void)state;
    const char *table = excerpt("\n## Effects", "\n### ");
    size_t index;
    json_t *effect;
    json_t *effects = value_at(schema, "definitions.effect.anyOf");
    json_array_foreach (effects, index, effect) {
        pt_text text = {0};
        pt_text_printf(&text, "\n| `%s` |",
                       json_string_value(value_at(effect, "properties.do.const")));
        const char *start = keep_text(&text);
        assert_contains(table, start);
        const char *cell = strstr(table, start) + strlen(start);
        pt_text_add_bytes(&text, cell, strcspn(cell, "|"));
        const char *keys = keep_text(&text);

        const char *key;
        json_t *unused;
        json_object_foreach (json_object_get(effect, "properties"), key, unused) {
            if (strcmp(key, "do") == 0)
                continue;
            pt_text_printf(&text, "`%s`", key);
            assert_contains(keys, keep_text(&text));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_worked_card_tells_the_story_shown),
        scratch_test(the_worked_card_plays_the_same_as_a_patch),
        scratch_test(the_sample_abilities_load),
        scratch_test(each_effect_has_a_row_with_its_keys),
    };
    return cmocka_run_group_tests(tests, read_sources, free_sources);
}
