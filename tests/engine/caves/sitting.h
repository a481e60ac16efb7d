/* One game of a caves pack, played by typed commands. */
#ifndef PT_TESTS_ENGINE_CAVES_SITTING_H
#define PT_TESTS_ENGINE_CAVES_SITTING_H

#include "engine/game.h"
#include "tests/sim/scratch.h"

typedef struct {
    pt_rules *rules;
    pt_context *context;
    pt_chance *chance;
    pt_state *state;
} cave;

/* `pack` is a shipped pack's name, or JSON in which ' stands for ". `edits` are pairs of a path and
 * a value in such JSON, and end in NULL; so may be NULL. */
pt_rules *cave_compile(const char *pack, const char *const *edits, pt_error *error);

/* The same, at the start of a game. A refusal fails the test. */
cave cave_open(const char *pack, const char *const *edits);
void cave_close(cave *game);

/* Plays commands, which end in NULL, as a person would type them. */
void cave_type(cave *game, const char *const *commands);

void assert_cave_has(cave *game, const char *path, const char *expected);

#endif
