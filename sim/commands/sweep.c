#include "sim/commands/commands.h"

#include "sim/experiments/sweep.h"

enum { DEFAULT_GAMES = 5000 };

const pt_flag pt_flag_sweep_vary = {"--vary", "PATH=VALUES",
                                    "try each of the values; several --vary make a grid", true};
const pt_flag pt_flag_sweep_each = {
    "--each", "PATH=VALUES", "edit one entry of a * at a time, and rank the edits; may be repeated",
    true};
static const pt_flag games_flag = {"--games", "N",
                                   "how many games for each point or edit (default: 5k)", false};

static const pt_flag *choose_flag(const pt_arguments *arguments, pt_error *error)
{
    bool varies = pt_flag_value(arguments, &pt_flag_sweep_vary) != NULL;
    bool takes_each = pt_flag_value(arguments, &pt_flag_sweep_each) != NULL;
    if (varies && takes_each)
        pt_fail(error, "--vary and --each are two kinds of sweep; give only one kind");
    else if (!varies && !takes_each)
        pt_fail(error,
                "sweep needs something to vary: --vary PATH=1..8, or --each 'PATH=VALUE' with "
                "a * in the path; see: playtest sweep --help");
    return varies ? &pt_flag_sweep_vary : &pt_flag_sweep_each;
}

static bool read_varies(pt_sweep *sweep, const pt_flag *flag, pt_error *error)
{
    pt_experiment *experiment = &sweep->experiment;
    const pt_arguments *arguments = experiment->arguments;
    sweep->varies =
        pt_arena_take(&experiment->arena, (size_t)arguments->count, sizeof(pt_vary), error);
    for (int i = 0; i < arguments->count && !pt_failed(error); i++) {
        if (arguments->given[i].flag != flag)
            continue;
        pt_vary *vary = &sweep->varies[sweep->vary_count++];
        if (pt_vary_parse(vary, flag->name, arguments->given[i].value, &experiment->match, error) &&
            pt_variant_replaces_agents(vary->path))
            experiment->agents = "with the agents that were varied";
    }
    sweep->series.base = &experiment->base;
    sweep->outline.agents = experiment->agents;
    return !pt_failed(error);
}

static bool run(const pt_arguments *arguments, pt_error *error)
{
    pt_sweep sweep = {.experiment = {.arguments = arguments, .command = "sweep"},
                      .games = DEFAULT_GAMES};
    const pt_flag *flag = choose_flag(arguments, error);
    bool done = !pt_failed(error) &&
                pt_flag_count(arguments, &games_flag, 1, PT_MAX_GAMES / 2, &sweep.games, error) &&
                pt_experiment_read_min_effect(arguments, &sweep.min_effect, error) &&
                pt_experiment_read(&sweep.experiment, error) && read_varies(&sweep, flag, error) &&
                (flag == &pt_flag_sweep_vary ? pt_sweep_grid : pt_sweep_each)(&sweep, error);
    pt_sweep_free(&sweep, error);
    return done;
}

static const pt_flag *const flags[] = {
    &pt_flag_sweep_vary, &pt_flag_sweep_each, &games_flag, &pt_flag_min_change,
    PT_MATCH_FLAGS,      PT_EXPERIMENT_FLAGS, NULL};

const pt_command pt_sweep_command = {
    .name = "sweep",
    .summary = "try a range of values, or one edit at a time",
    .operand = "a game or a rule pack",
    .usage = "Usage: playtest sweep GAME --vary PATH=VALUES... [FLAGS]\n"
             "       playtest sweep GAME --each PATH=VALUES... [FLAGS]\n\n"
             "Plays the same seeds under each value, plots the response, and names the point\n"
             "that is nearest to fair. --set and --patch apply to every point.\n\n"
             "VALUES is a list (a,b,c), a range (1..8, or 1..9:2 in steps of 2), or +-2 about\n"
             "the present value. PATH is as for --set, where * moves all entries together. It\n"
             "may also be players, agent, or agent.OPTION; agent.2 and agent.2.OPTION vary the\n"
             "second agent alone.\n",
    .flags = flags,
    .examples = "  playtest sweep talisman --vary characters.wizard.craft=1..8\n"
                "  playtest sweep talisman --vary players=2..6 --vary rules.experience_cost=5,7\n"
                "  playtest sweep talisman --each 'adventure.*.copies=0'\n"
                "  playtest sweep connect4 --agent mcts --vary agent.1.iterations=10,100,1k\n",
    .run = run,
};
