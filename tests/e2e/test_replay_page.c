/* The files of `replay --html` and of a report's links. tests/browser looks inside them. */
#include "sim/load/files.h"
#include "tests/e2e/shell.h"

#include <stdlib.h>

/* With so low a goal the first seat nearly always wins, which is a finding. */
#define UNFAIR "playtest run pig --set goal=2 --agent random --games 400 --seed 7 "
#define CITED "$(sed -n 's|.*href=\"\\(replays/[^\"]*\\)\".*|\\1|p' r/report.html | head -n 1)"

static void equal_games_give_equal_pages(void **state)
{
    (void)state;
    succeed("playtest run talisman" QUICK "--games 3 --seed 7 --players 2 --out r");
    shell_result made = shell("playtest replay r --game 2 --html 'a b/log.html'");
    assert_string_equal(made.out, "");
    assert_contains(made.err, "'a b/log.html'");
    succeed("playtest replay talisman" QUICK "--seed 7 --players 2 --game 2 --html seed.html");
    succeed("cmp seed.html 'a b/log.html'");
    succeed("playtest replay r --game 3 --html other.html && ! cmp -s seed.html other.html");
}

static void long_games_stay_small(void **state)
{
    (void)state;
    succeed("playtest replay talisman --seed 7 --game 1 --until 500 --html t.html");
    succeed("playtest replay worm --seed 7 --game 1 --until 1000 --html w.html");
    assert_in_range(strlen(read_text("t.html")), 50000, 600000);
    assert_in_range(strlen(read_text("w.html")), 50000, 250000);
}

static void wrong_uses_are_refused_and_lose_nothing(void **state)
{
    (void)state;
#define REPLAY "playtest replay pig --seed 7 --game 1 "
    write_text("mine.html", "mine");
    assert_fails(REPLAY "--html mine.html", 2, "pass --force");
    assert_string_equal(read_text("mine.html"), "mine");
    assert_fails(REPLAY "--html .", 2, "is a folder");
    assert_fails(REPLAY "--html a.html --json", 2, "--html does not go with");
    assert_fails(REPLAY "--html a.html --view 1", 2, "--html does not go with");
    assert_fails(REPLAY "--html a.html --until 3 --save a.html", 2, "both name");
    assert_fails(REPLAY "--html a.html --until 99999", 2, "past the end");
    assert_false(pt_file_exists("a.html"));
    succeed(REPLAY "--html mine.html --force --until 3 --save position.json");
    assert_contains(read_text("mine.html"), "<title>pig · Game 1</title>");
    assert_true(pt_file_exists("position.json"));
}

static void run_and_report_write_the_page_that_replay_does(void **state)
{
    (void)state;
    succeed(UNFAIR "--threads 2 --out r && cp -r r first");
    succeed("page=" CITED "; game=${page#replays/game-}; "
            "playtest replay r --game ${game%.html} --html own.html && cmp own.html r/$page");
    succeed("rm -r r/replays r/report.html && playtest report r --threads 1 && diff -r r first");
}

static void compare_links_to_its_cited_games_too(void **state)
{
    (void)state;
    succeed("playtest compare pig --set goal=2 --agent greedy --agent random --games 400 --seed 1 "
            "--out r");
    succeed("page=" CITED "; game=${page#replays/game-}; "
            "playtest replay r --game ${game%.html} --html own.html && cmp own.html r/$page");
}

static void force_removes_old_pages_and_spares_other_files(void **state)
{
    (void)state;
    succeed(UNFAIR "--out r && test -f r/" CITED);
    succeed(UNFAIR "--out r --force --log none");
    assert_false(pt_file_exists("r/replays"));
    assert_contains(read_text("r/report.html"), "This run kept no log");
    assert_null(strstr(read_text("r/report.html"), "href=\"replays"));

    succeed(UNFAIR "--out r --force && echo mine >r/replays/notes.txt && echo mine >r/" CITED);
    shell_result again = shell(UNFAIR "--out r --force");
    assert_int_equal(again.status, 0);
    assert_contains(again.err, "was not written by playtest");
    assert_string_equal(succeed("grep -lx mine r/replays/* | wc -l"), "2\n");
}

static void no_bot_is_started_for_a_page(void **state)
{
    (void)state;
    write_text("bot.sh", "echo >>starts; exec python3 \"$PROJECT/examples/random_bot.py\"\n");
    succeed("playtest run pig --set goal=2 --agent 'exec:sh bot.sh' --games 300 --seed 7 "
            "--threads 1 --log none --out none && mv starts without-pages");
    succeed("playtest run pig --set goal=2 --agent 'exec:sh bot.sh' --games 300 --seed 7 "
            "--threads 1 --out r && test -f r/" CITED " && cmp starts without-pages");
}

static void a_broken_view_costs_the_run_only_its_links(void **state)
{
    (void)state;
    write_text("blind.lua", "local pt = require('playtest')\n"
                            "local Game = pt.game({ name = 'blind' })\n"
                            "function Game:turn(s) pt.choose(1, 'a', 'b'); pt.finish(1) end\n"
                            "function Game:view() error('no eyes') end\n"
                            "return Game\n");
    shell_result run = shell("playtest run blind.lua --agent random --games 100 --out r");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "The report has no page of game");
    assert_contains(read_text("r/report.html"), "--html game.html");
    assert_fails("playtest replay r --game 1 --html a.html", 1, "no eyes");
    assert_false(pt_file_exists("a.html"));
}

int main(void)
{
    char *project = realpath(".", NULL);
    if (!project || setenv("PROJECT", project, 1) != 0)
        return EXIT_FAILURE;
    free(project);
    const struct CMUnitTest tests[] = {
        scratch_test(equal_games_give_equal_pages),
        scratch_test(long_games_stay_small),
        scratch_test(wrong_uses_are_refused_and_lose_nothing),
        scratch_test(run_and_report_write_the_page_that_replay_does),
        scratch_test(compare_links_to_its_cited_games_too),
        scratch_test(force_removes_old_pages_and_spares_other_files),
        scratch_test(no_bot_is_started_for_a_page),
        scratch_test(a_broken_view_costs_the_run_only_its_links),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
