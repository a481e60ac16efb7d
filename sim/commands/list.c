#include "sim/commands/commands.h"

#include "agents/options.h"
#include "analysis/terminal.h"
#include "sim/bots/bot.h"
#include "sim/catalogue.h"
#include "sim/cli/console.h"
#include "sim/load/json.h"

enum { WIDTH = 80, NAME_WIDTH = 14, OPTION_INDENT = 8 };

static const pt_flag json_flag = {"--json", NULL, "print the list as JSON", false};

static void add_option(pt_text *out, const pt_option *option)
{
    pt_text_printf(out, "    %s=", option->name);
    pt_option_add_value(option, option->fallback, out);
    pt_text_add(out, "  (");
    pt_option_add_range(option, out);
    pt_text_printf(out, ")\n%*s", OPTION_INDENT, "");
    pt_terminal_add_wrapped(out, option->help, OPTION_INDENT, WIDTH);
}

static void add_entry(pt_text *out, const char *name, const char *summary)
{
    pt_text_printf(out, "  %-*s", NAME_WIDTH - 2, name);
    pt_terminal_add_wrapped(out, summary, NAME_WIDTH, WIDTH);
}

static void add_text(pt_text *out)
{
    pt_text_add(out, "Games\n");
    for (const pt_catalogue_entry *entry = pt_catalogue; entry->game; entry++) {
        const pt_game *game = entry->game;
        add_entry(out, game->name, game->summary);
        pt_text_printf(out, "%*s%d to %d players; by default %d, played by %s\n", NAME_WIDTH, "",
                       game->min_seats, game->max_seats, game->default_seats,
                       entry->agents[0]->name);
    }
    for (const pt_catalogue_entry *entry = pt_catalogue; entry->game; entry++) {
        pt_text_printf(out, "\nAgents for %s, with their options and defaults\n",
                       entry->game->name);
        for (const pt_agent_type *const *type = entry->agents; *type; type++) {
            add_entry(out, (*type)->name, (*type)->summary);
            for (int i = 0; i < (*type)->option_count; i++)
                add_option(out, &(*type)->options[i]);
        }
    }
    pt_text_add(out, "\nYour own agents, for any game\n");
    for (const pt_agent_type *const *type = pt_bot_types; *type; type++)
        add_entry(out, (*type)->name, (*type)->summary);
}

static json_t *number_json(const pt_option *option, double value)
{
    return option->whole ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *option_json(const pt_option *option)
{
    if (!pt_option_word(option, 0))
        return json_pack("{ss ss so so so sb}", "name", option->name, "help", option->help,
                         "default", number_json(option, option->fallback), "min",
                         number_json(option, option->low), "max", number_json(option, option->high),
                         "whole", option->whole);
    json_t *words = json_array();
    for (int i = 0; pt_option_word(option, i); i++)
        json_array_append_new(words, json_string(pt_option_word(option, i)));
    return json_pack("{ss ss ss so}", "name", option->name, "help", option->help, "default",
                     pt_option_word(option, (int)option->fallback), "values", words);
}

static json_t *agent_json(const pt_agent_type *type)
{
    json_t *options = json_array();
    for (int i = 0; i < type->option_count; i++)
        json_array_append_new(options, option_json(&type->options[i]));
    return json_pack("{ss ss so}", "name", type->name, "summary", type->summary, "options",
                     options);
}

static json_t *game_json(const pt_catalogue_entry *entry)
{
    const pt_game *game = entry->game;
    const char *default_agent = entry->agents[0]->name;
    json_t *agents = json_array();
    for (const pt_agent_type *const *type = entry->agents; *type; type++)
        json_array_append_new(agents, agent_json(*type));
    return json_pack("{ss ss si si si ss so}", "name", game->name, "summary", game->summary,
                     "min_players", game->min_seats, "max_players", game->max_seats,
                     "default_players", game->default_seats, "default_agent", default_agent,
                     "agents", agents);
}

static void add_json(pt_text *out, pt_error *error)
{
    json_t *games = json_array();
    for (const pt_catalogue_entry *entry = pt_catalogue; entry->game; entry++)
        json_array_append_new(games, game_json(entry));
    json_t *bots = json_array();
    for (const pt_agent_type *const *type = pt_bot_types; *type; type++)
        json_array_append_new(
            bots, json_pack("{ss ss}", "name", (*type)->name, "summary", (*type)->summary));
    json_t *list = json_pack("{so so}", "games", games, "bots", bots);
    pt_json_print(list, 15, out, error);
    json_decref(list);
}

static bool list(const pt_arguments *arguments, pt_error *error)
{
    pt_text out = {0};
    if (pt_flag_value(arguments, &json_flag))
        add_json(&out, error);
    else
        add_text(&out);
    return pt_print(&out, error) && !pt_failed(error);
}

static const pt_flag *const flags[] = {&json_flag, NULL};

const pt_command pt_list_command = {
    .name = "list",
    .summary = "show the games, the agents and their options",
    .usage = "Usage: playtest list [FLAGS]\n\n"
             "Shows the shipped games, the agents that can play them, and their options.\n",
    .flags = flags,
    .examples = "  playtest list\n"
                "  playtest list --json | jq -r '.games[].agents[].name'\n",
    .run = list,
};
