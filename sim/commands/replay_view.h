/* `replay --view` and `--picture`: the position that a replay stops at, as a seat sees it. */
#ifndef PT_SIM_COMMANDS_REPLAY_VIEW_H
#define PT_SIM_COMMANDS_REPLAY_VIEW_H

#include "sim/cli/arguments.h"
#include "sim/table/table.h"

extern const pt_flag pt_flag_view, pt_flag_info, pt_flag_picture;

#define PT_REPLAY_VIEW_FLAGS &pt_flag_view, &pt_flag_info, &pt_flag_picture

/* Whether the flags ask for a view in place of the story. */
bool pt_replay_wants_view(const pt_arguments *arguments);

/* Appends the table's position, or what --info asks about, and writes the picture if one is named.
 */
bool pt_replay_view(const pt_table *table, const pt_arguments *arguments, bool as_json,
                    pt_text *out, pt_error *error);

#endif
