/* A pack's files, their includes, each game's compiler, and play. The parts are the files. */
#include "sim/cli/match_flags.h"
#include "sim/load/shipped.h"
#include "tests/fuzz/target.h"

static void seed_file(fuzz_seeds *seeds, pt_source *source, const char *file)
{
    pt_error error = {0};
    pt_text text = {0};
    pt_source_read(source, file, &text, &error);
    fuzz_require_no_error(&error, "reading a shipped pack");
    fuzz_seed_bytes(seeds, file, text.bytes, text.length);
    pt_text_free(&text);
}

static void seed_shipped(fuzz_seeds *seeds, const fuzz_game *game, const char *name)
{
    pt_error error = {0};
    pt_source source = {0};
    pt_pack pack = {0};
    pt_open_pack(name, &source, &pack, &error);
    fuzz_require_no_error(&error, "opening a shipped pack");
    fuzz_seed(seeds, "%s", game->head);
    seed_file(seeds, &source, PT_PACK_FILE);
    const char *file;
    json_t *unused;
    json_object_foreach (pack.files, file, unused) {
        if (!strstr(file, "schema"))
            seed_file(seeds, &source, file);
    }
    pt_pack_free(&pack);
    pt_source_free(&source);
}

static void seed_all_packs(fuzz_seeds *seeds, const fuzz_game *game)
{
    json_t *packs = pt_shipped_packs(game->entry->game->name);
    seed_shipped(seeds, game, game->entry->game->name);
    for (size_t i = 0; i < json_array_size(packs); i++)
        seed_shipped(seeds, game, json_string_value(json_array_get(packs, i)));
    json_decref(packs);
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (const fuzz_game *game = fuzz_next_game(NULL); game; game = fuzz_next_game(game))
        seed_all_packs(seeds, game);

    /* In a small pack, an edit is quick to compile and soon comes into play. */
    pt_text small = {0};
    fuzz_read_project_file("tests/engine/talisman/odd_pack.json", &small);
    fuzz_seed(seeds, "talisman 3");
    fuzz_seed_bytes(seeds, PT_PACK_FILE, small.bytes, small.length);
    pt_text_free(&small);
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_game *game = fuzz_game_named(input->head, error);
    pt_match match = {0};
    pt_source source = {0};
    fuzz_write_parts(input);
    if (game && pt_open_pack(".", &source, &match.pack, error))
        fuzz_play_pack(&match, game, error);
    pt_source_free(&source);
    pt_match_free(&match);
}
