#include "sim/live/show.h"
#include "tests/sim/scratch.h"

static const pt_game game_without_reading = {0};

/* It reads "n" as its first action, and explains all else. */
static bool read_north(pt_context *context, const pt_state *state, const char *text,
                       pt_action *action, pt_error *error)
{
    (void)context;
    (void)state;
    *action = 70;
    return strcmp(text, "n") == 0 || pt_fail(error, "Do what?");
}

static const pt_game game_with_reading = {.read_action = read_north};

typedef struct {
    pt_rules rules;
    pt_context context;
    pt_action actions[16];
    pt_menu menu;
} fixture;

static const pt_menu *menu_of(fixture *self, const pt_game *game, const char *const *texts)
{
    *self = (fixture){.rules.game = game, .context.rules = &self->rules};
    self->menu = (pt_menu){
        .context = &self->context, .actions = self->actions, .texts = (const char **)texts};
    for (; texts[self->menu.count]; self->menu.count++)
        self->actions[self->menu.count] = 70 + (pt_action)self->menu.count;
    return &self->menu;
}

static void assert_picks(const pt_menu *menu, const char *typed, const char *text)
{
    pt_error error = {0};
    int index = 0;
    pt_menu_pick(menu, typed, &index, &error);
    assert_no_error(&error);
    assert_string_equal(menu->texts[index], text);
}

static void assert_declines(const pt_menu *menu, const char *typed, const char *message)
{
    pt_error error = {0};
    int index = 0;
    assert_false(pt_menu_pick(menu, typed, &index, &error));
    assert_refused_with(&error, message);
}

static void picks_by_number_text_or_starts_of_words(void **state)
{
    (void)state;
    fixture self;
    const pt_menu *menu = menu_of(&self, &game_without_reading,
                                  PT_WORDS("move forest", "move fields", "pass", "pass on",
                                           "take Жезл", "take orb", "take orbit"));
    assert_picks(menu, "2", "move fields");
    assert_picks(menu, "#7", "take orbit");
    assert_picks(menu, "  MOVE \t Forest\r", "move forest");
    assert_picks(menu, "pass", "pass");
    assert_picks(menu, "m fo", "move forest");
    assert_picks(menu, "fields", "move fields");
    assert_picks(menu, "orb", "take orb");
    assert_picks(menu, "жез", "take Жезл");

    assert_declines(menu, "move f", "could be: move forest (#1), move fields (#2)");
    assert_declines(menu, "move forrest", "did you mean \"move forest\"?");
    assert_declines(menu, "forest move", "is not a legal action");
    assert_declines(menu, "0", "numbered from 1 to 7");
    assert_declines(menu, "4294967297", "numbered from 1 to 7");
    assert_declines(menu, " ", "no action is given");
}

static void a_number_never_stands_for_another(void **state)
{
    (void)state;
    fixture self;
    const pt_menu *menu = menu_of(&self, &game_without_reading, PT_WORDS("2", "3", "14", "pass"));
    self.menu.has_numerals = true;
    assert_picks(menu, "2", "2");
    assert_picks(menu, "#2", "3");
    assert_declines(menu, "1", "\"1\" is not a legal action");
    assert_string_equal(pt_menu_number_of(menu, 0).text, "");
    assert_string_equal(pt_menu_number_of(menu, 3).text, "#4");
}

static void a_game_reads_and_explains_its_own_commands(void **state)
{
    (void)state;
    fixture self;
    const pt_menu *menu = menu_of(&self, &game_with_reading, PT_WORDS("go north", "take lamp"));
    assert_picks(menu, "n", "go north");
    assert_picks(menu, "t la", "take lamp");
    assert_declines(menu, "take", "Do what?");
    assert_declines(menu, "lamp", "Do what?");
}

static void a_long_menu_is_cut_and_filtered(void **state)
{
    (void)state;
    fixture self;
    const pt_menu *menu =
        menu_of(&self, &game_without_reading,
                PT_WORDS("a 1", "a 2", "a 3", "b 1", "b 2", "b 3", "c \033", "c 2"));
    pt_screen screen = {.width = 24};
    assert_int_equal(pt_show_menu(&screen, menu, "", 2), 4);
    assert_int_equal(pt_show_menu(&screen, menu, "c", 9), 0);
    assert_int_equal(pt_show_menu(&screen, menu, "d", 9), -1);
    assert_string_equal(keep_text(&screen.text), "  1 a 1     3 a 3\n"
                                                 "  2 a 2     4 b 1\n"
                                                 "  7 c \\x1b\n"
                                                 "  8 c 2\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(picks_by_number_text_or_starts_of_words),
        scratch_test(a_number_never_stands_for_another),
        scratch_test(a_game_reads_and_explains_its_own_commands),
        scratch_test(a_long_menu_is_cut_and_filtered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
