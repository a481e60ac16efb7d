/* A file of openings, in the part "openings". Each that is accepted leaves a choice to make. */
#include "sim/batch/openings.h"
#include "tests/fuzz/target.h"

static void add_opening(pt_text *file, pt_table *table, uint64_t number, const char *separator)
{
    enum { MOVES = 5 };
    pt_rng rng = pt_rng_seeded(number, 0);
    pt_table_start(table, number, number);
    for (int move = 0; move < MOVES; move++) {
        int options = pt_table_options(table);
        pt_action action = table->actions[pt_rng_below(&rng, (uint32_t)options)];
        pt_action_text(table->context, table->state, action, file);
        pt_text_add(file, separator);
        pt_table_move(table, action, options);
    }
    pt_text_add(file, " # a comment\r\n");
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (const fuzz_game *game = fuzz_next_game(NULL); game; game = fuzz_next_game(game)) {
        if (!game->match.rules->no_chance)
            continue;
        pt_text file = {0};
        add_opening(&file, game->table, 1, " ");
        add_opening(&file, game->table, 2, ",");
        fuzz_seed(seeds, "%s", game->head);
        fuzz_seed_bytes(seeds, "openings", file.bytes, file.length);
        pt_text_free(&file);
    }
}

static void play_each(const pt_openings *openings, pt_table *table)
{
    pt_state *scratch = pt_state_create(table->context);
    for (uint64_t deal = 1; deal <= openings->count; deal++) {
        pt_table_start(table, deal, deal);
        pt_openings_play(openings, table, scratch);
        fuzz_require(pt_table_options(table) > 0, "an accepted opening ends the game");
    }
    pt_state_destroy(table->context, scratch);
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_game *game = fuzz_game_named(input->head, error);
    if (!game || !game->match.rules->no_chance)
        return;
    fuzz_write_parts(input);
    pt_openings openings = {0};
    if (pt_openings_read(&openings, "openings", &game->match, error))
        play_each(&openings, game->table);
    pt_openings_free(&openings);
}
