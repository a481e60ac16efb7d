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

/* Whether the run has been stopped, so that an agent that is waiting should fail at once. */
bool pt_seat_is_abandoned(const pt_seat *knowledge);

struct pt_agent_type;

typedef struct {
    const char *name;
    const char *help;
    const char *const *words; /* if set, the value is an index into these (ends in NULL) */
    double low, high;         /* otherwise a number in this range */
    bool whole;
    bool budget; /* a whole number that buys more search, which a ladder doubles */
    double fallback;
    const struct pt_agent_type *const *agents; /* in place of words: their names (ends in NULL) */
} pt_option;

/* In the order of the type's options. One that was not given holds its fallback. */
typedef struct {
    double values[PT_MAX_OPTIONS];
    bool given[PT_MAX_OPTIONS];
    const struct pt_agent_type *agent; /* the one picked, if an option has `agents` */
    const struct pt_agent_type *type;  /* whose options these are */
    void *shared; /* for a type whose spec is not options: what its threads' instances share */
} pt_options;

/* What a seat is told when a game starts. */
typedef struct {
    int seat;
    uint64_t seed; /* its own, below 2^53; the game's chance does not follow from it */
} pt_seating;

/* `choose` returns this to forfeit the game. */
enum { PT_AGENT_FAILED = -1 };

typedef struct {
    pt_end end;         /* one of the forfeits */
    const char *fault;  /* goes in the log, so it is the same in every run; outlives the table */
    const char *detail; /* for a person; valid until the agent next chooses */
} pt_failure;

typedef struct pt_agent_type {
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

    /* Optional, and free to those who leave it out: says why `choose` has just failed. */
    pt_failure (*failure)(void *self);

    /* Optional, all three or none, for an agent that follows a game, and so may remember it until
     * its end. Each is called for every seat that the instance plays. `event` gets just what that
     * seat may see, in order. A game that is abandoned has no `end`. */
    void (*start)(void *self, const pt_seating *seating);
    void (*event)(void *self, int seat, const pt_event *event);
    void (*end)(void *self, int seat, const pt_outcome *outcome);
} pt_agent_type;

/* Lets another agent choose for the mover of `state`, an imagined state of the caller's own. That
 * agent sees only what the mover knows of it. This fills in the decision's knowledge and seat. */
int pt_seat_ask(const pt_agent_type *type, void *self, pt_context *context, const pt_state *state,
                pt_decision decision);

#endif
