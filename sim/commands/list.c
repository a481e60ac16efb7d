#include "sim/commands/commands.h"

#include "sim/cli/console.h"
#include "sim/list/list.h"
#include "sim/load/json.h"

static const pt_flag json_flag = {"--json", NULL, "print the list as JSON", false};

static bool print_list(const pt_list *list, bool as_json, pt_error *error)
{
    pt_text out = {0};
    json_t *json = as_json ? pt_list_json(list) : NULL;
    if (as_json)
        pt_json_print(json, 15, &out, error);
    else
        pt_list_add_text(list, &out);
    json_decref(json);
    return pt_print(&out, error) && !pt_failed(error);
}

static bool run(const pt_arguments *arguments, pt_error *error)
{
    pt_list list = {0};
    bool done = pt_list_load(&list, arguments->operand, error) &&
                print_list(&list, pt_flag_value(arguments, &json_flag) != NULL, error);
    pt_list_free(&list);
    return done;
}

static const pt_flag *const flags[] = {&json_flag, NULL};

const pt_command pt_list_command = {
    .name = "list",
    .summary = "show the games and templates, their settings, and the agents",
    .operand = "a game",
    .operand_is_optional = true,
    .usage = "Usage: playtest list [GAME] [FLAGS]\n\n"
             "Shows the shipped games and templates, each script's settings, and the agents\n"
             "with their options. With GAME it shows that game alone, which may be your own.\n",
    .flags = flags,
    .examples = "  playtest list\n"
                "  playtest list mygame.lua\n"
                "  playtest list --json | jq -r '.games[].agents[].name'\n",
    .run = run,
};
