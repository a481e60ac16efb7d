/* A plugin's pack and saved state, in the parts pack.json and state.json. No plugin may be loaded
 * here, so the example is compiled in. */
#include "sim/load/json.h"
#include "sim/plugins/hosted.h"
#include "sim/plugins/plugin_pack.h"
#include "tests/fuzz/support/position.h"
#include "tests/fuzz/target.h"

/* Last, so that its names shadow nothing in the headers. */
#include "examples/kuhn_game.c" /* NOLINT(bugprone-suspicious-include) */

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    const char *const *states =
        PT_WORDS("\"seat\": 1, \"turn\": 1, \"winners\": [], \"said\": [\"nothing\", \"nothing\"]",
                 "\"seat\": 1, \"turn\": 3, \"winners\": [], \"said\": [\"check\", \"bet\"]",
                 "\"seat\": 0, \"turn\": 2, \"winners\": [1], \"said\": [\"bet\", \"call\"]");
    for (; *states; states++) {
        fuzz_seed(seeds, "plugin");
        fuzz_seed_text(
            seeds, "pack.json",
            "{\"format\": 1, \"game\": \"%s\", \"plugin\": \"0123456789abcdef\", \"bet\": 2}",
            playtest_game.name);
        fuzz_seed_text(seeds, "state.json", "{%s, \"cards\": [\"king\", \"jack\"]}", *states);
    }
}

static json_t *read_part(const fuzz_input *input, const char *name, pt_error *error)
{
    const fuzz_part *part = fuzz_part_named(input, name);
    return pt_json_parse(part->bytes, part->size, name, error);
}

/* Nothing has been named on a command line. */
static void require_refusal(json_t *json)
{
    pt_pack pack = {0};
    bool adopted =
        pt_is_plugin_pack(json) && pt_pack_adopt(&pack, json, "pack.json", &(pt_error){0});
    fuzz_require(!adopted, "a plugin's pack is accepted without its plugin");
    pt_pack_free(&pack);
}

static void play_on(pt_context *context, pt_state *state)
{
    enum { STEPS = 4 };
    pt_chance *chance = pt_rules_create_chance(context->rules);
    pt_rng rng = pt_rng_seeded(1, 0);
    pt_chance_seed(chance, 1, 1);
    for (int step = 0; step < STEPS; step++) {
        fuzz_inspect_position(context, state, &rng);
        int count = pt_actions(context, state, context->scratch);
        if (count == 0)
            break;
        pt_apply(context, state, context->scratch[pt_rng_below(&rng, (uint32_t)count)], chance,
                 NULL);
    }
    pt_chance_destroy(chance);
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    pt_hosted_game hosted = pt_hosted_game_of(&playtest_game);
    json_t *pack = read_part(input, "pack.json", error);
    json_t *saved = pack ? read_part(input, "state.json", error) : NULL;
    require_refusal(pack);
    pt_rules *rules = saved ? pt_rules_compile(&hosted.game, pack, 2, error) : NULL;
    if (rules) {
        pt_context *context = pt_context_create(rules);
        pt_state *state = pt_state_create(context);
        if (pt_load(context, saved, state, error))
            play_on(context, state);
        pt_state_destroy(context, state);
        pt_context_destroy(context);
    }
    pt_rules_destroy(rules);
    json_decref(saved);
    json_decref(pack);
}
