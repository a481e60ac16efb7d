/* --from FILE: a saved game whose position, rules and agents a match takes over. */
#ifndef PT_SIM_CLI_POSITION_FLAG_H
#define PT_SIM_CLI_POSITION_FLAG_H

#include "sim/cli/arguments.h"
#include "sim/table/match.h"

extern const pt_flag pt_flag_from;

/* For a command whose operand may be left out if there is a --from. */
bool pt_check_has_game(const pt_arguments *arguments, const char *command, pt_error *error);

/* Start from {0}, and free it however far it got. */
typedef struct {
    const char *path; /* NULL if there is no --from */
    json_t *saved;
    pt_match match; /* as it was saved, with its agents' names alone */
} pt_position_file;

/* Succeeds with no path if the flag was not given. */
bool pt_position_file_read(pt_position_file *file, const pt_arguments *arguments, pt_error *error);
void pt_position_file_free(pt_position_file *file);

/* Holds that the position is of this game. */
bool pt_position_file_check_game(const pt_position_file *file, const pt_pack *pack,
                                 pt_error *error);

/* Gives each seat the agent that it had, and a person's the game's default. A bot is refused, since
 * a file may not start one. */
bool pt_position_file_seat(const pt_position_file *file, pt_lineup *lineup,
                           const pt_catalogue_entry *entry, pt_error *error);

/* The limit that the saved game had if that was not just its pack's, and otherwise `usual`. */
int pt_position_file_max_turns(const pt_position_file *file, int usual);

/* Makes it the start of a match that has its rules and limits. */
bool pt_position_file_apply(const pt_position_file *file, pt_match *match, pt_error *error);

#endif
