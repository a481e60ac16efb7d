#include "agents/options.h"
#include "agents/search/alphabeta.h"
#include "tests/agents/seated.h"
#include "tests/support/testing.h"

enum { MAX_ACTIONS = 8, WIN = 1000 };

static int solve_action(pt_context *context, const pt_state *state, pt_action action);

/* Brute force, with no pruning and no table. To the mover, a win is worth WIN less the actions that
 * it takes, a loss the opposite, and a draw 0. */
static int solve(pt_context *context, const pt_state *state)
{
    pt_action actions[MAX_ACTIONS];
    int count = pt_actions(context, state, actions);
    int best = -WIN;
    for (int i = 0; i < count; i++)
        best = pt_max(best, solve_action(context, state, actions[i]));
    return best;
}

static int solve_action(pt_context *context, const pt_state *state, pt_action action)
{
    int mover = pt_who(state);
    pt_state *next = pt_state_create(context);
    pt_state_copy(context, next, state);
    pt_apply(context, next, action, NULL, NULL);
    int value;
    if (pt_who(next) == PT_OVER) {
        pt_outcome outcome = pt_outcome_of(context, next);
        value = (outcome.wins[mover] - outcome.wins[1 - mover]) / PT_WIN * WIN;
    } else {
        value = pt_who(next) == mover ? solve(context, next) : -solve(context, next);
    }
    pt_state_destroy(context, next);
    return value - (value > 0) + (value < 0);
}

/* Drops discs at random, but none that ends the game. Fails if only such are left. */
static bool fill_board(pt_table *table, int discs, pt_rng *rng)
{
    pt_state *before = pt_state_create(table->context);
    pt_table_start(table, 1, 1);
    for (int tries = 0; discs > 0 && tries < 100; tries++) {
        uint32_t count = (uint32_t)pt_actions(table->context, table->state, table->actions);
        pt_state_copy(table->context, before, table->state);
        pt_apply(table->context, table->state, table->actions[pt_rng_below(rng, count)], NULL,
                 NULL);
        if (pt_who(table->state) == PT_OVER)
            pt_state_copy(table->context, table->state, before);
        else
            discs--;
    }
    pt_state_destroy(table->context, before);
    return discs == 0;
}

static void it_agrees_with_brute_force_on_end_games(void **unused)
{
    (void)unused;
    seated game;
    seated_open(&game, "connect4", NULL, PT_WORDS("alphabeta:depth=42", "random"));
    pt_table *table = game.table;
    pt_rng rng = pt_rng_seeded(1, 1);
    int slow_wins = 0;
    int draws = 0;
    int losses = 0;
    for (uint64_t trial = 0; trial < 1000; trial++) {
        if (!fill_board(table, 32, &rng))
            continue;
        int best = solve(table->context, table->state);
        pt_action chosen = seated_choice(&game, trial);
        assert_int_equal(solve_action(table->context, table->state, chosen), best);
        slow_wins += best > 0 && best < WIN - 1;
        draws += best == 0;
        losses += best < 0;
    }
    assert_true(slow_wins >= 5 && draws >= 5 && losses >= 5);
    seated_close(&game);
}

/* Seats take 1 to 3 stones, and the last stone wins. Whoever leaves a multiple of 5 moves again.
 * The same heap comes up after different numbers of actions, which tries the table's distances. */
typedef struct {
    pt_state header;
    int stones;
    int last_mover;
} heap;

static int heap_actions(pt_context *context, const pt_state *state, pt_action *out)
{
    (void)context;
    int count = pt_min(((const heap *)state)->stones, 3);
    for (int i = 0; i < count; i++)
        out[i] = (pt_action)i + 1;
    return count;
}

static void heap_apply(pt_context *context, pt_state *header, pt_action action, pt_chance *chance,
                       const pt_sink *sink)
{
    (void)context;
    (void)chance;
    (void)sink;
    heap *state = (heap *)header;
    state->stones -= (int)action;
    state->last_mover = header->mover;
    if (state->stones == 0)
        header->mover = PT_OVER;
    else if (state->stones % 5 != 0)
        header->mover = 1 - header->mover;
}

static void heap_outcome(pt_context *context, const pt_state *state, pt_outcome *out)
{
    (void)context;
    out->wins[((const heap *)state)->last_mover] = PT_WIN;
}

static void heap_sample(pt_context *context, const pt_state *state, int seat, pt_rng *rng,
                        pt_state *out)
{
    (void)seat;
    (void)rng;
    pt_state_copy(context, out, state);
}

static uint64_t heap_hash(pt_context *context, const pt_state *state)
{
    (void)context;
    return (uint64_t)((const heap *)state)->stones * 2 + (uint64_t)state->mover;
}

static const pt_game heap_game = {
    .name = "heap",
    .actions = heap_actions,
    .apply = heap_apply,
    .outcome = heap_outcome,
    .sample = heap_sample,
    .hash = heap_hash,
};

static const pt_rules heap_rules = {
    .game = &heap_game,
    .seats = 2,
    .state_size = sizeof(heap),
    .max_actions = 3,
    .no_chance = true,
    .no_secrets = true,
};

static void *create(pt_context *context, pt_error *error)
{
    pt_options options;
    assert_true(pt_options_parse(&pt_alphabeta_agent, "", &options, error));
    return pt_alphabeta_agent.create(context, &options, error);
}

static void it_agrees_with_brute_force_when_a_seat_moves_twice(void **unused)
{
    (void)unused;
    pt_context context = {.rules = &heap_rules};
    void *agent = create(&context, &(pt_error){0});
    for (int stones = 2; stones <= 18; stones++) {
        heap state = {.header.mover = stones % 2, .stones = stones};
        int best = solve(&context, &state.header);
        for (uint64_t seed = 0; seed < 6; seed++) {
            pt_action chosen = choice_in(&context, &pt_alphabeta_agent, agent, &state.header, seed);
            assert_int_equal(solve_action(&context, &state.header, chosen), best);
        }
    }
    pt_alphabeta_agent.destroy(agent);
}

static void the_smallest_budget_takes_a_win(void **unused)
{
    (void)unused;
    seated game;
    seated_open(&game, "connect4", "moves=121212", PT_WORDS("alphabeta:nodes=1", "random"));
    for (uint64_t seed = 0; seed < 10; seed++)
        assert_int_equal(seated_choice(&game, seed), 0);
    seated_close(&game);
}

/* Enough decisions for the table's ages to come round again. */
static void earlier_searches_change_no_choice(void **unused)
{
    (void)unused;
    const char *const *agents = PT_WORDS("alphabeta:nodes=300", "random");
    seated used;
    seated_open(&used, "connect4", "moves=44", agents);
    for (uint64_t seed = 0; seed < 140; seed++) {
        seated fresh;
        seated_open(&fresh, "connect4", "moves=44", agents);
        assert_int_equal(seated_choice(&used, seed), seated_choice(&fresh, seed));
        seated_close(&fresh);
    }
    seated_close(&used);
}

static void assert_cannot_play(pt_rules rules, const char *message)
{
    pt_context context = {.rules = &rules};
    pt_error error = {0};
    assert_null(create(&context, &error));
    assert_refused(&error, "", message);
}

static void it_refuses_what_it_cannot_search(void **unused)
{
    (void)unused;
    pt_rules rules = heap_rules;
    rules.seats = 3;
    assert_cannot_play(rules, "alphabeta cannot play heap with 3 players, because it takes one "
                              "seat's gain to be the other's loss; try mcts");
    rules.no_secrets = false;
    assert_cannot_play(rules, "alphabeta cannot play heap, which has secrets; try mcts");
    rules.no_chance = false;
    assert_cannot_play(rules, "alphabeta cannot play heap, which has chance and secrets; try mcts");
    rules.no_secrets = true;
    assert_cannot_play(rules, "alphabeta cannot play heap, which has chance; try mcts");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_brute_force_on_end_games),
        cmocka_unit_test(it_agrees_with_brute_force_when_a_seat_moves_twice),
        cmocka_unit_test(the_smallest_budget_takes_a_win),
        cmocka_unit_test(earlier_searches_change_no_choice),
        cmocka_unit_test(it_refuses_what_it_cannot_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
