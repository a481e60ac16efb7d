#ifndef PT_SIM_EXPORT_REPLACE_H
#define PT_SIM_EXPORT_REPLACE_H

#include "engine/error.h"
#include "engine/text.h"

/* Makes or replaces FOLDER/NAME in one step, so that a failure leaves the old file whole. */
bool pt_replace_file(const char *folder, const char *name, const pt_text *content, pt_error *error);

/* Removes what processes that were killed as they wrote have left. No other may be writing there.
 */
void pt_remove_drafts(const char *folder);

/* Holds that pt_keep_file may write at `path`, so that a command can refuse before it works. */
bool pt_check_destination(const char *path, bool force, pt_error *error);

/* Writes a file that a user named, in one step. One that is there is refused unless `force`. */
bool pt_keep_file(const char *path, const pt_text *content, bool force, pt_error *error);

#endif
