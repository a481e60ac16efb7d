/* One game in progress, for tests of rules. Any failure fails the test. */
#ifndef PT_TESTS_SUPPORT_SMALL_GAME_H
#define PT_TESTS_SUPPORT_SMALL_GAME_H

#include "engine/game.h"

typedef struct {
    pt_rules *rules;
    pt_context *context;
    pt_state *state;
    pt_chance *chance;
} small_game;

/* Compiles `pack` and starts a game. JSON is written as for parse_test_json. */
small_game small_game_open(const pt_game *game, const char *pack, int seats);
void small_game_close(small_game *game);

/* Plays the legal action with this text. */
void small_game_play(const small_game *game, const char *action);

/* Loads a saved state, and returns the error. */
pt_error small_game_load(const small_game *game, const char *saved);

void assert_observes(const small_game *game, int seat, const char *expected);

#endif
