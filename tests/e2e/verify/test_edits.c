/* verify against rules that a designer has edited. */
#include "engine/names.h"
#include "tests/e2e/verify/verdict.h"

#define RUN "playtest run talisman --seed 7 --out run --max-turns 150 "

/* Changes that shift every index, action id and hash, and that no game can tell. */
#define IDLE_EDITS                                                                             \
    " --set 'adventure.aaa={\"type\":\"event\",\"copies\":0,\"effects\":[{\"do\":\"toad\"}]}'" \
    " --set 'foes.aab={\"strength\":1}' --set adventure.dragon.name=Wyrm"                      \
    " --set 'spaces.*.text=Reworded.' --set name=Mine "

static void wording_and_unused_cards_change_no_game(void **state)
{
    (void)state;
    succeed(RUN "--games 12");
    json_t *report = verify_run("run", 0);
    assert_int_equal(verdict_number(report, "games"), 12);
    assert_json_is(value_at(report, "rules"), "{'source': 'talisman', 'kind': 'shipped', "
                                              "'settings': [], 'left_out': [], 'changes': 0}");
    assert_int_equal(verdict_number(verify_run("run" IDLE_EDITS, 0), "differ"), 0);

    /* With these in the run and not in today's rules, it is cards that are removed. */
    succeed(RUN "--games 12 --force" IDLE_EDITS);
    assert_true(verdict_number(verify_run("run --rules talisman", 0), "rules.changes") > 4);
}

static void names_the_edited_entry_among_idle_ones(void **state)
{
    (void)state;
    static const char *const edits[][2] = {
        {"adventure.dragon", ".strength=8"},
        {"adventure.dragon", ".copies=9"},
        {"purchase.axe", ".abilities.edge.bonus.battle_strength=2"},
        {"purchase.sword", ".price=3"},
        {"characters.wizard", ".craft=6"},
        {"spaces.crags", ".effects.1.table.6.1.strength=2"},
        {"spells.fireball", ".use.effects.1.add=4"},
        {"crossings.bridge", ".toll=2"},
        {"rules.carry", "=5"},
        {"rules.experience_cost", "=6"},
    };
    succeed(RUN "--games 12");
    for (int i = 0; i < PT_COUNT(edits); i++) {
        pt_text arguments = {0};
        pt_text_printf(&arguments, "run --set %s%s" IDLE_EDITS, edits[i][0], edits[i][1]);
        json_t *report = verify_run(keep_text(&arguments), 1);
        assert_int_equal(json_array_size(value_at(report, "groups")), 1);
        assert_string_equal(verdict_text(report, "groups.1.cause"), edits[i][0]);
    }
}

typedef struct {
    int games;
    int first_game;
    int first_step;
} sighting;

/* Counts a logged game for whichever of two foes it fights first. */
static void find_first_fight(json_t *record, const char *const *foes, sighting *sightings)
{
    int step = 0;
    size_t index;
    json_t *item;
    json_array_foreach (value_at(record, "events"), index, item) {
        step += json_object_get(item, "action") != NULL;
        if (!json_object_get(item, "event") || strcmp(verdict_text(item, "event"), "fight") != 0)
            continue;
        int foe = pt_word_index(foes, verdict_text(item, "cause"));
        if (foe < 0)
            continue;
        if (sightings[foe].games++ == 0)
            sightings[foe] = (sighting){1, verdict_number(record, "game"), step};
        return;
    }
}

static void groups_games_by_the_edit_that_they_meet_first(void **state)
{
    (void)state;
    const char *const *foes = PT_WORDS("brigand", "crag_spirit");
    succeed(RUN "--games 20 --log events --agent random");
    sighting expected[2] = {{0}};
    json_t *records = parse_lines(read_text("run/games.jsonl"));
    for (size_t i = 0; i < json_array_size(records); i++)
        find_first_fight(json_array_get(records, i), foes, expected);

    json_t *report =
        verify_run("run --set foes.brigand.strength=5 --set foes.crag_spirit.craft=5", 1);
    assert_int_equal(verdict_number(report, "differ"), expected[0].games + expected[1].games);
    assert_int_equal(json_array_size(value_at(report, "groups")), 2);
    assert_true(verdict_number(report, "groups.1.games") >=
                verdict_number(report, "groups.2.games"));
    for (size_t i = 0; i < 2; i++) {
        json_t *group = json_array_get(value_at(report, "groups"), i);
        sighting due = expected[strcmp(verdict_text(group, "cause"), "foes.brigand") != 0];
        assert_int_equal(verdict_number(group, "games"), due.games);
        assert_int_equal(verdict_number(group, "example.game"), due.first_game);
        assert_int_equal(verdict_number(group, "example.step"), due.first_step);
    }
}

static void shows_the_step_old_beside_new(void **state)
{
    (void)state;
    succeed(RUN "--games 4");
    shell_result result = shell("playtest verify run --set adventure.dragon.strength=8");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "adventure.dragon.strength was 7, and is 8");
    assert_contains(result.out, "OLD RULES                            | NEW RULES\n");
    assert_contains(succeed(line_after(result.out, "up to there:")), "Dragon, of strength 7");

    /* A value that no event has shown yet is traced back to where it came from. */
    json_t *report = verify_run("run --game 3 --set 'characters.*.gold=5'", 1);
    assert_int_equal(verdict_number(report, "games"), 1);
    assert_int_equal(verdict_number(report, "groups.1.example.game"), 3);
    assert_int_equal(verdict_number(report, "groups.1.example.step"), 0);
}

static void entries_that_need_each_other_are_named_together(void **state)
{
    (void)state;
    succeed(RUN "--games 2");
    json_t *report = verify_run("run --set 'spaces.moor={}' --set regions.outer.ring.25=moor"
                                " --set foes.shade.craft=6",
                                1);
    assert_string_equal(verdict_text(report, "groups.1.cause"), "spaces.moor, regions.outer");
}

static void follows_the_packs_turn_limit_but_not_over_the_users(void **state)
{
    (void)state;
    succeed("playtest run talisman --seed 7 --games 2 --out run --set rules.round_limit=5");
    json_t *report = verify_run("run --set rules.round_limit=6", 1);
    assert_int_equal(verdict_number(report, "differ"), 2);
    assert_string_equal(verdict_text(report, "groups.1.cause"), "rules.round_limit");
    succeed("playtest run talisman --seed 7 --games 2 --out run --force --max-turns 20");
    verify_run("run --set rules.round_limit=6", 0);
}

static void todays_rules_are_the_pack_as_it_is_now(void **state)
{
    (void)state;
    write_json("mine/pack.json", "{'format': 1, 'game': 'pig', 'goal': 30}");
    succeed("playtest run mine --seed 1 --games 20 --out results/run && mkdir elsewhere");
    assert_contains(succeed("playtest verify results/run"), "the pack mine as it is now");
    write_json("mine/pack.json", "{'format': 1, 'game': 'pig', 'goal': 90}");
    assert_json_is(value_at(verify_run("results/run", 1), "groups.1.changes"),
                   "[{'path': 'goal', 'old': 30, 'new': 90}]");
    assert_fails("cd elsewhere && playtest verify ../results/run", 1, "20 games differ");
    verify_run("results/run --set goal=30", 0);
    verify_run("results/run --rules results/run", 0);

    succeed("rm -r mine");
    assert_fails("playtest verify results/run", 2, "the pack mine, which is gone");
    verify_run("results/run --rules pig --set goal=30", 0);
    assert_fails("playtest verify results/run --rules kuhn", 2, "these rules are for kuhn");
    assert_fails("playtest verify results/run --rules pig --set goal=x", 2, "--set goal=x");
}

static void the_runs_settings_are_applied_again(void **state)
{
    (void)state;
    write_json("short.json", "{'goal': 20}");
    succeed("playtest run pig --seed 1 --games 20 --out run --set goal=50 --patch short.json");
    assert_json_is(value_at(verify_run("run", 0), "rules.settings"),
                   "[{'set': 'goal=50'}, {'patch': 'short.json'}]");
    assert_int_equal(json_array_size(value_at(verify_run("run --rules pig", 1), "rules.left_out")),
                     2);
    write_json("short.json", "{'goal': 80}");
    verify_run("run", 1);
    succeed("rm short.json");
    assert_fails("playtest verify run", 2, "the patch short.json is gone");
}

static void prints_the_same_at_any_thread_count(void **state)
{
    (void)state;
    succeed("playtest run pig --seed 1 --games 700 --out run && sed -i '300d;600s/,/ /' "
            "run/games.jsonl");
    shell_result one = shell("playtest verify run --set goal=99 --threads 1");
    assert_contains(one.out, "of 698 undamaged games differ");
    assert_string_equal(one.out, shell("playtest verify run --set goal=99 --threads 5").out);
}

static void takes_every_kind_of_run(void **state)
{
    (void)state;
    succeed(
        "playtest compare connect4 --agent random --agent greedy --games 8 --seed 1 --out duel");
    assert_contains(read_text("duel/games.jsonl"), "\"opening\":");
    verify_run("duel", 0);
    assert_int_equal(verdict_number(verify_run("duel --set 'moves=\"4\"'", 1), "differ"), 8);

    succeed("playtest run talisman --seed 1 --games 4 --out paced --metrics --cross-check greedy"
            " --cross-check-games 2" QUICK);
    verify_run("paced", 0);
    verify_run("paced/cross-check", 0);

    succeed("playtest replay pig --seed 1 --game 1 --until 9 --save at.json && "
            "playtest run --from at.json --seed 2 --games 4 --out onward");
    assert_string_equal(verdict_text(verify_run("onward", 0), "rules.kind"), "run");
    assert_int_equal(verdict_number(verify_run("onward --set goal=200", 1), "differ"), 4);

    succeed("playtest run pig --seed 1 --games 4 --out bare --log none");
    assert_fails("playtest verify bare", 2, "--log none, and verify needs records");
    assert_fails("playtest verify nowhere", 2, "there is no run in nowhere");
}

static void replays_forfeits_and_starts_no_bot(void **state)
{
    (void)state;
    shell(
        "playtest run pig --seed 1 --games 2 --out run --agent 'exec:touch started' --agent hold");
    assert_contains(read_text("run/games.jsonl"), "agent_crash");
    succeed("rm started");
    assert_int_equal(verdict_number(verify_run("run --set goal=99", 0), "games"), 2);
    succeed("test ! -e started");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(wording_and_unused_cards_change_no_game),
        scratch_test(names_the_edited_entry_among_idle_ones),
        scratch_test(groups_games_by_the_edit_that_they_meet_first),
        scratch_test(shows_the_step_old_beside_new),
        scratch_test(entries_that_need_each_other_are_named_together),
        scratch_test(follows_the_packs_turn_limit_but_not_over_the_users),
        scratch_test(todays_rules_are_the_pack_as_it_is_now),
        scratch_test(the_runs_settings_are_applied_again),
        scratch_test(prints_the_same_at_any_thread_count),
        scratch_test(takes_every_kind_of_run),
        scratch_test(replays_forfeits_and_starts_no_bot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
