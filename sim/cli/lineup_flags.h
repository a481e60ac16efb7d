/* Seats the agents that a match's flags ask for. Commands go through match_flags.h. */
#ifndef PT_SIM_CLI_LINEUP_FLAGS_H
#define PT_SIM_CLI_LINEUP_FLAGS_H

#include "sim/cli/position_flag.h"

/* Fills an empty lineup. `from` has no path unless the games start from a position. */
typedef bool pt_lineup_reader(pt_lineup *lineup, const pt_catalogue_entry *entry,
                              const pt_arguments *arguments, const pt_position_file *from,
                              pt_error *error);

/* With the game's usual number of seats, with its fewest, and for a comparison. */
pt_lineup_reader pt_lineup_read_usual, pt_lineup_read_fewest, pt_lineup_read_rivals;

/* Gives each bot the --move-timeout, or its default. */
bool pt_lineup_read_timeout(const pt_arguments *arguments, pt_lineup *lineup, pt_error *error);

#endif
