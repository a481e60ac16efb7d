#include "sim/commands/commands.h"

#include "analysis/terminal.h"
#include "engine/perft.h"
#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/script_care.h"
#include "sim/load/json.h"
#include "sim/table/table.h"

#include <inttypes.h>

static const pt_flag depth_flag = {"--depth", "D", "the number of actions in each sequence", false};
static const pt_flag json_flag = {"--json", NULL, "print the counts as JSON", false};

typedef struct {
    int depth;
    uint64_t total;
    json_t *actions; /* {"action", "count"} for each first action */
} counts;

/* The table is at the start of a game, and `next` is a state to work in. */
static bool count_after(pt_table *table, pt_action action, pt_state *next, counts *out,
                        pt_error *error)
{
    uint64_t count;
    if (!pt_step(table->context, table->state, action, table->chance, NULL, next, error) ||
        !pt_perft(table->context, next, out->depth - 1, &count, error))
        return false;
    out->total += count;
    pt_text text = {0};
    pt_action_text(table->context, table->state, action, &text);
    json_t *row =
        json_pack("{ss so}", "action", pt_text_string(&text), "count", pt_json_u64(count));
    pt_text_free(&text);
    return json_array_append_new(out->actions, row) == 0 || pt_fail_memory(error);
}

static bool count_from_start(pt_table *table, counts *out, pt_error *error)
{
    pt_start(table->context, table->state, table->chance, NULL);
    if (out->depth == 0)
        return pt_perft(table->context, table->state, 0, &out->total, error);
    pt_state *next = pt_state_create(table->context);
    if (!next)
        return pt_fail_memory(error);
    int options = pt_actions(table->context, table->state, table->actions);
    for (int i = 0; i < options && !pt_failed(error); i++)
        count_after(table, table->actions[i], next, out, error);
    pt_state_destroy(table->context, next);
    return !pt_failed(error);
}

static bool print_lines(const counts *found, pt_error *error)
{
    pt_text out = {0};
    size_t index;
    json_t *row;
    json_array_foreach (found->actions, index, row) {
        pt_terminal_add(&out, json_string_value(json_object_get(row, "action")));
        pt_text_printf(&out, ": %s\n", json_string_value(json_object_get(row, "count")));
    }
    pt_text_printf(&out, "%" PRIu64 "\n", found->total);
    return pt_print(&out, error);
}

static bool print_json(const pt_game *game, const counts *found, pt_error *error)
{
    pt_text out = {0};
    json_t *json = json_pack("{ss si sO so}", "game", game->name, "depth", found->depth, "actions",
                             found->actions, "total", pt_json_u64(found->total));
    pt_json_print(json, 15, &out, error);
    json_decref(json);
    return pt_print(&out, error) && !pt_failed(error);
}

static bool count_and_print(const pt_match *match, const pt_arguments *arguments, int depth,
                            pt_error *error)
{
    pt_table *table = pt_table_create(match, error);
    if (!table)
        return false;
    pt_chance_seed(table->chance, 0, 1);
    counts found = {.depth = depth, .actions = json_array()};
    bool counted = count_from_start(table, &found, error);
    bool done =
        pt_check_script(table->context, error) && counted &&
        (pt_flag_value(arguments, &json_flag) ? print_json(match->rules->game, &found, error)
                                              : print_lines(&found, error));
    json_decref(found.actions);
    pt_table_destroy(table);
    return done;
}

static bool perft(const pt_arguments *arguments, pt_error *error)
{
    if (!pt_flag_value(arguments, &depth_flag))
        return pt_fail(error, "perft needs a depth, such as --depth 6");
    int depth = 0;
    pt_match match = {0};
    bool done = pt_flag_int(arguments, &depth_flag, 0, PT_MAX_PERFT_DEPTH, &depth, error) &&
                pt_match_from_arguments(&match, arguments, error) &&
                count_and_print(&match, arguments, depth, error);
    pt_match_free(&match);
    return done;
}

static const pt_flag *const flags[] = {&depth_flag,    &pt_flag_players, &pt_flag_set,
                                       &pt_flag_patch, &json_flag,       NULL};

const pt_command pt_perft_command = {
    .name = "perft",
    .summary = "count the legal sequences of actions, to check a game's rules",
    .operand = "a game",
    .usage = "Usage: playtest perft GAME --depth D [FLAGS]\n\n"
             "Counts the sequences of exactly D legal actions in a game without chance. It\n"
             "prints the count after each first action, and then the total alone on the last\n"
             "line.\n",
    .flags = flags,
    .examples = "  playtest perft connect4 --depth 8\n"
                "  playtest perft connect4 --depth 6 --set moves=4453 --json\n",
    .run = perft,
};
