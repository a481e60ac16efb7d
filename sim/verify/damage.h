/* What is wrong with a log itself: its lines, their order, and how they agree with the summary. */
#ifndef PT_SIM_VERIFY_DAMAGE_H
#define PT_SIM_VERIFY_DAMAGE_H

#include "sim/log/plan.h"
#include "sim/verify/examine.h"

enum { PT_MOST_DAMAGE_LISTED = 20 };

typedef struct {
    const char *path;    /* of the log */
    uint64_t skipped;    /* the games of earlier shards */
    uint64_t most_games; /* that the run can have, with those */
    json_t *list;        /* {"line", "text"} for the first few; no "line" if none is to blame */
    uint64_t count;
    bool failed; /* memory ran out */

    long long line;      /* the last one so far */
    uint64_t previous;   /* the game on the last sound line */
    uint64_t highest;    /* on any */
    uint64_t unreadable; /* lines since the last sound one */
    uint64_t digest;
    bool digest_is_unknown;
} pt_damage;

/* Borrows `path`. The caller releases the list. */
pt_damage pt_damage_start(const char *path, const pt_run_plan *plan);

/* Takes the lines in order. Returns whether this one is a game that counts. */
bool pt_damage_add_line(pt_damage *damage, long long line, pt_line_verdict *verdict);

/* After the last line, holds the whole log against the run in `folder`. */
void pt_damage_end(pt_damage *damage, const char *folder, const pt_run_plan *plan);

#endif
