/* Who plays, and in which seat. */
#ifndef PT_SIM_TABLE_LINEUP_H
#define PT_SIM_TABLE_LINEUP_H

#include "analysis/compare/schedule.h"
#include "sim/catalogue.h"

/* What --agent, a save and a run call a person, who can play only a live game. */
#define PT_PERSON "human"

typedef struct {
    const pt_agent_type *type; /* NULL if only its name is known, as in a replay */
    pt_options options;
    struct pt_bot *bot; /* if it is from outside the program; the lineup owns it */
} pt_agent;

/* Start from {0} and add one agent for each seat. Equal specs count as one agent. */
typedef struct {
    pt_agent agents[PT_MAX_SEATS];
    char *specs[PT_MAX_SEATS]; /* by agent, in canonical form */
    int agent_count;
    int seating[PT_MAX_SEATS]; /* each seat's agent in game 1 */
    int seats;
    bool fixed_seats;
    pt_schedule schedule;
} pt_lineup;

/* Fills the next seat from NAME, NAME:key=value,key=value, exec:COMMAND or plugin:FILE.so. A
 * plugin's code runs as it loads, so a bot's spec must come from the user and never from a file. */
bool pt_lineup_add(pt_lineup *lineup, const pt_catalogue_entry *entry, const char *spec,
                   pt_error *error);

/* Fills the next seat with a name alone, which is enough to replay recorded choices. */
bool pt_lineup_add_name(pt_lineup *lineup, const char *spec, pt_error *error);

/* For a comparison, set the schedule first, add each of its agents once, and end with this. A spec
 * that is given again is an agent of its own, with " #2" after its name. */
void pt_lineup_set_seats(pt_lineup *lineup, int seats);

static inline bool pt_lineup_compares(const pt_lineup *lineup)
{
    return lineup->schedule.agents > 0;
}

/* The index of the agent with this spec, failing that in another letter case, or -1. */
int pt_lineup_find(const pt_lineup *lineup, const char *spec);

/* Appends the spec that would give an agent again, which has no " #2". */
void pt_lineup_add_spec(const pt_lineup *lineup, int agent, pt_text *out);

/* Writes each seat's agent. Unless seats are fixed or scheduled, all move one seat on with each
 * game. */
void pt_lineup_seat(const pt_lineup *lineup, uint64_t game, int *agents);

void pt_lineup_free(pt_lineup *lineup);

#endif
