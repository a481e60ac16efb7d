/* Findings: the gaps that are both too large to be luck and large enough to matter. */
#ifndef PT_ANALYSIS_FINDINGS_FINDINGS_H
#define PT_ANALYSIS_FINDINGS_FINDINGS_H

#include "analysis/summary.h"

/* Gives a summary that has its figures its findings, verdicts and notes. */
bool pt_findings_fill(pt_summary *summary, pt_error *error);

#endif
