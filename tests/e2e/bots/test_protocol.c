#include "tests/e2e/bots/support.h"

#include "sim/load/files.h"

static const char *text_at(json_t *json, const char *path)
{
    return json_string_value(value_at(json, path));
}

static void one_line_of_jq_is_a_bot_and_its_command_can_be_pasted(void **state)
{
    (void)state;
    const char *report = succeed(
        "playtest run connect4 --games 1 --seed 1 --log none --move-timeout 60 --agent "
        "'exec:jq -c --unbuffered '\\''select(.type==\"act\")|{action:.actions[0],a:1}'\\'");
    /* Both fill columns 1 to 3 in turn, and then the first seat completes the bottom row. */
    const char *story = succeed(line_after(report, "Replay the longest game:"));
    assert_contains(story, "> Seat 1: 4\n");
    assert_contains(story, "Seat 1 wins in round 10");
}

static void a_bot_is_told_its_own_side_of_each_game(void **state)
{
    (void)state;
    write_bot(FIRST);
    succeed("playtest run kuhn --games 1 --seed 1 --out r --agent random"
            " --agent 'exec:tee told | sh bot.sh'");
    json_t *told = parse_lines(read_text("told"));
    json_t *record = parse_strict(read_text("r/games.jsonl"));
    assert_int_equal(json_array_size(told), 3);

    json_t *start = json_array_get(told, 0);
    const char *seed = text_at(start, "seed");
    assert_true(*seed && strspn(seed, "0123456789") == strlen(seed));
    json_object_del(start, "seed");
    assert_json_is(start, "{'type':'start', 'protocol':1, 'game':'kuhn', 'players':2, 'seat':2}");

    json_t *act = json_array_get(told, 1);
    const char *own = json_string_value(json_array_get(value_at(record, "facts.card"), 1));
    const char *rivals = json_string_value(json_array_get(value_at(record, "facts.card"), 0));
    assert_string_equal(text_at(act, "observation.card"), own);
    json_t *events = value_at(act, "events");
    assert_int_equal(json_array_size(events), 3);
    assert_true(json_is_true(value_at(json_array_get(events, 0), "stand_in")));
    assert_string_equal(text_at(json_array_get(events, 1), "subject"), own);
    assert_null(strstr(succeed("head -n 2 told"), rivals));

    json_t *end = json_array_get(told, 2);
    assert_true(json_equal(value_at(end, "outcome.wins"), value_at(record, "wins")));
    assert_true(json_equal(value_at(end, "outcome.scores"), value_at(record, "scores")));
    assert_json_is(value_at(json_array_get(value_at(end, "events"), 0), "seat"), "2");
}

static void a_process_serves_one_seat_for_a_whole_run(void **state)
{
    (void)state;
    write_bot("echo $$ $seat $games >>seen; " FIRST);
    shell_result run = shell("playtest run kuhn --games 20 --threads 1" WITH_BOT);
    assert_null(strstr(run.err, "repeatable"));
    assert_int_equal(games_ending("finished"), 20);
    assert_string_equal(succeed("grep ' 10$' seen | cut -d ' ' -f 2 | sort -u"), "1\n2\n");
}

static void runs_are_equal_at_any_thread_count(void **state)
{
    (void)state;
    write_bot("case $line in *'\"card\":\"jack\"'*) exit ;; esac; " FIRST);
    succeed("playtest run kuhn --games 30 --threads 1" WITH_BOT "&& mv r one");
    succeed("playtest run kuhn --games 30 --threads 3" WITH_BOT);
    assert_in_range(games_ending("agent_crash"), 1, 29);
    succeed("for f in run.json games.jsonl summary.json; do cmp one/$f r/$f || exit 1; done");
}

static void a_bot_that_remembers_is_called_unrepeatable(void **state)
{
    (void)state;
    write_bot("if [ $games = 1 ]; then " FIRST "; else line=${line%\\]\\}}\n"
              "echo \"{\\\"action\\\":${line##*,}}\"; fi");
    shell_result run = shell("playtest run kuhn --games 12 --threads 1" WITH_BOT);
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "exec:sh bot.sh is not repeatable: game 12 ");
    assert_int_equal(games_ending("finished"), 12);
    assert_int_equal(shell("grep -q repeatable r/*").status, 1);
}

static void only_the_bot_that_differs_is_blamed(void **state)
{
    (void)state;
    write_bot(FIRST);
    succeed("mv bot.sh steady.sh");
    write_bot("[ $games = 1 ] || exit; " FIRST);
    shell_result run = shell("playtest compare kuhn --games 4 --threads 1 --seed 1"
                             " --agent 'exec:sh steady.sh' --agent 'exec:sh bot.sh'");
    assert_contains(run.err, "Warning: exec:sh bot.sh is not repeatable");
    assert_null(strstr(run.err, "steady.sh"));
}

static void requests_play_on_sampled_states(void **state)
{
    (void)state;
    write_json("requests", "{'request':'sample'}\n"
                           "{'request':'apply', 'state':1, 'action':'1'}\n"
                           "{'request':'apply', 'state':1, 'action':'2', 'observe':2}\n"
                           "{'request':'sample', 'into':2}\n");
    write_bot("cat requests; : >replies\n"
              "for i in 1 2 3 4; do read -r reply; echo \"$reply\" >>replies; done; " FIRST);
    succeed("playtest run connect4 --games 1 --set moves=121212" WITH_BOT);
    json_t *replies = parse_lines(read_text("replies"));
    assert_json_is(json_array_get(replies, 1),
                   "{'type':'state', 'state':2, 'who':null, 'actions':[], 'evaluation':[1, 0],"
                   " 'outcome':{'end':'finished', 'wins':[1, 0]}}");
    json_t *third = json_array_get(replies, 2);
    assert_json_is(value_at(third, "state"), "3");
    assert_json_is(value_at(third, "who"), "2");
    assert_json_is(value_at(third, "actions"), "['1', '2', '3', '4', '5', '6', '7']");
    assert_true(json_is_object(value_at(third, "observation")));
    assert_json_is(value_at(json_array_get(replies, 3), "state"), "2");
    assert_json_is(value_at(json_array_get(replies, 3), "who"), "1");
}

static void samples_do_not_give_a_hidden_card_away(void **state)
{
    (void)state;
    write_json("request", "{'request':'sample', 'observe':2}\n");
    write_bot("read -r request <request; for i in $(seq 30); do\n"
              "echo \"$request\"; read -r reply; echo \"$reply\" >>replies; done; " FIRST);
    succeed("playtest run kuhn --games 1" WITH_BOT);
    assert_string_equal(succeed("grep -o '\"card\":\"[a-z]*' replies | sort -u | wc -l"), "2\n");
}

static void answers_may_be_written_as_other_systems_write_them(void **state)
{
    (void)state;
    write_bot("printf '\\357\\273\\277{ \"action\": \"ROLL\" }\\r\\n\\r\\n'");
    succeed("playtest run pig --games 2 --set goal=10" WITH_BOT);
    assert_int_equal(games_ending("finished"), 2);
}

static void commands_that_differ_in_case_are_different_agents(void **state)
{
    (void)state;
    write_bot(FIRST);
    succeed("playtest run kuhn --games 2 --seed 1 --out r --agent 'exec:sh bot.sh a'"
            " --agent 'EXEC:sh bot.sh A' && playtest replay r --game 2");
    assert_json_is(value_at(parse_strict(read_text("r/run.json")), "agents"),
                   "['exec:sh bot.sh a', 'exec:sh bot.sh A']");
}

static void a_replay_starts_no_program(void **state)
{
    (void)state;
    write_bot(FIRST);
    succeed("playtest run kuhn --games 2 --seed 1 --out r --agent 'exec:touch started; sh bot.sh'");
    succeed("rm started && playtest replay r --game 2");
    assert_false(pt_file_exists("started"));
}

static void bad_flags_are_explained(void **state)
{
    (void)state;
    assert_fails("playtest run pig --agent exec", 2, "exec needs a command");
    assert_fails("playtest run pig --agent 'exec: '", 2, "exec needs a command");
    assert_fails("playtest run pig --agent \"exec:$(printf '\\377')\"", 2, "must be UTF-8");
    for (const char *const *bad = PT_WORDS("0", "-1", "nan", "inf", "5x", "''"); *bad; bad++) {
        pt_text command = {0};
        pt_text_printf(&command, "playtest run pig --move-timeout=%s", *bad);
        assert_fails(keep_text(&command), 2, "--move-timeout");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(one_line_of_jq_is_a_bot_and_its_command_can_be_pasted),
        scratch_test(a_bot_is_told_its_own_side_of_each_game),
        scratch_test(a_process_serves_one_seat_for_a_whole_run),
        scratch_test(runs_are_equal_at_any_thread_count),
        scratch_test(a_bot_that_remembers_is_called_unrepeatable),
        scratch_test(only_the_bot_that_differs_is_blamed),
        scratch_test(requests_play_on_sampled_states),
        scratch_test(samples_do_not_give_a_hidden_card_away),
        scratch_test(answers_may_be_written_as_other_systems_write_them),
        scratch_test(commands_that_differ_in_case_are_different_agents),
        scratch_test(a_replay_starts_no_program),
        scratch_test(bad_flags_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
