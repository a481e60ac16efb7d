/* --resume, for each command that plays into a folder. */
#ifndef PT_SIM_CLI_RESUME_H
#define PT_SIM_CLI_RESUME_H

#include "sim/cli/arguments.h"
#include "sim/log/run_folder.h"
#include "sim/table/match.h"

extern const pt_flag pt_flag_resume;

/* Where a command's results land: in `out`, or if that is NULL in results/STEM-SEED. */
typedef struct {
    const char *command;
    const char *out;
    const char *stem;
} pt_destination;

/* With --resume and no --seed, gives the match the seed of the run to go on with, if there is one:
 * that in `out`, or else the newest that this command has made with this stem. One with the same
 * rules and agents comes first, and among those one that is unfinished. */
void pt_resume_find_seed(const pt_arguments *arguments, pt_destination destination,
                         pt_match *match);

/* For a folder with no log, once it is open. */
void pt_resume_say_if_checkpoint_is_stale(const pt_run_folder *folder);

/* If `error` is an interruption or the system's failure, and the folder has kept the run, prints
 * the command that goes on with it. */
void pt_resume_advise(const pt_arguments *arguments, const char *command, uint64_t seed,
                      const pt_run_folder *folder, const pt_error *error);

#endif
