/* Precision: whether a run's headline intervals are as narrow as was asked. Those are the win rates
 * of seats, agents and dealt categories. It all follows from a summary's JSON. */
#ifndef PT_ANALYSIS_CHECKS_PRECISION_H
#define PT_ANALYSIS_CHECKS_PRECISION_H

#include "engine/game.h"

enum {
    PT_FIRST_LOOK = 200,
    /* While a value of a dealt category has not come up, it takes this many games to conclude that
     * the rules leave it out. */
    PT_GAMES_TO_DOUBT_UNSEEN = 1000,
};

typedef struct {
    double target;
    double widest;  /* the furthest that a headline interval reaches from its rate */
    int unseen;     /* values of dealt categories that no game had */
    uint64_t games; /* so far */
    bool reached;
} pt_precision;

/* The first count of games above `games` at which a run looks. Looks are about 5% apart. */
uint64_t pt_precision_next_look(uint64_t games);

pt_precision pt_precision_of(const json_t *summary, const pt_rules *rules, double target);

/* The summary's "precision". The caller owns it; NULL when out of memory. */
json_t *pt_precision_json(const pt_precision *precision);

/* Appends a section of the report, if the summary has a "precision". */
void pt_precision_add_report(const json_t *summary, bool color, pt_text *out);

#endif
