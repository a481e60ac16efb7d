/* The seed fixes each kill's share of the unbroken run's time. Where that falls is up to the
 * machine, and any place must do. */
#include "engine/rng.h"
#include "sim/batch/clock.h"
#include "tests/e2e/durable/stopping.h"

enum { KILLS_EACH = 5, MOMENTS = 1000 };

static const char *const runs[] = {
    "run talisman --games 60 --metrics --agent random --max-turns 60",
    "run pig --games 2k --compress",
    "run connect4 --games 20k --log none",
    "run kuhn --precision 1.2% --compress",
    "run pig --games 800 --cross-check random --log events --max-turns 6",
    "run dots --games 100 --agent random",
    "compare connect4 --agent greedy --agent random --agent random --games 900",
    "compare pig --agent hold:at=20 --agent hold:at=8 --sprt 0,10 --compress",
    "run dungeon --games 200 --agent random --log none",
    "run pig --games 1k --from position.json",
};

static const char *const others[] = {
    "run pig --games 4k --shard 2/3 --compress",
    "diff pig --set goal=50 --games 2k",
    "sweep pig --vary goal=20..80:20 --games 1k",
    "tune pig --balance seat --vary goal=20..60:20 --games 8k",
};

/* Returns whether the kill came before the end. */
static bool kill_at_random(const char *arguments, double seconds, pt_rng *rng)
{
    pid_t process = start_playtest(arguments);
    sleep_for(seconds * pt_rng_below(rng, MOMENTS) / MOMENTS);
    return kill_outright(process);
}

/* A run that ends before its kill does not count. */
static void kill_before_the_end(const char *arguments, double seconds, pt_rng *rng)
{
    while (!kill_at_random(arguments, seconds, rng)) {
        succeed("rm -r r");
        seconds /= 2;
    }
}

/* Every other time, the first resume is killed too. */
static void survive_kills(const char *command, pt_rng *rng)
{
    const char *arguments = formatted("%s --seed 7 --threads 2 --out", command);
    double start = pt_seconds();
    const char *report = succeed(formatted("playtest %s r", arguments));
    double seconds = pt_seconds() - start;
    succeed("mv r whole");
    for (int i = 0; i < KILLS_EACH; i++) {
        kill_before_the_end(formatted("%s r", arguments), seconds, rng);
        if (i % 2 == 1)
            kill_at_random(formatted("%s r --resume", arguments), seconds / 2, rng);
        assert_string_equal(succeed(formatted("playtest %s r --resume", arguments)), report);
        assert_same_run("r", "whole");
        succeed("rm -r r");
    }
    succeed("rm -r whole");
}

static void runs_killed_at_50_moments_resume_to_the_same_bytes(void **state)
{
    (void)state;
    succeed("playtest replay pig --seed 1 --game 1 --until 5 --save position.json");
    assert_int_equal(PT_COUNT(runs) * KILLS_EACH, 50);
    pt_rng rng = pt_rng_seeded(9, 1);
    for (int i = 0; i < PT_COUNT(runs); i++)
        survive_kills(runs[i], &rng);
}

static void shards_and_experiments_do_so_too(void **state)
{
    (void)state;
    pt_rng rng = pt_rng_seeded(9, 2);
    for (int i = 0; i < PT_COUNT(others); i++)
        survive_kills(others[i], &rng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(runs_killed_at_50_moments_resume_to_the_same_bytes),
        scratch_test(shards_and_experiments_do_so_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
