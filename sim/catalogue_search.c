#include "sim/catalogue.h"

#include "engine/names.h"
#include "sim/bots/bot.h"

const pt_catalogue_entry *pt_find_game(const pt_catalogue_entry *catalogue, const char *name,
                                       pt_error *error)
{
    pt_suggestion suggestion = {.wanted = name};
    for (const pt_catalogue_entry *entry = catalogue; entry->game; entry++) {
        if (pt_name_equal(entry->game->name, name))
            return entry;
        pt_suggestion_offer(&suggestion, entry->game->name);
    }
    pt_fail_unknown(error, "game", &suggestion);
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
    for (const pt_agent_type *const *type = pt_bot_types; *type; type++)
        pt_suggestion_offer(&suggestion, (*type)->name);
    pt_fail_unknown(error, "agent", &suggestion);
    return NULL;
}
