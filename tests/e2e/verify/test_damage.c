/* verify on a log that has changed, and on one whose program has. */
#include "sim/log/seal.h"
#include "tests/e2e/verify/verdict.h"

#define RUN "playtest run talisman --seed 7 --games 5 --out clean --agent random "

/* Returns the report on a copy of the run whose log has been through a sed script. */
static json_t *verify_edited(const char *script, int status)
{
    pt_text command = {0};
    pt_text_printf(&command,
                   "rm -rf run && cp -r clean run && sed -E -i '%s' run/games.jsonl && "
                   "! cmp -s clean/games.jsonl run/games.jsonl",
                   script);
    succeed(keep_text(&command));
    return verify_run("run", status);
}

static void assert_damage(json_t *report, int line, const char *part)
{
    assert_int_equal(verdict_number(report, "damage.1.line"), line);
    assert_contains(verdict_text(report, "damage.1.text"), part);
    assert_int_equal(verdict_number(report, "differ"), 0);
}

static void an_edit_to_any_field_is_reported_by_its_line(void **state)
{
    (void)state;
    static const char *const scripts[] = {
        "3s/\"game\":3/\"game\":4/",
        "3s/\"deal\":3/\"deal\":4/",
        "3s/\"deal\":3/&,\"opening\":2/",
        "3s/\"random\"/\"greedy\"/",
        "3s/turn_limit/action_limit/",
        "3s/\"wins\":\\[0/\"wins\":[1/",
        "3s/\"rounds\":/&1/",
        "3s/\"turns\":/&1/",
        "3s/\"steps\":/&1/",
        "3s/\"decisions\":/&1/",
        "3s/\"options\":/&1/",
        "3s/(\"character\":\\[)(\"[a-z_]*\"),(\"[a-z_]*\")/\\1\\3,\\2/",
        "3s/(\"where\":\\{[^0-9]*)/\\11/",
        "3s/\"held\":\\[\\[[^]]*/\"held\":[[\"talisman\"/",
        "3s/\"draws\":\\[\\[[^]]*\\],/\"draws\":[/",
        "3s/(\"choices\":\")(.)([^\"]*)/\\1\\3\\2/",
        "3s/(\"checksums\":\\[\")[^\"]*/\\10000000000000000/",
        "3s/\"cause\":\"[a-z_]*\"/\"cause\":\"dragon\"/",
        "3s/enters play/arrives/",
        "3s/,\"events\":.*/}/",
        "3s/(\"seal\":\")[^\"]*/\\100000000/",
        "3s/\"rounds\":[0-9]*,//",
        "3s/(.{300}).*/\\1/",
        "3s/.$//",
        "3s/.*/nonsense/",
    };
    succeed(RUN "--max-turns 20 --log events");
    for (int i = 0; i < PT_COUNT(scripts); i++) {
        json_t *report = verify_edited(scripts[i], 2);
        assert_damage(report, 3, "run/games.jsonl:3");
        assert_int_equal(verdict_number(report, "damaged"), 1);
        assert_int_equal(verdict_number(report, "games"), 4);
    }
}

static void lines_that_are_missing_doubled_or_moved_are_found(void **state)
{
    (void)state;
    succeed(RUN "--max-turns 20");
    assert_damage(verify_edited("1d", 2), 1, "game 1 is missing");
    assert_damage(verify_edited("2,3d", 2), 2, "games 2 to 3 are missing");
    assert_damage(verify_edited("5d", 2), 5, "game 5 is missing: the log ends here");
    assert_damage(verify_edited("d", 2), 1, "games 1 to 5 are missing");
    assert_damage(verify_edited("2p", 2), 3, "game 2 is in the log twice");
    assert_damage(verify_edited("2h;4G", 2), 5, "game 2 comes after game 4");
    json_t *swapped = verify_edited("2{h;d};3G", 2);
    assert_damage(swapped, 2, "out of order");
    assert_int_equal(verdict_number(swapped, "damaged"), 2);

    /* Without a summary, the run's plan says how long the log should be. */
    succeed("rm clean/summary.json");
    verify_run("clean", 0);
    assert_damage(verify_edited("5d", 2), 5, "the run has 5 games");
}

static void the_summary_must_be_of_these_games(void **state)
{
    (void)state;
    succeed(RUN "--max-turns 20 && cp -r clean run");
    succeed("sed -E -i 's/(\"digest\": \")[^\"]*/\\10123456789abcdef/' run/summary.json");
    assert_fails("playtest verify run", 2, "run/summary.json: its digest is 0123456789abcdef");
    succeed("head -c 100 clean/summary.json >run/summary.json");
    assert_fails("playtest verify run", 2, "run/summary.json");

    succeed("playtest run talisman --seed 8 --games 5 --out other --agent random --max-turns 20");
    assert_damage(verify_edited("2{R other/games.jsonl\nd}", 2), 2, "has been changed");
}

static void a_log_that_was_only_saved_again_passes(void **state)
{
    (void)state;
    succeed(RUN "--max-turns 20");
    verify_edited("s/,/, /g", 0);
    verify_edited("s/$/\\r/", 0);
    verify_edited("s/}$/,\"note\":\"mine\"}/", 0);
    verify_edited("s/^\\{/{\"note\":1,/", 0);
}

/* To the log, rules that have changed in run.json are just like a program that has. */
static void change_the_program(void)
{
    succeed("sed -i 's/\"experience_cost\": 7/\"experience_cost\": 2/' clean/run.json");
}

static void a_changed_program_is_pinned_by_events_and_bracketed_by_checksums(void **state)
{
    (void)state;
    succeed(RUN "--max-turns 200 --log events");
    json_t *edited = verify_run("clean --game 2 --set rules.experience_cost=2", 1);
    int step = verdict_number(edited, "groups.1.example.step");
    change_the_program();
    json_t *pinned = verify_run("clean --game 2", 1);
    assert_string_equal(verdict_text(pinned, "groups.1.kind"), "program");
    /* A log says what was legal only with the action that is then taken. */
    assert_in_range(verdict_number(pinned, "groups.1.example.step"), step, step + 1);
    assert_contains(shell("playtest verify clean").out, "| THIS PROGRAM\n");

    succeed(RUN "--max-turns 200 --force");
    change_the_program();
    json_t *bracketed = verify_run("clean --game 2", 1);
    assert_in_range(step, verdict_number(bracketed, "groups.1.example.earliest_step"),
                    verdict_number(bracketed, "groups.1.example.step"));
    assert_int_equal(verdict_number(verify_run("clean", 1), "damaged"), 0);
}

/* Replaces `from` in a log of one game, as a program that wrote it so would have. */
static void write_as_another_program(const char *from, const char *to)
{
    const char *line = read_text("clean/games.jsonl");
    const char *at = strstr(line, from);
    assert_non_null(at);
    const char *rest = at + strlen(from);
    pt_text text = {0};
    pt_text_printf(&text, "%.*s%s%.*s", (int)(at - line), line, to,
                   (int)(strstr(rest, ",\"" PT_SEAL_KEY) - rest), rest);
    pt_seal_add(&text, 0, 7);
    pt_text_add(&text, "}\n");
    write_text("clean/games.jsonl", keep_text(&text));
}

static void another_releases_wording_is_no_difference_and_its_facts_are(void **state)
{
    (void)state;
    succeed("playtest run talisman --seed 7 --games 1 --out clean --log events" QUICK);
    write_as_another_program("enters play", "arrives");
    verify_run("clean", 0);
    write_as_another_program("\"values\":{\"round\":1,", "\"values\":{\"round\":0,");
    assert_int_equal(verdict_number(verify_run("clean", 1), "groups.1.example.step"), 0);
    write_as_another_program("\"deaths\":[", "\"losses\":[");
    assert_contains(verdict_text(verify_run("clean", 1), "groups.1.example.reason"), "deaths");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(an_edit_to_any_field_is_reported_by_its_line),
        scratch_test(lines_that_are_missing_doubled_or_moved_are_found),
        scratch_test(the_summary_must_be_of_these_games),
        scratch_test(a_log_that_was_only_saved_again_passes),
        scratch_test(a_changed_program_is_pinned_by_events_and_bracketed_by_checksums),
        scratch_test(another_releases_wording_is_no_difference_and_its_facts_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
