#include "agents/options.h"
#include "agents/random.h"
#include "agents/search/mcts.h"
#include "agents/search/tree.h"
#include "agents/seat.h"
#include "tests/agents/seated.h"
#include "tests/support/testing.h"

/* Columns count from 1, as in `moves`. */
static void assert_drops_into(const char *moves, pt_action column, pt_action or_column)
{
    seated game;
    seated_open(&game, "connect4", moves, PT_WORDS("mcts:iterations=2000", "random"));
    for (uint64_t seed = 0; seed < 5; seed++) {
        pt_action chosen = seated_choice(&game, seed) + 1;
        assert_true(chosen == column || chosen == or_column);
    }
    seated_close(&game);
}

static void it_finds_forced_wins_and_blocks(void **unused)
{
    (void)unused;
    assert_drops_into("moves=121212", 1, 1); /* wins, and does not block */
    assert_drops_into("moves=74747", 7, 7);  /* blocks */
    assert_drops_into("moves=3344", 2, 5);   /* three with both ends open */
}

static void it_beats_random(void **unused)
{
    (void)unused;
    seated game;
    seated_open(&game, "connect4", NULL, PT_WORDS("mcts:iterations=200", "random"));
    assert_in_range(seated_wins(&game, 30), 28, 30);
    seated_close(&game);

    seated_open(&game, "pig", "goal=30", PT_WORDS("mcts:iterations=40", "random", "random"));
    assert_in_range(seated_wins(&game, 60), 32, 60); /* 20 would be fair */
    seated_close(&game);
}

static void any_budget_gives_the_same_choice_after_other_searches(void **unused)
{
    (void)unused;
    for (const char *const *spec =
             PT_WORDS("mcts:iterations=1", "mcts:iterations=3", "mcts:iterations=8",
                      "mcts:iterations=99,depth=2,rollout=greedy");
         *spec; spec++) {
        seated used;
        seated_open(&used, "connect4", NULL, PT_WORDS(*spec, "random"));
        for (uint64_t seed = 0; seed < 10; seed++) {
            seated fresh;
            seated_open(&fresh, "connect4", NULL, PT_WORDS(*spec, "random"));
            assert_int_equal(seated_choice(&used, seed), seated_choice(&fresh, seed));
            seated_close(&fresh);
        }
        seated_close(&used);
    }
}

/* A game that is a table of places. An action's id is the place that it leads to. */
typedef struct {
    int mover;
    pt_action next[2]; /* none at an end, and one if it is forced */
    bool toss;         /* goes on at once to one of `next`, by a coin */
    int wins[3];
    int scores[3];
} place;

enum {
    DRAW = 1,
    FIRST_WINS,
    SECOND_WINS,
    THIRD_WINS,
    TEAM_WINS,
    BIG_LOSS,
    SMALL_WIN,
    LONG_SHOT,
    EVEN_SHOT,
    THIRD_HELPS,
    THIRD_BETRAYS,
    FOR_EVER,
    GAMBLE,
    START
};

static const place places[] = {
    [FIRST_WINS] = {.wins = {PT_WIN}},
    [SECOND_WINS] = {.wins = {0, PT_WIN}},
    [THIRD_WINS] = {.wins = {0, 0, PT_WIN}},
    [TEAM_WINS] = {.wins = {PT_WIN, 0, PT_WIN}},
    [BIG_LOSS] = {.wins = {0, PT_WIN}, .scores = {-100, 100}},
    [SMALL_WIN] = {.wins = {PT_WIN}, .scores = {1, -1}},
    [LONG_SHOT] = {.toss = true, .next = {EVEN_SHOT, SECOND_WINS}},
    [EVEN_SHOT] = {.toss = true, .next = {FIRST_WINS, SECOND_WINS}},
    [THIRD_HELPS] = {.mover = 2, .next = {TEAM_WINS, SECOND_WINS}},
    [THIRD_BETRAYS] = {.mover = 2, .next = {FIRST_WINS, THIRD_WINS}},
    [FOR_EVER] = {.next = {FOR_EVER}},
    [GAMBLE] = {.toss = true, .next = {SMALL_WIN, BIG_LOSS}},
};

typedef struct {
    pt_state header;
    pt_action at;
    pt_action offered[2]; /* at START */
} walk;

static int walk_actions(pt_context *context, const pt_state *header, pt_action *out)
{
    (void)context;
    const walk *state = (const walk *)header;
    const pt_action *next = state->at == START ? state->offered : places[state->at].next;
    out[0] = next[0];
    out[1] = next[1];
    return next[1] ? 2 : 1;
}

static void walk_apply(pt_context *context, pt_state *header, pt_action action, pt_chance *chance,
                       const pt_sink *sink)
{
    (void)context;
    (void)sink;
    while (places[action].toss)
        action = places[action].next[pt_chance_die(chance, 0, 2) - 1];
    ((walk *)header)->at = action;
    header->mover = places[action].next[0] ? places[action].mover : PT_OVER;
}

static void walk_outcome(pt_context *context, const pt_state *state, pt_outcome *out)
{
    (void)context;
    const place *end = &places[((const walk *)state)->at];
    memcpy(out->wins, end->wins, sizeof end->wins);
    memcpy(out->scores, end->scores, sizeof end->scores);
}

static void walk_sample(pt_context *context, const pt_state *state, int seat, pt_rng *rng,
                        pt_state *out)
{
    (void)seat;
    (void)rng;
    pt_state_copy(context, out, state);
}

static const pt_game walk_game = {
    .name = "walk",
    .actions = walk_actions,
    .apply = walk_apply,
    .outcome = walk_outcome,
    .sample = walk_sample,
};

static const pt_rules walk_rules = {
    .game = &walk_game,
    .seats = 3,
    .state_size = sizeof(walk),
    .max_actions = 2,
    .has_points = true,
};

static uint32_t seats_asked;

static int spy_choose(void *self, const pt_decision *decision)
{
    assert_int_equal(decision->knowledge->seat, pt_who(decision->knowledge->state));
    assert_int_equal(decision->seat, decision->knowledge->seat);
    assert_true(decision->count > 1);
    seats_asked |= 1U << decision->seat;
    return pt_random_agent.choose(self, decision);
}

static const pt_agent_type spy = {.name = "spy", .choose = spy_choose};
static const pt_agent_type walk_mcts =
    PT_MCTS_AGENT(1000, 0.7, 0, PT_MCTS_FOR_WINS, &pt_random_agent, &spy);

static void assert_prefers(const char *text, pt_action better, pt_action worse)
{
    pt_context context = {.rules = &walk_rules};
    pt_error error = {0};
    pt_options options;
    assert_true(pt_options_parse(&walk_mcts, text, &options, &error));
    void *agent = walk_mcts.create(&context, &options, &error);
    assert_no_error(&error);
    walk state = {.at = START, .offered = {worse, better}};
    for (uint64_t seed = 0; seed < 5; seed++)
        assert_int_equal(choice_in(&context, &walk_mcts, agent, &state.header, seed), better);
    walk_mcts.destroy(agent);
}

static void a_draw_among_three_is_worth_a_third(void **unused)
{
    (void)unused;
    assert_prefers("", DRAW, LONG_SHOT);
    assert_prefers("", EVEN_SHOT, DRAW);
}

static void each_seat_plays_for_its_own_result(void **unused)
{
    (void)unused;
    assert_prefers("", THIRD_HELPS, EVEN_SHOT);
    assert_prefers("", LONG_SHOT, THIRD_BETRAYS);
}

static void it_plays_for_wins_or_for_points(void **unused)
{
    (void)unused;
    assert_prefers("aim=wins", GAMBLE, DRAW);
    assert_prefers("aim=points", DRAW, GAMBLE);
}

static void a_game_without_end_counts_as_a_draw(void **unused)
{
    (void)unused;
    assert_prefers("iterations=4", FOR_EVER, SECOND_WINS);
    assert_prefers("iterations=4", FIRST_WINS, FOR_EVER);
}

static void the_rollout_agent_knows_only_the_seat_that_it_plays(void **unused)
{
    (void)unused;
    assert_prefers("rollout=spy,iterations=50", THIRD_HELPS, SECOND_WINS);
    assert_int_equal(seats_asked, 1U << 0 | 1U << 2);
}

static void assert_cannot_play(const char *name, const char *spec, const char *message)
{
    seated game;
    pt_error error = {0};
    assert_false(seated_try(&game, name, NULL, PT_WORDS(spec, spec), &error));
    assert_refused(&error, "", message);
    seated_close(&game);
}

static void it_refuses_options_that_the_game_cannot_serve(void **unused)
{
    (void)unused;
    assert_cannot_play("connect4", "mcts:aim=points",
                       "mcts cannot aim for points: connect4 has none; use aim=wins");
    assert_cannot_play("kuhn", "mcts:depth=1,aim=wins",
                       "mcts cannot stop at a depth: kuhn has no evaluation; use depth=0");
    assert_cannot_play("kuhn", "mcts:depth=1",
                       "mcts cannot aim for points with a depth, because they are paid only at the "
                       "end; use depth=0 or aim=wins");
}

static pt_tree_node *visit(pt_tree *tree, int mover, pt_action first, pt_action second)
{
    pt_rng rng = pt_rng_seeded(1, 1);
    pt_tree_choice choice = {mover, 2, (pt_action[]){first, second}};
    pt_tree_node *child = pt_tree_select(tree, &tree->nodes[0], &choice, 1, &rng);
    if (child) {
        assert_true(child->action == first || child->action == second);
        assert_int_equal(child->mover, mover);
        pt_tree_credit(child, 0.5F);
    }
    return child;
}

static void children_count_the_visits_in_which_they_were_legal(void **unused)
{
    (void)unused;
    pt_tree tree;
    assert_true(pt_tree_init(&tree, 1000, 2));
    assert_true(fabs(tree.urges[1000] - sqrt(log(1000))) < 1e-6);
    const pt_tree_node *parent = pt_tree_plant(&tree, 0, (pt_action[]){1}, 1);
    for (int i = 0; i < 10; i++) {
        visit(&tree, 0, 7, 8);
        visit(&tree, 0, 9, 8);
        visit(&tree, 1, 7, 8);
    }
    assert_int_equal(parent->child_count, 5);
    for (uint32_t i = 0; i < parent->child_count; i++) {
        const pt_tree_node *child = &tree.nodes[parent->first_child + i];
        assert_int_equal(child->available, child->mover == 0 && child->action == 8 ? 20 : 10);
        assert_true(child->visits > 0);
    }
    pt_tree_free(&tree);
}

static void a_full_tree_stops_growing(void **unused)
{
    (void)unused;
    pt_tree tree;
    assert_true(pt_tree_init(&tree, 20, 2));
    pt_tree_plant(&tree, 0, (pt_action[]){1}, 1);
    pt_action action = 0;
    while (action < 38 && visit(&tree, 0, action, action + 1))
        action += 2;
    assert_in_range(action, 2, 36);
    assert_non_null(visit(&tree, 0, 0, 1));
    pt_tree_free(&tree);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_forced_wins_and_blocks),
        cmocka_unit_test(it_beats_random),
        cmocka_unit_test(any_budget_gives_the_same_choice_after_other_searches),
        cmocka_unit_test(a_draw_among_three_is_worth_a_third),
        cmocka_unit_test(each_seat_plays_for_its_own_result),
        cmocka_unit_test(it_plays_for_wins_or_for_points),
        cmocka_unit_test(a_game_without_end_counts_as_a_draw),
        cmocka_unit_test(the_rollout_agent_knows_only_the_seat_that_it_plays),
        cmocka_unit_test(it_refuses_options_that_the_game_cannot_serve),
        cmocka_unit_test(children_count_the_visits_in_which_they_were_legal),
        cmocka_unit_test(a_full_tree_stops_growing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
