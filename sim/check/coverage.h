/* Which parts of a game's content came into play. A game that declares no parts has one for each of
 * its names, which is reached when it is drawn, is a count's place or a seat's category, or is
 * named by an event. */
#ifndef PT_SIM_CHECK_COVERAGE_H
#define PT_SIM_CHECK_COVERAGE_H

#include "engine/game.h"

typedef struct {
    const pt_rules *rules;
    bool *reached;
} pt_coverage;

/* Borrows `rules`. Free it whether or not it opens. */
bool pt_coverage_open(pt_coverage *coverage, const pt_rules *rules, pt_error *error);
void pt_coverage_free(pt_coverage *coverage);

pt_sink pt_coverage_sink(pt_coverage *coverage);

/* No event need name a seat's category, so this takes those from a game's last position. */
bool pt_coverage_note_categories(pt_coverage *coverage, pt_context *context, const pt_state *state,
                                 pt_error *error);

/* Notes in `parts`, an object, whether each part's path was reached here or before. */
bool pt_coverage_merge(const pt_coverage *coverage, json_t *parts, pt_error *error);

/* {"parts", "reached", "unreached"}. The list is sorted, and leaves out what lies within another of
 * its paths. The caller owns the result. */
json_t *pt_coverage_json(json_t *parts);

#endif
