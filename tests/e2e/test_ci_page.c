/* Runs the commands of docs/ci.md just as the page gives them. */
#include "tests/e2e/shell.h"

#include <stdlib.h>

/* The script finds the program on its PATH. Only the numbers of games are made smaller. */
#define RUN_SCRIPT "PATH=\"$PWD/bin:$PATH\" CHECK_GAMES=1 sh check-rules.sh"

/* The first block of shell commands under a heading. */
static const char *block_under(const char *heading)
{
    const char *section = strstr(succeed("cat \"$CI_PAGE\""), heading);
    assert_non_null(section);
    const char *start = strstr(section, "```sh\n");
    assert_non_null(start);
    start += strlen("```sh\n");
    const char *end = strstr(start, "```");
    assert_non_null(end);
    pt_text block = {0};
    pt_text_add_bytes(&block, start, (size_t)(end - start));
    return keep_text(&block);
}

static void the_script_passes_on_a_copy_and_catches_an_edit(void **state)
{
    (void)state;
    write_text("set-up.sh", block_under("## Setting up"));
    write_text("check-rules.sh", block_under("## The script"));
    succeed("mkdir bin && ln -s \"$PLAYTEST\" bin/playtest && set -e && . ./set-up.sh");
    const char *report = succeed("GAMES=1500 " RUN_SCRIPT);
    assert_contains(report, "character=10%..50%: met");
    assert_contains(report, "seat=..75%: met");
    assert_contains(read_text("out/scenarios.xml"), "<testcase");

    json_t *characters = parse_strict(read_text("my-talisman/characters.json"));
    json_object_set_new(value_at(characters, "characters.ranger"), "strength", json_integer(30));
    assert_int_equal(json_dump_file(characters, "my-talisman/characters.json", 0), 0);
    shell_result edited = shell("GAMES=200 " RUN_SCRIPT);
    assert_int_equal(edited.status, 1);
    assert_contains(edited.err, "games differ");
    assert_contains(edited.err, "character=10%..50%: not met");
}

int main(void)
{
    char *page = realpath("docs/ci.md", NULL);
    if (!page || setenv("CI_PAGE", page, 1) != 0)
        return EXIT_FAILURE;
    free(page);
    const struct CMUnitTest tests[] = {
        scratch_test(the_script_passes_on_a_copy_and_catches_an_edit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
