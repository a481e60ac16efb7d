/* Reads requirements such as "character=20%..30%", and judges a match's summary by them. */
#ifndef PT_SIM_RUNS_REQUIRE_H
#define PT_SIM_RUNS_REQUIRE_H

#include "analysis/checks/requirement.h"
#include "sim/table/match.h"

/* `out` borrows `text` and the match's rules. The error starts with the text. */
bool pt_requirement_parse(pt_requirement *out, const char *text, const pt_match *match,
                          pt_error *error);

/* `texts` is a list of strings, or NULL for none, which leaves the summary as it is. */
bool pt_requirements_put(json_t *summary, const json_t *texts, const pt_match *match,
                         pt_error *error);

#endif
