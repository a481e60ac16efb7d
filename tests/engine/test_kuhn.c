#include "engine/kuhn/kuhn.h"
#include "tests/support/small_game.h"
#include "tests/support/testing.h"

#include <math.h>

enum { CARDS = 3 };
static const char *const card_ids[CARDS] = {"jack", "queen", "king"};

/* The chance of putting a chip in, by card: [0] to bet when no bet stands, and [1] to call one. */
typedef struct {
    double chips_in[2][CARDS];
} strategy;

/* One of the equilibria in Kuhn's paper of 1950. */
static const strategy equilibrium[2] = {
    {{{0, 0, 0}, {0, 1.0 / 3, 1}}},
    {{{1.0 / 3, 0, 1}, {0, 1.0 / 3, 1}}},
};

static void deal(const small_game *game, int first, int second)
{
    pt_chance_seed(game->chance, 1, 1);
    pt_chance_script_card(game->chance, card_ids[first]);
    pt_chance_script_card(game->chance, card_ids[second]);
    pt_start(game->context, game->state, game->chance, NULL);
}

/* The first seat's expected chips from the game's state on. */
static double value_from(const small_game *game, const strategy *strategies, const int *cards,
                         bool faces_bet)
{
    static const char *const choices[2][2] = {{"check", "bet"}, {"fold", "call"}};
    int seat = pt_who(game->state);
    if (seat == PT_OVER) {
        pt_outcome outcome = pt_outcome_of(game->context, game->state);
        assert_int_equal(outcome.scores[0] + outcome.scores[1], 0);
        assert_int_equal(outcome.wins[0], outcome.scores[0] > 0 ? PT_WIN : 0);
        return outcome.scores[0];
    }
    double chance = strategies[seat].chips_in[faces_bet][cards[seat]];
    double value = 0;
    small_game next = *game;
    next.state = pt_state_create(game->context);
    for (int chip = 0; chip < 2; chip++) {
        pt_state_copy(game->context, next.state, game->state);
        small_game_play(&next, choices[faces_bet][chip]);
        value += (chip ? chance : 1 - chance) * value_from(&next, strategies, cards, chip);
    }
    pt_state_destroy(game->context, next.state);
    return value;
}

static double value_of(const strategy *strategies)
{
    small_game game = small_game_open(&pt_kuhn, "{}", 2);
    double sum = 0;
    for (int first = 0; first < CARDS; first++) {
        for (int gap = 1; gap < CARDS; gap++) {
            int cards[2] = {first, (first + gap) % CARDS};
            deal(&game, cards[0], cards[1]);
            sum += value_from(&game, strategies, cards, false);
        }
    }
    small_game_close(&game);
    return sum / 6;
}

/* The most that `seat` can make against the equilibrium, by any of its 64 pure strategies. */
static double best_response(int seat)
{
    double best = -2;
    for (int pure = 0; pure < 64; pure++) {
        strategy strategies[2] = {equilibrium[0], equilibrium[1]};
        for (int bit = 0; bit < 6; bit++)
            strategies[seat].chips_in[bit / CARDS][bit % CARDS] = pure >> bit & 1;
        best = fmax(best, seat == 0 ? value_of(strategies) : -value_of(strategies));
    }
    return best;
}

static void the_game_is_worth_minus_one_eighteenth(void **unused)
{
    (void)unused;
    assert_true(fabs(value_of(equilibrium) + 1.0 / 18) < 1e-12);
    assert_true(fabs(best_response(0) + 1.0 / 18) < 1e-12);
    assert_true(fabs(best_response(1) - 1.0 / 18) < 1e-12);
}

static void random_play_is_worth_one_eighth(void **unused)
{
    (void)unused;
    strategy coin = {{{0.5, 0.5, 0.5}, {0.5, 0.5, 0.5}}};
    assert_true(fabs(value_of((strategy[]){coin, coin}) - 1.0 / 8) < 1e-12);
}

static void a_card_is_shown_only_at_a_showdown(void **unused)
{
    (void)unused;
    small_game game = small_game_open(&pt_kuhn, "{}", 2);
    deal(&game, 0, 2);
    small_game_play(&game, "bet");
    small_game_play(&game, "fold");
    assert_observes(&game, 1,
                    "{'you': 2, 'card': 'king', 'rival_card': null, 'history': ['bet', 'fold']}");
    deal(&game, 0, 2);
    small_game_play(&game, "bet");
    small_game_play(&game, "call");
    assert_observes(&game, 1,
                    "{'you': 2, 'card': 'king', 'rival_card': 'jack', 'history': ['bet', 'call']}");
    small_game_close(&game);
}

static void a_sample_gives_the_rival_either_other_card_evenly(void **unused)
{
    (void)unused;
    small_game game = small_game_open(&pt_kuhn, "{}", 2);
    deal(&game, 1, 2);
    pt_rng rng = pt_rng_seeded(1, 1);
    int counts[CARDS] = {0};
    for (int i = 0; i < 2000; i++) {
        pt_sample(game.context, game.state, 0, &rng, game.state);
        pt_facts facts = {0};
        pt_facts_of(game.context, game.state, 1, &facts);
        counts[facts.categories[0]]++;
    }
    assert_int_equal(counts[1], 0);
    assert_in_range(counts[0], 910, 1090); /* four standard errors */
    small_game_close(&game);
}

static void impossible_hands_do_not_load(void **unused)
{
    (void)unused;
    small_game game = small_game_open(&pt_kuhn, "{}", 2);
    pt_error error = small_game_load(&game, "{'cards': ['king', 'king']}");
    assert_refused(&error, "", "both seats hold the king");
    error = small_game_load(&game, "{'cards': ['king', 'jack'], 'history': ['bet', 'bet']}");
    assert_refused(&error, "history.2", "a seat may not bet here");
    error = small_game_load(
        &game, "{'cards': ['king', 'jack'], 'history': ['check', 'bet', 'call', 'check']}");
    assert_refused(&error, "history.4", "a seat may not check here");
    small_game_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_is_worth_minus_one_eighteenth),
        cmocka_unit_test(random_play_is_worth_one_eighth),
        cmocka_unit_test(a_card_is_shown_only_at_a_showdown),
        cmocka_unit_test(a_sample_gives_the_rival_either_other_card_evenly),
        cmocka_unit_test(impossible_hands_do_not_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
