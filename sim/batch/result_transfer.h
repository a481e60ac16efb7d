/* One of a batch's results as bytes, for a checkpoint or for another process. */
#ifndef PT_SIM_BATCH_RESULT_TRANSFER_H
#define PT_SIM_BATCH_RESULT_TRANSFER_H

#include "sim/table/match.h"

/* It leaves out the game's number, lists and pace. Load into a result that has only its number. */
void pt_result_transfer(pt_transfer *transfer, const pt_match *match, pt_result *result);

#endif
