/* What is behind the public header's opaque types. */
#ifndef PT_SIM_API_HANDLES_H
#define PT_SIM_API_HANDLES_H

#include "sim/api/call.h"
#include "sim/table/table.h"

struct playtest_rules {
    size_t holders;  /* the caller, and each state */
    pt_match match;  /* with the game's own agent in each seat */
    pt_table *table; /* lends its context to all states, and is where one is saved from */
    atomic_bool stop;
};

struct playtest_state {
    size_t holders;
    playtest_rules *rules;
    pt_state *position;
    pt_chance *chance;
    uint64_t seed;
    uint64_t game;
    uint64_t deal;
    int steps;

    /* Worked out once, so that asking for them cannot fail. */
    uint32_t *actions;
    int action_count;
    pt_outcome outcome;
};

/* A state with no position yet, or NULL when out of memory. */
playtest_state *pt_api_state_create(playtest_rules *rules);

/* Ends the call that gave `state`, which may be NULL, its position. On failure it is freed. */
playtest_state *pt_api_state_finish(playtest_state *state, pt_call *call);

/* Refuses a number of games, or a game's number, that is out of range. */
bool pt_api_check_count(uint64_t count, const char *name, pt_error *error);

/* Fails if the rules' script has, and then readies it for the other states. */
bool pt_api_check_script(playtest_rules *rules, pt_error *error);

#endif
