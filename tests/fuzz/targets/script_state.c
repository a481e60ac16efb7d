/* A saved state of a shipped script, in the part state.json. Between them these games have both
 * styles, zones, forms and derived fields. */
#include "engine/names.h"
#include "sim/load/json.h"
#include "tests/fuzz/support/scripts.h"
#include "tests/fuzz/target.h"

enum { GAME_COUNT = 4, LAST_STEP = 40 };

static const char *const names[GAME_COUNT + 1] = {"dominoes", "durak", "splut", "checkers", NULL};

/* It lasts as long as the program. */
static pt_table *table_of(int game)
{
    static pt_match matches[GAME_COUNT];
    static pt_table *tables[GAME_COUNT];
    pt_error error = {0};
    if (!tables[game])
        tables[game] = fuzz_open_script(&matches[game], names[game], &error);
    fuzz_require_no_error(&error, "setting up a shipped script");
    return tables[game];
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (int game = 0; game < GAME_COUNT; game++) {
        pt_table *table = table_of(game);
        pt_table_start(table, 1, 1);
        for (int step = 0; step < LAST_STEP && pt_table_step(table); step++) {
            if (step % 7 < 2) {
                fuzz_seed(seeds, "%s", names[game]);
                fuzz_seed_json(seeds, "state.json", pt_save(table->context, table->state));
            }
        }
    }
}

/* A game's invariants need not refuse all that its rules cannot bear, so it may still fail. */
void fuzz_read(const fuzz_input *input, pt_error *error)
{
    pt_table *table = table_of(pt_max(0, pt_word_index(names, input->head)));
    const fuzz_part *part = fuzz_part_named(input, "state.json");
    json_t *saved = pt_json_parse(part->bytes, part->size, "state.json", error);
    if (!saved)
        return;
    pt_table_start(table, 1, 1);
    uint64_t before = pt_hash(table->context, table->state);
    if (pt_load(table->context, saved, table->state, error))
        fuzz_explore_script(table, error);
    else
        fuzz_require(pt_hash(table->context, table->state) == before,
                     "a load that failed has changed the state");
    json_decref(saved);
}
