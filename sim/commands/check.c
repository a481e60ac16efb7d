#include "sim/commands/commands.h"

#include "sim/check/check.h"
#include "sim/check/guard.h"
#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/plugin_flag.h"
#include "sim/cli/shell.h"
#include "sim/commands/run_job.h"
#include "sim/load/files.h"
#include "sim/load/json.h"

#include <inttypes.h>

/* The seconds after which one step is taken to hang. A user's agent may search for long. */
enum { PATIENCE = 20, PATIENCE_WITH_AGENTS = 600 };

static const pt_flag games_flag = {
    "--games", "N", "how many games get every check (default: a few seconds' worth)", false};
static const pt_flag players_flag = {"--players", "N",
                                     "only this number of seats (default: each in turn)", false};
static const pt_flag agent_flag = {
    "--agent", "SPEC",
    "NAME[:key=value,...]; give it for each agent to mix (default: the game's own, and random)",
    true};
static const pt_flag out_flag = {
    "--out", "FILE", "the scenario of a failure (default: results/check-GAME-SEED.json)", false};
static const pt_flag json_flag = {"--json", NULL, "print the result as JSON", false};

/* Loads the pack with its edits, and takes a seed, as every command does. Our --players differs
 * from theirs only in its help, so from here on it goes by theirs. */
static bool read_match(pt_match *match, const pt_arguments *arguments, pt_error *error)
{
    for (int i = 0; i < arguments->count; i++) {
        if (arguments->given[i].flag == &players_flag)
            arguments->given[i].flag = &pt_flag_players;
    }
    return pt_match_from_arguments(match, arguments, error);
}

static bool read_options(pt_check_options *options, const char **agents,
                         const pt_arguments *arguments, pt_error *error)
{
    for (int i = 0; i < arguments->count; i++) {
        if (arguments->given[i].flag != &agent_flag)
            continue;
        if (options->setup.agent_count == PT_MAX_SEATS)
            return pt_fail(error, "--agent: at most %d agents can be mixed", PT_MAX_SEATS);
        agents[options->setup.agent_count++] = arguments->given[i].value;
    }
    const char *out = pt_flag_value(arguments, &out_flag);
    if (out && (!*out || pt_file_exists(out)))
        return pt_fail(error, "--out: \"%s\" %s; give the name of a new file", out,
                       *out ? "already exists" : "is empty");
    options->scenario = out ? out : options->scenario;
    return pt_flag_count(arguments, &games_flag, 1, PT_MAX_GAMES, &options->games, error) &&
           pt_flag_int(arguments, &pt_flag_players, 1, PT_MAX_SEATS, &options->setup.players,
                       error) &&
           pt_flag_int(arguments, &pt_flag_threads, 1, PT_MAX_THREADS, &options->threads, error);
}

/* Appends the command that plays the same games again. */
static void add_same_check(pt_text *out, const pt_match *match, const pt_arguments *arguments)
{
    pt_shell_add(out, arguments->program);
    pt_text_add(out, " check");
    pt_match_add_arguments(match, arguments, out);
    for (int i = 0; i < arguments->count; i++) {
        const pt_given *given = &arguments->given[i];
        if (given->flag == &games_flag || given->flag == &agent_flag) {
            pt_shell_add(out, given->flag->name);
            pt_shell_add(out, given->value);
        }
    }
}

static void add_command(json_t *failure, const pt_match *match, const pt_arguments *arguments)
{
    json_t *file = json_object_get(json_object_get(failure, "scenario"), "file");
    pt_text command = {0};
    if (file) {
        pt_shell_add(&command, arguments->program);
        pt_text_add(&command, " test");
        pt_shell_add_path(&command, json_string_value(file));
        pt_add_plugin_flag(&command, match->pack.json);
    } else {
        add_same_check(&command, match, arguments);
    }
    const char *words = pt_text_string(&command);
    json_object_set_new(failure, "command", pt_argument_json(words + strspn(words, " ")));
    pt_text_free(&command);
}

static bool print_result(json_t *result, const pt_match *match, const pt_arguments *arguments,
                         pt_error *error)
{
    json_t *failure = json_object_get(result, "failure");
    if (failure)
        add_command(failure, match, arguments);
    pt_text out = {0};
    if (pt_flag_value(arguments, &json_flag))
        pt_json_print(result, 15, &out, error);
    else
        pt_check_add_text(result, &out);
    if (pt_print(&out, error) && failure)
        pt_fail_as(error, PT_CHECK_FAILED, "the check failed");
    return !pt_failed(error);
}

static bool check_guarded(const pt_check_options *options, const pt_match *match,
                          const pt_arguments *arguments, pt_error *error)
{
    pt_text advice = {0};
    pt_text_add(&advice, "To see it again, run:\n ");
    add_same_check(&advice, match, arguments);
    int patience = options->setup.agent_count ? PATIENCE_WITH_AGENTS : PATIENCE;
    json_t *result =
        pt_guard_arm(patience, pt_text_string(&advice), error) ? pt_check(options, error) : NULL;
    pt_guard_disarm();
    pt_text_free(&advice);
    bool passed = result && print_result(result, match, arguments, error);
    json_decref(result);
    return passed;
}

static bool check_match(const pt_match *match, const pt_arguments *arguments, pt_error *error)
{
    const char *agents[PT_MAX_SEATS];
    pt_text path = {0};
    pt_text_printf(&path, "results/check-%s-%" PRIu64 ".json", match->rules->game->name,
                   match->seed);
    pt_check_options options = {
        .setup = {.entry = pt_match_find_game(match, pt_catalogue, error),
                  .pack = &match->pack,
                  .seed = match->seed,
                  .agents = agents},
        .shows_progress = true,
        .game = arguments->operand,
        .scenario = pt_text_string(&path),
    };
    bool passed = read_options(&options, agents, arguments, error) &&
                  check_guarded(&options, match, arguments, error);
    pt_text_free(&path);
    return passed;
}

static bool run(const pt_arguments *arguments, pt_error *error)
{
    pt_match match = {0};
    bool passed = read_match(&match, arguments, error) && check_match(&match, arguments, error);
    pt_match_free(&match);
    return passed;
}

static const pt_flag *const flags[] = {
    &games_flag,    &pt_flag_seed,    &players_flag, &agent_flag, &pt_flag_set,
    &pt_flag_patch, &pt_flag_threads, &out_flag,     &json_flag,  NULL};

const pt_command pt_check_command = {
    .name = "check",
    .summary = "hunt for bugs in a game's rules, and list content that never comes into play",
    .operand = "a game",
    .usage = "Usage: playtest check GAME [FLAGS]\n\n"
             "Plays seeded games at every player count, and holds the engine's contract and\n"
             "the game's invariants at every step. A failure is shrunk to a short scenario for\n"
             "`playtest test`, and the exit status is 1.\n",
    .flags = flags,
    .examples = "  playtest check talisman\n"
                "  playtest check my-pack --games 100 --seed 1\n"
                "  playtest check pig --players 2 --agent optimal --agent random --json\n",
    .run = run,
};
