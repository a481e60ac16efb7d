/* Long and endless games, coverage, threads, files, crashes and hangs. */
#include "sim/check/guard.h"
#include "sim/load/files.h"
#include "tests/sim/check/planted.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LATE_TURN = 500 };

static const char long_race[] = "{'goal': 800, 'turn_limit': 5000}";

static void apply_failing_late(pt_context *context, pt_state *state, pt_action action,
                               pt_chance *chance, const pt_sink *sink)
{
    bool slips = state->turn >= LATE_TURN && action == TOY_WAIT;
    pt_toy_game.apply(context, state, action, chance, sink);
    ((toy_state *)state)->runners[0].hand_size += slips;
}

static void apply_failing_at_a_dash(pt_context *context, pt_state *state, pt_action action,
                                    pt_chance *chance, const pt_sink *sink)
{
    toy_runner *runner = &((toy_state *)state)->runners[state->mover];
    pt_toy_game.apply(context, state, action, chance, sink);
    runner->hand_size += action == TOY_PLAY + 2;
}

static void apply_without_a_finish(pt_context *context, pt_state *state, pt_action action,
                                   pt_chance *chance, const pt_sink *sink)
{
    for (int seat = 0; seat < TOY_MAX_SEATS; seat++)
        ((toy_state *)state)->runners[seat].position = 0;
    pt_toy_game.apply(context, state, action, chance, sink);
}

/* One action in a late turn sets a trap: the first seat's role is then the second's. */
static void apply_with_a_trap(pt_context *context, pt_state *state, pt_action action,
                              pt_chance *chance, const pt_sink *sink)
{
    toy_runner *runners = ((toy_state *)state)->runners;
    if (runners[0].role == runners[1].role) {
        apply_without_a_finish(context, state, action, chance, sink);
        return;
    }
    if (state->turn == LATE_TURN && action == TOY_WAIT)
        runners[0].role = runners[1].role;
    pt_toy_game.apply(context, state, action, chance, sink);
}

static void apply_nothing(pt_context *context, pt_state *state, pt_action action, pt_chance *chance,
                          const pt_sink *sink)
{
    if (state->round < 2)
        pt_toy_game.apply(context, state, action, chance, sink);
}

static void apply_crashing(pt_context *context, pt_state *state, pt_action action,
                           pt_chance *chance, const pt_sink *sink)
{
    if (state->round == 3)
        raise(SIGSEGV);
    pt_toy_game.apply(context, state, action, chance, sink);
}

static void apply_hanging(pt_context *context, pt_state *state, pt_action action, pt_chance *chance,
                          const pt_sink *sink)
{
    while (state->round == 3)
        pause();
    pt_toy_game.apply(context, state, action, chance, sink);
}

typedef void applier(pt_context *context, pt_state *state, pt_action action, pt_chance *chance,
                     const pt_sink *sink);

static pt_game toy_with(applier *apply)
{
    pt_game game = pt_toy_game;
    game.apply = apply;
    return game;
}

/* Checks the game in a process of its own, and returns what that said as it ended. */
static const char *last_words_of(applier *apply)
{
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        pt_game game = toy_with(apply);
        pt_error error = {0};
        if (freopen("said", "w", stderr) && pt_guard_arm(1, "try again", &error))
            check_game(&game, "{}", (pt_check_options){.setup.seed = 9, .threads = 1});
        _exit(0);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), 1);
    return read_text("said");
}

static void a_crash_or_a_hang_names_its_game(void **unused)
{
    (void)unused;
    assert_contains(last_words_of(apply_crashing),
                    "seed 9, game 1, 2 players: the game crashed with SIGSEGV\ntry again\n");
    assert_contains(last_words_of(apply_hanging), "seed 9, game 1, 2 players: the game hangs");
}

static void a_late_fault_begins_at_a_saved_position(void **unused)
{
    (void)unused;
    pt_game broken = toy_with(apply_failing_late);
    json_t *failure = assert_found(&broken, &pt_toy_game, long_race, "invariants", "cards, not");
    assert_true(number_in(failure, "step") >= LATE_TURN);
    assert_int_equal(number_in(failure, "scenario.actions"), 1);
    assert_contains(read_text("found.json"), "\"position\"");
}

static void an_early_fault_keeps_only_the_actions_that_it_needs(void **unused)
{
    (void)unused;
    pt_game broken = toy_with(apply_failing_at_a_dash);
    json_t *failure = assert_found(&broken, &pt_toy_game, long_race, "invariants", "cards, not");
    /* One seat draws the Dash and plays it, and the other has a turn between. */
    assert_int_equal(number_in(failure, "scenario.actions"), 3);
    assert_int_equal(number_in(failure, "scenario.players"), 2);
    assert_contains(read_text("found.json"), "\"seed\"");
}

static void games_that_never_end_are_found(void **unused)
{
    (void)unused;
    ASSERT_FOUND(apply, apply_without_a_finish, "ending", "the game does not end");
    ASSERT_FOUND(apply, apply_nothing, "ending", "a turn never ends");
    pt_game broken = toy_with(apply_with_a_trap);
    json_t *failure = assert_found(&broken, &pt_toy_game, long_race, "ending", "does not end");
    assert_int_equal(number_in(failure, "scenario.actions"), 1);
    assert_contains(read_text(text_in(failure, "scenario.file")), ": wait\"");
}

static void rules_may_declare_that_they_run_to_the_limit(void **unused)
{
    (void)unused;
    static const char declared[] = "{'turn_limit': 40, 'may_reach_limit': true}";
    pt_check_options options = {.games = 3};
    pt_game endless = toy_with(apply_without_a_finish);
    json_t *result = check_game(&endless, declared, options);
    assert_json_is(json_object_get(result, "passed"), "true");
    assert_int_equal(number_in(result, "unfinished"), 3 + number_in(result, "quick_games"));

    /* A turn that never ends never gets to the limit. */
    pt_game stalled = toy_with(apply_nothing);
    assert_string_equal(text_in(check_game(&stalled, declared, options), "failure.kind"), "ending");
}

static void content_that_cannot_come_into_play_is_listed(void **unused)
{
    (void)unused;
    const char *pack = "{'cards': {'leap': {'copies': 0}}}";
    json_t *result = check_game(&pt_toy_game, pack, (pt_check_options){.games = 3});
    /* The race, five roles and three cards. */
    assert_json_is(json_object_get(result, "coverage"),
                   "{'parts': 9, 'reached': 8, 'unreached': ['cards.leap']}");
    assert_json_is(json_object_get(result, "players"), "[2, 3, 4]");
}

static void results_are_the_same_at_any_thread_count(void **unused)
{
    (void)unused;
    const pt_game games[] = {pt_toy_game, toy_with(apply_failing_at_a_dash)};
    for (int i = 0; i < PT_COUNT(games); i++) {
        json_t *alone = check_game(&games[i], "{}", (pt_check_options){.games = 12, .threads = 1});
        json_t *many = check_game(&games[i], "{}", (pt_check_options){.games = 12, .threads = 5});
        assert_true(json_equal(alone, many));
        assert_int_equal(json_is_true(json_object_get(many, "passed")), i == 0);
    }
    assert_false(pt_file_exists("found-2.json"));
}

static void no_file_is_replaced(void **unused)
{
    (void)unused;
    pt_game broken = toy_with(apply_failing_at_a_dash);
    write_text("found.json", "mine");
    json_t *result = check_game(&broken, "{}", (pt_check_options){0});
    assert_string_equal(text_in(result, "failure.scenario.file"), "found-2.json");
    assert_string_equal(read_text("found.json"), "mine");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_crash_or_a_hang_names_its_game),
        scratch_test(a_late_fault_begins_at_a_saved_position),
        scratch_test(an_early_fault_keeps_only_the_actions_that_it_needs),
        scratch_test(games_that_never_end_are_found),
        scratch_test(rules_may_declare_that_they_run_to_the_limit),
        scratch_test(content_that_cannot_come_into_play_is_listed),
        scratch_test(results_are_the_same_at_any_thread_count),
        scratch_test(no_file_is_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
