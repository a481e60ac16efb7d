/* Changes as words, as JSON and as tables. */
#ifndef PT_ANALYSIS_EXPERIMENTS_CHANGE_TEXT_H
#define PT_ANALYSIS_EXPERIMENTS_CHANGE_TEXT_H

#include "analysis/experiments/contrast.h"
#include "analysis/page.h"

#include <jansson.h>

/* 34.1% or 12.3, and "none" for NaN. */
pt_figure pt_measure_figure(const pt_measure *measure, double value);

/* 34.1% (32.5 to 35.7) */
pt_figure pt_measure_estimate_figure(const pt_measure *measure, pt_estimate estimate);

/* +8.8 (+7.9 to +9.7), in points for a rate. */
pt_figure pt_change_delta_figure(const pt_change *change);

/* Appends "Wizard wins 34.1%, up 8.8 points (7.9 to 9.7) from 25.3%". */
void pt_change_add_claim(pt_text *out, const pt_change *change);

/* Orders changes as a designer cares about them: the significant first, and among those win rates,
 * then length, ends and points, then the rest, each by size. The others go by their evidence.
 * Negative if `first` comes first. */
int pt_change_order(const pt_change *first, const pt_change *second);

/* Whether it only says again what `other` does, as the second of two seats does. */
bool pt_change_echoes(const pt_change *change, const pt_change *other);

/* Writes the significant changes that are worth a sentence each, in that order, and returns how
 * many. `ranked` has room for all the changes. */
int pt_changes_rank(const pt_changes *changes, const pt_change **ranked);

/* An object with the measure's "kind", "subject", "title" and "unit". The caller owns each. */
json_t *pt_measure_json(const pt_measure *measure);
json_t *pt_change_json(const pt_change *change);
json_t *pt_changes_json(const pt_changes *changes);

/* Appends a table for each kind of measure, each after a blank line. */
void pt_changes_add_tables(pt_page *page, const pt_changes *changes);

#endif
