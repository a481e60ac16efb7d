#include "sim/list/list.h"

#include "agents/options.h"
#include "sim/bots/bot.h"
#include "sim/load/shipped.h"

static json_t *number_json(const pt_option *option, double value)
{
    return option->whole ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *option_json(const pt_option *option)
{
    if (!pt_option_word(option, 0))
        return json_pack("{ss ss? so so so sb}", "name", option->name, "help", option->help,
                         "default", number_json(option, option->fallback), "min",
                         number_json(option, option->low), "max", number_json(option, option->high),
                         "whole", option->whole);
    json_t *words = json_array();
    for (int i = 0; pt_option_word(option, i); i++)
        json_array_append_new(words, json_string(pt_option_word(option, i)));
    return json_pack("{ss ss? ss so}", "name", option->name, "help", option->help, "default",
                     pt_option_word(option, (int)option->fallback), "choices", words);
}

static json_t *agent_json(const pt_agent_type *type)
{
    json_t *options = json_array();
    for (int i = 0; i < type->option_count; i++)
        json_array_append_new(options, option_json(&type->options[i]));
    return json_pack("{ss ss? so}", "name", type->name, "summary", type->summary, "options",
                     options);
}

static json_t *game_json(const pt_list *list, int index)
{
    const pt_catalogue_entry *entry = list->entries[index];
    const pt_game *game = entry->game;
    const char *default_agent = entry->agents[0]->name;
    json_t *agents = json_array();
    for (const pt_agent_type *const *type = entry->agents; *type; type++)
        json_array_append_new(agents, agent_json(*type));
    return json_pack("{ss ss? si si si sO* ss so so}", "name", pt_list_name(list, index), "summary",
                     game->summary, "min_players", game->min_seats, "max_players", game->max_seats,
                     "default_players", game->default_seats, "settings",
                     pt_list_settings(list, index), "default_agent", default_agent, "agents",
                     agents, "packs", pt_shipped_packs(game->name));
}

static json_t *brief_json(const char *name, const char *summary)
{
    return json_pack("{ss ss?}", "name", name, "summary", summary);
}

json_t *pt_list_json(const pt_list *list)
{
    json_t *games = json_array();
    for (int i = 0; i < list->game_count; i++)
        json_array_append_new(games, game_json(list, i));
    json_t *templates = json_array();
    for (int i = list->game_count; i < list->count; i++)
        json_array_append_new(templates,
                              brief_json(pt_list_name(list, i), list->entries[i]->game->summary));
    json_t *bots = json_array();
    for (const pt_agent_type *const *type = pt_bot_types; *type; type++)
        json_array_append_new(bots, brief_json((*type)->name, (*type)->summary));
    return json_pack("{so so so}", "games", games, "templates", templates, "bots", bots);
}
