/* The top of an experiment's report: its findings and notes, for people and for summary.json. */
#ifndef PT_ANALYSIS_EXPERIMENTS_OUTLINE_H
#define PT_ANALYSIS_EXPERIMENTS_OUTLINE_H

#include "analysis/experiments/change_text.h"

/* Start from {.agents}, which is borrowed, and release it with pt_outline_free. Text is UTF-8. */
typedef struct {
    const char *agents; /* "with heuristic agents" */
    json_t *findings, *claims, *notes;
    pt_text line; /* the sentence that is being written */
    bool failed;  /* memory ran out */
} pt_outline;

/* Ends `line` as a finding, which has no full stop yet. It takes over `facts`, an object to which
 * it adds the "text". */
void pt_outline_end_finding(pt_outline *outline, json_t *facts);

/* Ends `line` as a note. */
void pt_outline_end_note(pt_outline *outline);

/* Notes, for seats, each dealt category and length, that no change was found in any of the lists,
 * and how large one could have been missed. */
void pt_outline_note_misses(pt_outline *outline, const pt_changes *lists, int count);

/* Adds "findings" and "notes" to a summary, as pt_json_put does. */
void pt_outline_put(const pt_outline *outline, json_t **summary);

/* Appends a blank line, the first few findings and the notes. */
void pt_outline_add_report(const pt_outline *outline, pt_page *page);

void pt_outline_free(pt_outline *outline);

#endif
