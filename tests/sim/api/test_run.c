#include "include/playtest/playtest.h"
#include "tests/e2e/bots/support.h"

#include <fcntl.h>
#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define BUILD "${CC:-cc} -shared -fPIC -I\"$PROJECT/include\" "
#define ONE_THREAD "--threads", "1"

static playtest_error error;

/* NULL after an error. */
static const char *summary_of(const char *game, const char *const *settings, uint64_t games,
                              const char *const *flags)
{
    playtest_rules *rules = playtest_load(game, settings, &error);
    char *summary = rules ? playtest_run(rules, 7, games, flags, &error) : NULL;
    playtest_rules_free(rules);
    assert_true((summary != NULL) == (error.status == PLAYTEST_OK));
    if (!summary)
        return NULL;
    pt_text text = {0};
    pt_text_add(&text, summary);
    playtest_free(summary);
    return keep_text(&text);
}

static void assert_same(const char *summary, const char *words)
{
    assert_string_equal(error.message, "");
    pt_text command = {0};
    pt_text_printf(&command, "playtest run --seed 7 --json --force --threads 1 %s", words);
    assert_string_equal(summary, succeed(keep_text(&command)));
}

static void assert_failed(const char *summary, int status, const char *part)
{
    assert_null(summary);
    assert_int_equal(error.status, status);
    assert_contains(error.message, part);
}

static void a_summary_is_the_command_line_s(void **state)
{
    (void)state;
    assert_same(summary_of("kuhn", NULL, 500, NULL), "kuhn --games 500");
    write_json("p.json", "{'characters': {'elf': {'craft': 5}}}");
    assert_same(summary_of("talisman",
                           PT_WORDS("--players=2", "--set", "characters.wizard.craft=6", "--patch",
                                    "p.json", "--max-turns", "80"),
                           30,
                           PT_WORDS("--agent", "heuristic", "--agent", "random", "--fixed-seats",
                                    "--metrics", "--min-effect", "5%", "--threads", "2")),
                "talisman --games 30 --set characters.wizard.craft=6 --patch p.json --max-turns 80 "
                "--agent heuristic --agent random --fixed-seats --metrics --min-effect 5%");
    assert_same(summary_of("durak", NULL, 20, PT_WORDS("--agent", "random", ONE_THREAD)),
                "durak --games 20 --agent random");
}

static void plugins_load_any_number_of_times(void **state)
{
    (void)state;
    succeed(BUILD "\"$PROJECT/examples/tictactoe_game.c\" -o g.so && " BUILD
                  "\"$PROJECT/examples/rollout_plugin.c\" -o a.so");
    const char *summary = NULL;
    for (int i = 0; i < 20; i++)
        summary = summary_of("./g.so", NULL, 3, PT_WORDS("--agent", "plugin:a.so", ONE_THREAD));
    assert_same(summary, "./g.so --games 3 --agent plugin:a.so");
}

static void separate_rules_run_at_once(void **state)
{
    (void)state;
    char *summaries[2] = {0};
#pragma omp parallel for num_threads(2) default(none) shared(summaries)
    for (int i = 0; i < 2; i++) {
        playtest_rules *rules = playtest_load("dots", NULL, NULL);
        playtest_free(playtest_run(rules, 1, 2, PT_WORDS("--agent", "random"), NULL));
        summaries[i] = playtest_run(rules, 7, 5, PT_WORDS("--agent", "random"), NULL);
        playtest_rules_free(rules);
    }
    error = (playtest_error){0};
    for (int i = 0; i < 2; i++) {
        assert_same(summaries[i], "dots --games 5 --agent random");
        playtest_free(summaries[i]);
    }
}

/* The bot opens the pipe when it is first asked to act, so the batch is under way by then. */
static void *stop_once_in_play(void *rules)
{
    close(open("playing", O_RDONLY));
    playtest_set_stop(rules, true);
    return NULL;
}

static void another_thread_stops_a_batch_and_the_rules_play_on(void **state)
{
    (void)state;
    const uint64_t endless = UINT64_C(1000000000000);
    succeed("mkfifo playing");
    write_bot("[ -e told ] || { : >told; : >playing; }; " FIRST);
    playtest_rules *rules = playtest_load("kuhn", NULL, NULL);
    pthread_t stopper;
    assert_int_equal(pthread_create(&stopper, NULL, stop_once_in_play, rules), 0);
    const char *const *with_bot = PT_WORDS("--agent=exec:sh bot.sh", "--agent=random", ONE_THREAD);
    assert_failed(playtest_run(rules, 7, endless, with_bot, &error), PLAYTEST_INTERRUPTED,
                  "stopped after");
    pthread_join(stopper, NULL);
    assert_failed(playtest_run(rules, 7, 50, NULL, &error), PLAYTEST_INTERRUPTED,
                  "stopped after 0 of 50 games");

    playtest_set_stop(rules, false);
    char *summary = playtest_run(rules, 7, 50, NULL, &error);
    assert_same(summary, "kuhn --games 50");
    playtest_free(summary);
    playtest_rules_free(rules);
}

static void with_the_compiler_off_an_endless_loop_ends_a_batch(void **state)
{
    (void)state;
    succeed("cp \"$PROJECT/tests/e2e/scripts/trap.lua\" .");
    const char *const *looping = PT_WORDS("--set=trap=loop", "--set=odds=1", "--compiler", "off");
    assert_failed(summary_of("trap.lua", looping, 1, PT_WORDS("--agent", "random")),
                  PLAYTEST_RULES_FAILED, "trap.lua:51");
    assert_same(summary_of("pig", PT_WORDS("--compiler=off"), 5, NULL), "pig --games 5");
    assert_failed(summary_of("pig", PT_WORDS("--compiler=no"), 5, NULL), PLAYTEST_BAD_INPUT,
                  "--compiler: unknown value");
}

static void bad_input_is_named(void **state)
{
    (void)state;
    const int bad = PLAYTEST_BAD_INPUT;
    assert_failed(summary_of("talismn", NULL, 1, NULL), bad, "talisman");
    assert_failed(summary_of(NULL, NULL, 1, NULL), bad, "game is NULL");
    assert_failed(summary_of("pig", PT_WORDS("--set", "gaol=3"), 1, NULL), bad, "goal");
    assert_failed(summary_of("pig", PT_WORDS("goal=3"), 1, NULL), bad, "expected a flag");
    assert_failed(summary_of("pig", PT_WORDS("--help"), 1, NULL), bad, "no --help");
    assert_failed(summary_of("kuhn", PT_WORDS("--players", "9"), 1, NULL), bad, "--players");
    assert_failed(summary_of("pig", NULL, 0, NULL), bad, "games: expected 1 to");
    assert_failed(summary_of("pig", NULL, 1, PT_WORDS("--out", "x")), bad, "unknown flag");
    assert_failed(summary_of("pig", NULL, 1, PT_WORDS("--agent", "randm")), bad, "random");
    assert_failed(
        summary_of("pig", NULL, 1, PT_WORDS("--agent=hold", "--agent=hold", "--agent=hold")), bad,
        "3 agents are given for 2 players");
    assert_null(playtest_run(NULL, 1, 1, NULL, NULL));
}

static void point_streams_at(int out, int err)
{
    fflush(NULL);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    close(out);
    close(err);
}

/* On the command line, each of these three says something. */
static void it_leaves_the_streams_signals_and_folder_alone(void **state)
{
    (void)state;
    succeed("playtest new pig --from pig; cp \"$PROJECT/tests/e2e/scripts/trap.lua\" .");
    int out = dup(STDOUT_FILENO);
    int err = dup(STDERR_FILENO);
    int file = open("said", O_WRONLY | O_CREAT, 0666);
    point_streams_at(file, dup(file));
    const char *shadowed = summary_of("pig", NULL, 5, NULL);
    summary_of("kuhn", NULL, 20, PT_WORDS("--agent", "exec:echo oops >&2", ONE_THREAD));
    playtest_error bot = error;
    const char *trapped = summary_of("trap.lua", PT_WORDS("--set=trap=error", "--set=odds=1"), 5,
                                     PT_WORDS("--agent", "random"));
    point_streams_at(out, err);

    assert_string_equal(read_text("said"), "");
    assert_non_null(shadowed);
    assert_contains(bot.message, "failed every game");
    assert_contains(bot.message, "\noops\n");
    assert_failed(trapped, PLAYTEST_RULES_FAILED, "trap.lua:42: sprung");
    assert_string_equal(succeed("ls"), "pig\nsaid\ntrap.lua\n");
    static const int signals[] = {SIGINT, SIGTERM, SIGPIPE, SIGCHLD};
    for (int i = 0; i < PT_COUNT(signals); i++) {
        struct sigaction action;
        sigaction(signals[i], NULL, &action);
        assert_true(action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN);
    }
}

static void the_host_s_decimal_comma_changes_nothing(void **state)
{
    (void)state;
    write_text("comma.txt", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\n"
                            "END LC_NUMERIC\n");
    write_text("map.txt", "<code_set_name> ASCII\nCHARMAP\n<U002C> \\x2c\nEND CHARMAP\n");
    /* It complains of all that these leave out, and then needs none of the system's locales. */
    shell("localedef -c -f ./map.txt -i ./comma.txt ./comma");
    setenv("LOCPATH", ".", 1);
    bool has_locale = setlocale(LC_NUMERIC, "comma") != NULL;
    unsetenv("LOCPATH");
    assert_true(has_locale);
    const char *summary = summary_of("kuhn", NULL, 2000, PT_WORDS("--min-effect", "0.5%"));
    char half[8];
    snprintf(half, sizeof half, "%.1f", 0.5);
    setlocale(LC_NUMERIC, "C");
    assert_string_equal(half, "0,5");
    assert_same(summary, "kuhn --games 2000 --min-effect 0.5%");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_summary_is_the_command_line_s),
        scratch_test(plugins_load_any_number_of_times),
        scratch_test(separate_rules_run_at_once),
        scratch_test(another_thread_stops_a_batch_and_the_rules_play_on),
        scratch_test(with_the_compiler_off_an_endless_loop_ends_a_batch),
        scratch_test(bad_input_is_named),
        scratch_test(it_leaves_the_streams_signals_and_folder_alone),
        scratch_test(the_host_s_decimal_comma_changes_nothing),
    };
    return cmocka_run_group_tests(tests, export_project, NULL);
}
