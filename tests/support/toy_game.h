/* A small, complete game for testing all that knows no game by name: a race for 2 to 4 seats.
 *
 * Each seat is dealt a role. On its turn it may "roll" a die and move that far, "draw" a secret
 * card, "play hop" (or leap, or dash) from its hand and move by its steps, or "wait". After rolling
 * a 1 it must "get up", a forced action. The race ends with the round in which a seat reaches the
 * goal; the furthest seats share the win, and a seat's score is its position. All seats get as many
 * turns, so by default no seat or role has an edge.
 *
 * Every key of the pack is optional. These are the defaults:
 *
 *   {"goal": 30, "turn_limit": 1000, "may_reach_limit": false, "first_seat_lead": 0,
 *    "roles": {"ant": {"lead": 0}, "bee": ..., "cat": ..., "dog": ..., "elk": ...},
 *    "cards": {"hop": {"copies": 8, "steps": 4}, "leap": {"copies": 5, "steps": 8},
 *              "dash": {"copies": 3, "steps": 12}}}
 *
 * A lead is a head start, and so a planted advantage. The facts are the dealt category "role", the
 * count "stumbles" (ones rolled), and the cards drawn and held. */
#ifndef PT_TESTS_SUPPORT_TOY_GAME_H
#define PT_TESTS_SUPPORT_TOY_GAME_H

#include "engine/game.h"

enum { TOY_MAX_SEATS = 4, TOY_ROLES = 5, TOY_KINDS = 3, TOY_MAX_CARDS = 48, TOY_HAND_LIMIT = 2 };

/* Actions. Playing a card is TOY_PLAY plus its kind: 0 for hop, 1 for leap, 2 for dash. */
enum { TOY_ROLL = 1, TOY_DRAW, TOY_WAIT, TOY_GET_UP, TOY_PLAY = 1000 };

/* Where a card is. A hand is TOY_IN_HAND plus the seat. */
enum { TOY_IN_PILE, TOY_DISCARDED, TOY_IN_HAND };

typedef struct {
    int32_t role;
    int32_t position;
    int32_t stumbles;
    int32_t hand_size;
} toy_runner;

/* Open to tests, so that they can plant faults and check what an agent was shown. */
typedef struct {
    pt_state header;
    int32_t fallen; /* 1 while the mover must get up */
    toy_runner runners[TOY_MAX_SEATS];
    uint8_t places[TOY_MAX_CARDS];
} toy_state;

extern const pt_game pt_toy_game;

/* Compiles a pack written as for parse_test_json, and fails the running test if it is refused.
 * Release the result with pt_rules_destroy. */
pt_rules *toy_rules_create(const char *pack, int seats);

#endif
