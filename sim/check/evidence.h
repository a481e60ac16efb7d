/* Writes a failing case as a scenario. */
#ifndef PT_SIM_CHECK_EVIDENCE_H
#define PT_SIM_CHECK_EVIDENCE_H

#include "sim/check/case.h"
#include "sim/load/pack.h"

/* `game` is as the user gave it, or NULL. `path` ends up as the file that holds the scenario: if
 * one is there with other contents, a number is added to the name, and no file is ever replaced. */
bool pt_write_evidence(const pt_case *failure, const pt_pack *pack, const char *game, pt_text *path,
                       pt_error *error);

#endif
