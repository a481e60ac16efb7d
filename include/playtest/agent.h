/* The interface for an agent in a shared library, played as --agent plugin:FILE.so[:OPTIONS].
 *
 * A plugin needs this header alone, and links to nothing. It defines one object:
 *
 *     const pt_agent_plugin playtest_agent = {.version = PT_AGENT_VERSION, .choose = choose};
 *
 * A later version only adds to the ends of the two tables here, and raises PT_AGENT_VERSION. So a
 * built plugin keeps working, and a playtest that is too old for one refuses it.
 *
 * Seats count from 1, actions from 0, and all text is UTF-8. See docs/bots.md. */
#ifndef PLAYTEST_AGENT_H
#define PLAYTEST_AGENT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PT_AGENT_VERSION 1

/* One seat's decision, valid during one call of `choose`. */
typedef struct pt_choice pt_choice;

/* States go by handles above 0, which are valid until `choose` returns. */
enum {
    PT_NOW = 0,       /* the real position, as far as the seat knows it */
    PT_NEW_STATE = 0, /* for `into`: take a new handle */
};

/* What playtest does for a plugin. A returned text is valid until the next call that returns one.
 * A call with a wrong argument returns -1 or "", and forfeits the game. */
typedef struct {
    /* The seat to act, or 0 if the game is over. */
    int (*who)(pt_choice *choice, int state);

    int (*action_count)(pt_choice *choice, int state);
    const char *(*action_text)(pt_choice *choice, int state, int action);

    /* What `seat` knows, as JSON. For PT_NOW, it must be the plugin's own seat. */
    const char *(*observation)(pt_choice *choice, int state, int seat);

    /* A JSON list of what the seat has seen since its last decision. */
    const char *(*events)(pt_choice *choice);

    /* Draws a state that the seat cannot tell from the real one. Each of these two returns the
     * handle of its result: `into`, whose state it replaces, or a new one. */
    int (*sample)(pt_choice *choice, int into);

    /* Plays an action with fresh luck. `state` is not PT_NOW, and may equal `into`. */
    int (*apply)(pt_choice *choice, int state, int action, int into);

    /* A seat's standing from 0 to 1, which is its share of the win once the game is over. `state`
     * is not PT_NOW. */
    double (*evaluation)(pt_choice *choice, int state, int seat);

    /* A number from 0 to bound - 1, from the seat's own seeded stream. */
    int (*random_below)(pt_choice *choice, int bound);
} pt_host;

/* Only `version` and `choose` are required. There is an instance for each thread and seat, and
 * instances run at the same time, so they must not share anything that changes. */
typedef struct {
    int version; /* PT_AGENT_VERSION */

    /* Returns an instance, or NULL with the reason in `error`. `options` is "" if none were given.
     * Without this function, `self` is NULL and the plugin takes no options. */
    void *(*create)(const char *game, int seats, const char *options, char *error,
                    size_t error_size);
    void (*destroy)(void *self);

    /* A game starts. To be repeatable, forget the last one, and take all randomness from `seed` or
     * from the host. */
    void (*start)(void *self, int seat, uint64_t seed);

    /* Returns one of the two or more actions of PT_NOW. Any other number forfeits the game. */
    int (*choose)(void *self, const pt_host *host, pt_choice *choice);

    /* The game has ended, and the seat has this share of the win. */
    void (*end)(void *self, double win);
} pt_agent_plugin;

extern __attribute__((visibility("default"))) const pt_agent_plugin playtest_agent;

#ifdef __cplusplus
}
#endif

#endif
