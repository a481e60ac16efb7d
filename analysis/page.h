/* The report's page: prose, colour and numbers as people read them. */
#ifndef PT_ANALYSIS_PAGE_H
#define PT_ANALYSIS_PAGE_H

#include "analysis/intervals.h"
#include "engine/text.h"

/* Orange and blue tell strong from weak for colour-blind readers too. */
typedef enum { PT_INK_PLAIN, PT_INK_BOLD, PT_INK_DIM, PT_INK_STRONG, PT_INK_WEAK } pt_ink;

/* Release `line` with pt_text_free. */
typedef struct {
    pt_text *out;
    bool color;
    pt_text line; /* prose that waits for pt_page_end_prose */
} pt_page;

/* Holds until the next call. Without colour it does nothing. */
void pt_page_ink(pt_page *page, pt_ink ink);

/* Gathers prose, which may hold a designer's text. */
void pt_page_prose(pt_page *page, const char *format, ...) PT_PRINTF(2, 3);

/* Writes the prose safely and wrapped, on a line that has `indent` columns so far. */
void pt_page_end_prose(pt_page *page, int indent, pt_ink ink);

/* A number as text; each character takes one column. */
typedef struct {
    char text[48];
} pt_figure;

/* 12,345 */
pt_figure pt_figure_count(uint64_t count);

/* 0.84, 12.3, 4567 or 1.23e+08; at most 9 columns. */
pt_figure pt_figure_number(double value);

/* 0.84 (0.82 to 0.86), with as much as is known. */
pt_figure pt_figure_mean(pt_estimate mean);

/* The same with a third decimal if the interval is narrow: an edge in points can be small. */
pt_figure pt_figure_points(pt_estimate mean);

#endif
