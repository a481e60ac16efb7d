/* The shipped games for targets to read against, and play on whatever a reader has accepted. */
#ifndef PT_TESTS_FUZZ_SUPPORT_GAMES_H
#define PT_TESTS_FUZZ_SUPPORT_GAMES_H

#include "sim/table/table.h"

/* A shipped game at a table, with its default agent and `random` by turns. */
typedef struct fuzz_game {
    const pt_catalogue_entry *entry;
    char head[80]; /* of inputs for this game */
    pt_match match;
    pt_table *table;
    struct fuzz_game *next;
} fuzz_game;

/* The game that a head such as "pig 3" names. It lasts as long as the program. */
fuzz_game *fuzz_game_named(const char *head, pt_error *error);

/* Each game of the catalogue with its fewest and its most players. Start from NULL. */
fuzz_game *fuzz_next_game(const fuzz_game *game);

/* Whether this is the first of a game's player counts. */
bool fuzz_has_fewest_players(const fuzz_game *game);

/* Starts a game, and plays up to `steps` actions of it. Returns whether it is still going. */
bool fuzz_play_into(pt_table *table, uint64_t game, int steps);

/* Holds that the table's position can be inspected in every way, and played on at random. */
void fuzz_play_on(pt_table *table);

/* Compiles match->pack for that game and its players. If that is accepted, the agents play the
 * start of a game, whose record must read back and replay. */
void fuzz_play_pack(pt_match *match, const fuzz_game *game, pt_error *error);

#endif
