#include "agents/seat.h"
#include "tests/support/testing.h"
#include "tests/support/toy_game.h"

enum { A_HOP = 0, A_DASH = 15 };

/* All that seat 0 can learn through its handle while seat 1 holds `secret_card`. */
static json_t *knowledge_of(pt_context *context, int secret_card)
{
    toy_state state = {.header = {.turn = 1, .round = 1},
                       .runners[1] = {.role = 1, .hand_size = 1}};
    state.places[secret_card] = TOY_IN_HAND + 1;
    pt_seat knowledge = {.context = context, .state = &state.header, .seat = 0};

    toy_state concealed;
    toy_state sampled;
    pt_rng rng = pt_rng_seeded(1, 1);
    pt_text text = {0};
    pt_seat_conceal(&knowledge, &concealed.header);
    pt_seat_sample(&knowledge, &rng, &sampled.header);
    pt_seat_action_text(&knowledge, TOY_DRAW, &text);
    assert_string_equal(pt_text_string(&text), "draw");
    assert_int_equal(concealed.runners[1].hand_size, 1);
    pt_text_free(&text);
    return json_pack("[ooo]", pt_seat_observe(&knowledge), pt_save(context, &concealed.header),
                     pt_save(context, &sampled.header));
}

static void assert_secret_is_kept(const pt_game *game)
{
    pt_rules *rules = toy_rules_create("{}", 2);
    rules->game = game;
    pt_context *context = pt_context_create(rules);
    json_t *with_hop = knowledge_of(context, A_HOP);
    json_t *with_dash = knowledge_of(context, A_DASH);
    assert_true(json_equal(with_hop, with_dash));
    json_decref(with_hop);
    json_decref(with_dash);
    pt_context_destroy(context);
    pt_rules_destroy(rules);
}

static void a_rivals_card_does_not_show(void **unused)
{
    (void)unused;
    assert_secret_is_kept(&pt_toy_game);
}

static void nor_in_a_game_that_cannot_conceal(void **unused)
{
    (void)unused;
    pt_game plain = pt_toy_game;
    plain.conceal = NULL;
    assert_secret_is_kept(&plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rivals_card_does_not_show),
        cmocka_unit_test(nor_in_a_game_that_cannot_conceal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
