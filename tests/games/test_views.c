/* The views of the shipped Lua games and templates, and the library's helpers for them. */
#include "engine/view.h"
#include "tests/agents/seated.h"
#include "tests/e2e/shell.h"

#include <stdlib.h>

/* A random game of a shipped script, and a seat's view of it. */
typedef struct {
    seated seating;
    pt_context *context;
    pt_state *state;
    pt_chance *chance;
    pt_action *actions;
    pt_rng rng;
    pt_scene scene;
} watched;

static void watch(watched *game, const char *name, const char *setting, int players)
{
    const char *const *agents = PT_WORDS("random", "random", "random", "random");
    *game = (watched){.rng = pt_rng_seeded(5, 5)};
    seated_open(&game->seating, name, setting, agents + 4 - players);
    const pt_rules *rules = game->seating.match.rules;
    game->context = pt_context_create(rules);
    game->state = pt_state_create(game->context);
    game->chance = pt_rules_create_chance(rules);
    game->actions = test_calloc((size_t)rules->max_actions, sizeof(pt_action));
    pt_chance_seed_cheap(game->chance, &game->rng);
    pt_start(game->context, game->state, game->chance, NULL);
}

static void stop_watching(watched *game)
{
    pt_scene_free(&game->scene);
    test_free(game->actions);
    pt_chance_destroy(game->chance);
    pt_state_destroy(game->context, game->state);
    pt_context_destroy(game->context);
    seated_close(&game->seating);
}

static void look(watched *game, int seat)
{
    pt_error error = {0};
    pt_view(game->context, game->state, seat, &game->scene, &error);
    assert_no_error(&error);
}

static pt_action action_named(watched *game, const char *text)
{
    pt_error error = {0};
    pt_action action;
    pt_action_parse(game->context, game->state, text, &action, &error);
    assert_no_error(&error);
    return action;
}

static void play(watched *game, const char *const *texts)
{
    for (; *texts; texts++)
        pt_apply(game->context, game->state, action_named(game, *texts), game->chance, NULL);
}

/* The ids that pick an action, between bars. Each is an item of the view. */
static void add_picks(watched *game, pt_action action, pt_text *out)
{
    pt_picks picks;
    pt_picks_of(game->context, game->state, &game->scene, action, &picks);
    for (int i = 0; i < picks.count; i++) {
        if (!pt_scene_find_item(&game->scene, picks.ids[i]))
            fail_msg("the view has no item \"%s\"", picks.ids[i]);
        pt_text_printf(out, i ? "|%s" : "%s", picks.ids[i]);
    }
}

/* Only an action that moves nothing may lack an item. */
static void assert_is_picked(watched *game, pt_action action)
{
    pt_text text = {0};
    add_picks(game, action, &text);
    if (!*pt_text_string(&text)) {
        pt_action_text(game->context, game->state, action, &text);
        assert_contains("pass, take, no follower", pt_text_string(&text));
    }
    pt_text_free(&text);
}

static void assert_tells_of_me(watched *game, int seat)
{
    pt_error error = {0};
    pt_text text = {0};
    pt_info(game->context, game->state, seat, "me", &text, &error);
    assert_no_error(&error);
    pt_text_free(&text);
}

/* It looks at every `stride`th step, and at the last. */
static void watch_a_game(const char *name, const char *setting, int players, int stride)
{
    watched game;
    watch(&game, name, setting, players);
    for (int step = 0; step < 20 * stride && pt_who(game.state) != PT_OVER; step++) {
        int count = pt_actions(game.context, game.state, game.actions);
        if (step % stride == 0) {
            look(&game, pt_who(game.state));
            for (int i = 0; i < count; i += 1 + count / 8)
                assert_is_picked(&game, game.actions[i]);
        }
        pt_action action = game.actions[pt_rng_below(&game.rng, (uint32_t)count)];
        pt_apply(game.context, game.state, action, game.chance, NULL);
    }
    look(&game, PT_ALL_SHOWN);
    look(&game, 0);
    assert_tells_of_me(&game, 0);
    stop_watching(&game);
}

static void each_game_has_an_item_for_each_move(void **state)
{
    (void)state;
    watch_a_game("carcassonne", NULL, 3, 13);
    watch_a_game("checkers", NULL, 2, 5);
    watch_a_game("chess", NULL, 2, 7);
    watch_a_game("crumbling-checkers", NULL, 2, 5);
    watch_a_game("dominoes", "goal=20", 3, 5);
    watch_a_game("dots", NULL, 2, 15);
    watch_a_game("durak", "transfer=show", 4, 11);
    watch_a_game("fifteen", NULL, 1, 1);
    watch_a_game("filler", "walls=10", 2, 9);
    watch_a_game("minichess", NULL, 2, 5);
    watch_a_game("splut", NULL, 4, 11);
    watch_a_game("stacked-checkers", NULL, 2, 5);
}

static void assert_picks(const char *name, const char *setting, const char *const *before,
                         const char *action, const char *expected)
{
    watched game;
    watch(&game, name, setting, 2);
    play(&game, before);
    look(&game, pt_who(game.state));
    pt_text picks = {0};
    add_picks(&game, action_named(&game, action), &picks);
    assert_string_equal(keep_text(&picks), expected);
    stop_watching(&game);
}

static void picks_follow_a_move_from_square_to_square(void **state)
{
    (void)state;
    const char *none[] = {NULL};
    assert_picks("chess", "fen=7k/P7/8/8/8/8/8/K7 w", none, "a7a8q", "a7|a8");
    assert_picks("checkers", NULL, PT_WORDS("11-15", "22-18"), "15x22", "15|22");
    assert_picks("splut", NULL, PT_WORDS("e2-e3", "e8-e7"), "f8-f7 lift e9", "f8|f7|e9");
}

/* Scenes as text. */

/* The view of seat 1 after `step` steps of game 1. */
static const char *shown(const char *game, int step)
{
    pt_text command = {0};
    pt_text_printf(&command, "playtest replay %s --seed 1 --game 1 --until %d --view 1", game,
                   step);
    return succeed(keep_text(&command));
}

static void boards_of_each_kind_are_laid_out(void **state)
{
    (void)state;
    assert_contains(shown("\"$ATLAS\"", 2), "1│ X │ O │   │");
    assert_contains(shown("\"$ATLAS\" --set kind=hex", 0), "│   b3    c3       │");
    assert_contains(shown("\"$ATLAS\" --set kind=hex", 0), "│a2    b2    c2    │");
    assert_contains(shown("\"$ATLAS\" --set kind=graph", 0), "inn   ──────mill  ──────keep");
    assert_contains(shown("\"$ATLAS\" --set kind=changing", 0), "2│ ──┼───┼── │");
    assert_contains(shown("\"$ATLAS\" --set kind=growing", 2), "-2│   │.O.│   │");
    assert_contains(shown("\"$ATLAS\" --set kind=hive", 0), "0,0");
    assert_contains(succeed("playtest replay \"$ATLAS\" --seed 1 --game 1 --until 2 --view 2"),
                    "1│   │ O │ X │");
}

/* The start tile has a city to the north, and a road from east to west. */
static void carcassonne_draws_a_tile_as_it_is_printed(void **state)
{
    (void)state;
    const char *map = shown("carcassonne", 0);
    assert_contains(map, ".######.");
    assert_contains(map, "----------");
    assert_contains(succeed("playtest replay carcassonne --seed 1 --game 1 --until 0 --info 0,0"),
                    "city n: open, worth 1, held by nobody");
}

static void templates_come_with_a_view(void **state)
{
    (void)state;
    succeed("for kind in card-game chess-like checkers-like durak-like; do "
            "playtest new my-$kind --from $kind; done");
    assert_contains(shown("my-card-game", 0), "Round 1 of 8");
    assert_contains(shown("my-chess-like", 0), "░E░");
    assert_contains(shown("my-checkers-like", 0), "1│ b     b     b    │");
    assert_contains(shown("my-durak-like", 0), "Trumps are");
    /* Its house rule: the queen of spades beats any card but a trump. Two of these are no trumps.
     */
    assert_contains(succeed("for card in AC AD AH; do "
                            "playtest replay my-durak-like --seed 1 --game 1 --info $card; done"),
                    "Q♠");
    assert_contains(succeed("playtest replay my-card-game --seed 1 --game 1 --info bandit"),
                    "needs 4, steal 2\nThe deck has 4.");
    assert_contains(succeed("playtest replay my-chess-like --seed 1 --game 1 --info elephant"),
                    "Moves or captures one step: n, e, s, w.");
}

static void a_sheet_may_use_the_words_of_the_view(void **state)
{
    (void)state;
    succeed("playtest new mine --from card-game");
    write_text("mine/cards.csv", "id,copies,needs,points,steal,colour\n"
                                 "stock,9,0,1,0,Red\ndiscard,9,0,1,0,gold\n");
    assert_contains(shown("mine", 2), "Seat 1 (you)");
    assert_contains(succeed("playtest replay mine --seed 1 --game 1 --info discard"),
                    "colour gold");
}

int main(void)
{
    char *atlas = realpath("tests/library/atlas", NULL);
    if (!atlas || setenv("ATLAS", atlas, 1) != 0)
        return EXIT_FAILURE;
    free(atlas);
    const struct CMUnitTest tests[] = {
        scratch_test(each_game_has_an_item_for_each_move),
        scratch_test(picks_follow_a_move_from_square_to_square),
        scratch_test(boards_of_each_kind_are_laid_out),
        scratch_test(carcassonne_draws_a_tile_as_it_is_printed),
        scratch_test(templates_come_with_a_view),
        scratch_test(a_sheet_may_use_the_words_of_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
