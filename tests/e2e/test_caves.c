/* The caves packs through the commands, as their author would use them. */
#include "tests/e2e/shell.h"

static const char *const small_packs[] = {"caves-four-rooms", "caves-islands",
                                          "caves-traffic-light", "caves-vending-machine", NULL};

static json_t *json_of(const char *command)
{
    return parse_strict(succeed(command));
}

static double number_at(json_t *json, const char *path)
{
    return json_number_value(value_at(json, path));
}

static void each_pack_is_listed_copied_tested_and_checked(void **state)
{
    (void)state;
    const char *listed = succeed("playtest list caves");
    for (const char *const *pack = small_packs; *pack; pack++) {
        pt_text command = {0};
        pt_text_printf(&command,
                       "rm -rf mine && playtest new mine --from %s && test -s mine/schema.json && "
                       "playtest test mine && playtest check mine --games 2 --seed 1",
                       *pack);
        succeed(keep_text(&command));
        assert_contains(listed, *pack);
    }
    assert_fails("playtest run caves-islnds", 2, "\"caves-islands\"?");
}

/* Six things lie in three open rooms or are carried, four at most: 4^6 - 6 * 3 - 1 = 4077 ways,
 * for each of those rooms. Behind the rockfall, k things came in and are carried or not: the sum of
 * C(6,k) 2^k 3^(6-k) to k = 4 is 14985. A win holds the keys and up to three more: 4^5 - 16. */
static void solve_finds_the_rockfall(void **state)
{
    (void)state;
    json_t *solution = json_of("playtest solve caves-four-rooms --json");
    assert_json_is(value_at(solution, "partial"), "false");
    assert_int_equal(number_at(solution, "states"), 3 * 4077 + 14985 + 1008);
    assert_int_equal(number_at(solution, "dead_ends"), 14985);
    assert_int_equal(number_at(solution, "shortest"), 4);
    assert_json_is(value_at(solution, "mistakes.1.actions"), "['go west', 'go south']");
}

static void solve_knows_the_small_machines(void **state)
{
    (void)state;
    json_t *light = json_of("playtest solve caves-traffic-light --json");
    assert_int_equal(number_at(light, "states"), 3);
    assert_json_is(value_at(light, "winnable"), "false");

    /* Three credits with each of two stocks, and the empty machine. */
    json_t *machine = json_of("playtest solve caves-vending-machine --json");
    assert_int_equal(number_at(machine, "states"), 7);
    assert_int_equal(number_at(machine, "shortest"), 6);
    assert_int_equal(number_at(json_of("playtest solve caves-islands --json"), "shortest"), 5);
}

static void the_explorer_usually_wins_and_random_play_does_not(void **state)
{
    (void)state;
#define RUN "playtest run caves --games 200 --seed 1 --log none --force --json "
    assert_true(number_at(json_of(RUN), "seats.1.win_rate") > 0.75);
    assert_true(number_at(json_of(RUN "--agent random"), "seats.1.win_rate") < 0.02);
    json_t *safe = json_of(RUN "--agent explorer:daring=0 --set troll.wanders=false");
    assert_true(number_at(safe, "seats.1.win_rate") > 0.95);
}

/* The rockfall and the chest change places behind two doors that look alike. */
static void the_explorer_cannot_tell_what_it_has_not_seen(void **state)
{
    (void)state;
    write_json("a.json", "{'format': 1, 'game': 'caves', 'start': 'hall', 'turns': 5,"
                         " 'endings': {'won': {'wins': true}}, 'rooms': {"
                         "'hall': {'exits': {'east': 'good', 'west': 'trap'}},"
                         "'good': {'on_entry': {'end': 'won'}}, 'trap': {}}}");
    json_t *first = json_of("playtest run a.json --games 400 --seed 1 --out a --json");
    json_t *second = json_of("playtest run a.json --games 400 --seed 1 --out b --json "
                             "--set rooms.hall.exits.east=trap --set rooms.hall.exits.west=good");
    double rate = number_at(first, "seats.1.win_rate");
    assert_in_range(400 * rate, 160, 240);
    assert_int_equal(400 * (rate + number_at(second, "seats.1.win_rate")) + 0.5, 400);
}

static void a_report_tells_where_players_stick_and_what_they_miss(void **state)
{
    (void)state;
    write_json("edit.json", "{'rooms': {'attic': {}}, 'things': {'crown': {'in': 'attic'}}}");
    json_t *summary =
        json_of("playtest run caves-four-rooms --patch edit.json --games 100 --seed 1 --json");
    assert_json_is(value_at(summary, "where.stuck.1.name"), "'rockfall'");
    assert_true(number_at(summary, "where.stuck.1.share") == 1);
    assert_json_is(value_at(summary, "unused.1.name"), "'attic'");
    assert_json_is(value_at(summary, "unused.2.name"), "'crown'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_pack_is_listed_copied_tested_and_checked),
        scratch_test(solve_finds_the_rockfall),
        scratch_test(solve_knows_the_small_machines),
        scratch_test(the_explorer_usually_wins_and_random_play_does_not),
        scratch_test(the_explorer_cannot_tell_what_it_has_not_seen),
        scratch_test(a_report_tells_where_players_stick_and_what_they_miss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
