/* A saved game, in the part game.json: rules, agents, state, chance and progress. To keep inputs
 * small, one with no "rules" gets those of the game in the head. */
#include "sim/table/saved_game.h"
#include "sim/commands/commands.h"
#include "sim/load/json.h"
#include "tests/fuzz/support/position.h"
#include "tests/fuzz/target.h"

static void seed_game(fuzz_seeds *seeds, const fuzz_game *game, int steps, bool with_rules)
{
    pt_error error = {0};
    fuzz_play_into(game->table, 1, steps);
    json_t *saved = pt_game_save(game->table, &error);
    if (!with_rules)
        json_object_del(saved, "rules");
    fuzz_seed(seeds, "%s", game->head);
    fuzz_seed_json(seeds, "game.json", saved);
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (const fuzz_game *game = fuzz_next_game(NULL); game; game = fuzz_next_game(game)) {
        seed_game(seeds, game, 1, true);
        seed_game(seeds, game, 9, false);
        seed_game(seeds, game, 301, false);
    }
}

static void require_saving_again(const pt_table *table)
{
    pt_error error = {0};
    pt_match match = {0};
    json_t *saved = pt_game_save(table, &error);
    pt_table *loaded = saved ? pt_game_load(&match, pt_catalogue, saved, &error) : NULL;
    fuzz_require_no_error(&error, "saving and loading a game again");
    pt_table_destroy(loaded);
    pt_match_free(&match);
    json_decref(saved);
}

/* The agents are replaced, since the file may ask for an hour's search. */
static void run_from(const json_t *saved)
{
    json_dump_file(saved, "game.json", JSON_COMPACT);
    fuzz_command(&pt_run_command,
                 PT_WORDS("--from", "game.json", "--agent", "random", "--games", "1", "--seed", "1",
                          "--threads", "1", "--max-turns", "40", "--log", "none", "--out", "run"),
                 &(pt_error){0});
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_game *game = fuzz_game_named(input->head, error);
    const fuzz_part *part = fuzz_part_named(input, "game.json");
    json_t *saved = game ? pt_json_parse(part->bytes, part->size, "game.json", error) : NULL;
    if (!saved)
        return;
    if (!json_object_get(saved, "rules"))
        json_object_set(saved, "rules", game->match.pack.json);
    pt_match match = {0};
    pt_table *table = pt_game_load(&match, pt_catalogue, saved, error);
    if (table)
        fuzz_play_on(table);
    if (table)
        require_saving_again(table);
    pt_table_destroy(table);
    pt_match_free(&match);
    run_from(saved);
    json_decref(saved);
}
