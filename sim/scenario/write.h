/* Turns part of a game into a scenario that passes or fails as the game did. */
#ifndef PT_SIM_SCENARIO_WRITE_H
#define PT_SIM_SCENARIO_WRITE_H

#include "sim/load/pack.h"

/* All is borrowed, and none of it is changed. */
typedef struct {
    const char *name;
    const char *text; /* a note for the reader; may be NULL */

    /* The rules in force are written as `game` (a shipped name or a pack's path, as the user gave
     * it; NULL for the shipped game of the pack's name) and the settings that lead from there to
     * `pack`. Where that is not possible or not short, they are written in full. */
    const pt_pack *pack;
    const char *game;
    pt_context *context;

    /* Where it begins: at `state` with the streams of `chance`, or if `state` is NULL at the start
     * of the game with this seed and deal. */
    const pt_state *state;
    const pt_chance *chance;
    uint64_t seed, deal;

    /* Every action from there on, forced ones included. They are played on a copy, to learn their
     * texts and the dice and cards that they use. */
    const pt_action *actions;
    int action_count;

    /* Such as {"contract": true}. NULL: the events, the changes to the state and who is to act. */
    json_t *expect;
} pt_scenario_draft;

/* Appends the text of a scenario that is to be kept at `path`, from where it names its pack. The
 * folder of `path` must exist. */
bool pt_scenario_text(const pt_scenario_draft *draft, const char *path, pt_text *out,
                      pt_error *error);

/* Writes it to a file that must not exist yet, and makes the folders that lead there. */
bool pt_scenario_write(const pt_scenario_draft *draft, const char *path, pt_error *error);

#endif
