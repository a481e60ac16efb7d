/* The long tables of a summary's JSON. */
#ifndef PT_ANALYSIS_DETAILS_JSON_H
#define PT_ANALYSIS_DETAILS_JSON_H

#include "analysis/figures.h"

/* Adds "matchups", "where", any "breakdowns", "cards" and "unused". A failure spreads as it does in
 * pt_json_put. */
void pt_json_put_details(json_t **object, const pt_summary *summary);

#endif
