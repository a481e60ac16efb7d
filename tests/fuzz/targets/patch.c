/* --patch and --set on a shipped pack, and play. The parts are patch.json, and "set" with a setting
 * on each line. */
#include "sim/load/edit.h"
#include "tests/fuzz/target.h"

/* Every entry would make the seeds slow to run, and a whole section is a seed too. */
enum { ENTRIES_A_SECTION = 2 };

static void seed_setting(fuzz_seeds *seeds, const fuzz_game *game, const char *path,
                         const json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    fuzz_seed(seeds, "%s", game->head);
    fuzz_seed_text(seeds, "set", "%s=%s", path, text);
    free(text);
}

static void seed_section(fuzz_seeds *seeds, const fuzz_game *game, const char *name,
                         json_t *section)
{
    fuzz_seed(seeds, "%s", game->head);
    fuzz_seed_json(seeds, "patch.json", json_pack("{sO}", name, section));
    if (!json_is_object(section))
        seed_setting(seeds, game, name, section);
    int entries = 0;
    const char *key;
    json_t *entry;
    json_object_foreach (section, key, entry) {
        if (entries++ == ENTRIES_A_SECTION)
            break;
        char path[256];
        snprintf(path, sizeof path, "%s.%s", name, key);
        seed_setting(seeds, game, path, entry);
    }
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (const fuzz_game *game = fuzz_next_game(NULL); game; game = fuzz_next_game(game)) {
        const char *name;
        json_t *section;
        json_object_foreach (game->match.pack.json, name, section) {
            if (fuzz_has_fewest_players(game))
                seed_section(seeds, game, name, section);
        }
    }
    fuzz_seed(seeds, "talisman 2");
    fuzz_seed_text(seeds, "set",
                   "characters.*.craft=3\nsetup.characters=wizard,elf\nrules.spells_by_craft.2=1\n"
                   "rules.round_limit=1k");
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_game *game = fuzz_game_named(input->head, error);
    pt_match match = {0};
    if (!game || !pt_pack_clone(&match.pack, &game->match.pack, error))
        return;
    fuzz_write_parts(input);
    if (fuzz_part_named(input, "patch.json")->name)
        pt_pack_patch(&match.pack, "patch.json", error);
    const fuzz_part *settings = fuzz_part_named(input, "set");
    pt_text line = {0};
    for (size_t offset = 0; !pt_failed(error) && fuzz_next_line(settings, &offset, &line);)
        pt_pack_set(&match.pack, line.bytes, error);
    if (!pt_failed(error))
        fuzz_play_pack(&match, game, error);
    pt_text_free(&line);
    pt_match_free(&match);
}
