/* run --shard and merge. What is expected is always the run that one process makes. */
#include "tests/e2e/scripts/support.h"

#include <stdlib.h>
#include <unistd.h>

#define PIG "playtest run pig --seed 7 --games 10 "
#define THREE_SHARDS "for i in 1 2 3; do " PIG "--shard $i/3 --out $i || exit; done"

static char source[4096];

/* Both land in `r`, since a report names its folder. */
static void assert_merges_to_one_run(const char *flags)
{
    succeed("rm -rf r whole 1 2 3");
    const char *report = succeed(formatted("playtest run %s --out r && mv r whole", flags));
    succeed(
        formatted("for i in 1 2 3; do playtest run %s --shard $i/3 --out $i || exit; done", flags));
    assert_string_equal(succeed("playtest merge 3 1/ 2 --out r"), report);
    succeed("diff -r -x checkpoint.bin whole r");
}

static void merged_shards_are_the_run(void **state)
{
    (void)state;
    assert_merges_to_one_run("talisman --seed 7 --games 40 --set characters.wizard.craft=6");
    assert_merges_to_one_run("pig --seed 7 --games 301 --agent hold --agent random --metrics "
                             "--min-effect 2% --log events");
    assert_merges_to_one_run("durak --seed 7 --games 3 --agent random");
}

static void so_are_shards_without_a_log(void **state)
{
    (void)state;
    assert_merges_to_one_run("talisman --seed 7 --games 100 --log none --metrics");
    succeed("playtest step position.json --new pig --seed 1");
    assert_merges_to_one_run("--from position.json --seed 7 --games 50 --log none");
    assert_merges_to_one_run("kuhn --seed 7 --games 5k --log none --agent random --agent greedy");
    succeed("rm -r r && cp -r 2 swapped && cp 3/checkpoint.bin swapped");
    assert_fails("playtest merge 1 swapped 3 --out r", 2, "swapped/checkpoint.bin");
    succeed("truncate -s -5 2/checkpoint.bin");
    assert_fails("playtest merge 1 2 3 --out r", 2, "2/checkpoint.bin");
    succeed("test ! -e r/run.json");
}

static void shards_may_be_compressed_and_so_may_the_run(void **state)
{
    (void)state;
    succeed(PIG "--out whole && " PIG "--compress --out packed");
    succeed(PIG "--shard 1/2 --compress --out 1 && " PIG "--shard 2/2 --out 2");
    succeed("playtest merge 1 2 --out r && cmp r/games.jsonl whole/games.jsonl");
    succeed(
        "playtest merge 1 2 --compress --out z && cmp z/games.jsonl.zst packed/games.jsonl.zst");
}

static void a_shard_says_what_it_is_and_replays(void **state)
{
    (void)state;
    const char *folder = "results/pig-7/shard-2-of-3";
    /* 10 / 3 and 20 / 3 round down to 3 and 6. */
    const char *report = succeed(PIG "--shard 2/3");
    assert_contains(report, "This is shard 2 of 3, with games 4 to 6 of 10.");
    assert_string_equal(succeed(formatted("jq .game %s/games.jsonl", folder)), "4\n5\n6\n");
    assert_contains(read_text(formatted("%s/report.html", folder)), "--shard 2/3");
    succeed(line_after(report, "Replay the longest game:"));

    const char *summary = read_text(formatted("%s/summary.json", folder));
    assert_json_is(value_at(parse_strict(summary), "shard"), "{'index': 2, 'of': 3}");
    shell_result again = shell(formatted("playtest report %s", folder));
    assert_string_equal(again.out, report);
    assert_string_equal(again.err, "");
    assert_string_equal(read_text(formatted("%s/summary.json", folder)), summary);
    succeed(formatted("playtest verify %s", folder));
    succeed(formatted("sed -i 1d %s/games.jsonl", folder));
    assert_contains(succeed(formatted("playtest report %s", folder)), "2 of games 4 to 6");
    assert_contains(shell(formatted("playtest verify %s", folder)).out, "game 4 is missing");
}

static void a_shard_resumes_but_does_not_grow(void **state)
{
    (void)state;
    succeed(THREE_SHARDS " && cp -r 2 unbroken && rm 2/summary.json && sed -i '$d' 2/games.jsonl");
    assert_contains(shell("playtest report 2").err, "the first 2 of 3 games");
    succeed(PIG "--shard 2/3 --out 2 --resume && cmp 2/games.jsonl unbroken/games.jsonl && "
                "cmp 2/summary.json unbroken/summary.json");
    assert_fails(PIG "--shard 3/3 --out 2 --resume", 2, "shard.index was 2 and is now 3");
    assert_fails("playtest run pig --seed 7 --games 20 --shard 2/3 --out 2 --resume", 2,
                 "games was 10 and is now 20");

    succeed(PIG
            "--log none --shard 2/3 --out quiet && cp -r quiet before && rm quiet/summary.json");
    succeed(PIG "--log none --shard 2/3 --out quiet --resume && "
                "cmp quiet/summary.json before/summary.json");
}

static void a_merged_run_can_grow(void **state)
{
    (void)state;
    succeed(THREE_SHARDS " && playtest merge 1 2 3 --out r");
    succeed("playtest run pig --seed 7 --games 20 --out r --resume && "
            "playtest run pig --seed 7 --games 20 --out whole && diff -r -x '*.html' r whole");
}

static void what_cannot_be_sharded_is_refused(void **state)
{
    (void)state;
    assert_fails("playtest run pig --shard 1/2", 2, "--shard needs --seed");
    assert_fails(PIG "--shard 1/2 --precision 1%", 2, "--precision cannot be sharded");
    assert_fails(PIG "--shard 1/2 --cross-check random", 2, "--cross-check cannot be sharded");
    assert_fails(PIG "--shard 1/2 --require seat=..60%", 2, "give it to merge");
    assert_fails(PIG "--shard 0/2", 2, "count from 1 to 2, so there is no shard 0");
    assert_fails(PIG "--shard 3/2", 2, "there is no shard 3");
    assert_fails(PIG "--shard 1/0", 2, "expected 1 to 100000 shards");
    assert_fails(PIG "--shard 1/11", 2, "more than the run has games");
    assert_fails(PIG "--shard /2", 2, "expected I/N");
    assert_fails(PIG "--shard 1", 2, "expected I/N");
    assert_fails(PIG "--shard 1/2/3", 2, "expected I/N");
    succeed("test ! -e results");
}

static void merge_names_what_is_wrong(void **state)
{
    (void)state;
    succeed(THREE_SHARDS " && " PIG "--out whole && " PIG "--shard 3/8 --out eighth");
    assert_fails("playtest merge 1 3 --out r", 2, "shard 2 of 3 is missing");
    assert_fails("playtest merge eighth --out r", 2, "shards 1-2,4-8 of 8 are missing");
    assert_fails("cp -r 2 copy && playtest merge 1 2 3 copy --out r", 2,
                 "shard 2 of 3 is given twice: as 2 and as copy");
    assert_fails("playtest merge 1 2 eighth --out r", 2, "one of 8 shards, and not of 3");
    assert_fails("playtest merge 1 whole --out r", 2, "whole/run.json: this is no shard");
    assert_fails("playtest merge 1 2 nowhere --out r", 2, "there is no shard in nowhere");
    assert_fails("rm copy/summary.json && playtest merge 1 copy --out r", 2,
                 "shard 3 of 3 is missing; shard 2 of 3 is unfinished: copy has no summary.json");
    assert_fails("sed -i '$d' copy/games.jsonl && playtest report copy && "
                 "playtest merge 1 copy 3 --out r",
                 2, "copy has 2 of its 3 games");
    succeed("test ! -e r");
}

static void assert_mismatch(const char *flags, const char *difference)
{
    succeed(formatted("playtest run pig %s --shard 3/3 --out odd --force", flags));
    assert_fails("playtest merge 1 2 odd --out r", 2, "odd is a shard of another run than 1");
    assert_fails("playtest merge 1 2 odd --out r", 2, difference);
}

static void merge_names_what_differs(void **state)
{
    (void)state;
    succeed(THREE_SHARDS);
    assert_mismatch("--seed 8 --games 10", "seed was \"7\" and is now \"8\"");
    assert_mismatch("--seed 7 --games 11", "games was 10 and is now 11");
    assert_mismatch("--seed 7 --games 10 --set goal=50 --max-turns 1k", "rules.goal was 100");
    assert_mismatch("--seed 7 --games 10 --agent random", "agents");
    assert_mismatch("--seed 7 --games 10 --log none", "log was \"moves\"");
    succeed("playtest run pig --games 1e1 --seed 7 --shard 3/3 --out odd --force && "
            "sed -i 's/\"format\": 1/&.0/; s/$/\\r/' odd/run.json && "
            "playtest merge odd 1 2 --out r");
}

static void assert_damage_is_found(const char *damage, const char *said)
{
    succeed(formatted("rm -rf bad && cp -r 2 bad && %s bad/games.jsonl", damage));
    assert_fails("playtest merge 1 bad 3 --out r", 2, said);
    succeed("test ! -e r/run.json && test ! -e r/games.jsonl");
}

static void a_damaged_log_leaves_no_run(void **state)
{
    (void)state;
    succeed(THREE_SHARDS);
    assert_damage_is_found("sed -i 2d", "bad/games.jsonl:2: expected game 5 here, found game 6");
    assert_damage_is_found("sed -i 1p", "bad/games.jsonl:2: expected game 5 here, found game 4");
    assert_damage_is_found("sed -i '$d'", "bad/games.jsonl has 2 games, and shard 2 of 3");
    assert_damage_is_found("truncate -s -9", "bad/games.jsonl");
    assert_damage_is_found("sed -i '2s/\"steps\":/&1/'", "bad/games.jsonl:2: this line is not as");
    assert_damage_is_found("sed -n 1p 3/games.jsonl >>", "bad/games.jsonl has 4 games");
    assert_damage_is_found("rm", "bad/games.jsonl");
}

static void a_failed_write_leaves_no_run(void **state)
{
    (void)state;
    succeed("for i in 1 2; do playtest run pig --seed 7 --games 1k --shard $i/2 --out $i; done");
    assert_fails("ulimit -f 100; playtest merge 1 2 --out r", 3, "cannot write r/games.jsonl");
    succeed("test ! -e r/run.json && playtest merge 1 2 --out r");
}

static void merge_overwrites_no_shard(void **state)
{
    (void)state;
    succeed(THREE_SHARDS " && cp -r 2 before && ln -s 2 link");
    assert_fails("playtest merge 1 2 3 --out link --force", 2, "link is one of the shards");
    succeed("diff -r 2 before && playtest merge 1 2 3 && test -e results/pig-7/report.html");
    assert_fails("playtest merge 1 2 3", 2, "already holds a run");
    succeed("playtest merge 1 2 3 --force");
}

static void merge_judges_the_whole_run(void **state)
{
    (void)state;
    succeed(THREE_SHARDS " && " PIG "--require length=1..999 --out whole");
    succeed("playtest merge 1 2 3 --require length=1..999 --out r && diff -r -x '*.html' r whole");
    assert_int_equal(shell("playtest merge 1 2 3 --require length=..2 --out r --force").status, 1);
}

/* The block after `words` in the manual, with fewer games. */
static void write_block(const char *path, const char *words)
{
    const char *page = read_text(formatted("%s/docs/clusters.md", source));
    assert_contains(page, words);
    const char *start = strstr(strstr(page, words), "```sh\n") + strlen("```sh\n");
    write_bytes(path, start, (size_t)(strstr(start, "```") - start));
    succeed(formatted("sed -i 's/--games 1e6/--games 20/' %s", path));
}

/* Does what sbatch would with the two forms that the manual uses. */
static const char sbatch[] = "#!/bin/sh -e\n"
                             "[ \"$2\" != --wrap ] || exec sh -c \"$3\"\n"
                             "for id in $(seq $(sed -n 's/^#SBATCH --array=1-//p' \"$2\")); do\n"
                             "    SLURM_ARRAY_TASK_ID=$id SLURM_CPUS_PER_TASK=2 sh \"$2\" >&2\n"
                             "done\n"
                             "echo 1\n";

static void the_manual_s_scripts_work(void **state)
{
    (void)state;
    write_text("bin/sbatch", sbatch);
    write_block("shards.sh", "### Slurm");
    write_block("submit.sh", "With that in `shards.sh`");
    write_block("parallel.sh", "### GNU parallel");
    succeed("chmod +x bin/sbatch && ln -s \"$PLAYTEST\" bin/playtest && "
            "playtest run talisman --games 20 --seed 7 --out whole");
    for (const char *const *script = PT_WORDS("submit.sh", "parallel.sh"); *script; script++)
        succeed(formatted("rm -rf results && HOME=$PWD PATH=$PWD/bin:$PATH sh -e %s && "
                          "cmp whole/games.jsonl results/talisman-7/games.jsonl && "
                          "cmp whole/summary.json results/talisman-7/summary.json",
                          *script));
}

int main(void)
{
    if (!getcwd(source, sizeof source))
        return EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        scratch_test(merged_shards_are_the_run),
        scratch_test(so_are_shards_without_a_log),
        scratch_test(shards_may_be_compressed_and_so_may_the_run),
        scratch_test(a_shard_says_what_it_is_and_replays),
        scratch_test(a_shard_resumes_but_does_not_grow),
        scratch_test(a_merged_run_can_grow),
        scratch_test(what_cannot_be_sharded_is_refused),
        scratch_test(merge_names_what_is_wrong),
        scratch_test(merge_names_what_differs),
        scratch_test(a_damaged_log_leaves_no_run),
        scratch_test(a_failed_write_leaves_no_run),
        scratch_test(merge_overwrites_no_shard),
        scratch_test(merge_judges_the_whole_run),
        scratch_test(the_manual_s_scripts_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
