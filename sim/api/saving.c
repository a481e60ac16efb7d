/* States as the program's saved games. */
#include "sim/api/handles.h"

#include "sim/load/json.h"
#include "sim/table/saved_game.h"

static void save(const playtest_state *state, pt_text *out, pt_error *error)
{
    playtest_rules *rules = state->rules;
    pt_table *table = rules->table;
    rules->match.seed = state->seed;
    pt_table_start(table, state->game, state->deal);
    pt_state_copy(table->context, table->state, state->position);
    pt_chance_copy(table->chance, state->chance);
    table->result.steps = (uint64_t)state->steps;
    table->result.rounds = pt_round(state->position);
    json_t *saved = pt_game_save(table, error);
    if (pt_api_check_script(rules, error) && saved)
        pt_game_print(saved, out, error);
    json_decref(saved);
}

char *playtest_save(const playtest_state *state, playtest_error *error)
{
    pt_call call;
    pt_call_begin(&call, error);
    pt_text text = {0};
    if (pt_call_needs(&call, state, "state"))
        save(state, &text, &call.error);
    return pt_call_end_text(&call, &text);
}

static bool check_fits(const pt_rules *rules, const pt_node *root)
{
    if (!pt_is_saved_game(root->json))
        return pt_fail(root->error, "this is not a saved game, such as playtest_save returns");
    if (!pt_expect_format(root, "saved game", PT_SAVE_FORMAT))
        return false;
    const char *game = pt_read_string(root, "game", NULL);
    pt_node agents = pt_child(root, "agents");
    int seats = pt_list_size(&agents);
    if (pt_failed(root->error))
        return false;
    return (pt_name_equal(game, rules->game->name) && seats == rules->seats) ||
           pt_fail(root->error, "this is a position of %.*s for %d, and the rules are of %s for %d",
                   pt_text_fit(game, 200), game, seats, rules->game->name, rules->seats);
}

static bool restore(playtest_state *state, const pt_node *root)
{
    const pt_table *table = state->rules->table;
    pt_error *error = root->error;
    if (!check_fits(table->match->rules, root))
        return false;
    pt_node progress = pt_child(root, "table");
    state->seed = pt_read_u64(root, "seed");
    state->game = (uint64_t)pt_read_count(&progress, "game", 1, PT_MAX_GAMES);
    state->deal = (uint64_t)pt_read_count(&progress, "deal", 1, PT_MAX_GAMES);
    state->steps = (int)pt_read_count(&progress, "steps", 0, PT_MAX_ACTIONS);
    if (pt_failed(error))
        return false;
    if (!pt_load(table->context, pt_child(root, "state").json, state->position, error))
        return pt_error_place(error, "state");
    return pt_chance_load(state->chance, pt_child(root, "chance").json, error) ||
           pt_error_place(error, "chance");
}

playtest_state *playtest_restore(playtest_rules *rules, const char *saved, playtest_error *error)
{
    pt_call call;
    pt_call_begin(&call, error);
    if (!pt_call_needs(&call, rules, "rules") || !pt_call_needs(&call, saved, "saved"))
        return pt_call_end(&call, NULL);
    json_t *json = pt_json_parse(saved, strlen(saved), "the saved game", &call.error);
    playtest_state *state = json ? pt_api_state_create(rules) : NULL;
    /* A state that breaks the script is the input's fault, and must not harm the other states. */
    if (state && !restore(state, &(pt_node){.json = json, .error = &call.error}))
        pt_api_check_script(rules, &(pt_error){0});
    json_decref(json);
    return pt_api_state_finish(state, &call);
}
