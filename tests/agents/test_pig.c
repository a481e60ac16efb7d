/* Pig's rules and agents together, against the published chances of the first player. */
#include "agents/pig/hold.h"
#include "agents/pig/optimal.h"
#include "agents/seat.h"
#include "engine/pig/pig.h"
#include "tests/support/small_game.h"
#include "tests/support/testing.h"

#include <math.h>

enum { GOAL = 100 };

/* Finds an agent's exact chance against itself, by taking every roll through the real rules. */
typedef struct {
    small_game game;
    const pt_agent_type *type;
    void *agent;
    double wins[GOAL][GOAL]; /* by score and rival's score, for the seat whose turn begins */
} analysis;

typedef struct {
    double busts;
    double wins_by_holding;
} turn_ends;

static pt_action choice_in(const analysis *self, const pig_state *state)
{
    pt_action actions[2];
    int count = pt_actions(self->game.context, &state->header, actions);
    pt_seat knowledge = {.context = self->game.context, .state = &state->header};
    pt_decision decision = {.knowledge = &knowledge, .count = count, .actions = actions};
    return actions[count == 1 ? 0 : self->type->choose(self->agent, &decision)];
}

static double wins_after_holding(const analysis *self, pig_state state)
{
    pt_apply(self->game.context, &state.header, PIG_HOLD, self->game.chance, NULL);
    if (pt_who(&state.header) == PT_OVER)
        return (double)pt_outcome_of(self->game.context, &state.header).wins[0] / PT_WIN;
    return 1 - self->wins[state.scores[1]][state.scores[0]];
}

static turn_ends follow_turn(const analysis *self, int score, int rival_score)
{
    double reached[GOAL + PIG_DIE] = {1}; /* the chance of each turn total */
    turn_ends ends = {0};
    for (int total = 0; total < PT_COUNT(reached); total++) {
        if (reached[total] == 0)
            continue;
        pig_state state = {.turn_total = total, .scores = {score, rival_score}};
        if (choice_in(self, &state) == PIG_HOLD) {
            ends.wins_by_holding += reached[total] * wins_after_holding(self, state);
            continue;
        }
        assert_true(score + total < GOAL);
        for (int die = 1; die <= PIG_DIE; die++) {
            pig_state next = state;
            pt_chance_script_die(self->game.chance, die);
            pt_apply(self->game.context, &next.header, PIG_ROLL, self->game.chance, NULL);
            bool busted = pt_who(&next.header) != 0;
            *(busted ? &ends.busts : &reached[next.turn_total]) += reached[total] / PIG_DIE;
        }
    }
    return ends;
}

/* Solves x = a.wins_by_holding + a.busts (1 - y) and y = b.wins_by_holding + b.busts (1 - x). */
static double wins_of(turn_ends a, turn_ends b)
{
    return (a.wins_by_holding + a.busts * (1 - b.wins_by_holding - b.busts)) /
           (1 - a.busts * b.busts);
}

static double first_players_chance(const pt_agent_type *type, const pt_options *options)
{
    analysis self = {.game = small_game_open(&pt_pig, "{}", 2), .type = type};
    pt_error error = {0};
    self.agent = type->create(self.game.context, options, &error);
    assert_no_error(&error);
    for (int high = GOAL - 1; high >= 0; high--) {
        for (int low = high; low >= 0; low--) {
            turn_ends ahead = follow_turn(&self, high, low);
            turn_ends behind = follow_turn(&self, low, high);
            self.wins[high][low] = wins_of(ahead, behind);
            self.wins[low][high] = wins_of(behind, ahead);
        }
    }
    type->destroy(self.agent);
    small_game_close(&self.game);
    return self.wins[0][0];
}

static void holding_at_20_gives_the_known_chance(void **unused)
{
    (void)unused;
    pt_options at_20 = {.values = {20}, .given = {true}};
    assert_true(fabs(first_players_chance(&pt_pig_hold, &at_20) - 0.534698) < 5e-7);
}

static void optimal_play_gives_the_known_chance(void **unused)
{
    (void)unused;
    assert_true(fabs(first_players_chance(&pt_pig_optimal, &(pt_options){0}) - 0.530593) < 5e-7);
}

static void roll(const small_game *game, int die)
{
    pt_chance_script_die(game->chance, die);
    small_game_play(game, "roll");
}

static void turns_go_round_and_only_holding_wins(void **unused)
{
    (void)unused;
    small_game game = small_game_open(&pt_pig, "{'goal': 6}", 3);
    assert_false(pt_is_legal(game.context, game.state, PIG_HOLD));
    roll(&game, 5);
    small_game_play(&game, "hold");
    roll(&game, 6);
    roll(&game, 1);
    roll(&game, 1);
    roll(&game, 2);
    assert_int_equal(pt_round(game.state), 2);
    assert_observes(&game, 2,
                    "{'you': 3, 'goal': 6, 'mover': 1, 'turn': 4, 'turn_total': 2,"
                    " 'scores': [5, 0, 0]}");
    small_game_play(&game, "hold");
    assert_int_equal(pt_who(game.state), PT_OVER);
    assert_int_equal(pt_outcome_of(game.context, game.state).wins[0], PT_WIN);

    pt_error error =
        small_game_load(&game, "{'mover': 1, 'turn': 1, 'turn_total': 0, 'scores': [0, 6, 0]}");
    assert_refused(&error, "", "the game is over exactly when one seat has reached the goal");
    small_game_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_at_20_gives_the_known_chance),
        cmocka_unit_test(optimal_play_gives_the_known_chance),
        cmocka_unit_test(turns_go_round_and_only_holding_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
