#include "sim/scenario/write.h"

#include "engine/path.h"
#include "sim/cli/match_flags.h"
#include "sim/load/files.h"
#include "sim/scenario/changes.h"
#include "sim/scenario/layout.h"
#include "sim/scenario/paths.h"
#include "sim/scenario/retell.h"
#include "sim/scenario/scenario.h"

/* More than this, and the rules are hardly a variant of that game. */
enum { MOST_SETTINGS = 100 };

/* The settings that lead from `game` to `wanted`; NULL if there are none that do. */
static json_t *settings_from(const char *game, json_t *wanted)
{
    pt_error error = {0};
    pt_source source = {0};
    pt_pack pack = {0};
    json_t *settings = NULL;
    if (pt_source_find(&source, game, &error) && pt_pack_load(&pack, &source, &error))
        settings = pt_changes(pack.json, wanted);
    const char *path;
    json_t *value;
    json_object_foreach (settings, path, value)
        pt_path_set(pack.json, path, value, &error);
    if (pt_failed(&error) || !json_equal(pack.json, wanted) ||
        json_object_size(settings) > MOST_SETTINGS) {
        json_decref(settings);
        settings = NULL;
    }
    pt_pack_free(&pack);
    pt_source_free(&source);
    return settings;
}

/* NULL if the scenario at `path` cannot name it. */
static json_t *name_game(const char *game, const char *path)
{
    if (pt_is_shipped(game))
        return json_string(game);
    pt_text folder = {0};
    pt_text way = {0};
    bool found = pt_path_between(&way, pt_path_beside(&folder, path, "."), game);
    json_t *name = found ? json_string(pt_text_string(&way)) : NULL;
    pt_text_free(&folder);
    pt_text_free(&way);
    return name;
}

static json_t *describe_rules(const pt_scenario_draft *draft, const char *path)
{
    const char *game = draft->game ? draft->game : pt_pack_game(draft->pack);
    int seats = draft->context->rules->seats;
    json_t *name = name_game(game, path);
    json_t *settings = name ? settings_from(game, draft->pack->json) : NULL;
    json_t *rules = json_pack("{sO si sO*}", "game", settings ? name : draft->pack->json, "players",
                              seats, "set", json_object_size(settings) > 0 ? settings : NULL);
    json_decref(name);
    json_decref(settings);
    return rules;
}

/* Every roll is forced, so the streams matter only to the contract, which plays steps again. */
static json_t *describe_beginning(const pt_scenario_draft *draft)
{
    if (!draft->state)
        return json_pack("{so so}", "seed", pt_json_u64(draft->seed), "deal",
                         pt_json_u64(draft->deal));
    bool needs_streams =
        json_object_get(draft->expect, "contract") && !draft->context->rules->no_chance;
    return json_pack("{so* so}", "streams", needs_streams ? pt_chance_save(draft->chance) : NULL,
                     "position", pt_save(draft->context, draft->state));
}

bool pt_scenario_text(const pt_scenario_draft *draft, const char *path, pt_text *out,
                      pt_error *error)
{
    json_t *scenario = json_pack("{si so so*}", "format", PT_SCENARIO_FORMAT, "name",
                                 pt_argument_json(draft->name), "text",
                                 draft->text ? pt_argument_json(draft->text) : NULL);
    json_t *rules = describe_rules(draft, path);
    json_t *beginning = describe_beginning(draft);
    /* What a person edits comes first, and the long parts after it. */
    bool is_whole = json_is_object(json_object_get(rules, "game"));
    bool done = (scenario && rules && beginning) || pt_fail_memory(error);
    json_object_update(scenario, is_whole ? NULL : rules);
    json_object_update(scenario, draft->state ? NULL : beginning);
    done = done && pt_retell(draft, scenario, error);
    if (done && !json_object_update(scenario, beginning) && !json_object_update(scenario, rules))
        pt_add_json_tidily(out, scenario);
    else
        pt_fail_memory(error);
    json_decref(scenario);
    json_decref(rules);
    json_decref(beginning);
    return !pt_failed(error) && (!out->failed || pt_fail_memory(error));
}

bool pt_scenario_write(const pt_scenario_draft *draft, const char *path, pt_error *error)
{
    if (pt_file_exists(path))
        return pt_fail(error, "%s already exists; choose another name for the scenario", path);
    pt_text text = {0};
    bool done = pt_make_folders_for(path, error) && pt_scenario_text(draft, path, &text, error) &&
                pt_file_write_new(path, text.bytes, text.length, error);
    pt_text_free(&text);
    return done;
}
