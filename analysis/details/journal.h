/* A journal: what pt_details needs of some games, as bytes. For a few games, that is far less to
 * clear and merge than the details themselves. */
#ifndef PT_ANALYSIS_DETAILS_JOURNAL_H
#define PT_ANALYSIS_DETAILS_JOURNAL_H

#include "analysis/details/details.h"

void pt_journal_add(pt_text *journal, int seats, const pt_result *result);

/* Adds each game of a journal that has not failed. */
void pt_journal_play_back(const pt_text *journal, int seats, pt_details *details);

#endif
