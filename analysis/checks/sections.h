/* For what is worked out from a finished summary, and added to it as a section of its own. */
#ifndef PT_ANALYSIS_CHECKS_SECTIONS_H
#define PT_ANALYSIS_CHECKS_SECTIONS_H

#include "analysis/page.h"

#include <jansson.h>

/* These read a summary's JSON. What it does not have, also if `object` is NULL, is NaN, 0 or "". */
double pt_read_figure(const json_t *object, const char *key);
uint64_t pt_read_whole(const json_t *object, const char *key);
const char *pt_read_text(const json_t *object, const char *key);
pt_estimate pt_read_estimate(const json_t *object, const char *key, const char *interval_key);

/* An estimate of the games that something takes, rounded up to two digits. */
uint64_t pt_round_games_up(double games);

/* Frees `text`. The caller owns the result; NULL when out of memory. */
json_t *pt_take_string(pt_text *text);

/* A blank line, and then a bold one that ends in `heading` after any prose that is waiting. */
void pt_section_add_heading(pt_page *page, const char *heading);

/* Writes the waiting prose as an indented paragraph. */
void pt_section_end_note(pt_page *page);

/* The same as an item of a numbered list. */
void pt_section_end_item(pt_page *page, size_t number);

#endif
