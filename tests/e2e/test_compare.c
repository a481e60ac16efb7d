#include "tests/e2e/shell.h"

#include <math.h>
#include <signal.h>

#define PIG "playtest compare pig --seed 3 --force --out c "
#define CONNECT4 "playtest compare connect4 --seed 3 --force --out c "
#define THREE " --agent hold:at=20 --agent random --agent hold:at=4 "

/* Two agents with no randomness: one takes the leftmost column, and the other the rightmost. */
#define FIXED " --agent 'exec:sed -unf left.sed' --agent 'exec:sed -unf right.sed' "

static void write_fixed_agents(void)
{
    write_json("left.sed", "s/.*'actions':\\[\\('.'\\).*/{'action':\\1}/p\n");
    write_json("right.sed", "s/.*'actions':[^]]*\\('.'\\)].*/{'action':\\1}/p\n");
}

static double figure(const char *path)
{
    json_t *value = value_at(parse_strict(read_text("c/summary.json")), path);
    assert_true(json_is_number(value));
    return json_number_value(value);
}

static void assert_verdict(const char *command, const char *verdict, int status)
{
    assert_int_equal(shell(command).status, status);
    json_t *summary = parse_strict(read_text("c/summary.json"));
    assert_string_equal(json_string_value(value_at(summary, "sprt.verdict")), verdict);
}

static void a_round_robin_rates_all_and_every_game_replays(void **state)
{
    (void)state;
    shell_result result = shell(PIG THREE "--games 1000");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "Rounding 1000 up to 1002 games, to make whole blocks of 6");
    assert_contains(result.out, "  1. hold:at=20 ");
    assert_contains(result.out, "Score of each row against each column");
    assert_contains(succeed(line_after(result.out, "Replay the longest game:")), "pig, seed 3");
    assert_true(figure("games") == 1002 && figure("blocks") == 167);
    assert_true(figure("ratings.1.ci95.1") > figure("ratings.2.ci95.2"));
    assert_true(fabs(figure("ratings.1.elo") + figure("ratings.2.elo") + figure("ratings.3.elo")) <
                1e-4);
    succeed("for n in 7 8 9 10 11 12; do playtest replay c --game $n || exit; done");

    json_t *games = parse_lines(read_text("c/games.jsonl"));
    for (size_t i = 0; i < json_array_size(games); i++)
        assert_int_equal(json_integer_value(value_at(json_array_get(games, i), "deal")), i / 6 + 1);
    assert_json_is(value_at(games, "11.agents"), "['random', 'hold:at=4']");
    assert_json_is(value_at(games, "12.agents"), "['hold:at=4', 'random']");
}

static void a_gauntlet_plays_only_the_first_agents_pairings(void **state)
{
    (void)state;
    const char *json = succeed(PIG THREE "--gauntlet --games 40 --players 5 --json");
    assert_string_equal(json, read_text("c/summary.json"));
    assert_int_equal(json_array_size(value_at(parse_strict(json), "pairings")), 2);
    assert_true(figure("blocks") == 10 && figure("agents.1.games") == 100);
    assert_contains(succeed("playtest replay c --game 8"), "Seat 5 is played by hold:at=4");
}

/* On one deal, a pair between equal agents that use no randomness is one game twice. */
static void an_agent_scores_one_half_against_itself(void **state)
{
    (void)state;
    succeed("for n in 2 3 6; do playtest compare pig --agent hold --agent hold --players $n "
            "--max-turns 30 --seed 1 --games 200 --out $n || exit; done");
    static const char *const files[] = {"2/summary.json", "3/summary.json", "6/summary.json"};
    for (int i = 0; i < PT_COUNT(files); i++) {
        json_t *summary = parse_strict(read_text(files[i]));
        assert_json_is(value_at(summary, "pairings.1.agents"), "['hold', 'hold #2']");
        assert_json_is(value_at(summary, "pairings.1.score"), "0.5");
        assert_true(json_number_value(value_at(summary, "ratings.1.ci95.2")) > 1);
    }
    assert_contains(succeed("playtest replay 3 --game 2"), "Seat 3 is played by hold #2");

    /* So 200 games tell no more about the seats than the 100 deals do. */
    succeed(PIG "--agent hold --agent hold --games 200");
    double rate = figure("seats.1.win_rate");
    double width = figure("seats.1.ci95.2") - figure("seats.1.ci95.1");
    succeed("playtest run pig --agent hold --games 100 --seed 3 --force --out c");
    assert_true(rate == figure("seats.1.win_rate"));
    assert_true(fabs(figure("seats.1.ci95.2") - figure("seats.1.ci95.1") - width) < 1e-5);
}

static void only_h1_exits_with_0(void **state)
{
    (void)state;
    assert_verdict(PIG "--agent hold --agent random --sprt 0,20", "h1", 0);
    assert_true(figure("sprt.llr") >= log(19) && figure("games") < 1000);
    assert_verdict(PIG "--agent random --agent hold --sprt -5,20 --beta 0.01", "h0", 1);
    assert_true(figure("sprt.llr") <= log(0.01 / 0.95));
    assert_verdict(PIG "--agent hold --agent random --sprt 0,1 --games 100", "undecided", 1);
    assert_true(figure("games") == 100);
    assert_contains(shell(PIG "--agent hold --agent random --sprt 0,1 --games 100").out,
                    "is not yet shown to be above 0 Elo");
}

/* The bot quits when it is given seat 2, so it forfeits one game of each pair. */
static void forfeits_are_laid_to_their_agent(void **state)
{
    (void)state;
    write_json("half.sed", "/'seat':2,'seed'/q\ns/.*'actions':\\[\\('.'\\).*/{'action':\\1}/p\n");
    shell_result result = shell(CONNECT4 "--agent random --agent 'exec:sed -unf half.sed' "
                                         "--agent greedy --games 30 --opening-moves 0 --sprt 0,10");
    assert_contains(result.out, "  exec:sed -unf half.sed forfeited 10 of its games.\n");
    assert_null(strstr(result.out, "random forfeited"));
    assert_contains(result.out, "losses: 0 by the first, and 5 by the second.");
    json_t *summary = parse_strict(read_text("c/summary.json"));
    assert_json_is(value_at(summary, "pairings.1.forfeits"), "[0, 5]");
    assert_json_is(value_at(summary, "pairings.2.forfeits"), "[0, 0]");
    assert_json_is(value_at(summary, "pairings.3.forfeits"), "[5, 0]");
}

static void long_names_that_differ_at_the_end_are_told_apart(void **state)
{
    (void)state;
#define SEARCH "mcts:iterations=10,exploration=0.5,rollout=random,depth="
    const char *report = succeed(CONNECT4 "--games 4 --agent " SEARCH "1 --agent " SEARCH "2");
    assert_contains(report, ". " SEARCH "1\n");
    assert_contains(report, ". " SEARCH "2\n");
}

static void a_game_with_points_shows_them_beside_the_ratings(void **state)
{
    (void)state;
    const char *report = succeed("playtest compare kuhn --agent greedy --agent random --seed 1");
    assert_contains(report, "ratings and tests count only wins\n");
    assert_contains(report, "\n  random: -0.");
    assert_null(strstr(succeed(PIG THREE "--games 6"), "Mean points"));
}

static void a_test_stops_at_its_first_chance_at_any_thread_count(void **state)
{
    (void)state;
#define TEST "playtest compare connect4 --agent greedy --agent random --sprt 0,10 --seed 4 "
    succeed("for n in 1 2 7; do " TEST
            "--threads $n --out $n && diff -r -x report.html 1 $n || exit; done");
    assert_verdict(TEST "--out c --games $(($(wc -l <1/games.jsonl) - 2))", "undecided", 1);
    succeed("for n in 1 5; do " PIG THREE
            "--games 3k --threads $n && mv c p$n; done; diff -r p1 p5");
}

static void copies_of_one_pair_give_no_verdict_and_no_certainty(void **state)
{
    (void)state;
    write_fixed_agents();
    /* Whoever starts wins, and 21 different pairs that ended level would give h1. */
    assert_verdict(CONNECT4 FIXED "--opening-moves 0 --sprt -50,0 --games 208", "undecided", 1);
    assert_true(figure("distinct_games") == 2 && figure("pairings.1.independent_pairs") == 1);
    assert_true(figure("ratings.1.ci95.1") < -100 && figure("ratings.1.ci95.2") > 100);
    assert_contains(succeed(CONNECT4 FIXED "--opening-moves 0 --games 40"), "Games repeat");
    assert_verdict(CONNECT4 FIXED "--sprt -200,-100", "h1", 0);
    assert_true(figure("distinct_games") > 0.9 * figure("games"));
    assert_true(figure("ends.finished") == figure("games"));
}

static void a_blocks_games_share_an_opening_that_never_ends_them(void **state)
{
    (void)state;
    succeed(CONNECT4 "--agent random --agent random --games 200 --opening-moves 1000");
    json_t *games = parse_lines(read_text("c/games.jsonl"));
    for (size_t i = 0; i < 200; i += 2) {
        json_t *game = json_array_get(games, i);
        json_int_t opening = json_integer_value(value_at(game, "opening"));
        assert_in_range(opening, 7, json_integer_value(value_at(game, "decisions")) - 1);
        assert_memory_equal(json_string_value(value_at(game, "choices")),
                            json_string_value(value_at(json_array_get(games, i + 1), "choices")),
                            (size_t)opening);
    }
    assert_contains(succeed("playtest replay c --game 200"), " (opening)\n");
}

static void a_file_of_openings_is_read_as_people_write_it(void **state)
{
    (void)state;
    write_fixed_agents();
    write_text("plain", "4 4 5\n1 7\n3\n");
    write_text("typed", "\xef\xbb\xbf# mine\r\n  445\r\n\r\n,,\r\n\"1, 7\"; # wide\r\n3\t");
    succeed(CONNECT4 FIXED "--games 12 --openings typed && mv c/games.jsonl typed.jsonl");
    succeed(CONNECT4 FIXED "--games 12 --openings plain && cmp c/games.jsonl typed.jsonl");
    assert_true(figure("pairings.1.independent_pairs") == 3);
    assert_string_equal(succeed("grep -c '\"opening\":3,.*\"choices\":\"DDE' c/games.jsonl"),
                        "4\n");

    write_text("bad", "4 4\n\n4 8\n");
    assert_fails(CONNECT4 FIXED "--openings bad", 2, "bad:3: move 2: \"8\" is not a legal action");
    write_text("bad", "4,#N/A,5\n");
    assert_fails(CONNECT4 FIXED "--openings bad", 2, "move 2: \"#N/A\" is not a legal action");
    write_text("bad", "1212121\n");
    assert_fails(CONNECT4 FIXED "--openings bad", 2, "bad:1: this opening ends the game");
    write_text("bad", "# none\n");
    assert_fails(CONNECT4 FIXED "--openings bad", 2, "bad holds no openings");
    assert_fails(CONNECT4 FIXED "--openings missing", 2, "missing");
}

static void in_a_game_for_one_each_agent_plays_every_deal(void **state)
{
    (void)state;
    const char *report = succeed("playtest compare caves --agent explorer --agent random "
                                 "--games 100 --seed 3 --out c");
    assert_contains(report, "100 games, 1 player, seed 3");
    assert_contains(report, "The first is stronger.");
    assert_contains(report, "random: 0.0% (0.0 to ");
    /* Random never wins, so the explorer takes the deals that it wins and shares the rest. */
    assert_true(fabs(figure("pairings.1.score") - (1 + figure("agents.1.win_rate")) / 2) < 1e-6);
    succeed("playtest report c --json | cmp - c/summary.json && playtest verify c");
    assert_contains(succeed("playtest replay c --game 2"), "random");

    /* No worm fills the field, so only length can tell these apart. */
    assert_verdict("playtest compare worm --players 1 --agent careful --agent hungry --sprt 0,50 "
                   "--seed 3 --force --out c",
                   "h1", 0);
    succeed("playtest report c --json | cmp - c/summary.json");
}

static void an_interrupt_keeps_whole_blocks(void **state)
{
    (void)state;
#define LONG "compare talisman --agent random --agent greedy --seed 5 --threads 3" QUICK
    pid_t process = start_playtest(LONG "--games 6e8 --out cut");
    succeed("for i in $(seq 3000); do test -s cut/games.jsonl && exit; sleep 0.01; done; exit 1");
    kill(process, SIGINT);
    assert_int_equal(wait_for(process).status, 130);
    succeed("playtest " LONG "--games $(wc -l <cut/games.jsonl) --out whole && "
            "cmp cut/games.jsonl whole/games.jsonl && cmp cut/summary.json whole/summary.json");
}

static void bad_flags_are_refused_before_anything_is_written(void **state)
{
    (void)state;
    assert_fails(PIG "--agent hold", 2, "compare needs 2 to 12 agents, found 1");
    assert_fails(PIG THREE "--players 7", 2, "--players: expected a whole number from 2 to 6");
    assert_fails(PIG THREE "--sprt 5", 2, "--sprt: expected two leads in Elo");
    assert_fails(PIG THREE "--sprt 0,nan", 2, "--sprt: expected two leads in Elo");
    assert_fails(PIG THREE "--sprt 0,2,5", 2, "--sprt: expected two leads in Elo");
    assert_fails(PIG THREE "--sprt 5,5", 2, "ELO0 must be below ELO1");
    assert_fails(PIG THREE "--sprt 0,5 --alpha 5%", 2, "--alpha: expected a chance");
    assert_fails(PIG THREE "--sprt 0,5 --beta 0", 2, "--beta: expected a chance");
    assert_fails(PIG THREE "--alpha 0.1", 2, "add --sprt");
    assert_fails(PIG THREE "--opening-moves 2", 2, "is for games without chance");
    assert_fails(CONNECT4 FIXED "--opening-moves 2 --openings x", 2, "not both");
    succeed("test ! -e c");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_round_robin_rates_all_and_every_game_replays),
        scratch_test(a_gauntlet_plays_only_the_first_agents_pairings),
        scratch_test(an_agent_scores_one_half_against_itself),
        scratch_test(only_h1_exits_with_0),
        scratch_test(forfeits_are_laid_to_their_agent),
        scratch_test(long_names_that_differ_at_the_end_are_told_apart),
        scratch_test(a_game_with_points_shows_them_beside_the_ratings),
        scratch_test(a_test_stops_at_its_first_chance_at_any_thread_count),
        scratch_test(copies_of_one_pair_give_no_verdict_and_no_certainty),
        scratch_test(a_blocks_games_share_an_opening_that_never_ends_them),
        scratch_test(a_file_of_openings_is_read_as_people_write_it),
        scratch_test(in_a_game_for_one_each_agent_plays_every_deal),
        scratch_test(an_interrupt_keeps_whole_blocks),
        scratch_test(bad_flags_are_refused_before_anything_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
