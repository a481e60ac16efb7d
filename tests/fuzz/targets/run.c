/* A run's folder, as `report`, `replay`, `verify` and `--resume` read it. The parts are its files.
 */
#include "sim/commands/commands.h"
#include "sim/log/run_folder.h"
#include "tests/fuzz/target.h"

#define SEED_FLAGS "--seed", "1", "--threads", "1", "--out", "run", "--force"

static void seed_run(fuzz_seeds *seeds, const pt_command *command, const char *const *words)
{
    pt_error error = {0};
    fuzz_command(command, words, &error);
    /* A sequential test that is cut short fails its check, and still leaves a run. */
    if (error.status != PT_CHECK_FAILED)
        fuzz_require_no_error(&error, "playing a seed");
    fuzz_seed(seeds, "run");
    fuzz_seed_file(seeds, "run", PT_MANIFEST_FILE);
    fuzz_seed_file(seeds, "run", PT_GAMES_FILE);
    fuzz_seed_file(seeds, "run", PT_CROSS_CHECK_FOLDER "/" PT_MANIFEST_FILE);
    fuzz_seed_file(seeds, "run", PT_CROSS_CHECK_FOLDER "/" PT_GAMES_FILE);
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (const pt_catalogue_entry *entry = pt_catalogue; entry->game; entry++)
        seed_run(seeds, &pt_run_command,
                 PT_WORDS(entry->game->name, "--games", "2", "--max-turns", "20", "--log", "events",
                          SEED_FLAGS));
    seed_run(seeds, &pt_run_command,
             PT_WORDS("pig", "--games", "4", "--metrics", "--min-effect", "2%", "--precision", "9%",
                      "--cross-check", "random", SEED_FLAGS));
    fuzz_seed_file(seeds, "run", PT_SUMMARY_FILE);
    fuzz_command(
        &pt_replay_command,
        PT_WORDS("pig", "--seed", "1", "--game", "1", "--until", "5", "--save", "saved.json"),
        &(pt_error){0});
    seed_run(
        seeds, &pt_run_command,
        PT_WORDS("--from", "saved.json", "--games", "2", "--require", "seat=..99%", SEED_FLAGS));
    seed_run(seeds, &pt_compare_command,
             PT_WORDS("connect4", "--agent", "random", "--agent", "greedy", "--sprt", "0,20",
                      "--games", "4", SEED_FLAGS));
    seed_run(seeds, &pt_compare_command,
             PT_WORDS("kuhn", "--agent", "random", "--agent", "greedy", "--agent", "random",
                      "--gauntlet", "--games", "4", SEED_FLAGS));
    seed_run(seeds, &pt_compare_command,
             PT_WORDS("kuhn", "--ladder", "--agent", "mcts:iterations=16", "--rungs", "3",
                      "--games", "6", SEED_FLAGS));
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    fuzz_write_parts(input);
    fuzz_command(&pt_replay_command, PT_WORDS(".", "--game", "1"), &(pt_error){0});
    fuzz_command(&pt_verify_command, PT_WORDS(".", "--threads", "1"), &(pt_error){0});
    fuzz_command(&pt_report_command, PT_WORDS(".", "--threads", "1", "--metrics"), error);
    fuzz_command(&pt_run_command,
                 PT_WORDS("pig", "--games", "3", "--max-turns", "20", "--log", "events",
                          "--threads", "1", "--out", ".", "--resume"),
                 &(pt_error){0});
}
