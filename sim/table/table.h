/* A table: one thread's state, chance and agents, which play a match's games one after another. */
#ifndef PT_SIM_TABLE_TABLE_H
#define PT_SIM_TABLE_TABLE_H

#include "analysis/tally.h"
#include "engine/playout.h"
#include "sim/bots/history.h"
#include "sim/table/ledger.h"
#include "sim/table/match.h"
#include "sim/table/origin.h"
#include "sim/table/pacer.h"

#include <stdatomic.h>

typedef struct pt_table pt_table;

/* Follows play, for a log or a story. `action` is called before each action is applied, with the
 * number that were legal. `event` may be NULL. */
typedef struct {
    void (*action)(void *user, const pt_table *table, pt_action action, int options);
    void (*event)(void *user, const pt_event *event);
    void *user;
    /* It takes no events, ignores forced actions, and of the result reads only `decisions`. */
    bool decisions_only;
} pt_watcher;

/* A seat's agent during one game. */
typedef struct {
    int (*choose)(void *self, const pt_decision *decision);
    void *self;
    bool at_random; /* its choice takes less time than a call would */
    pt_rng rng;
} pt_player;

/* Passes a game on to the agents that follow it, and to the table's own watcher. */
typedef struct {
    pt_watcher watcher;
    uint32_t seats;                       /* a bit for each seat whose agent follows the game */
    uint64_t last_decision[PT_MAX_SEATS]; /* by seat, from 1; 0 if it has made none */
    pt_trail trail;
} pt_relay;

/* Other code reads the fields, and sets only `watcher`, `opening` and `ignores_chance`. */
struct pt_table {
    const pt_match *match;
    const pt_watcher *watcher; /* may be NULL */
    pt_context *context;
    pt_state *state;
    pt_chance *chance;
    pt_action *actions; /* the legal ones, after pt_table_options */
    uint64_t deal;
    uint64_t opening; /* how many of the game's first decisions were made for the agents */
    uint64_t choices_hash;
    bool ignores_chance; /* spares seeding it, where the rules have none and no game is saved */
    pt_player players[PT_MAX_SEATS];
    /* Its game, agents, steps, decisions and options hold all along, and the rest from the end of a
     * game to the start of the next. */
    pt_result result;
    void *instances[PT_MAX_SEATS];
    bool has_followers; /* whether any agent follows games */
    pt_relay relay;
    bool all_at_random;
    pt_account account; /* for the playouts of such a table */

    pt_ledger ledger;
    pt_sink fact_sink;  /* fills the ledger */
    pt_sink event_sink; /* the same, and passes events on */
    bool has_lists;     /* whether the game has any decks or counts */
    bool paced;         /* whether pace is measured: the match asks, and the game has standings */
    pt_pacer pacer;
    pt_watcher pace_watcher;
    pt_origin origin;
};

/* Borrows `match`. */
pt_table *pt_table_create(const pt_match *match, pt_error *error);
void pt_table_destroy(pt_table *table);

/* Starts a game, from the match's position if it has one. Seating and the agents' streams go by
 * `game`, and all chance by `deal`. */
void pt_table_start(pt_table *table, uint64_t game, uint64_t deal);

/* The part of that which sets the state and chance as they are at the start of the table's deal. */
void pt_table_deal(pt_table *table, const pt_sink *sink);

/* Lets the agents play to the end. Returns false if `stop`, which may be NULL, was set first. */
bool pt_table_play(pt_table *table, const atomic_bool *stop);

/* Lets the agents play one action. Returns false if the game has ended. */
bool pt_table_step(pt_table *table);

/* For play without agents: lists the legal actions and returns how many, which is 0 once the game
 * has ended or reached a limit. Then pt_table_move plays one of those `options`. */
int pt_table_options(pt_table *table);
void pt_table_move(pt_table *table, pt_action action, int options);

/* Ends the game as a loss for the seat that is to decide. */
void pt_table_forfeit(pt_table *table, pt_failure failure);

#endif
