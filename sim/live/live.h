/* A live game: one game, with people and agents in any seats, for every front that lets people in.
 *
 *     pt_live *live = pt_live_start(arguments, "play", (pt_live_style){0}, error);
 *     while (pt_live_advance(live, NULL, error) && live->options > 0)
 *         pt_live_act(live, live->table->actions[ask_the_person(live)], error);
 *
 * One thread at a time may use a game, and games share nothing. Beside this header:
 *
 *     typed.h    finds the action in what a person typed
 *     report.h   what a seat has been told, and how the game ended
 *     show.h     all that a seat may see, as text or JSON
 *     advice.h   scores the legal actions
 *     save.h     saves and opens a game
 *     keep.h     makes a run of a finished game */
#ifndef PT_SIM_LIVE_LIVE_H
#define PT_SIM_LIVE_LIVE_H

#include "sim/cli/match_flags.h"
#include "sim/cli/plugin_flag.h"
#include "sim/live/chronicle.h"
#include "sim/log/recorder.h"

/* How a front treats a game. It changes no game, and is not saved. */
typedef struct {
    bool asks_forced;  /* a person is asked even when there is only one action */
    bool only_watches; /* no agent will be asked, so none is made, and a bot's seat is no bar */
} pt_live_style;

/* Fronts read the first group of fields, and ask engine/view.h about table->state. */
typedef struct {
    pt_match match;
    pt_table *table;
    int options;     /* how many of table->actions are legal; 0 once table->result is complete */
    uint32_t people; /* a bit for each seat that a person plays */
    pt_chronicle chronicle;
    bool was_position; /* the save that it came from had no person in it */
    bool lost_history; /* that save's choices did not lead to its state, so play starts there */

    pt_live_style style;
    json_t *command, *settings; /* as in run.json; either may be NULL */
    pt_text steps;              /* each step's action, as bytes */
    pt_text choices;            /* as a record has them */
    pt_text record;             /* the game's line of a log, once it has ended */
    pt_text fault;              /* of a forfeit that a save told of */
    pt_recorder *recorder;
    const pt_watcher *recording;
    pt_watcher watcher;
} pt_live;

/* The flags that set up a new game, as --help should show them; see docs/play.md. */
extern const pt_flag pt_flag_live_agent, pt_flag_seat;
#define PT_LIVE_FLAGS                                                                  \
    &pt_flag_live_agent, &pt_flag_seat, &pt_flag_players, &pt_flag_seed, &pt_flag_set, \
        &pt_flag_patch, &pt_flag_max_turns, &pt_flag_move_timeout, &pt_flag_plugin

/* Deals a new game of arguments->operand, and plays no action. It reads PT_LIVE_FLAGS, takes
 * pt_flag_agent as it does pt_flag_live_agent, ignores other flags, and keeps no reference to
 * `arguments`, which a front may fill by hand. `command` is the front's name, for run.json. */
pt_live *pt_live_start(const pt_arguments *arguments, const char *command, pt_live_style style,
                       pt_error *error);
void pt_live_destroy(pt_live *live);

/* Deals another game under the same rules, which are not read again, with the agents and people
 * that `arguments` now name. After a failure, the game can only be destroyed. */
bool pt_live_restart(pt_live *live, const pt_arguments *arguments, const char *command,
                     uint64_t seed, pt_error *error);

/* All actions so far, forced ones included. A front sends it with each offer of actions, so that it
 * can tell a stale answer. */
static inline uint64_t pt_live_steps(const pt_live *live)
{
    return live->table->result.steps;
}

/* The seat to act, or PT_OVER, also for a game that was stopped or forfeited. */
static inline int pt_live_mover(const pt_live *live)
{
    return live->options > 0 ? pt_who(live->table->state) : PT_OVER;
}

static inline bool pt_live_is_person(const pt_live *live, int seat)
{
    return seat >= 0 && (live->people >> seat & 1);
}

/* Whether the game waits for a person. */
bool pt_live_waits(const pt_live *live);

/* Plays one action for the seat to act, whoever plays it. An illegal one changes nothing. If a
 * script fails, this and the next two fail with PT_CHECK_FAILED, and the game is not worth saving.
 */
bool pt_live_act(pt_live *live, pt_action action, pt_error *error);

/* For a game that has not ended and does not wait: plays one forced action, or an agent's choice. A
 * bot that fails forfeits, which is no error. If `stop`, which may be NULL, is set meanwhile, this
 * fails with PT_INTERRUPTED, and the game is as if the agent had not been asked. */
bool pt_live_step(pt_live *live, const atomic_bool *stop, pt_error *error);

/* The same, until the game waits or has ended. */
bool pt_live_advance(pt_live *live, const atomic_bool *stop, pt_error *error);

#endif
