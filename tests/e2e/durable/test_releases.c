/* Runs that another release began. Its checkpoints are as good as missing. */
#include "tests/e2e/bots/support.h"
#include "tests/e2e/durable/stopping.h"

static void make_older(const char *folder)
{
    succeed(formatted("sed -i 's/\\(\"program_version\": \\).*/\\1\"0.0.9\",/' %s/run.json && "
                      "rm -f %s/checkpoint.bin",
                      folder, folder));
}

static void a_run_goes_on_under_this_release(void **state)
{
    (void)state;
    static const char *const commands[] = {
        "run talisman --compress --agent random --max-turns 40",
        "run durak",
        "run pig --log none",
        "compare connect4 --agent greedy --agent random --agent random",
        "diff pig --set goal=50",
    };
    for (int i = 0; i < PT_COUNT(commands); i++) {
        const char *command = formatted("playtest %s --seed 3 --games", commands[i]);
        succeed(formatted("rm -rf r whole; %s 60 --out whole && %s 48 --out r", command, command));
        make_older("r");
        succeed(formatted("%s 60 --out r --resume", command));
        assert_same_run("r", "whole");
    }
}

/* Other openings stand in for other agents: the same rules and deals, and other choices. */
static void agents_that_now_play_otherwise_are_refused(void **state)
{
    (void)state;
    const char *command = "playtest compare connect4 --agent greedy --agent random --seed 1";
    succeed(formatted("%s --games 40 --opening-moves 9 --out r && %s --games 40 --out now && "
                      "cp now/run.json r",
                      command, command));
    make_older("r");
    assert_fails(formatted("cp -r r before && %s --games 60 --out r --resume", command), 2,
                 "the agents play game 1 otherwise than under playtest 0.0.9");
    succeed("diff -r r before");
}

/* A script's rules hold the library's sources too, which any release may touch. */
static void a_run_whose_sources_have_changed_goes_on_from_its_own(void **state)
{
    (void)state;
    succeed("playtest new mine --from durak && playtest run mine --seed 1 --games 9 --out whole && "
            "playtest run mine --seed 1 --games 4 --out r && echo '-- new' >>mine/game.lua");
    make_older("r");
    assert_fails("playtest run mine --games 9 --out r --resume", 2, "\"rules\" in r/run.json");
    succeed(
        "jq .rules r/run.json >rules.json && playtest run rules.json --games 9 --out r --resume "
        "&& cmp r/games.jsonl whole/games.jsonl && cmp r/summary.json whole/summary.json");
}

static void with_a_bot_that_is_a_warning(void **state)
{
    (void)state;
    const char *command = "playtest run pig --seed 1 --agent 'exec:sh bot.sh' --agent hold "
                          "--max-turns 6 --out r --resume --games";
    write_bot("echo '{\"action\":\"roll\"}'");
    succeed(formatted("%s 4", command));
    write_bot("echo '{\"action\":\"hold\"}'");
    make_older("r");
    assert_fails(formatted("%s 6", command), 0, "goes otherwise than under playtest 0.0.9");
}

static void shards_merge_once_they_are_of_one_release(void **state)
{
    (void)state;
    const char *command = "playtest run pig --seed 1 --games 50";
    succeed(formatted("%s --out whole && %s --shard 1/2 --out a && %s --shard 2/2 --out b", command,
                      command, command));
    make_older("b");
    assert_fails("playtest merge a b --out r", 2, "give its command again with --resume");
    make_older("a");
    succeed("playtest merge a b --out older && cmp older/summary.json whole/summary.json");
    succeed(formatted("%s --shard 1/2 --out a --resume && %s --shard 2/2 --out b --resume && "
                      "playtest merge a b --out r",
                      command, command));
    assert_same_run("r", "whole");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_run_goes_on_under_this_release),
        scratch_test(agents_that_now_play_otherwise_are_refused),
        scratch_test(a_run_whose_sources_have_changed_goes_on_from_its_own),
        scratch_test(with_a_bot_that_is_a_warning),
        scratch_test(shards_merge_once_they_are_of_one_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
