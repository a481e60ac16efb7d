/* The files that `replay` keeps of one step: a saved game, and a scenario. */
#ifndef PT_SIM_COMMANDS_REPLAY_FILES_H
#define PT_SIM_COMMANDS_REPLAY_FILES_H

#include "sim/cli/arguments.h"
#include "sim/replay/excerpt.h"

extern const pt_flag pt_flag_until, pt_flag_save, pt_flag_scenario, pt_flag_replace;

#define PT_REPLAY_FILE_FLAGS &pt_flag_until, &pt_flag_save, &pt_flag_scenario, &pt_flag_replace

/* Before play: holds that the flags make sense, and that nothing stands in either file's way. */
bool pt_replay_files_check(const pt_arguments *arguments, pt_error *error);

/* Appends the text of the table's saved game. */
bool pt_saved_game_text(const pt_excerpt *excerpt, pt_text *out, pt_error *error);

/* Writes those that were asked for. `game` is the pack for a scenario to name, or NULL for the
 * shipped one. It may take the excerpt's table back a step. */
bool pt_replay_files_write(const pt_excerpt *excerpt, const pt_arguments *arguments,
                           const char *game, pt_error *error);

#endif
