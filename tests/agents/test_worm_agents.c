#include "agents/worm/steering.h"
#include "engine/worm/worm.h"
#include "tests/support/small_game.h"
#include "tests/support/testing.h"

static void assert_always_goes(const small_game *game, const pt_agent_type *type, pt_action wanted)
{
    pt_error error = {0};
    void *agent = type->create(game->context, &(pt_options){0}, &error);
    pt_action actions[WORM_DIRECTIONS];
    pt_rng rng = pt_rng_seeded(1, 1);
    pt_decision decision = {
        .count = pt_actions(game->context, game->state, actions), .actions = actions, .rng = &rng};
    for (int i = 0; i < 20; i++)
        assert_int_equal(actions[pt_seat_ask(type, agent, game->context, game->state, decision)],
                         wanted);
    type->destroy(agent);
}

#define START "{'mover': 1, 'tick': 1, 'round': 1, 'round_ticks': 0, 'hunger': 0, "

/*  . & 1 . .   The food lies in a pocket of two cells.
 *  o o o . .
 *  o o o o .  */
static void only_the_hungry_worm_enters_a_pocket(void **unused)
{
    (void)unused;
    small_game game = small_game_open(&pt_worm, "{'width': 8, 'height': 4}", 1);
    pt_error error = small_game_load(&game, START "'food': [[2, 1]], 'worms': [{'head': [3, 1], "
                                                  "'heading': 'up', 'body': 'dlldrrr'}]}");
    assert_no_error(&error);
    assert_always_goes(&game, &pt_worm_hungry, WORM_LEFT);
    assert_always_goes(&game, &pt_worm_careful, WORM_RIGHT);
    small_game_close(&game);
}

/*  o o 1 & 2 o o  */
static void only_the_hungry_worm_risks_a_head_on(void **unused)
{
    (void)unused;
    small_game game = small_game_open(&pt_worm, "{'width': 8, 'height': 4}", 2);
    pt_error error =
        small_game_load(&game, START "'food': [[4, 1]], 'worms': ["
                                     "{'head': [3, 1], 'heading': 'right', 'body': 'll'},"
                                     "{'head': [5, 1], 'heading': 'left', 'body': 'rr'}]}");
    assert_no_error(&error);
    assert_always_goes(&game, &pt_worm_hungry, WORM_RIGHT);
    assert_always_goes(&game, &pt_worm_careful, WORM_DOWN);
    small_game_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_hungry_worm_enters_a_pocket),
        cmocka_unit_test(only_the_hungry_worm_risks_a_head_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
