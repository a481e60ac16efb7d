/* Outcomes and facts: all that analysis learns about a game. */
#ifndef PT_ENGINE_FACTS_H
#define PT_ENGINE_FACTS_H

#include "engine/base.h"

enum { PT_MAX_CATEGORIES = 4, PT_MAX_COUNTS = 16 };

/* A whole win, in units that any number of rivals can share exactly. */
enum { PT_WIN = 27720 };

typedef enum {
    PT_END_FINISHED,
    PT_END_TURN_LIMIT,
    PT_END_ACTION_LIMIT,
    PT_END_RULES_ERROR, /* the rules ran past a capacity, or would never pause */
    PT_END_AGENT_CRASH, /* these three are forfeits, which only a runner declares */
    PT_END_AGENT_TIMEOUT,
    PT_END_AGENT_ILLEGAL,
    PT_END_COUNT,
} pt_end;

/* In a forfeit, the seat whose agent failed loses, and its rivals share the win. */
static inline bool pt_is_forfeit(pt_end end)
{
    return end >= PT_END_AGENT_CRASH && end <= PT_END_AGENT_ILLEGAL;
}

/* As the logs spell them; ends in NULL. */
extern const char *const pt_end_names[PT_END_COUNT + 1];

typedef struct {
    pt_end end;
    int wins[PT_MAX_SEATS];   /* PT_WIN for a sole win, PT_WIN / k if k rivals share it, else 0 */
    int scores[PT_MAX_SEATS]; /* 0 in a game without points */
    const char *fault;        /* why, for a rules error or forfeit; lives as long as the rules */
    int failed_seat;          /* for a forfeit */
} pt_outcome;

/* Something that each seat has one of. Its values are a range of the rules' names. */
typedef struct {
    const char *name;
    int first_name;
    int size;
    bool dealt; /* given before play, so a gap in win rates is its effect and not its cause */
} pt_category;

/* Says that a count measures the use of a group of names, so that one which it never names is
 * content that was never used: {visits, "spaces", "visited"}. */
typedef struct {
    int count;
    const char *group;
    const char *verb; /* completes "The Chapel is never ..." */
    /* By name, or NULL: those of the group that cannot be used so, such as a card with no copies.
     * Ask pt_use_covers. */
    const bool *exempt;
} pt_use;

typedef enum {
    /* Play goes through the names in order, and `count` rises once at each that it reaches. */
    PT_BREAKDOWN_STAGES,
    /* The share of games in which `count` rose at each name. */
    PT_BREAKDOWN_CAUSES,
    /* The win rate by how often `count` rose at each name, among the games in which it rose at any.
     * For a game whose seats win or lose together. */
    PT_BREAKDOWN_WINS,
} pt_breakdown_kind;

/* Asks the report for a table, with a row for each of a range of names, made from counts' places.
 */
typedef struct {
    pt_breakdown_kind kind;
    const char *name;  /* for programs */
    const char *title; /* for people */
    int count;
    int first_name;
    int size;
    int lost;       /* stages: the count that rises at the stage where a game is lost */
    uint32_t means; /* stages: a bit for each count to average over the games that got there */
    bool dealt;     /* wins: as a category's. Without it, the table gives no findings */
} pt_breakdown;

/* One seat's facts. */
typedef struct {
    int categories[PT_MAX_CATEGORIES]; /* from 0, within each category */
    int counts[PT_MAX_COUNTS];
    int *held; /* names of the cards held; the caller's buffer, of rules->max_held */
    int held_count;
} pt_facts;

#endif
