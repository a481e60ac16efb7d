/* libplaytest: load a game, play batches of it, or step through it. See docs/c-library.md.
 *
 *     cc program.c $(pkg-config --cflags --libs playtest)
 *
 * Later releases only add functions and flags, so a built program keeps working.
 *
 * - A function that takes `error` returns NULL when it fails, and fills `error` unless that is
 *   NULL. None prints, exits or handles a signal.
 * - The caller owns each result that is not const. Each `free` takes NULL, in any order.
 * - `flags` is NULL, or words as on the command line, which end in NULL.
 * - Rules and their states are for one thread at a time. Separate rules may be used at once.
 * - Seats and games count from 1, and all text is UTF-8. */
#ifndef PLAYTEST_PLAYTEST_H
#define PLAYTEST_PLAYTEST_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/* The same as the program's exit statuses. More may be added. */
enum {
    PLAYTEST_OK = 0,
    PLAYTEST_RULES_FAILED = 1, /* a script's error, or another fault of the rules in play */
    PLAYTEST_BAD_INPUT = 2,
    PLAYTEST_SYSTEM_FAILED = 3,
    PLAYTEST_INTERRUPTED = 130, /* by playtest_set_stop */
};

/* It needs no setting up, and each call that takes it sets both fields. */
typedef struct {
    int status;
    char message[2048]; /* for people, so its wording may change */
} playtest_error;

/* The release, such as "0.1.0". */
const char *playtest_version(void);

/* Frees a text that the library returned. */
void playtest_free(char *text);

/* A game with its settings and number of seats. */
typedef struct playtest_rules playtest_rules;

/* `game` is a shipped game's name, or the path of a rule pack, script or plugin.
 * Flags: --players, --set, --patch, --max-turns; and --compiler off, with which a script is slower,
 * but its endless loop is an error and not a call that never returns. */
playtest_rules *playtest_load(const char *game, const char *const *flags, playtest_error *error);
void playtest_rules_free(playtest_rules *rules);

int playtest_seats(const playtest_rules *rules);

/* Plays a batch, and returns the bytes that `playtest run --json` prints. It writes no file.
 * Flags: --agent, --fixed-seats, --move-timeout, --threads, --metrics, --min-effect. */
char *playtest_run(playtest_rules *rules, uint64_t seed, uint64_t games, const char *const *flags,
                   playtest_error *error);

/* While `stop` is true, a batch of these rules fails with PLAYTEST_INTERRUPTED, after the choice
 * that each thread is making. Any thread or signal handler may call this one at any time. */
void playtest_set_stop(playtest_rules *rules, bool stop);

/* A position and the luck to come. It never changes. */
typedef struct playtest_state playtest_state;

/* The start of game number `game` of a run with this seed. */
playtest_state *playtest_start(playtest_rules *rules, uint64_t seed, uint64_t game,
                               playtest_error *error);

/* Takes no time or memory, and cannot fail. Free it like any other state. */
playtest_state *playtest_copy(playtest_state *state);
void playtest_state_free(playtest_state *state);

/* The seat to act, or 0 if the game has ended. */
int playtest_who(const playtest_state *state);

/* Returns how many actions are legal, which is 0 only at the end, and points `actions` at their
 * ids. Those are in a fixed order, and last as long as the state. */
int playtest_actions(const playtest_state *state, const uint32_t **actions);

/* No two legal actions have the same text. */
char *playtest_action_text(const playtest_state *state, uint32_t action, playtest_error *error);

/* Each returns the state after an action, which is given by id, or by text in any letter case. An
 * illegal one is refused. */
playtest_state *playtest_step(const playtest_state *state, uint32_t action, playtest_error *error);
playtest_state *playtest_step_text(const playtest_state *state, const char *text,
                                   playtest_error *error);

/* What `seat` may know, as JSON. */
char *playtest_observe(const playtest_state *state, int seat, playtest_error *error);

/* NULL during play. Then "finished", "turn_limit" or "action_limit"; more may be added. */
const char *playtest_end(const playtest_state *state);

/* A seat's share of the win, from 0 to 1, and its points. Both are 0 unless the game has finished
 * and has that seat. */
double playtest_win(const playtest_state *state, int seat);
int playtest_score(const playtest_state *state, int seat);

/* A saved game, with all secrets and the luck to come. The program takes it as --from FILE. */
char *playtest_save(const playtest_state *state, playtest_error *error);

/* Reads what playtest_save or the program saved, for the same game and number of seats. It plays on
 * under `rules`, whatever settings it was saved with. */
playtest_state *playtest_restore(playtest_rules *rules, const char *saved, playtest_error *error);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
