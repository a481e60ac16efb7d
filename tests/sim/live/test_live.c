#include "engine/scene.h"
#include "sim/live/advice.h"
#include "sim/live/report.h"
#include "sim/live/save.h"
#include "sim/live/show.h"
#include "sim/live/typed.h"
#include "tests/sim/live/support.h"

#include <stdio.h>

static const pt_live_style plain = {0};

#define TWO_PEOPLE "--agent", "human", "--agent", "human"

static const char *told_to(const pt_live *live, int seat, size_t start)
{
    pt_screen screen = {.width = 200};
    pt_show_report(&screen, live, seat, start);
    return keep_text(&screen.text);
}

static pt_live *reopen(pt_live *live)
{
    pt_error error = {0};
    pt_save_file file = {0};
    write_text("game.json", save_text(live));
    pt_live_destroy(live);
    pt_live *opened = pt_live_open(&file, "game.json", NULL, plain, &error);
    assert_no_error(&error);
    assert_false(opened->lost_history);
    pt_save_file_free(&file);
    return opened;
}

static void hold_reopening_harmless(const char *game)
{
    const char *const *words = PT_WORDS(game, "--seed", "3", "--agent", "random");
    pt_live *steady = start_live(words, plain);
    pt_live *opened = start_live(words, plain);
    pt_error error = {0};
    for (int move = 0; move < 6 && steady->options > 0; move++) {
        if (move == 3)
            opened = reopen(opened);
        pt_action action = steady->table->actions[move % steady->options];
        assert_true(pt_live_act(steady, action, &error) && pt_live_advance(steady, NULL, &error));
        assert_true(pt_live_act(opened, action, &error) && pt_live_advance(opened, NULL, &error));
    }
    assert_string_equal(save_text(opened), save_text(steady));
    assert_string_equal(told_to(opened, 0, 0), told_to(steady, 0, 0));
    pt_live_destroy(steady);
    pt_live_destroy(opened);
}

static void every_game_plays_on_from_its_save_as_if_never_left(void **state)
{
    (void)state;
    json_t *games = pt_shipped_games(pt_catalogue);
    for (size_t i = 0; i < json_array_size(games); i++)
        hold_reopening_harmless(json_string_value(json_array_get(games, i)));
    json_decref(games);
}

static void agents_alone_play_the_first_game_of_the_run(void **state)
{
    (void)state;
    pt_live *live = start_live(
        PT_WORDS("talisman", "--seed", "5", "--agent", "heuristic", "--agent", "random"), plain);
    pt_error error = {0};
    pt_table *table = pt_table_create(&live->match, &error);
    pt_recorder *recorder = pt_recorder_create(table, PT_LOG_MOVES, &error);
    pt_table_start(table, 1, 1);
    pt_table_play(table, NULL);
    pt_text record = {0};
    pt_recorder_write(recorder, &record);
    assert_int_equal(live->people, 0);
    assert_string_equal(pt_text_string(&live->record), keep_text(&record));
    pt_recorder_destroy(recorder);
    pt_table_destroy(table);
    pt_live_destroy(live);
}

static void assert_seated(const char *const *words, const char *agents)
{
    pt_live *live = start_live(words, plain);
    assert_json_is(json_object_get(parse_strict(save_text(live)), "agents"), agents);
    pt_live_destroy(live);
}

static void seats_follow_the_flags(void **state)
{
    (void)state;
    assert_seated(PT_WORDS("pig"), "['human', 'hold']");
    assert_seated(PT_WORDS("pig", "--players", "3", "--seat", "2"), "['hold', 'human', 'hold']");
    assert_seated(PT_WORDS("pig", "--agent", "random"), "['human', 'random']");
    assert_seated(PT_WORDS("pig", "--agent", "Human"), "['human', 'human']");
    assert_seated(PT_WORDS("pig", "--agent", "random", TWO_PEOPLE), "['random', 'human', 'human']");
}

static void a_seat_is_told_its_own_card_and_no_other(void **state)
{
    (void)state;
    pt_live *live = start_live(PT_WORDS("kuhn", "--seed", "1", TWO_PEOPLE), plain);
    assert_contains(told_to(live, 0, 0), "Seat 1 is dealt the ");
    assert_contains(told_to(live, 0, 0), "Seat 2 is dealt a card.");
    assert_null(strstr(told_to(live, 0, 0), "Seat 2 is dealt the "));
    assert_null(strstr(told_to(live, 1, 0), "Seat 1 is dealt the "));

    type_action(live, "bet");
    assert_string_equal(told_to(live, 0, pt_live_report_start(live, 0)),
                        "  > Seat 1: bet\n  Seat 1 bets a chip.\n\n");
    assert_null(strstr(told_to(live, 1, 0), "> Seat 1"));
    pt_live_destroy(live);
}

static void forced_actions_are_asked_only_on_request(void **state)
{
    (void)state;
    const char *const *words = PT_WORDS("connect4", "--seed", "1", TWO_PEOPLE);
    /* These fill all but the last column, with no four in a row. */
    static const char columns[] = "111111222222533333344444455555666666";
    for (int asks = 0; asks <= 1; asks++) {
        pt_live *live = start_live(words, (pt_live_style){.asks_forced = asks});
        for (const char *column = columns; *column; column++)
            type_action(live, (char[]){*column, '\0'});
        assert_int_equal(live->options, asks);
        assert_int_equal(pt_live_waits(live), asks);
        assert_int_equal(pt_live_steps(live) == strlen(columns), asks);
        pt_live_destroy(live);
    }
}

static void a_refused_or_stopped_move_changes_nothing(void **state)
{
    (void)state;
    pt_live *live = start_live(PT_WORDS("connect4", "--seed", "1", "--agent", "mcts"), plain);
    pt_error error = {0};
    const char *before = save_text(live);
    assert_false(pt_live_act(live, 9999, &error));
    assert_refused_with(&error, "not legal");
    assert_string_equal(save_text(live), before);

    assert_true(pt_live_act(live, live->table->actions[0], &error));
    before = save_text(live);
    atomic_bool stop = true;
    assert_false(pt_live_advance(live, &stop, &error));
    assert_int_equal(error.status, PT_INTERRUPTED);
    assert_string_equal(save_text(live), before);
    pt_live_destroy(live);
}

static pt_advice advise(const pt_live *live)
{
    pt_error error = {0};
    pt_advice advice = {0};
    const char *before = save_text(live);
    pt_live_advise(live, PT_ADVICE_QUICK, NULL, &advice, &error);
    assert_no_error(&error);
    assert_string_equal(save_text(live), before);
    return advice;
}

static void advice_finds_a_win(void **state)
{
    (void)state;
    pt_live *live = start_live(PT_WORDS("connect4", "--seed", "1", TWO_PEOPLE), plain);
    for (int i = 0; i < 3; i++) {
        type_action(live, "6");
        type_action(live, "2");
    }
    pt_advice advice = advise(live);
    assert_int_equal(advice.count, 7);
    assert_int_equal(advice.actions[0].index, 5);
    assert_true(advice.actions[0].score == 1 && advice.actions[1].score < 1);
    pt_advice_free(&advice);
    pt_live_destroy(live);
}

/* Among 20 deals, a card of the first seat meets both cards that its rival may have. */
static void advice_hangs_on_what_the_seat_knows_alone(void **state)
{
    (void)state;
    json_t *scores = json_object();
    json_t *deals = json_object();
    for (int number = 1; number <= 20; number++) {
        char seed[16];
        snprintf(seed, sizeof seed, "%d", number);
        pt_live *live = start_live(PT_WORDS("kuhn", "--seed", seed, TWO_PEOPLE), plain);
        pt_advice advice = advise(live);
        const char *known = told_to(live, 0, 0);
        if (!json_object_get(scores, known))
            json_object_set_new(scores, known, json_real(advice.actions[0].score));
        assert_true(json_real_value(json_object_get(scores, known)) == advice.actions[0].score);
        json_object_set_new(deals, told_to(live, PT_ALL_SHOWN, 0), json_true());
        pt_advice_free(&advice);
        pt_live_destroy(live);
    }
    assert_int_equal(json_object_size(scores), 3);
    assert_true(json_object_size(deals) > 3);
    json_decref(scores);
    json_decref(deals);
}

static void of_two_who_read_one_save_only_the_first_replaces_it(void **state)
{
    (void)state;
    write_text("game.json", "old");
    pt_error error = {0};
    pt_save_file first = {0};
    pt_save_file second = {0};
    assert_true(pt_save_file_read(&first, "game.json", &error));
    assert_true(pt_save_file_read(&second, "game.json", &error));
    pt_text text = {0};
    pt_text_add(&text, "new");
    assert_true(pt_save_file_write(&first, &text, &error));
    pt_text_add(&text, "er");
    assert_false(pt_save_file_write(&second, &text, &error));
    assert_true(second.was_beaten);
    assert_string_equal(read_text("game.json"), "new");
    assert_true(pt_save_file_write(&first, &text, &(pt_error){0}));
    assert_string_equal(read_text("game.json"), "newer");
    pt_text_free(&text);
    pt_save_file_free(&first);
    pt_save_file_free(&second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_game_plays_on_from_its_save_as_if_never_left),
        scratch_test(agents_alone_play_the_first_game_of_the_run),
        scratch_test(seats_follow_the_flags),
        scratch_test(a_seat_is_told_its_own_card_and_no_other),
        scratch_test(forced_actions_are_asked_only_on_request),
        scratch_test(a_refused_or_stopped_move_changes_nothing),
        scratch_test(advice_finds_a_win),
        scratch_test(advice_hangs_on_what_the_seat_knows_alone),
        scratch_test(of_two_who_read_one_save_only_the_first_replaces_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
