/* What experiments measure in each game: the figures of a run, as one flat list. */
#ifndef PT_ANALYSIS_EXPERIMENTS_MEASURES_H
#define PT_ANALYSIS_EXPERIMENTS_MEASURES_H

#include "analysis/result.h"
#include "engine/game.h"

/* An agent to report on. */
typedef struct {
    const char *subject;
    const char *title;
    int agent;   /* as results number them */
    bool varied; /* it is not the same agent in every version */
} pt_side_agent;

/* One version of the rules, and who plays it. */
typedef struct {
    const pt_rules *rules;
    pt_side_agent agents[PT_MAX_SEATS];
    int agent_count;
} pt_side;

typedef enum {
    PT_OF_SEAT, /* these four are win rates */
    PT_OF_AGENT,
    PT_OF_DEALT,
    PT_OF_GAINED, /* a category that arises in play */
    PT_OF_LENGTH,
    PT_OF_END,
    PT_OF_POINTS,
    PT_OF_COUNT,
    PT_OF_GAP, /* between two win rates; derived from them, and never read from a game */
} pt_measure_type;

typedef struct {
    pt_measure_type type;
    const char *kind; /* with the subject, it tells a measure from all others */
    const char *subject;
    const char *title;
    const char *lead, *tail; /* the words around a value: "Games last ", " rounds" */
    bool varied;             /* as in pt_side_agent */

    /* Where a result holds it. */
    enum { PT_ALL_SEATS, PT_ONE_SEAT, PT_AGENT_SEATS, PT_CATEGORY_SEATS } seats;
    int category;
    int index; /* of the seat, agent, value, end reason or count */
} pt_measure;

static inline bool pt_is_win_rate(const pt_measure *measure)
{
    return measure->type <= PT_OF_GAINED;
}

static inline bool pt_is_rate(const pt_measure *measure)
{
    return pt_is_win_rate(measure) || measure->type == PT_OF_END || measure->type == PT_OF_GAP;
}

/* Whether a fair game would give it a fair win rate. */
static inline bool pt_is_balance(const pt_measure *measure)
{
    return measure->type == PT_OF_SEAT || measure->type == PT_OF_DEALT;
}

bool pt_measure_equal(const pt_measure *first, const pt_measure *second);

typedef struct {
    pt_measure *items;
    int count;
    int seats;
} pt_measures;

/* The list lives in `arena`, and borrows nothing from the side. */
bool pt_measures_list(pt_measures *list, const pt_side *side, pt_arena *arena, pt_error *error);

/* One game's part in a mean per seat. Rates are in units of PT_WIN. */
typedef struct {
    int seats;
    int64_t total;
} pt_measurement;

pt_measurement pt_measure_read(const pt_measure *measure, const pt_result *result, int seats);

/* Appends a name such as final_character as words: with spaces. */
void pt_measure_add_words(pt_text *out, const char *name);

#endif
