/* Agents: players that see only what their seat knows. */
#ifndef PT_AGENTS_AGENT_H
#define PT_AGENTS_AGENT_H

#include "engine/game.h"

enum { PT_MAX_OPTIONS = 24 };

/* A handle to one seat's knowledge, valid during one call of `choose`. It gives no way to the true
 * state or the game's chance, and each thing costs only when it is asked for. */
typedef struct pt_seat pt_seat;

/* One decision, among two or more actions. */
typedef struct {
    const pt_seat *knowledge;
    int seat;
    int count;
    const pt_action *actions;
    pt_rng *rng; /* the agent's own stream for this game and seat */
} pt_decision;

/* The caller owns the result. */
json_t *pt_seat_observe(const pt_seat *knowledge);

/* `out` comes from the agent's context. See `conceal` and `sample` in engine/game.h. */
void pt_seat_conceal(const pt_seat *knowledge, pt_state *out);
void pt_seat_sample(const pt_seat *knowledge, pt_rng *rng, pt_state *out);

void pt_seat_action_text(const pt_seat *knowledge, pt_action action, pt_text *out);

typedef struct {
    const char *name;
    const char *help;
    const char *const *words; /* if set, the value is an index into these (ends in NULL) */
    double low, high;         /* otherwise a number in this range */
    bool whole;
    double fallback;
} pt_option;

/* In the order of the type's options. One that was not given holds its fallback. */
typedef struct {
    double values[PT_MAX_OPTIONS];
    bool given[PT_MAX_OPTIONS];
} pt_options;

typedef struct {
    const char *name;
    const char *summary;
    const pt_option *options;
    int option_count;

    /* Makes one thread's instance, which may play any seats in any games and so must carry nothing
     * from one decision to the next that changes a choice. Both are NULL if it needs none. */
    void *(*create)(pt_context *context, const pt_options *options, pt_error *error);
    void (*destroy)(void *self);

    /* Returns an index into decision->actions. */
    int (*choose)(void *self, const pt_decision *decision);
} pt_agent_type;

#endif
