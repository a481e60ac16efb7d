/* Runs a whole check on a game that a test has made, in the test's scratch folder. */
#ifndef PT_TESTS_SIM_CHECK_PLANTED_H
#define PT_TESTS_SIM_CHECK_PLANTED_H

#include "sim/check/check.h"
#include "tests/sim/scratch.h"
#include "tests/support/toy_game.h"

/* `pack` is written as for parse_test_json, and `options` needs no entry, pack or scenario. The
 * result is valid until the test ends. */
json_t *check_game(const pt_game *game, const char *pack, pt_check_options options);

/* Holds that a check finds a breach of `kind` in `broken`, with `reason` in its message, and
 * shrinks it to a short scenario which fails so on `broken` and passes on `sound`. Returns the
 * failure. */
json_t *assert_found(const pt_game *broken, const pt_game *sound, const char *pack,
                     const char *kind, const char *reason);

/* The same for the toy game with one function replaced. */
#define ASSERT_FOUND(function, fault, kind, reason)              \
    do {                                                         \
        pt_game broken = pt_toy_game;                            \
        broken.function = fault;                                 \
        assert_found(&broken, &pt_toy_game, "{}", kind, reason); \
    } while (0)

int number_in(json_t *json, const char *path);
const char *text_in(json_t *json, const char *path);

#endif
