/* The GAME operand, and the flags that go with it in every command. */
#ifndef PT_SIM_CLI_MATCH_FLAGS_H
#define PT_SIM_CLI_MATCH_FLAGS_H

#include "sim/cli/arguments.h"
#include "sim/table/match.h"

extern const pt_flag pt_flag_players, pt_flag_agent, pt_flag_fixed_seats, pt_flag_seed, pt_flag_set,
    pt_flag_patch, pt_flag_max_turns;

#define PT_MATCH_FLAGS                                                                   \
    &pt_flag_seed, &pt_flag_players, &pt_flag_agent, &pt_flag_fixed_seats, &pt_flag_set, \
        &pt_flag_patch, &pt_flag_max_turns

bool pt_is_match_flag(const pt_flag *flag);

/* Finds and loads the pack that `game` stands for. The caller frees both, even after a failure. */
bool pt_open_pack(const char *game, pt_source *source, pt_pack *pack, pt_error *error);

/* Sets up `match` and checks that its agents can play. Without --seed, it takes a fresh one. */
bool pt_match_from_arguments(pt_match *match, const pt_arguments *arguments, pt_error *error);

/* Appends, as shell words, the operand and flags that give the same match again. */
void pt_match_add_arguments(const pt_match *match, const pt_arguments *arguments, pt_text *out);

/* A list with {"set": ...} or {"patch": ...} for each edit. The caller owns it. */
json_t *pt_match_settings(const pt_arguments *arguments);

#endif
