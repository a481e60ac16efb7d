#include "sim/commands/commands.h"

#include "sim/cli/console.h"
#include "sim/cli/interrupt.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/progress.h"
#include "sim/cli/script_care.h"
#include "sim/load/json.h"
#include "sim/solve/memory.h"
#include "sim/solve/solve.h"

enum { USUAL_MIB = 256 };

static const pt_flag memory_flag = {
    "--memory", "SIZE", "the most that the whole process may use, such as 2G (default: 256M)",
    false};
static const pt_flag json_flag = {"--json", NULL, "print the result as JSON", false};

static void show_progress(void *user, uint64_t states, uint64_t most)
{
    pt_progress *progress = user;
    if (states < progress->done)
        *progress = pt_progress_start(most);
    progress->unit = "states";
    progress->total = most;
    pt_progress_update(progress, states);
}

static bool print_solution(json_t *solution, const pt_arguments *arguments, pt_error *error)
{
    pt_text out = {0};
    if (pt_flag_value(arguments, &json_flag))
        pt_json_print(solution, 15, &out, error);
    else
        pt_solution_add_text(&out, solution);
    if (!pt_print(&out, error) || pt_failed(error))
        return false;
    return !json_is_true(json_object_get(solution, "interrupted")) ||
           pt_fail_as(error, PT_INTERRUPTED, "interrupted");
}

static bool solve_match(const pt_match *match, const pt_arguments *arguments, uint64_t memory,
                        pt_error *error)
{
    pt_table *table = pt_table_create(match, error);
    if (!table)
        return false;
    pt_progress progress = pt_progress_start(1);
    pt_solve_plan plan = {table, memory, pt_catch_interrupts(), show_progress, &progress};
    json_t *solution = pt_solve(&plan, error);
    pt_progress_end(&progress);
    bool done = pt_check_script(table->context, error) && solution &&
                print_solution(solution, arguments, error);
    json_decref(solution);
    pt_table_destroy(table);
    return done;
}

static bool check_one_player(const pt_rules *rules, pt_error *error)
{
    if (rules->seats == 1)
        return true;
    pt_fail(error, "solve needs a game of one player, without chance in play");
    if (rules->game->min_seats > 1)
        return pt_error_add(error, "; %s takes at least %d players", rules->game->name,
                            rules->game->min_seats);
    return pt_error_add(error, "; this one has %d players", rules->seats);
}

static bool solve(const pt_arguments *arguments, pt_error *error)
{
    uint64_t memory = USUAL_MIB * PT_MIB;
    const char *size = pt_flag_value(arguments, &memory_flag);
    pt_match match = {0};
    bool done = pt_check_has_game(arguments, "solve", error) &&
                (!size || pt_parse_memory(size, &memory, error)) &&
                pt_solo_match_from_arguments(&match, arguments, error) &&
                check_one_player(match.rules, error) &&
                solve_match(&match, arguments, memory, error);
    pt_match_free(&match);
    return done;
}

static const pt_flag *const flags[] = {
    &memory_flag,   &pt_flag_seed, &pt_flag_players, &pt_flag_set,
    &pt_flag_patch, &pt_flag_from, &json_flag,       NULL};

const pt_command pt_solve_command = {
    .name = "solve",
    .summary = "explore a one-player game: its shortest win, dead ends and unreachable content",
    .operand = "a game",
    .operand_is_optional = true,
    .usage = "Usage: playtest solve GAME [FLAGS]\n\n"
             "Explores every state of a one-player game that has no chance in play. It reports\n"
             "the shortest win, the states that can no longer win and the shortest ways into\n"
             "them, and content that cannot be reached. If the states do not fit in memory, it\n"
             "marks its counts as partial and searches for a win, most promising states first.\n",
    .flags = flags,
    .examples = "  playtest solve caves-four-rooms\n"
                "  playtest solve caves --set troll.wanders=false --memory 1G\n"
                "  playtest solve fifteen --set tiles='6 4 7 8 5 0 3 2 1'\n"
                "  playtest solve fifteen --seed 7 --memory 64M --json\n",
    .run = solve,
};
