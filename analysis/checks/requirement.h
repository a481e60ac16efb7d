/* Requirements: whether some of a run's 95% intervals lie inside a band. It all follows from a
 * summary's JSON. */
#ifndef PT_ANALYSIS_CHECKS_REQUIREMENT_H
#define PT_ANALYSIS_CHECKS_REQUIREMENT_H

#include "analysis/intervals.h"
#include "engine/game.h"

/* Its ends belong to it. An open end is infinite. */
typedef struct {
    double low, high;
    bool of_rate; /* from 0 to 1; otherwise of a mean */
} pt_band;

typedef enum {
    PT_BAND_INSIDE,
    PT_BAND_OUTSIDE,
    PT_BAND_UNDECIDED, /* the interval reaches across an end */
    PT_BAND_UNSEEN,    /* no game had the value */
} pt_band_verdict;

pt_band_verdict pt_band_judge(pt_band band, pt_estimate figure);

/* For an undecided figure from `games` games: how many in all would clear its interval of the
 * band's ends if it stayed where it is, rounded up to two digits. 0 if no run could tell. */
uint64_t pt_band_games_needed(pt_band band, pt_estimate figure, uint64_t games);

typedef enum {
    PT_REQUIRE_SEAT,
    PT_REQUIRE_AGENT,
    PT_REQUIRE_CATEGORY,
    PT_REQUIRE_LENGTH,
    PT_REQUIRE_UNFINISHED,
} pt_require_kind;

enum { PT_EVERY_VALUE = -1 };

/* It borrows what it points to. */
typedef struct {
    const char *text; /* as it was typed */
    pt_require_kind kind;
    const pt_category *category;
    int value; /* a seat, an agent or one of the category's, from 0; or PT_EVERY_VALUE */
    pt_band band;
} pt_requirement;

/* What a summary's rows may be of, whether or not they came up. */
typedef struct {
    const pt_rules *rules;
    const char *const *agents;
    int agent_count;
} pt_subjects;

/* Appends to `rows`, which is to be the summary's "requirements", one for each figure that the
 * requirement covers. If memory runs out, it frees the list and leaves NULL. */
void pt_requirement_judge(const pt_requirement *requirement, const pt_subjects *subjects,
                          const json_t *summary, json_t **rows);

/* The rows from `first` on that are of one requirement. */
typedef struct {
    const char *text;
    size_t end;
    size_t figures;
    size_t verdicts[PT_BAND_UNSEEN + 1];
} pt_requirement_rows;

pt_requirement_rows pt_requirement_rows_at(const json_t *rows, size_t first);

/* "met", "not met" or "needs more games". */
const char *pt_requirement_outcome(const pt_requirement_rows *group);

/* Whether a row is worth a line of a report: it is not inside, or is its requirement's only one. */
bool pt_requirement_shows(const pt_requirement_rows *group, const json_t *row);

/* Fails with PT_CHECK_FAILED unless all of the summary's requirements are met. */
bool pt_requirements_hold(const json_t *summary, pt_error *error);

/* Appends a section of the report, if the summary has "requirements". */
void pt_requirements_add_report(const json_t *summary, bool color, pt_text *out);

#endif
