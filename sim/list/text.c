#include "sim/list/list.h"

#include "agents/options.h"
#include "analysis/terminal.h"
#include "sim/bots/bot.h"
#include "sim/load/shipped.h"

#include <stdlib.h>

enum { WIDTH = 80, NAME_WIDTH = 14, OPTION_INDENT = 8 };

/* Takes `line`, which is like "goal=100  (a number from 1 to 9)". */
static void add_with_help(pt_text *out, pt_text *line, const char *help)
{
    pt_text_add(out, "    ");
    pt_terminal_add(out, pt_text_string(line));
    pt_text_add_char(out, '\n');
    pt_text_free(line);
    if (help && *help) {
        pt_text_printf(out, "%*s", OPTION_INDENT, "");
        pt_terminal_add_wrapped(out, help, OPTION_INDENT, WIDTH);
    }
}

static void add_option(pt_text *out, const pt_option *option)
{
    pt_text line = {0};
    pt_text_printf(&line, "%s=", option->name);
    pt_option_add_value(option, option->fallback, &line);
    pt_text_add(&line, "  (");
    pt_option_add_range(option, &line);
    pt_text_add_char(&line, ')');
    add_with_help(out, &line, option->help);
}

static void add_value(pt_text *out, const json_t *value)
{
    if (json_string_length(value) > 0) {
        pt_text_add(out, json_string_value(value));
        return;
    }
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(15));
    pt_text_add(out, text ? text : "");
    free(text);
}

static void add_range(pt_text *out, const json_t *setting)
{
    json_t *choices = json_object_get(setting, "choices");
    json_t *low = json_object_get(setting, "min");
    json_t *high = json_object_get(setting, "max");
    if (!choices && !low && !high)
        return;
    pt_text_add(out, "  (");
    for (size_t i = 0; i < json_array_size(choices); i++) {
        if (i > 0)
            pt_text_add(out, i + 1 < json_array_size(choices) ? ", " : " or ");
        add_value(out, json_array_get(choices, i));
    }
    if (!choices && low) {
        pt_text_add(out, "from ");
        add_value(out, low);
    }
    if (!choices && high) {
        pt_text_add(out, low ? " to " : "up to ");
        add_value(out, high);
    }
    pt_text_add_char(out, ')');
}

static void add_heading(pt_text *out, const char *before, const char *name, const char *after)
{
    pt_text_printf(out, "\n%s ", before);
    pt_terminal_add(out, name);
    pt_text_printf(out, ", %s\n", after);
}

static void add_settings(pt_text *out, const char *game, json_t *settings)
{
    if (json_object_size(settings) > 0)
        add_heading(out, "Settings of", game, "for --set");
    const char *path;
    json_t *setting;
    json_object_foreach (settings, path, setting) {
        pt_text line = {0};
        pt_text_printf(&line, "%s=", path);
        add_value(&line, json_object_get(setting, "default"));
        add_range(&line, setting);
        add_with_help(out, &line, json_string_value(json_object_get(setting, "help")));
    }
}

static void add_entry(pt_text *out, const char *name, const char *summary)
{
    pt_text_add(out, "  ");
    size_t start = out->length;
    pt_terminal_add(out, name);
    int used = 2 + (int)(out->length - start);
    if (used >= NAME_WIDTH)
        pt_text_add_char(out, '\n');
    pt_text_printf(out, "%*s", used >= NAME_WIDTH ? NAME_WIDTH : NAME_WIDTH - used, "");
    pt_terminal_add_wrapped(out, summary ? summary : "", NAME_WIDTH, WIDTH);
}

static void add_packs(pt_text *out, const char *game)
{
    json_t *packs = pt_shipped_packs(game);
    pt_text line = {0};
    for (size_t i = 0; i < json_array_size(packs); i++)
        pt_text_printf(&line, "%s%s",
                       i ? ", " : "more packs: ", json_string_value(json_array_get(packs, i)));
    if (line.length > 0) {
        pt_text_printf(out, "%*s", NAME_WIDTH, "");
        pt_terminal_add_wrapped(out, pt_text_string(&line), NAME_WIDTH, WIDTH);
    }
    pt_text_free(&line);
    json_decref(packs);
}

static void add_game(pt_text *out, const pt_list *list, int index)
{
    const pt_catalogue_entry *entry = list->entries[index];
    const pt_game *game = entry->game;
    add_entry(out, pt_list_name(list, index), game->summary);
    pt_text_printf(out, "%*s%d", NAME_WIDTH, "", game->min_seats);
    if (game->min_seats == game->max_seats)
        pt_text_printf(out, " player%s; by default", game->min_seats == 1 ? "" : "s");
    else
        pt_text_printf(out, " to %d players; by default %d,", game->max_seats, game->default_seats);
    pt_text_add(out, " played by ");
    pt_terminal_add(out, entry->agents[0]->name);
    pt_text_add_char(out, '\n');
    add_packs(out, game->name);
}

static bool is_general(const pt_agent_type *type)
{
    for (const pt_agent_type *const *general = pt_general_agents; *general; general++) {
        if ((*general)->choose == type->choose)
            return true;
    }
    return false;
}

static void add_agent(pt_text *out, const pt_agent_type *type)
{
    add_entry(out, type->name, type->summary);
    for (int i = 0; i < type->option_count; i++)
        add_option(out, &type->options[i]);
}

static void add_agents(pt_text *out, const pt_list *list, int index)
{
    int shown = 0;
    for (const pt_agent_type *const *type = list->entries[index]->agents; *type; type++) {
        if (!list->is_of_one && is_general(*type))
            continue;
        if (shown++ == 0)
            add_heading(out, "Agents for", pt_list_name(list, index),
                        "with their options and defaults");
        add_agent(out, *type);
    }
}

static void add_general_agents(pt_text *out)
{
    pt_text_add(out, "\nAgents for any game; `playtest list GAME` has that game's own defaults\n");
    for (const pt_agent_type *const *type = pt_general_agents; *type; type++)
        add_agent(out, *type);
}

void pt_list_add_text(const pt_list *list, pt_text *out)
{
    pt_text_add(out, list->is_of_one ? "Game\n" : "Games\n");
    for (int i = 0; i < list->count; i++) {
        if (i == list->game_count)
            pt_text_add(out, "\nTemplates, for: playtest new DIR --from NAME\n");
        if (i < list->game_count)
            add_game(out, list, i);
        else
            add_entry(out, pt_list_name(list, i), list->entries[i]->game->summary);
    }
    for (int i = 0; i < list->game_count; i++) {
        add_settings(out, pt_list_name(list, i), pt_list_settings(list, i));
        add_agents(out, list, i);
    }
    if (!list->is_of_one)
        add_general_agents(out);
    pt_text_add(out, "\nYour own agents, for any game\n");
    for (const pt_agent_type *const *type = pt_bot_types; *type; type++)
        add_entry(out, (*type)->name, (*type)->summary);
}
