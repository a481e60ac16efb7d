/* What holds across commands: the clock, lines, JSON, and that a seed fixes a session. */
#include "tests/sim/protocol/transcript.h"

static void a_preaction_is_played_when_time_runs_out(void **state)
{
    (void)state;
    TRANSCRIPT("preaction 1 -> ERROR no game is loaded", "load connect4", "set timelimit = 10",
               "wait 100", "preaction 1 -> ERROR game result is Loaded", "start",
               "preaction -> ERROR expected preaction ACTION", "preaction 2", "preaction 5",
               "preaction 8 -> ERROR action is out list", "wait 9.5", "who -> Player1", "wait 1",
               "who -> Player2", "get last -> last = Player1 5", "wait 9", "who -> Player2",
               "wait 1", "who -> Player1", "get step -> step = 2");
}

static void acting_in_time_drops_the_preaction_and_restarts_the_clock(void **state)
{
    (void)state;
    TRANSCRIPT("load kuhn", "start", "preaction check", "wait 1000", "who -> Player1",
               "set timelimit = 10", "wait 9", "action bet", "wait 9", "who -> Player2", "wait 2",
               "result -> Finished ...", "load connect4", "start", "set timelimit = 0", "wait 1000",
               "get step -> step = 0");
}

static void a_late_action_is_not_played_for_the_next_seat(void **state)
{
    (void)state;
    TRANSCRIPT("load connect4", "set timelimit = 10", "start", "preaction 5", "wait 11",
               "action 3 -> ERROR time ran out, and Player1 5 was played; ask who is to act",
               "preaction 3 -> ERROR time ran out...", "it -> preaction 5", "who -> Player2",
               "action 3", "get step -> step = 2");
}

static void without_a_preaction_any_action_may_be_played(void **state)
{
    (void)state;
    enum { SEEDS = 140 };
    pt_protocol *protocol = open_session(false);
    int counts[7] = {0};
    FOLLOW(protocol, "set timelimit = 1");
    for (int seed = 0; seed < SEEDS; seed++) {
        pt_text setting = {0};
        pt_text_printf(&setting, "set seed = %d", seed);
        FOLLOW(protocol, "load connect4", keep_text(&setting), "start", "wait 1.5");
        const char *last = ask(protocol, "get last");
        assert_contains(last, "last = Player1 ");
        counts[last[strlen(last) - 1] - '1']++;
    }
    /* The 0.1% point of chi-square with 6 degrees of freedom. */
    assert_true(chi_square_of_even_counts(counts, PT_COUNT(counts)) < 22.46);
    pt_protocol_destroy(protocol);
}

static void the_clock_plays_alike_however_often_it_is_asked(void **state)
{
    (void)state;
    pt_protocol *silent = open_session(false);
    pt_protocol *eager = open_session(false);
    FOLLOW(silent, "load pig", "set timelimit = 1", "start");
    FOLLOW(eager, "load pig", "set timelimit = 1", "start");
    for (int i = 0; i < 81; i++)
        FOLLOW(eager, "wait 0.5", "result -> Started");
    FOLLOW(silent, "get step -> step = 40");
    assert_string_equal(ask(silent, "view"), ask(eager, "view"));
    FOLLOW(silent, "wait 1000000", "result -> Finished ; Win Player...");
    pt_protocol_destroy(silent);
    pt_protocol_destroy(eager);
}

static void every_line_gets_one_reply(void **state)
{
    (void)state;
    TRANSCRIPT("\xEF\xBB\xBFload pig\r -> load pig", " \tStart\t \r -> Start", "WHO\r -> Player1",
               " -> ERROR the line is empty", "\r -> ERROR the line is empty",
               "woh -> ERROR unknown command \"woh\"...",
               "who\xFF -> ERROR the line is not UTF-8 text",
               "\x1b[2J -> ERROR unknown command \"\\x1b[2J\"...", "it -> WHO");
}

static const char *padded_who(int length, const char *ending)
{
    pt_text line = {0};
    pt_text_printf(&line, "%-*s%s", length, "who", ending);
    return keep_text(&line);
}

static void lines_are_bounded_and_the_last_needs_no_end(void **state)
{
    (void)state;
    static const char too_long[] = "ERROR the line is longer than 4096 bytes";
    pt_protocol *protocol = open_session(false);
    FOLLOW(protocol, "load pig", "start");
    assert_string_equal(ask(protocol, padded_who(4096, "")), "Player1");
    assert_string_equal(ask(protocol, padded_who(4096, "\r")), "Player1");
    assert_string_equal(ask(protocol, padded_who(4097, "")), too_long);
    assert_string_equal(ask(protocol, padded_who(4096, "\rx")), too_long);
    assert_string_equal(ask(protocol, padded_who(100000, "start")), too_long);

    pt_text out = {0};
    static const char input[] = "who\0\nwho";
    pt_protocol_end(protocol, &out);
    for (size_t i = 0; i + 1 < sizeof input; i++)
        pt_protocol_take(protocol, input[i], &out);
    pt_protocol_end(protocol, &out);
    assert_string_equal(keep_text(&out), "ERROR the line is not UTF-8 text\nPlayer1\n");
    pt_protocol_destroy(protocol);
}

static void assert_reply(pt_protocol *protocol, const char *line, const char *expected)
{
    assert_json_is(parse_strict(ask(protocol, line)), expected);
}

static void json_says_the_same(void **state)
{
    (void)state;
    pt_protocol *protocol = open_session(true);
    assert_reply(protocol, "who", "{'ok': false, 'command': 'who', 'error': 'no game is loaded'}");
    assert_reply(protocol, "\xFF",
                 "{'ok': false, 'command': null, 'error': 'the line is not UTF-8 text'}");
    assert_reply(protocol, "load kuhn", "{'ok': true, 'command': 'load kuhn'}");
    assert_reply(protocol, "result",
                 "{'ok': true, 'command': 'result', 'result': 'Loaded', 'game': 'kuhn'}");
    assert_reply(protocol, "get players",
                 "{'ok': true, 'command': 'get players', 'name': 'players', 'value': 2}");
    assert_reply(protocol, "{\"command\": \"start\"}", "{'ok': true, 'command': 'start'}");
    assert_contains(ask(protocol, "{\"comand\": \"who\"}"), "\"error\":\"expected a command");
    assert_reply(protocol, "who", "{'ok': true, 'command': 'who', 'who': 'Player1'}");
    assert_reply(protocol, "it", "{'ok': true, 'command': 'it', 'it': 'who'}");
    assert_reply(protocol, "actions",
                 "{'ok': true, 'command': 'actions', 'actions': ['check', 'bet'], 'auto': false}");
    assert_contains(ask(protocol, "view"), "\"scene\":{\"panels\":[{\"id\":\"seat.1\"");
    assert_contains(ask(protocol, "view actions"), "\"previews\":[{\"id\":");
    assert_contains(ask(protocol, "analyze quick"), "\"analysis\":[{\"score\":");
    ask(protocol, "action bet");
    ask(protocol, "action fold");
    json_t *result = parse_strict(ask(protocol, "result"));
    assert_json_is(json_object_get(result, "result"), "'Finished'");
    assert_json_is(json_object_get(result, "wins"), "[1.0, 0.0]");
    assert_json_is(json_object_get(result, "scores"), "[1, -1]");
    pt_protocol_destroy(protocol);
}

static const char *last_action(pt_protocol *protocol)
{
    json_t *actions = json_object_get(parse_strict(ask(protocol, "actions")), "actions");
    pt_text line = {0};
    if (actions)
        pt_text_printf(&line, "action %s",
                       json_string_value(json_array_get(actions, json_array_size(actions) - 1)));
    return keep_text(&line);
}

/* One session also gets questions and wrong commands, and must stay just like the other. */
static void assert_errors_change_nothing(const char *game)
{
    pt_protocol *sessions[] = {open_session(true), open_session(true)};
    pt_text load = {0};
    pt_text_printf(&load, "load %s", game);
    for (int i = 0; i < PT_COUNT(sessions); i++) {
        assert_contains(ask(sessions[i], pt_text_string(&load)), "{\"ok\":true");
        ask(sessions[i], "start");
    }
    for (int step = 0; step < 6 && *last_action(sessions[0]); step++) {
        const char *const *wrong = PT_WORDS("action nonesuch", "start", "set seed = 1", "load ?");
        for (; *wrong; wrong++)
            assert_contains(ask(sessions[1], *wrong), "{\"ok\":false");
        const char *action = last_action(sessions[0]);
        for (int i = 0; i < PT_COUNT(sessions); i++)
            assert_contains(ask(sessions[i], action), "{\"ok\":true");
        assert_string_equal(ask(sessions[0], "view"), ask(sessions[1], "view"));
    }
    pt_text_free(&load);
    for (int i = 0; i < PT_COUNT(sessions); i++)
        pt_protocol_destroy(sessions[i]);
}

static void errors_change_nothing_in_any_kind_of_game(void **state)
{
    (void)state;
    const char *const *games = PT_WORDS("pig", "talisman", "worm", "dungeon", "durak", "chess");
    for (; *games; games++)
        assert_errors_change_nothing(*games);
}

static void advice_leaves_the_dice_alone_and_the_seed_does_not(void **state)
{
    (void)state;
    const char *stories[3];
    for (int i = 0; i < PT_COUNT(stories); i++) {
        pt_protocol *protocol = open_session(false);
        FOLLOW(protocol, i == 2 ? "set seed = 8" : "set seed = 7", "load durak", "start");
        if (i == 1)
            FOLLOW(protocol, "analize quick -> [...", "view actions -> [(...");
        FOLLOW(protocol, "set timelimit = 1", "wait 20.5");
        stories[i] = ask(protocol, "view");
        pt_protocol_destroy(protocol);
    }
    assert_string_equal(stories[0], stories[1]);
    assert_string_not_equal(stories[0], stories[2]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_preaction_is_played_when_time_runs_out),
        scratch_test(acting_in_time_drops_the_preaction_and_restarts_the_clock),
        scratch_test(a_late_action_is_not_played_for_the_next_seat),
        scratch_test(without_a_preaction_any_action_may_be_played),
        scratch_test(the_clock_plays_alike_however_often_it_is_asked),
        scratch_test(every_line_gets_one_reply),
        scratch_test(lines_are_bounded_and_the_last_needs_no_end),
        scratch_test(json_says_the_same),
        scratch_test(errors_change_nothing_in_any_kind_of_game),
        scratch_test(advice_leaves_the_dice_alone_and_the_seed_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
