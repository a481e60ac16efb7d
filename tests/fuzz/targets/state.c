/* A saved state of each game, in the part state.json. Whatever loads must be fit to play on. */
#include "sim/load/json.h"
#include "tests/fuzz/target.h"

/* Odd strides, so that positions fall in the middle of turns too. */
static void seed_positions(fuzz_seeds *seeds, const fuzz_game *game)
{
    pt_table *table = game->table;
    pt_table_start(table, 1, 1);
    bool going = true;
    for (int step = 0, next = 0; going; step++) {
        going = pt_who(table->state) != PT_OVER;
        if (step == next || !going) {
            fuzz_seed(seeds, "%s", game->head);
            fuzz_seed_json(seeds, "state.json", pt_save(table->context, table->state));
            next += 1 + step / 8;
        }
        going = going && pt_table_step(table);
    }
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (const fuzz_game *game = fuzz_next_game(NULL); game; game = fuzz_next_game(game))
        seed_positions(seeds, game);
}

/* The game's own agents read a state in its own layout, so they too rely on its checks. */
static void let_agents_play(pt_table *table, json_t *saved)
{
    enum { STEPS = 6 };
    pt_table_start(table, 1, 1);
    pt_load(table->context, saved, table->state, &(pt_error){0});
    for (int step = 0; step < STEPS && pt_table_step(table); step++)
        continue;
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_game *game = fuzz_game_named(input->head, error);
    const fuzz_part *part = fuzz_part_named(input, "state.json");
    json_t *saved = game ? pt_json_parse(part->bytes, part->size, "state.json", error) : NULL;
    if (!saved)
        return;
    pt_table *table = game->table;
    pt_table_start(table, 1, 1);
    uint64_t before = pt_hash(table->context, table->state);
    if (pt_load(table->context, saved, table->state, error)) {
        fuzz_play_on(table);
        let_agents_play(table, saved);
    } else {
        fuzz_require(pt_hash(table->context, table->state) == before,
                     "a load that failed has changed the state");
    }
    json_decref(saved);
}
