#include "sim/commands/commands.h"

#include "sim/batch/clock.h"
#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/plugin_flag.h"
#include "sim/cli/script_care.h"
#include "sim/protocol/protocol.h"

#include <errno.h>

static const pt_flag json_flag = {"--json", NULL, "reply in JSON Lines", false};

static bool check_has_game(const pt_arguments *arguments, pt_error *error)
{
    for (int i = 0; i < arguments->count && !arguments->operand; i++) {
        const pt_flag *flag = arguments->given[i].flag;
        if (pt_is_match_flag(flag) && flag != &pt_flag_seed)
            return pt_fail(error, "%s needs a GAME; or send `load GAME`, and then `set`",
                           flag->name);
    }
    return true;
}

static bool converse(pt_protocol *protocol, pt_error *error)
{
    pt_text reply = {0};
    for (int byte; (byte = getchar()) != EOF;) {
        if (pt_protocol_take(protocol, (char)byte, &reply) && !pt_print(&reply, error))
            return false;
    }
    if (ferror(stdin))
        return pt_fail_as(error, PT_SYSTEM_FAILED, "cannot read the input: %s", strerror(errno));
    pt_protocol_end(protocol, &reply);
    return pt_print(&reply, error);
}

static bool run(const pt_arguments *arguments, pt_error *error)
{
    pt_protocol_plan plan = {.json = pt_flag_value(arguments, &json_flag) != NULL,
                             .seconds = pt_seconds};
    if (!check_has_game(arguments, error) || !pt_seed_from_arguments(arguments, &plan.seed, error))
        return false;
    /* To start again with the compiler off, as other commands do, would lose the session. */
    pt_interpret_scripts();
    pt_protocol *protocol = pt_protocol_create(plan, error);
    bool done = protocol && (!arguments->operand || pt_protocol_load(protocol, arguments, error)) &&
                converse(protocol, error);
    pt_protocol_destroy(protocol);
    return done;
}

static const pt_flag *const flags[] = {
    &json_flag,     &pt_flag_seed,      &pt_flag_players, &pt_flag_set,
    &pt_flag_patch, &pt_flag_max_turns, &pt_flag_plugin,  NULL};

const pt_command pt_protocol_command = {
    .name = "protocol",
    .summary = "let a program play: one command a line in, and one reply a line out",
    .operand = "a game",
    .operand_is_optional = true,
    .usage = "Usage: playtest protocol [GAME] [FLAGS]\n\n"
             "Reads one command a line, and writes one reply a line. With GAME, that is\n"
             "already loaded. A command with nothing to report is echoed, and a wrong one gets\n"
             "ERROR.\n\n"
             "  load GAME, start     load a game, and begin it\n"
             "  set NAME = VALUE     players, seed, timelimit, Player2 (an agent), or a rule\n"
             "  get NAME             any of those, or name, step, last or report\n"
             "  who, actions         the seat to act, and what it may do\n"
             "  action A             play A\n"
             "  preaction A          play A if the time limit runs out\n"
             "  result               Loaded, Started, or Finished and who won\n"
             "  view, view actions   the scene, and what each action would change in it\n"
             "  analize [quick]      the actions with their scores; also spelt analyze\n"
             "  it                   the last command that was accepted\n",
    .flags = flags,
    .examples = "  printf 'load pig\\nstart\\nwho\\nactions\\n' | playtest protocol --seed 7\n"
                "  playtest protocol durak --players 3 --json\n",
    .run = run,
};
