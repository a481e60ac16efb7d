/* Positions of odd_pack.json, a pack that is small enough to reason about by hand. */
#ifndef PT_TESTS_ENGINE_TALISMAN_ODD_PACK_H
#define PT_TESTS_ENGINE_TALISMAN_ODD_PACK_H

#include "engine/talisman/state/state.h"
#include "tests/support/testing.h"

typedef struct {
    pt_rules *rules;
    pt_context *context;
    pt_state *state;
    pt_state *spare;
    pt_chance *chance;
    pt_error error;
} odd_game;

/* The caller owns the result. */
json_t *odd_pack(void);

/* Takes over `pack`. The states hold no position yet. */
odd_game *odd_game_create(json_t *pack, int seats);
void odd_game_destroy(odd_game *game);

/* For cmocka: three knights with nothing stand at the camp, and seat 1 is to move by 1. */
int odd_game_set_up(void **game);
int odd_game_tear_down(void **game);

#define ODD_GAME_TEST(test) \
    cmocka_unit_test_setup_teardown(test, odd_game_set_up, odd_game_tear_down)

/* Goes back to that position. */
void odd_game_reset(odd_game *game);

/* Changes are "PATH=VALUE" and end in NULL, with values written as for parse_test_json. They are
 * all made in the saved state, which is then loaded once. */
bool odd_game_try(odd_game *game, const char *const *changes);
#define odd_game_set(game, ...) \
    (odd_game_try(game, PT_WORDS(__VA_ARGS__)), assert_no_error(&(game)->error))

void odd_game_play(odd_game *game, const char *action_text);

/* Takes over `document`. */
void assert_path_is(json_t *document, const char *path, const char *expected);
void assert_saved(odd_game *game, const char *path, const char *expected);

#endif
