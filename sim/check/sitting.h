/* One thread's context and agents, which play games one after another under the contract. */
#ifndef PT_SIM_CHECK_SITTING_H
#define PT_SIM_CHECK_SITTING_H

#include "sim/check/contract.h"
#include "sim/table/lineup.h"

/* The rules at one player count, and the agents that can play them. Threads share it. */
typedef struct {
    const pt_catalogue_entry *entry; /* may be NULL */
    const pt_rules *rules;
    pt_agent agents[PT_MAX_SEATS];
    int agent_count;
    uint64_t seed;
} pt_check_table;

/* Other code only reads the fields. */
typedef struct {
    const pt_check_table *table;
    pt_context *context;
    pt_state *state;
    pt_state *spare;
    pt_chance *chance;
    pt_contract *contract;
    void *instances[PT_MAX_SEATS];
    pt_action *legal;

    /* Of the game in progress, or the last. */
    uint64_t game;
    pt_action *played;
    int steps, capacity;
    int full_steps; /* those that had every check, the start included */
    bool stops;     /* the game is over or at a limit */
    pt_breach breach;
} pt_sitting;

/* Only `game` is needed. */
typedef struct {
    uint64_t game;             /* also its deal */
    int seating[PT_MAX_SEATS]; /* each seat's agent */
    int full_interval;         /* one step in this many has every check: 1 for all, 0 for none */

    /* If set, these cut the game short, and it need not end. */
    int max_turns, max_steps;

    const pt_sink *sink;

    /* Called at each position that has passed. To stop, it fills `error` and returns false. */
    bool (*hook)(void *user, const pt_sitting *sitting, pt_error *error);
    void *user;
} pt_check_game;

/* Borrows `table`. Close it whether or not it opens. */
bool pt_sitting_open(pt_sitting *sitting, const pt_check_table *table, pt_error *error);
void pt_sitting_close(pt_sitting *sitting);

/* Seats the table's agents as game number `game` has them: mixed in some games, alike in others. */
void pt_mix_agents(const pt_check_table *table, pt_check_game *plan);

/* After a breach, sitting->played ends in the action that showed it. */
bool pt_sitting_play(pt_sitting *sitting, const pt_check_game *plan, pt_error *error);

#endif
