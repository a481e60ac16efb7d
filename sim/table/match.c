#include "sim/table/match.h"

#include "sim/bots/bot.h"
#include "sim/bots/library.h"
#include "sim/script/watch.h"
#include "sim/table/origin.h"

#include <stdio.h>

const char *const pt_match_keys[] = {"game",        "rules_version", "seed",        "agents",
                                     "fixed_seats", "max_turns",     "max_actions", "rules",
                                     "plugins",     "compare",       "start",       NULL};

/* Gives an error from code that knows no document the top-level key that it came from. */
static bool blame_key(pt_error *error, const char *key)
{
    snprintf(error->path, sizeof error->path, "%s", key);
    return false;
}

const pt_catalogue_entry *pt_match_find_game(const pt_match *match,
                                             const pt_catalogue_entry *catalogue, pt_error *error)
{
    const pt_catalogue_entry *entry = pt_pack_find_game(&match->pack, catalogue, error);
    if (!entry) {
        blame_key(error, "game");
        pt_pack_blame(&match->pack, error);
    }
    return entry;
}

bool pt_match_compile(pt_match *match, const pt_game *game, int seats, pt_error *error)
{
    match->rules = pt_pack_compile(&match->pack, game, seats, error);
    if (!match->rules)
        return false;
    match->rules_version = game->version;
    match->max_turns = match->rules->turn_limit;
    match->max_actions = PT_MAX_ACTIONS;
    return pt_labels_make(&match->labels, match->rules, error);
}

static bool keep_start(pt_match *match, pt_context *context, const pt_state *state, pt_error *error)
{
    if (pt_turn(state) > match->max_turns)
        return pt_fail(error, "this is turn %d, and games stop after turn %d; raise --max-turns",
                       pt_turn(state), match->max_turns);
    match->start_label = (pt_position_label){pt_round(state), pt_turn(state), pt_who(state)};
    json_decref(match->start);
    match->start = pt_save(context, state);
    return match->start || pt_fail_memory(error);
}

bool pt_match_start_from(pt_match *match, json_t *state, pt_error *error)
{
    pt_context *context = pt_context_create(match->rules);
    if (!context)
        return pt_fail_memory(error);
    pt_origin origin = {0};
    bool kept = pt_origin_open(&origin, context, state, error) &&
                keep_start(match, context, origin.state, error);
    pt_origin_close(&origin, context);
    pt_context_destroy(context);
    return kept;
}

void pt_match_free(pt_match *match)
{
    if (pt_watch_has_strays()) {
        *match = (pt_match){0};
        return;
    }
    json_decref(match->start);
    pt_lineup_free(&match->lineup);
    pt_labels_free(&match->labels);
    pt_rules_destroy(match->rules);
    pt_pack_free(&match->pack);
    *match = (pt_match){0};
}

static json_t *schedule_json(const pt_lineup *lineup)
{
    json_t *agents = json_array();
    for (int agent = 0; agent < lineup->agent_count; agent++)
        json_array_append_new(agents, json_string(lineup->specs[agent]));
    return json_pack("{so sb}", "agents", agents, "gauntlet", lineup->schedule.gauntlet);
}

/* NULL if there are none. */
static json_t *plugin_hashes(const pt_lineup *lineup)
{
    json_t *plugins = NULL;
    for (int i = 0; i < lineup->agent_count; i++) {
        const pt_bot *bot = lineup->agents[i].bot;
        if (!bot || !bot->library)
            continue;
        plugins = plugins ? plugins : json_array();
        json_array_append_new(
            plugins, json_pack("{ss ss}", "agent", lineup->specs[i], "xxh64", bot->library->hash));
    }
    return plugins;
}

bool pt_match_save(const pt_match *match, json_t *object, pt_error *error)
{
    const pt_lineup *lineup = &match->lineup;
    json_t *agents = json_array();
    for (int seat = 0; seat < lineup->seats; seat++)
        json_array_append_new(agents, json_string(lineup->specs[lineup->seating[seat]]));
    json_t *saved = json_pack(
        "{ss si so so so* sb si si sO* sO}", "game", match->rules->game->name, "rules_version",
        match->rules_version, "seed", pt_json_u64(match->seed), "agents", agents, "plugins",
        plugin_hashes(lineup), "fixed_seats", lineup->fixed_seats, "max_turns", match->max_turns,
        "max_actions", match->max_actions, "start", match->start, "rules", match->pack.json);
    if (json_object_update_new(object, saved) != 0)
        return pt_fail_memory(error);
    return !pt_lineup_compares(lineup) ||
           json_object_set_new(object, "compare", schedule_json(lineup)) == 0 ||
           pt_fail_memory(error);
}

static bool load_agents(pt_lineup *lineup, const pt_catalogue_entry *entry, const pt_node *list,
                        pt_agents_needed needed)
{
    pt_error *error = list->error;
    for (int i = 0; i < pt_list_size(list); i++) {
        pt_node item = pt_item(list, i);
        const char *spec = pt_as_string(&item, NULL);
        if (pt_failed(error))
            return false;
        if (needed == PT_AGENTS_TO_PLAY && pt_is_bot_spec(spec))
            return pt_node_fail(&item, "a file may not start a program or load a plugin");
        bool added = needed == PT_AGENTS_TO_PLAY ? pt_lineup_add(lineup, entry, spec, error)
                                                 : pt_lineup_add_name(lineup, spec, error);
        if (!added)
            return blame_key(error, "agents");
    }
    return true;
}

static bool load_schedule(pt_lineup *lineup, const pt_catalogue_entry *entry, const pt_node *object,
                          pt_agents_needed needed)
{
    pt_expect_keys(
        object,
        PT_WORDS("agents", "gauntlet", "opening_moves", "openings", "openings_hash", "sprt"), NULL);
    pt_node agents = pt_child(object, "agents");
    int count = pt_list_size(&agents);
    if (count < 2 || count > PT_MAX_RIVALS)
        return pt_node_fail(&agents, "expected 2 to %d agents, found %d", PT_MAX_RIVALS, count);
    lineup->schedule = (pt_schedule){count, pt_read_bool(object, "gauntlet", false)};
    return load_agents(lineup, entry, &agents, needed);
}

static bool load_lineup(pt_lineup *lineup, const pt_catalogue_entry *entry, const pt_node *object,
                        pt_agents_needed needed)
{
    lineup->fixed_seats = pt_read_bool(object, "fixed_seats", false);
    pt_node agents = pt_child(object, "agents");
    int seats = pt_list_size(&agents);
    if (seats < entry->game->min_seats || seats > entry->game->max_seats)
        return pt_node_fail(&agents, "expected one agent for each of %d to %d seats, found %d",
                            entry->game->min_seats, entry->game->max_seats, seats);
    pt_node comparison = pt_child(object, "compare");
    if (!comparison.json)
        return load_agents(lineup, entry, &agents, needed);
    if (!load_schedule(lineup, entry, &comparison, needed))
        return false;
    pt_lineup_set_seats(lineup, seats);
    return true;
}

bool pt_match_load(pt_match *match, const pt_catalogue_entry *catalogue, const pt_node *object,
                   pt_agents_needed needed)
{
    pt_error *error = object->error;
    const char *name = pt_read_string(object, "game", NULL);
    pt_node rules = pt_child(object, "rules");
    if (!pt_expect_object(&rules) || pt_failed(error))
        return false;
    if (!pt_pack_adopt(&match->pack, rules.json, "rules", error))
        return false;
    const pt_own_game *own = match->pack.own;
    const pt_catalogue_entry *entry = own ? &own->entry : pt_find_game(catalogue, name, error);
    if (!entry)
        return blame_key(error, "game");
    if (!load_lineup(&match->lineup, entry, object, needed) ||
        !pt_match_compile(match, entry->game, match->lineup.seats, error))
        return false;
    match->rules_version = pt_read_int(object, "rules_version", 0, INT_MAX, PT_REQUIRED);
    match->seed = pt_read_u64(object, "seed");
    match->max_turns = pt_read_int(object, "max_turns", 1, PT_MAX_TURNS, PT_REQUIRED);
    match->max_actions = pt_read_int(object, "max_actions", 1, PT_MAX_ACTIONS, PT_REQUIRED);
    json_t *start = pt_child(object, "start").json;
    if (start && !pt_failed(error) && !pt_match_start_from(match, start, error))
        pt_error_place(error, "start");
    return !pt_failed(error);
}
