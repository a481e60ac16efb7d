/* A small script, compiled and ready to play. Any failure that is not asked for fails the test. */
#ifndef PT_TESTS_ENGINE_SCRIPT_SCRIPTED_H
#define PT_TESTS_ENGINE_SCRIPT_SCRIPTED_H

#include "agents/agent.h"
#include "engine/script/script.h"
#include "tests/sim/scratch.h"
#include "tests/support/testing.h"

extern const pt_agent_type scripted_mcts; /* of 10 iterations */

/* Makes `fields` and `methods` a whole script, with both on line 1 unless they have more lines. */
#define GAME(fields, methods)                                                                 \
    "local pt = require('playtest') local Game = pt.game{name = 'test', " fields "} " methods \
    " return Game"

/* A game of one move that runs `setup` as its set-up. */
#define SETUP(setup)                         \
    GAME("", "function Game:setup(s) " setup \
             " end function Game:turn(s) pt.choose(1, 'go') pt.finish() end")

typedef struct {
    const char *source;       /* game.lua */
    const char *const *files; /* more files, as a name and a text each; ends in NULL */
    const char *settings;     /* JSON with ' for ", laid over the pack's top level */
    int seats;                /* 0 takes the script's default */
    int64_t budget;           /* if not 0, plays with the compiler off and this budget */
} script_plan;

typedef struct {
    pt_script *script;
    pt_rules *rules;
    pt_context *context;
    pt_state *state, *spare;
    pt_chance *chance;
    pt_text story; /* a line for each event of `state`'s games, stand-ins aside */
    pt_text text;
} scripted;

/* Returns false, with nothing to close, if the script cannot be described or compiled. */
bool scripted_try(scripted *self, script_plan plan, pt_error *error);

/* These also start deal 1 of seed 1. */
scripted scripted_open(script_plan plan);
scripted scripted_game(const char *source);
void scripted_close(scripted *self);

void scripted_start(scripted *self, uint64_t deal);
void scripted_play(scripted *self, const char *text);

/* Plays a state to its end or for `most` steps, by `rng`. Returns a digest of its positions. */
uint64_t scripted_play_out(scripted *self, pt_state *state, pt_rng *rng, int most);

/* Each text is valid until the next. JSON is compact, with ' for ". */
const char *scripted_actions(scripted *self, const pt_state *state); /* joined by commas */
const char *scripted_get(scripted *self, const pt_state *state, const char *path);
const char *scripted_seen(scripted *self, int seat, const char *path);

/* The action that an agent picks in `state`, always from the same stream. */
const char *scripted_choice(scripted *self, const pt_agent_type *type, const char *options);

/* Takes pairs of a path and its JSON, ending in NULL, and loads them together. */
pt_error scripted_edit(scripted *self, const char *const *edits);

/* The error of describing, compiling, or starting and playing the script; "" if there is none.
 * Valid until the next call. */
const char *script_failure(script_plan plan);

#define assert_script_fails(script, words) \
    assert_contains(script_failure((script_plan){.source = (script)}), words)
#define assert_script_runs(script) \
    assert_string_equal(script_failure((script_plan){.source = (script)}), "")

/* Holds the rules to the engine's contract at every step of some games. */
void scripted_conform(const scripted *self, int games, const pt_agent_type *agent);

#endif
