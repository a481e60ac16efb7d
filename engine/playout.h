/* Playouts: play in which every seat picks at random, as in a search's rollouts and in a run of
 * random agents.
 *
 * There is one loop for all games. It reaches a game through its table of functions, unless the
 * game has it compiled around its own. That pays where an action takes less time than a call:
 *
 *     static void play_out(pt_context *context, pt_state *state, pt_playout *playout)
 *     {
 *         pt_play_out_by((pt_moving){actions, apply}, context, state, playout);
 *     }
 */
#ifndef PT_ENGINE_PLAYOUT_H
#define PT_ENGINE_PLAYOUT_H

#include "engine/game.h"

#include <stdatomic.h>

/* What a run needs of a real game's playout. The sums go on from the values that they are given. */
typedef struct {
    pt_rng *streams[PT_MAX_SEATS]; /* each seat's own, which a forced action leaves alone */
    const pt_sink *sink;           /* may be NULL */
    const atomic_bool *stop;

    /* May be NULL. Called before each decision is counted and played. */
    void (*decide)(void *user, pt_action action, int options);
    void *user;

    uint64_t choices_hash;
    uint64_t decisions;
    int round; /* in which the last action was played */
    uint64_t options;
} pt_account;

typedef struct pt_playout {
    pt_action *actions; /* room for rules->max_actions */
    pt_chance *chance;
    int last_turn;
    int steps_left; /* counts down */

    pt_account *account; /* NULL in an imagined game */
    pt_rng rng;          /* an imagined game draws every action from a copy of it */
} pt_playout;

/* Plays until the game is over, has no action, passes a limit or is stopped. Of `playout`, only
 * steps_left and the account mean anything afterwards. */
void pt_play_out(pt_context *context, pt_state *state, pt_playout *playout);

/* Folds a choice into a hash that starts from 0. It runs at each decision, so it is one multiply,
 * and a digest does the strong mixing. Stored digests depend on it. */
static inline uint64_t pt_digest_choice(uint64_t choices, pt_action action)
{
    return ((choices << 23 | choices >> 41) + action + 1) * UINT64_C(0x9e3779b97f4a7c15);
}

/* The two functions of a game that a playout calls. Make them `static inline`, never PT_INLINE:
 * gcc -Og refuses to build a call through a pointer that it must inline. */
typedef struct {
    int (*actions)(pt_context *context, const pt_state *state, pt_action *out);
    void (*apply)(pt_context *context, pt_state *state, pt_action action, pt_chance *chance,
                  const pt_sink *sink);
} pt_moving;

/* Lists the legal actions and returns how many, or 0 where the playout ends. */
PT_INLINE uint32_t pt_playout_options(pt_moving game, pt_context *context, const pt_state *state,
                                      const pt_playout *playout)
{
    if (pt_who(state) == PT_OVER || pt_turn(state) > playout->last_turn || playout->steps_left <= 0)
        return 0;
    return (uint32_t)game.actions(context, state, playout->actions);
}

PT_INLINE void pt_play_imagined(pt_moving game, pt_context *context, pt_state *state,
                                pt_playout *playout)
{
    pt_rng rng = playout->rng;
    for (;; playout->steps_left--) {
        uint32_t options = pt_playout_options(game, context, state, playout);
        if (PT_UNLIKELY(options == 0))
            return;
        pt_action action = playout->actions[pt_rng_below(&rng, options)];
        game.apply(context, state, action, playout->chance, NULL);
    }
}

PT_INLINE void pt_play_real(pt_moving game, pt_context *context, pt_state *state,
                            pt_playout *playout)
{
    pt_account *account = playout->account;
    for (; !atomic_load_explicit(account->stop, memory_order_relaxed); playout->steps_left--) {
        uint32_t options = pt_playout_options(game, context, state, playout);
        if (PT_UNLIKELY(options == 0))
            return;
        pt_action action = playout->actions[0];
        if (options > 1) {
            action = playout->actions[pt_rng_below(account->streams[pt_who(state)], options)];
            if (account->decide)
                account->decide(account->user, action, (int)options);
            account->choices_hash = pt_digest_choice(account->choices_hash, action);
            account->decisions++;
            account->options += options;
        }
        account->round = pt_round(state);
        game.apply(context, state, action, playout->chance, account->sink);
    }
}

PT_INLINE void pt_play_out_by(pt_moving game, pt_context *context, pt_state *state,
                              pt_playout *playout)
{
    /* No store of the game's can reach a copy, so it may live in registers. */
    pt_playout copy = *playout;
    if (copy.account)
        pt_play_real(game, context, state, &copy);
    else
        pt_play_imagined(game, context, state, &copy);
    playout->steps_left = copy.steps_left;
}

#endif
