#include "agents/greedy.h"
#include "agents/options.h"
#include "agents/seat.h"
#include "tests/support/conformance.h"
#include "tests/support/testing.h"
#include "tests/support/toy_game.h"

enum { MAX_ACTIONS = 8 };

/* A game for one seat, in which each action probes one thing about the look-ahead. */
typedef enum {
    GAIN_2,
    ROLL,        /* gains a die */
    ROLL_PLUS_1, /* gains a die and 1 */
    GAIN_SECRET, /* gains a hidden number from 0 to 99 */
    GAIN_SECRET_PLUS_1,
    FORCED_GAIN_9,    /* three forced steps, each of which gains 3 */
    NEXT_TURN_GAIN_9, /* the same, in the next turn */
    FORCED_FOR_EVER,
    WIN,
    FORCED_STEP,
} probe_action;

typedef struct {
    pt_state header;
    int score;
    int secret;
    int forced; /* steps left; negative for no end */
} probe_state;

static int probe_actions(pt_context *context, const pt_state *state, pt_action *out)
{
    (void)context;
    out[0] = FORCED_STEP;
    out[1] = GAIN_2;
    return ((const probe_state *)state)->forced ? 1 : 2;
}

static void probe_apply(pt_context *context, pt_state *header, pt_action action, pt_chance *chance,
                        const pt_sink *sink)
{
    (void)context;
    (void)sink;
    probe_state *state = (probe_state *)header;
    switch ((probe_action)action) {
    case GAIN_2:
        state->score += 2;
        break;
    case ROLL:
    case ROLL_PLUS_1:
        state->score += pt_chance_die(chance, 0, 6) + (action == ROLL_PLUS_1);
        break;
    case GAIN_SECRET:
    case GAIN_SECRET_PLUS_1:
        state->score += state->secret + (action == GAIN_SECRET_PLUS_1);
        break;
    case FORCED_GAIN_9:
    case NEXT_TURN_GAIN_9:
        state->forced = 3;
        header->turn += action == NEXT_TURN_GAIN_9;
        break;
    case FORCED_FOR_EVER:
        state->forced = -1;
        break;
    case WIN:
        header->mover = PT_OVER;
        break;
    case FORCED_STEP:
        state->score += state->forced > 0 ? 3 : 0;
        state->forced--;
        break;
    }
}

static void probe_sample(pt_context *context, const pt_state *state, int seat, pt_rng *rng,
                         pt_state *out)
{
    (void)seat;
    pt_state_copy(context, out, state);
    ((probe_state *)out)->secret = (int)pt_rng_below(rng, 100);
}

static void probe_outcome(pt_context *context, const pt_state *state, pt_outcome *out)
{
    (void)context;
    (void)state;
    out->wins[0] = PT_WIN;
}

static void probe_evaluate(pt_context *context, const pt_state *state, double *standings)
{
    (void)context;
    standings[0] = ((const probe_state *)state)->score / 200.0;
}

static const pt_game probe_game = {.actions = probe_actions,
                                   .apply = probe_apply,
                                   .sample = probe_sample,
                                   .outcome = probe_outcome,
                                   .evaluate = probe_evaluate};

static const pt_rules probe_rules = {
    .game = &probe_game, .seats = 1, .state_size = sizeof(probe_state), .max_actions = MAX_ACTIONS};

/* Adds to `counts` how often each action is chosen, in `trials` decisions on one stream. */
static void count_choices(const char *spec, int secret, const pt_action *actions, int count,
                          int trials, int *counts)
{
    pt_options options;
    pt_error error = {0};
    assert_true(pt_options_parse(&pt_greedy_agent, spec, &options, &error));
    pt_context *context = pt_context_create(&probe_rules);
    void *agent = pt_greedy_agent.create(context, &options, &error);
    assert_non_null(agent);

    probe_state state = {.header.turn = 1, .secret = secret};
    pt_seat knowledge = {.context = context, .state = &state.header};
    pt_rng rng = pt_rng_seeded(1, 1);
    pt_decision decision = {&knowledge, 0, count, actions, &rng};
    for (int i = 0; i < trials; i++)
        counts[pt_greedy_agent.choose(agent, &decision)]++;
    pt_greedy_agent.destroy(agent);
    pt_context_destroy(context);
}

static int times_preferred(const char *spec, int secret, pt_action action, pt_action other)
{
    int first[2] = {0};
    int second[2] = {0};
    count_choices(spec, secret, (pt_action[]){action, other}, 2, 500, first);
    count_choices(spec, secret, (pt_action[]){other, action}, 2, 500, second);
    return first[0] + second[1];
}

static void every_action_meets_the_same_dice_and_secrets(void **unused)
{
    (void)unused;
    assert_int_equal(times_preferred("samples=1", 0, ROLL_PLUS_1, ROLL), 1000);
    assert_int_equal(times_preferred("samples=1", 0, GAIN_SECRET_PLUS_1, GAIN_SECRET), 1000);
}

static void more_samples_see_the_mean_more_surely(void **unused)
{
    (void)unused;
    /* One die beats 2 four times in six, and a tie goes either way: 75% in all. */
    assert_in_range(times_preferred("samples=1", 0, ROLL, GAIN_2), 690, 810);
    assert_int_equal(times_preferred("samples=50", 0, ROLL, GAIN_2), 1000);
}

static void the_true_secret_changes_nothing(void **unused)
{
    (void)unused;
    /* An agent that peeked would never take a secret of 0, and always take one of 99. */
    int when_worthless = times_preferred("samples=1", 0, GAIN_SECRET, ROLL);
    assert_int_equal(when_worthless, times_preferred("samples=1", 99, GAIN_SECRET, ROLL));
    assert_in_range(when_worthless, 930, 990);
}

static void forced_steps_are_played_within_the_turn_and_a_bound(void **unused)
{
    (void)unused;
    assert_int_equal(times_preferred("", 0, FORCED_GAIN_9, ROLL_PLUS_1), 1000);
    assert_int_equal(times_preferred("", 0, NEXT_TURN_GAIN_9, GAIN_2), 0);
    assert_int_equal(times_preferred("", 0, FORCED_FOR_EVER, GAIN_2), 0);
}

static void a_win_beats_any_standing(void **unused)
{
    (void)unused;
    assert_int_equal(times_preferred("", 0, WIN, GAIN_SECRET_PLUS_1), 1000);
}

static void ties_are_broken_evenly(void **unused)
{
    (void)unused;
    static const pt_action actions[] = {NEXT_TURN_GAIN_9, NEXT_TURN_GAIN_9, GAIN_2, GAIN_2, GAIN_2};
    int counts[PT_COUNT(actions)] = {0};
    count_choices("", 0, actions, PT_COUNT(actions), 9000, counts);
    assert_int_equal(counts[0] + counts[1], 0);
    /* The 99.9th percentile at 2 degrees of freedom. */
    assert_true(chi_square_of_even_counts(counts + 2, 3) < 13.82);
}

/* The conformance check has it choose again in states that its seat cannot tell from the true one.
 */
static void it_beats_random_play_without_peeking(void **unused)
{
    (void)unused;
    pt_rules *rules = toy_rules_create("{}", 3);
    conformance_plan plan = {.rules = rules,
                             .agents = {[1] = &pt_greedy_agent},
                             .seed = 1,
                             .games = 300,
                             .thorough_games = 30};
    conformance_tally tally = {0};
    pt_error error = conformance_check(&plan, &tally);
    assert_no_error(&error);
    assert_true(tally.resampled > 100);
    assert_true(tally.wins[1] / PT_WIN > plan.games / 2);
    pt_rules_destroy(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_meets_the_same_dice_and_secrets),
        cmocka_unit_test(more_samples_see_the_mean_more_surely),
        cmocka_unit_test(the_true_secret_changes_nothing),
        cmocka_unit_test(forced_steps_are_played_within_the_turn_and_a_bound),
        cmocka_unit_test(a_win_beats_any_standing),
        cmocka_unit_test(ties_are_broken_evenly),
        cmocka_unit_test(it_beats_random_play_without_peeking),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
