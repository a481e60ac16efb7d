/* One call that plays seeded games of any rules and holds the engine's contract.
 *
 * Cheap checks, at every step of every game:
 *  - an unfinished game has a legal action, ids are unique, and the invariants hold;
 *  - a twin, played through pt_step with no sink, has the same actions and positions;
 *  - every event has a cause and an audience, and every draw names a card;
 *  - at the end, the outcome and facts are in range, and the rules did not break down.
 *
 * Costly checks, at the steps that the plan picks:
 *  - action texts are unique and parse back, and events read as sentences;
 *  - an illegal action is refused with nothing touched;
 *  - the twin and its chance are saved and loaded, and must then play on identically;
 *  - `sample` and `conceal` keep what a seat knows and depend on nothing else, and a sample can be
 *    played on;
 *  - an agent chooses the same again in a state that its seat cannot tell from the true one;
 *  - facts and standings are in range. */
#ifndef PT_TESTS_SUPPORT_CONFORMANCE_H
#define PT_TESTS_SUPPORT_CONFORMANCE_H

#include "agents/agent.h"

/* A position that has passed its checks. All is borrowed for the call. */
typedef struct {
    pt_context *context;
    const pt_state *state;
    int game;         /* from 1; also the deal number */
    int step;         /* actions played so far: 0 just after the start */
    pt_action action; /* the last one played, if step > 0 */
    bool last;        /* the game is over, or stops here at the turn limit */
} conformance_position;

/* Only `rules` and `games` are needed. */
typedef struct {
    const pt_rules *rules;
    const pt_agent_type *agents[PT_MAX_SEATS]; /* by seat; NULL chooses at random */
    const pt_options *options[PT_MAX_SEATS];   /* by seat; NULL takes the fallbacks */
    uint64_t seed;
    int games;
    int turn_limit; /* 0 takes the rules' own */

    int thorough_games; /* this many of the games get the costly checks at every step */
    int spot_interval;  /* the others get them at one random step in this many; 0 for never */

    const pt_sink *sink; /* hears the events and draws of the true games */

    /* Called at every position. To stop the run, it fills `error` and returns false. */
    bool (*hook)(void *user, const conformance_position *position, pt_error *error);
    void *user;
} conformance_plan;

/* What was played, so that a test can hold that the checks had something to work on. */
typedef struct {
    int finished; /* games that ended before the turn limit */
    int64_t steps;
    int64_t costly_positions;
    int64_t resampled;          /* samples that differed from the true state */
    int64_t wins[PT_MAX_SEATS]; /* in units of PT_WIN */
} conformance_tally;

/* The error is PT_OK if all held. Otherwise it tells the first breach, with its seed, game and
 * step. `tally` may be NULL. Use as: `pt_error error = conformance_check(&plan, NULL);` and then
 * assert_no_error(&error). */
pt_error conformance_check(const conformance_plan *plan, conformance_tally *tally);

#endif
