/* summary.json of each kind, as `report` prints it and makes its page and tables from it. */
#include "sim/commands/commands.h"
#include "sim/export/export.h"
#include "sim/load/files.h"
#include "sim/log/run_folder.h"
#include "tests/fuzz/target.h"

#define SEED_FLAGS "--seed", "1", "--threads", "1", "--force", "--out"

static void seed_summary(fuzz_seeds *seeds, const pt_command *command, const char *const *words)
{
    pt_error error = {0};
    fuzz_command(command, words, &error);
    if (error.status != PT_CHECK_FAILED)
        fuzz_require_no_error(&error, "playing a seed");
    fuzz_seed(seeds, "summary");
    fuzz_seed_file(seeds, command->name, PT_SUMMARY_FILE);
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (const pt_catalogue_entry *entry = pt_catalogue; entry->game; entry++)
        seed_summary(seeds, &pt_run_command,
                     PT_WORDS(entry->game->name, "--games", "4", "--metrics", SEED_FLAGS, "run"));
    seed_summary(seeds, &pt_run_command,
                 PT_WORDS("kuhn", "--games", "400", "--precision", "9%", "--cross-check", "greedy",
                          "--require", "seat=40%..60%", SEED_FLAGS, "run"));
    seed_summary(seeds, &pt_compare_command,
                 PT_WORDS("pig", "--agent", "hold", "--agent", "random", "--sprt", "0,50",
                          "--games", "100", SEED_FLAGS, "compare"));
    seed_summary(seeds, &pt_compare_command,
                 PT_WORDS("kuhn", "--ladder", "--agent", "mcts:iterations=16", "--rungs", "3",
                          "--games", "12", SEED_FLAGS, "compare"));
    seed_summary(seeds, &pt_diff_command,
                 PT_WORDS("pig", "--set", "goal=20", "--games", "100", SEED_FLAGS, "diff"));
    seed_summary(seeds, &pt_sweep_command,
                 PT_WORDS("pig", "--vary", "goal=10,30", "--games", "50", SEED_FLAGS, "sweep"));
    seed_summary(seeds, &pt_sweep_command,
                 PT_WORDS("pig", "--each", "goal=10,30", "--games", "50", SEED_FLAGS, "sweep"));
    seed_summary(seeds, &pt_tune_command,
                 PT_WORDS("pig", "--vary", "goal=10..30:10", "--set", "goal=10", "--length", "3",
                          "--games", "4k", SEED_FLAGS, "tune"));
}

static int count_scripts(const char *page)
{
    int count = 0;
    for (; (page = strstr(page, "<script")); page++)
        count++;
    return count;
}

static int scripts_in_page(void)
{
    pt_text page = {0};
    pt_file_read(PT_PAGE_FILE, &page, &(pt_error){0});
    int count = count_scripts(pt_text_string(&page));
    pt_text_free(&page);
    return count;
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    static const char manifest[] = "{\"format\": 1, \"experiment\": {}}";
    static int own_scripts;
    if (own_scripts == 0) {
        json_t *empty = json_object();
        pt_export_page(".", empty, "", NULL, error);
        own_scripts = scripts_in_page();
        json_decref(empty);
    }
    fuzz_write_parts(input);
    fuzz_write_file(PT_MANIFEST_FILE, manifest, strlen(manifest));
    fuzz_command(&pt_report_command, PT_WORDS(".", "--csv", "tables", "--force"), error);
    fuzz_require(pt_failed(error) || scripts_in_page() == own_scripts,
                 "a summary's text has become a script");
}
