#include "tests/e2e/shell.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>

static void viewing_shows_the_last_report_and_changes_nothing(void **state)
{
    (void)state;
    succeed("playtest step game.json --new talisman --seed 1");
    const char *answer = succeed("playtest step game.json 1");
    const char *saved = read_text("game.json");
    assert_contains(answer, "  > ");
    assert_string_equal(succeed("playtest view game.json"), answer);
    assert_contains(succeed("playtest view game.json --svg --seat all"), "<svg");
    assert_string_equal(succeed("playtest step game.json"), answer);
    assert_fails("playtest step game.json fly away", 2, "\"fly away\" is not a legal action");
    assert_string_equal(read_text("game.json"), saved);
    assert_string_equal(succeed("ls -A"), ".stderr\n.stdout\ngame.json\n");
}

static void json_is_for_one_seat(void **state)
{
    (void)state;
    succeed("playtest step game.json --new kuhn --seed 1 --agent human");
    json_t *mover = parse_strict(succeed("playtest view game.json --json"));
    assert_json_is(value_at(mover, "step"), "0");
    assert_json_is(value_at(mover, "seat"), "1");
    assert_json_is(value_at(mover, "actions.2.text"), "'bet'");
    assert_fails("playtest step game.json bet --seat 2", 1, "seat 1 is to act, not seat 2");

    const char *answer = succeed("playtest step game.json bet --json");
    assert_json_is(value_at(parse_strict(answer), "to_act"), "2");
    assert_json_is(value_at(parse_strict(answer), "actions"), "[]");
    assert_null(strstr(succeed("playtest view game.json --json"), "Seat 1 is dealt the"));

    json_t *end = parse_strict(succeed("playtest step game.json fold --json"));
    assert_json_is(value_at(end, "result.scores"), "[1, -1]");
    assert_json_is(value_at(end, "run"), "'results/kuhn-1-play'");
    assert_fails("playtest step game.json fold", 2, "the game is over");
}

static void a_repeated_step_is_answered_and_not_applied(void **state)
{
    (void)state;
    succeed("playtest step game.json --new talisman --seed 1");
    const char *answer = succeed("playtest step game.json 1 --at 0");
    const char *saved = read_text("game.json");
    shell_result again = shell("playtest step game.json '#1' --at 0");
    assert_int_equal(again.status, 0);
    assert_string_equal(again.out, answer);
    assert_contains(again.err, "not applied again");
    assert_fails("playtest step game.json 2 --at 0", 1, "another action was played at step 0");
    assert_fails("playtest step game.json 1 --at 9999", 1, "has not passed step 9999");
    assert_string_equal(read_text("game.json"), saved);
}

typedef struct {
    int steps_before;
    const char *action;
    const char *damage;
} trap;

static const char *text_of(const json_t *events, size_t index)
{
    return json_string_value(json_object_get(json_array_get(events, index), "text"));
}

static trap find_first_trap(const json_t *events)
{
    trap found = {.steps_before = -1};
    for (size_t i = 0; i + 1 < json_array_size(events) && !found.damage; i++) {
        if (json_object_get(json_array_get(events, i), "action")) {
            found.steps_before++;
            found.action = text_of(events, i);
        } else if (strstr(text_of(events, i), "A trap goes off") &&
                   strstr(text_of(events, i + 1), " damage to ")) {
            found.damage = text_of(events, i + 1);
        }
    }
    assert_non_null(found.damage);
    return found;
}

/* The damage to expect is that of a game which was never saved. */
static void a_traps_damage_is_the_same_after_ten_reloads(void **state)
{
    (void)state;
    json_t *record = parse_strict(succeed("playtest replay dungeon --seed 1 --game 1 --json"));
    trap first = find_first_trap(value_at(record, "events"));
    char command[200];
    snprintf(command, sizeof command,
             "playtest replay dungeon --seed 1 --game 1 --until %d --save before.json",
             first.steps_before);
    succeed(command);
    snprintf(command, sizeof command, "playtest step game.json '%s' --at %d", first.action,
             first.steps_before);
    succeed("cp before.json game.json");
    const char *answer = succeed(command);
    const char *after = read_text("game.json");
    assert_contains(answer, first.damage);

    for (int reload = 0; reload < 10; reload++) {
        assert_string_equal(succeed("playtest view game.json"), answer);
        assert_string_equal(succeed(command), answer);
        assert_string_equal(read_text("game.json"), after);
        succeed("cp before.json game.json");
        assert_string_equal(succeed(command), answer);
    }
}

static void many_steps_give_the_run_that_one_sitting_does(void **state)
{
    (void)state;
    const char *flags = "talisman --seed 4 --players 2 --max-turns 12 --set rules.carry=3";
    pt_text command = {0};
    pt_text_printf(&command,
                   "yes 1 | playtest play %s --out sitting && playtest step game.json --new %s && "
                   "while playtest step game.json 1 --out stepped; do :; done",
                   flags, flags);
    succeed(keep_text(&command));
    succeed("diff -r -x report.html sitting stepped");
    assert_contains(succeed("playtest verify stepped"), "0 of 1");
    succeed("playtest step game.json --out stepped");
    assert_fails("playtest replay stepped --game 2", 2, "game 2");
}

/* Each waits for its agent long enough that the others have read the same save. */
static void of_steps_at_once_just_one_wins(void **state)
{
    (void)state;
    succeed("playtest step game.json --new connect4 --seed 1 --agent mcts:iterations=5000");
    const char *winner = succeed("for column in 1 2 3 4 5 6 7; do (playtest step game.json $column "
                                 "--at 0 >/dev/null && printf $column) & done; wait");
    assert_int_equal(strlen(winner), 1);
    char move[32];
    snprintf(move, sizeof move, "> Seat 1: %s", winner);
    assert_contains(succeed("playtest view game.json"), move);

    const char *repeats = succeed("for i in 1 2 3 4; do playtest step game.json 4 --at 2 --json "
                                  ">answer$i & done; wait; cat answer? | grep repeated | sort");
    assert_string_equal(repeats, "  \"repeated\": false\n  \"repeated\": true\n"
                                 "  \"repeated\": true\n  \"repeated\": true\n");
    assert_contains(succeed("playtest view game.json"), "Step 4:");
}

/* Returns whether the step came to its own end. */
static bool step_and_kill(long microseconds)
{
    pid_t process = start_playtest("step saves/game.json 1");
    nanosleep(&(struct timespec){microseconds / 1000000, microseconds % 1000000 * 1000}, NULL);
    kill(process, SIGKILL);
    int status = 0;
    assert_int_equal(waitpid(process, &status, 0), process);
    return WIFEXITED(status);
}

/* The delay rises after a kill that came before the save and falls after one that came later, so
 * on any machine the kills gather around the moment of writing. */
static void a_kill_leaves_the_step_before_or_after(void **state)
{
    (void)state;
    succeed("playtest step saves/game.json --new talisman --seed 1");
    const char *before = read_text("saves/game.json");
    succeed("playtest step saves/game.json 1");
    const char *after = read_text("saves/game.json");
    int too_late = 0;
    for (long delay = 500; too_late < 25;) {
        write_text("saves/game.json", before);
        bool ended = step_and_kill(delay);
        const char *found = read_text("saves/game.json");
        bool moved = strcmp(found, after) == 0;
        assert_true(moved || (!ended && strcmp(found, before) == 0));
        too_late += moved;
        delay += moved ? -delay / 8 : delay / 8 + 1;
    }
    write_text("saves/.game.json.part", "what a killed step had written so far");
    succeed("playtest step saves/game.json 1");
    assert_string_equal(succeed("ls -A saves"), "game.json\n");
}

static void a_run_that_was_cut_short_is_completed_and_no_other_is_touched(void **state)
{
    (void)state;
    succeed("playtest step game.json --new kuhn --seed 1 --agent human && "
            "playtest step game.json bet && cp game.json other.json && "
            "playtest step game.json fold && cp -r results whole");
    succeed("(cd results/kuhn-1-play && rm games.jsonl summary.json report.html) && "
            "playtest step game.json && diff -r results whole");
    succeed("playtest step other.json call && diff -r results/kuhn-1-play whole/kuhn-1-play");
    assert_string_equal(succeed("ls results"), "kuhn-1-play\nkuhn-1-play-2\n");
}

static void a_failed_write_leaves_the_save(void **state)
{
    (void)state;
    succeed("playtest step saves/game.json --new talisman --seed 1");
    const char *before = read_text("saves/game.json");
    assert_fails("ulimit -f 8; playtest step saves/game.json 1", 3, "cannot write saves/game.json");
    assert_string_equal(read_text("saves/game.json"), before);
    assert_string_equal(succeed("ls -A saves"), "game.json\n");
}

static void a_link_and_a_private_mode_are_kept(void **state)
{
    (void)state;
    succeed("playtest step game.json --new connect4 && chmod 600 game.json && "
            "ln -s game.json link.json && playtest step link.json 1 && test -L link.json");
    assert_contains(succeed("playtest view game.json"), "Step 2:");
    assert_contains(succeed("ls -l game.json"), "-rw-------");
}

static void a_save_starts_no_bot(void **state)
{
    (void)state;
    succeed("playtest step game.json --new connect4 && "
            "sed -i 's/\"random\"/\"exec:touch started\"/' game.json");
    succeed("playtest view game.json");
    assert_fails("playtest step game.json 1", 2,
                 "a bot plays seat 2, and a file may not start one");
    assert_fails("playtest play game.json </dev/null", 2, "a file may not start one");
    succeed("test ! -e started");

    const char *end = succeed("playtest step game.json 1 --agent exec:false --out run");
    assert_contains(end, "Seat 2 loses by agent_crash");
    assert_string_equal(succeed("playtest view game.json"), end);
    assert_contains(succeed("playtest replay run --game 1"), "Seat 2 loses by agent_crash");
}

static void an_edited_position_starts_a_game_that_replays(void **state)
{
    (void)state;
    succeed("playtest step game.json --new pig --seed 1");
    json_t *saved = parse_strict(read_text("game.json"));
    json_array_set_new(value_at(saved, "state.scores"), 0, json_integer(99));
    json_dump_file(saved, "game.json", 0);
    assert_contains(shell("playtest view game.json").err, "do not lead to its position");
    assert_contains(succeed("playtest run --from game.json --games 10"), "hold");
    succeed("while playtest step game.json hold --out run; do :; done");
    assert_contains(succeed("playtest replay run --game 1"), "Seat 1 wins");
}

static void explains_bad_files_and_flags(void **state)
{
    (void)state;
    succeed("playtest step game.json --new pig && echo '{}' >other.json && "
            "sed 's/\"format\": 1/\"format\": 2/' game.json >newer.json && "
            "head -c 200 game.json >cut.json");
    assert_fails("playtest view missing.json", 2, "cannot read missing.json");
    assert_fails("playtest view other.json", 2, "other.json: this is not a saved game");
    assert_fails("playtest view newer.json", 2, "format");
    assert_fails("playtest step cut.json 1", 2, "cut.json:");
    assert_fails("playtest view game.json --seat 3", 2, "from 1 to 2");
    assert_fails("playtest step game.json --new pig", 2, "game.json exists; pass --force");
    assert_fails("playtest step game.json --at 0", 2, "--at needs an action");
    succeed("playtest step game.json --new kuhn --force");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(viewing_shows_the_last_report_and_changes_nothing),
        scratch_test(json_is_for_one_seat),
        scratch_test(a_repeated_step_is_answered_and_not_applied),
        scratch_test(a_traps_damage_is_the_same_after_ten_reloads),
        scratch_test(many_steps_give_the_run_that_one_sitting_does),
        scratch_test(of_steps_at_once_just_one_wins),
        scratch_test(a_kill_leaves_the_step_before_or_after),
        scratch_test(a_run_that_was_cut_short_is_completed_and_no_other_is_touched),
        scratch_test(a_failed_write_leaves_the_save),
        scratch_test(a_link_and_a_private_mode_are_kept),
        scratch_test(a_save_starts_no_bot),
        scratch_test(an_edited_position_starts_a_game_that_replays),
        scratch_test(explains_bad_files_and_flags),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
