#include "sim/catalogue.h"

#include "engine/names.h"
#include "sim/bots/bot.h"
#include "sim/load/shipped.h"
#include "sim/table/lineup.h"

json_t *pt_shipped_games(const pt_catalogue_entry *catalogue)
{
    json_t *names = json_array();
    for (const pt_catalogue_entry *entry = catalogue; entry->game; entry++)
        json_array_append_new(names, json_string(entry->game->name));
    json_t *scripts = pt_shipped_scripts("");
    json_array_extend(names, scripts);
    json_decref(scripts);
    return names;
}

static void fail_unknown_game(const pt_catalogue_entry *catalogue, const char *name,
                              pt_error *error)
{
    pt_suggestion suggestion = {.wanted = name};
    json_t *names = pt_shipped_games(catalogue);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *game = json_string_value(json_array_get(names, i));
        if (pt_name_equal(game, name))
            pt_fail(error,
                    "%s is a script, and this pack does not hold it; name the game itself, and "
                    "give its settings with --set or --patch",
                    game);
        pt_suggestion_offer(&suggestion, game);
    }
    json_t *packs = pt_shipped_packs(NULL);
    for (size_t i = 0; i < json_array_size(packs); i++) {
        const char *pack = json_string_value(json_array_get(packs, i));
        if (!pt_name_equal(pack, name))
            pt_suggestion_offer(&suggestion, pack);
    }
    if (!pt_failed(error))
        pt_fail_unknown(error, "game", &suggestion);
    json_decref(packs);
    json_decref(names);
}

const pt_catalogue_entry *pt_find_game(const pt_catalogue_entry *catalogue, const char *name,
                                       pt_error *error)
{
    for (const pt_catalogue_entry *entry = catalogue; entry->game; entry++) {
        if (pt_name_equal(entry->game->name, name))
            return entry;
    }
    fail_unknown_game(catalogue, name, error);
    return NULL;
}

const pt_agent_type *pt_find_agent(const pt_catalogue_entry *entry, const char *name,
                                   pt_error *error)
{
    pt_suggestion suggestion = {.wanted = name};
    for (const pt_agent_type *const *type = entry->agents; *type; type++) {
        if (pt_name_equal((*type)->name, name))
            return *type;
        pt_suggestion_offer(&suggestion, (*type)->name);
    }
    if (pt_name_equal(name, PT_PERSON)) {
        pt_fail(error, "\"" PT_PERSON
                       "\" takes no options, and plays only live; see: playtest play --help");
        return NULL;
    }
    for (const pt_agent_type *const *type = pt_bot_types; *type; type++)
        pt_suggestion_offer(&suggestion, (*type)->name);
    pt_fail_unknown(error, "agent", &suggestion);
    return NULL;
}
