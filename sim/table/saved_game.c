#include "sim/table/saved_game.h"

#include "analysis/json_build.h"
#include "sim/load/files.h"
#include "sim/load/json.h"
#include "sim/log/lists.h"

/* The draws and places so far, as a record has them. */
static json_t *save_lists(const pt_table *table)
{
    pt_text text = {0};
    pt_text_add_char(&text, '{');
    pt_write_where(&text, &table->ledger, &table->match->labels);
    pt_write_draws(&text, &table->ledger, &table->match->labels);
    pt_text_add_char(&text, '}');
    json_t *lists = text.failed ? NULL : json_loadb(text.bytes, text.length, 0, NULL);
    pt_text_free(&text);
    return lists;
}

static bool load_lists(pt_table *table, const pt_node *node)
{
    pt_ledger_clear(&table->ledger);
    pt_expect_keys(node, PT_WORDS("where", "draws"), NULL);
    pt_read_where(node, &table->ledger, &table->match->labels);
    pt_read_draws(node, &table->ledger, &table->match->labels);
    return !pt_failed(node->error);
}

static json_t *save_progress(const pt_table *table)
{
    const pt_result *result = &table->result;
    json_t *streams = json_array();
    for (int seat = 0; seat < table->match->rules->seats; seat++)
        json_array_append_new(streams, pt_rng_save(&table->players[seat].rng));
    return json_pack("{sI sI sI sI sI si so so so}", "game", (json_int_t)result->game, "deal",
                     (json_int_t)table->deal, "steps", (json_int_t)result->steps, "decisions",
                     (json_int_t)result->decisions, "options", (json_int_t)result->options,
                     "rounds", result->rounds, "choices_hash", pt_json_u64(table->choices_hash),
                     "agent_streams", streams, "so_far", save_lists(table));
}

json_t *pt_game_save(const pt_table *table, pt_error *error)
{
    json_t *saved =
        json_pack("{si so so so}", "format", PT_SAVE_FORMAT, "table", save_progress(table), "state",
                  pt_save(table->context, table->state), "chance", pt_chance_save(table->chance));
    if (pt_match_save(table->match, saved, error))
        return saved;
    json_decref(saved);
    return NULL;
}

/* A comparison numbers the twins among its agents, as in "random #2". */
static json_t *spec_without_number(const pt_lineup *lineup, int agent)
{
    const char *spec = lineup->specs[agent];
    const char *number = strrchr(spec, '#');
    bool numbered = pt_lineup_compares(lineup) && number && number > spec && number[-1] == ' ';
    return json_stringn(spec, numbered ? (size_t)(number - 1 - spec) : strlen(spec));
}

json_t *pt_game_save_seated(const pt_table *table, pt_error *error)
{
    const pt_lineup *lineup = &table->match->lineup;
    json_t *saved = pt_game_save(table, error);
    if (!saved)
        return NULL;
    json_t *agents = json_array();
    for (int seat = 0; seat < lineup->seats; seat++)
        pt_json_append(&agents, spec_without_number(lineup, table->result.agents[seat]));
    json_object_del(saved, "compare");
    pt_json_put(&saved, "agents", agents);
    pt_json_put(&saved, "fixed_seats", json_true());
    if (!saved)
        pt_fail_memory(error);
    return saved;
}

bool pt_game_print(const json_t *saved, pt_text *out, pt_error *error)
{
    return pt_json_print(saved, 17, out, error) &&
           (out->length <= PT_MAX_FILE_SIZE ||
            pt_fail(error, "the position and its rules are larger than the limit of %d MiB",
                    PT_MAX_FILE_MIB));
}

static bool load_progress(pt_table *table, const pt_node *node)
{
    pt_expect_keys(node, PT_WORDS("game", "deal", "steps", "decisions", "options", "rounds"),
                   PT_WORDS("choices_hash", "agent_streams", "so_far"));
    int64_t game = pt_read_count(node, "game", 1, PT_MAX_GAMES);
    int64_t deal = pt_read_count(node, "deal", 1, PT_MAX_GAMES);
    /* Starting seats the agents. All that it deals is then replaced. */
    pt_table_start(table, (uint64_t)game, (uint64_t)deal);

    int64_t steps = pt_read_count(node, "steps", 0, table->match->max_actions);
    table->result.steps = (uint64_t)steps;
    table->result.decisions = (uint64_t)pt_read_count(node, "decisions", 0, steps);
    int64_t most_options = steps * table->match->rules->max_actions;
    table->result.options = (uint64_t)pt_read_count(node, "options", 0, most_options);
    table->result.rounds = pt_read_int(node, "rounds", 0, INT_MAX, PT_REQUIRED);
    table->choices_hash = pt_read_u64(node, "choices_hash");

    int seats = table->match->rules->seats;
    pt_node streams = pt_child(node, "agent_streams");
    if (pt_list_size(&streams) != seats)
        return pt_node_fail(&streams, "expected a stream for each of %d seats", seats);
    for (int seat = 0; seat < seats; seat++) {
        pt_node stream = pt_item(&streams, seat);
        table->players[seat].rng = pt_rng_load(&stream);
    }
    pt_node lists = pt_child(node, "so_far");
    return load_lists(table, &lists);
}

static bool load_table(pt_table *table, const pt_node *root)
{
    pt_node progress = pt_child(root, "table");
    if (!load_progress(table, &progress))
        return false;
    if (!pt_load(table->context, pt_child(root, "state").json, table->state, root->error))
        return pt_error_place(root->error, "state");
    if (!pt_chance_load(table->chance, pt_child(root, "chance").json, root->error))
        return pt_error_place(root->error, "chance");
    return true;
}

bool pt_is_saved_game(const json_t *json)
{
    return json_object_get(json, "state") || json_object_get(json, "table");
}

bool pt_game_load_match(pt_match *match, const pt_catalogue_entry *catalogue, json_t *saved,
                        pt_agents_needed needed, pt_error *error)
{
    static const char *const keys[] = {"format",  "table",   "state",    "chance", "choices",
                                       "forfeit", "command", "settings", NULL};
    pt_node root = {.json = saved, .error = error};
    if (!pt_is_saved_game(saved))
        return pt_fail(error, "this is not a saved game, such as replay --save writes");
    return pt_expect_format(&root, "saved game", PT_SAVE_FORMAT) &&
           pt_expect_keys(&root, keys, pt_match_keys) &&
           pt_match_load(match, catalogue, &root, needed);
}

pt_table *pt_game_load_table(const pt_match *match, json_t *saved, pt_error *error)
{
    pt_table *table = pt_table_create(match, error);
    if (table && load_table(table, &(pt_node){.json = saved, .error = error}))
        return table;
    pt_table_destroy(table);
    return NULL;
}

pt_table *pt_game_load(pt_match *match, const pt_catalogue_entry *catalogue, json_t *saved,
                       pt_error *error)
{
    if (!pt_game_load_match(match, catalogue, saved, PT_AGENTS_TO_PLAY, error))
        return NULL;
    return pt_game_load_table(match, saved, error);
}
