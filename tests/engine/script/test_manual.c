/* The whole games in docs/scripting.md, as they stand there. */
#include "tests/engine/script/scripted.h"

#include <stdio.h>

/* The block of Lua that follows a heading. */
static const char *example(const char *heading)
{
    static char page[1 << 16];
    FILE *file = fopen("docs/scripting.md", "r");
    assert_non_null(file);
    page[fread(page, 1, sizeof page - 1, file)] = '\0';
    fclose(file);
    assert_contains(page, heading);
    char *code = strstr(strstr(page, heading), "```lua\n") + strlen("```lua\n");
    *strstr(code, "```") = '\0';
    return code;
}

static void showdown_keeps_the_contract(void **unused)
{
    (void)unused;
    for (int seats = 2; seats <= 4; seats++) {
        script_plan plan = {.source = example("### A turn, written"), .seats = seats};
        scripted game = scripted_open(plan);
        scripted_conform(&game, 3, seats == 2 ? &scripted_mcts : NULL);
        scripted_close(&game);
    }
}

static void nim_keeps_the_contract(void **unused)
{
    (void)unused;
    scripted game = scripted_game(example("### `actions` and `apply`"));
    scripted_conform(&game, 5, &scripted_mcts);
    scripted_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(showdown_keeps_the_contract),
        cmocka_unit_test(nim_keeps_the_contract),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
