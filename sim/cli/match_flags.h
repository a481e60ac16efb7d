/* The GAME operand, and the flags that go with it in every command. */
#ifndef PT_SIM_CLI_MATCH_FLAGS_H
#define PT_SIM_CLI_MATCH_FLAGS_H

#include "sim/cli/position_flag.h"

extern const pt_flag pt_flag_players, pt_flag_agent, pt_flag_fixed_seats, pt_flag_seed, pt_flag_set,
    pt_flag_patch, pt_flag_max_turns, pt_flag_move_timeout;

#define PT_MATCH_FLAGS                                                                   \
    &pt_flag_seed, &pt_flag_players, &pt_flag_agent, &pt_flag_fixed_seats, &pt_flag_set, \
        &pt_flag_patch, &pt_flag_max_turns, &pt_flag_move_timeout

/* These take the places of --agent and --players where agents are compared. */
extern const pt_flag pt_flag_rival, pt_flag_rival_seats, pt_flag_gauntlet;

bool pt_is_match_flag(const pt_flag *flag);

/* Applies each --set and --patch in the order given, up to the first that fails. */
bool pt_apply_edits(pt_pack *pack, const pt_arguments *arguments, pt_error *error);

/* Finds and loads the pack that `game` stands for. The caller frees both, even after a failure. */
bool pt_open_pack(const char *game, pt_source *source, pt_pack *pack, pt_error *error);

/* Sets up `match` and checks that its agents can play. Without --seed, it takes a fresh one. With
 * --from, the operand may be left out. */
bool pt_match_from_arguments(pt_match *match, const pt_arguments *arguments, pt_error *error);

/* The same, with as few seats as the game allows unless more are asked for. */
bool pt_solo_match_from_arguments(pt_match *match, const pt_arguments *arguments, pt_error *error);

/* The same for a comparison of the agents that pt_flag_rival names. */
bool pt_comparison_from_arguments(pt_match *match, const pt_arguments *arguments, pt_error *error);

/* The value of --seed, or else a fresh one. */
bool pt_seed_from_arguments(const pt_arguments *arguments, uint64_t *seed, pt_error *error);

/* For a match that has its rules and an empty lineup: seats the agents, and starts none. */
bool pt_lineup_from_arguments(pt_match *match, const pt_arguments *arguments, pt_error *error);

/* In seconds. It leaves `timeout` alone if there is no --move-timeout. */
bool pt_move_timeout_from_arguments(double *timeout, const pt_arguments *arguments,
                                    pt_error *error);

/* Appends, as shell words, the operand and flags that give the same match again. */
void pt_match_add_arguments(const pt_match *match, const pt_arguments *arguments, pt_text *out);

/* A file's name need not be UTF-8, and JSON must be. The caller owns the result. */
json_t *pt_argument_json(const char *bytes);

/* A list with {"set": ...} or {"patch": ...} for each edit. The caller owns it. */
json_t *pt_match_settings(const pt_arguments *arguments);

#endif
