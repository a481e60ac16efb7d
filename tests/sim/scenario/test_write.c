/* Scenarios that are written from games. */
#include "sim/cli/match_flags.h"
#include "sim/load/edit.h"
#include "sim/scenario/write.h"
#include "tests/sim/scenario/trial.h"
#include "tests/support/shipped_games.h"

#include <unistd.h>

enum { SEED = 5, MOST_ACTIONS = 150 };

typedef struct {
    pt_pack pack;
    pt_rules *rules;
    pt_state *state;
    pt_chance *chance;
    pt_action actions[MOST_ACTIONS];
    pt_scenario_draft draft;
} fixture;

static void open_game(fixture *game, const char *name, const char *setting)
{
    pt_error error = {0};
    pt_source source = {0};
    *game = (fixture){0};
    if (pt_open_pack(name, &source, &game->pack, &error) && setting)
        pt_pack_set(&game->pack, setting, &error);
    pt_source_free(&source);
    assert_no_error(&error);
    const pt_game *kind = pt_pack_find_game(&game->pack, pt_catalogue, &error)->game;
    game->rules = pt_pack_compile(&game->pack, kind, kind->default_seats, &error);
    assert_no_error(&error);
    pt_context *context = pt_context_create(game->rules);
    game->state = pt_state_create(context);
    game->chance = pt_rules_create_chance(game->rules);
    game->draft = (pt_scenario_draft){.name = "a \"game\"",
                                      .pack = &game->pack,
                                      .game = name,
                                      .context = context,
                                      .seed = SEED,
                                      .deal = 1,
                                      .actions = game->actions};
}

static void close_game(fixture *game)
{
    pt_chance_destroy(game->chance);
    pt_state_destroy(game->draft.context, game->state);
    pt_context_destroy(game->draft.context);
    pt_rules_destroy(game->rules);
    pt_pack_free(&game->pack);
}

/* Plays the draft's deal at random from its start, and returns how many actions there were. */
static int play(fixture *game, int length)
{
    pt_context *context = game->draft.context;
    pt_rng rng = pt_rng_stream(game->draft.deal, PT_PURPOSE_AGENT);
    pt_chance_seed(game->chance, SEED, game->draft.deal);
    pt_start(context, game->state, game->chance, NULL);
    int step = 0;
    for (; step < length && pt_who(game->state) != PT_OVER; step++) {
        int count = pt_actions(context, game->state, context->scratch);
        game->actions[step] = context->scratch[pt_rng_below(&rng, (uint32_t)count)];
        pt_apply(context, game->state, game->actions[step], game->chance, NULL);
    }
    return step;
}

static const char *write_and_run(const fixture *game, const char *path, pt_status status)
{
    pt_error error = {0};
    unlink(path);
    pt_scenario_write(&game->draft, path, &error);
    assert_no_error(&error);
    assert_file_gives(path, status, "1 scenario");
    return read_text(path);
}

/* The whole state, but for its empty objects, which a scenario refuses as expecting nothing. */
static json_t *expected_state(const fixture *game)
{
    json_t *saved = pt_save(game->draft.context, game->state);
    const char *key;
    json_t *value;
    void *next;
    json_object_foreach_safe (saved, next, key, value) {
        if (json_is_object(value) && json_object_size(value) == 0)
            json_object_del(saved, key);
    }
    return saved;
}

/* The game is played here without the writer, so the scenario must reach that very state. */
static void assert_retold(fixture *game, bool from_start)
{
    int length = play(game, MOST_ACTIONS);
    json_t *expect = json_pack("{so}", "state", expected_state(game));
    int first = from_start ? 0 : play(game, length / 3);
    game->draft.state = from_start ? NULL : game->state;
    game->draft.chance = game->chance;
    game->draft.actions = game->actions + first;
    game->draft.action_count = length - first;
    game->draft.expect = expect;
    write_and_run(game, "s.json", PT_OK);
    game->draft.expect = NULL;
    write_and_run(game, "s.json", PT_OK);
    json_decref(expect);
}

static void any_game_s_scenario_goes_as_the_game_did(void **state)
{
    (void)state;
    for (const pt_catalogue_entry *entry = shipped_games(); entry->game; entry++) {
        fixture game;
        open_game(&game, entry->game->name, NULL);
        uint64_t deals = game.pack.own ? 2 : 8; /* scripts are many, and slower */
        for (game.draft.deal = 1; game.draft.deal <= deals; game.draft.deal++)
            assert_retold(&game, game.draft.deal % 2);
        close_game(&game);
    }
}

static void it_fails_where_the_game_did_not_do_as_expected(void **state)
{
    (void)state;
    fixture game;
    open_game(&game, "kuhn", NULL);
    game.draft.action_count = play(&game, MOST_ACTIONS);
    game.draft.expect = parse_strict("{\"outcome\": null}");
    write_and_run(&game, "s.json", PT_CHECK_FAILED);
    game.draft.expect = parse_strict("{\"contract\": true}");
    write_and_run(&game, "s.json", PT_OK);

    pt_error error = {0};
    assert_false(pt_scenario_write(&game.draft, "s.json", &error));
    assert_refused_with(&error, "already exists");
    close_game(&game);
}

static void rules_are_named_with_their_settings(void **state)
{
    (void)state;
    fixture game;
    open_game(&game, "pig", "goal=7");
    assert_contains(write_and_run(&game, "s.json", PT_OK),
                    "\"game\": \"pig\",\n  \"players\": 2,\n  \"set\": {\"goal\": 7}");
    close_game(&game);

    write_json("packs/mine/pack.json", "{'format': 1, 'game': 'pig', 'goal': 9}");
    open_game(&game, "packs/mine", NULL);
    assert_contains(write_and_run(&game, "bugs/s.json", PT_OK), "\"game\": \"../packs/mine\"");
    assert_contains(write_and_run(&game, "packs/mine/s.json", PT_OK), "\"game\": \".\"");
    unlink("packs/mine/pack.json");
    assert_contains(write_and_run(&game, "s.json", PT_OK),
                    "\"game\": {\"format\": 1, \"game\": \"pig\", \"goal\": 9}");
    close_game(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(any_game_s_scenario_goes_as_the_game_did),
        scratch_test(it_fails_where_the_game_did_not_do_as_expected),
        scratch_test(rules_are_named_with_their_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
