/* The game interface: a game, its compiled rules, and states of play.
 *
 * Seats count from 0 here, and from 1 wherever a person reads them. Nothing in the engine does I/O
 * or keeps global state, and a game in C allocates nothing in start, actions, apply or sample. */
#ifndef PT_ENGINE_GAME_H
#define PT_ENGINE_GAME_H

#include "engine/arena.h"
#include "engine/chance.h"
#include "engine/event.h"
#include "engine/facts.h"

/* An action's id keeps its meaning when a number in the rules is edited. */
typedef uint32_t pt_action;

enum { PT_OVER = -1 };

/* A game's own state is one flat, pointer-free block that begins with this header. Callers use the
 * functions below and never the fields. */
typedef struct pt_state {
    int32_t mover; /* the seat to act, or PT_OVER */
    int32_t turn;  /* turns begun, by all seats together */
    int32_t round;
} pt_state;

struct pt_context;
struct pt_picks;
struct pt_playout;
struct pt_scene;

/* For a game whose states are not flat: part of each lives with its context, as in a script's VM.
 * `open` and `adopt` return false when out of memory. */
typedef struct {
    bool (*open)(struct pt_context *context);
    void (*close)(struct pt_context *context);
    bool (*adopt)(struct pt_context *context, pt_state *state); /* which arrives zeroed */
    void (*release)(struct pt_context *context, pt_state *state);
    void (*copy)(struct pt_context *context, pt_state *to, const pt_state *from);
    bool (*identical)(struct pt_context *context, const pt_state *a, const pt_state *b);
} pt_keeper;

/* Told of each context once it is ready and before it is destroyed, on the thread that does so. */
typedef struct {
    void (*arrives)(const struct pt_context *context);
    void (*leaves)(const struct pt_context *context);
} pt_onlooker;

/* A game's own rules begin with this. They are immutable once compiled, and shared by threads. */
typedef struct pt_rules {
    const struct pt_game *game;
    pt_arena arena; /* owns these rules and all that they point to */
    int seats;
    size_t state_size;
    const pt_keeper *keeper;     /* NULL if states are flat */
    const pt_onlooker *onlooker; /* NULL, unless the caller sets it before there is any context */

    int max_actions;      /* no state has more legal actions */
    int max_held;         /* no seat holds more cards */
    int turn_limit;       /* where a run stops a game, unless told otherwise */
    bool may_reach_limit; /* play may go on for ever by design, so that is no fault */
    bool has_points;
    bool no_chance;         /* neither start nor apply ever uses chance */
    bool no_chance_in_play; /* apply never does, though start may; no_chance implies it */
    bool no_secrets;        /* every seat knows the whole state */
    const char *chance_off; /* optional: the PATH=VALUE that turns chance in play off */
    const struct pt_real_time *real_time; /* NULL, unless it can run against a clock */

    const pt_name *names;
    int name_count;
    const pt_event_type *event_types;
    int event_type_count;
    const pt_deck *decks;
    int deck_count;
    pt_category categories[PT_MAX_CATEGORIES];
    int category_count;
    const char *const *count_names;
    int count_count;
    const pt_use *uses;
    int use_count;
    const pt_breakdown *breakdowns;
    int breakdown_count;

    /* Optional: the path in the pack of each card, space, branch or other part that play should
     * reach, sooner or later. The game tells a sink's `part` of each by its index here. */
    const char *const *parts;
    int part_count;
} pt_rules;

/* One thread's access to some rules. A state is used only with the context that created it, and a
 * sink or a dealer never calls the context that is calling it. */
typedef struct pt_context {
    const pt_rules *rules;
    pt_action *scratch; /* rules->max_actions, for the checked functions below */
    void *kept;         /* the keeper's own */
} pt_context;

typedef struct pt_game {
    const char *name;
    const char *summary;
    int version; /* raised whenever the same pack, seed and choices would play out differently */
    int min_seats, max_seats, default_seats;

    /* Fills `rules`, a zeroed block of `rules_size` with game, arena and seats set. It keeps no
     * reference to `pack`. */
    size_t rules_size;
    bool (*compile)(pt_rules *rules, json_t *pack, pt_error *error);

    void (*start)(pt_context *context, pt_state *state, pt_chance *chance, const pt_sink *sink);

    /* Writes the legal actions in a fixed order and returns how many: at least 1 until it is over.
     */
    int (*actions)(pt_context *context, const pt_state *state, pt_action *out);

    /* Plays a legal action, and goes on to the next choice or the end. */
    void (*apply)(pt_context *context, pt_state *state, pt_action action, pt_chance *chance,
                  const pt_sink *sink);

    /* Optional, for speed alone: engine/playout.h's loop, compiled around the two above. */
    void (*play_out)(pt_context *context, pt_state *state, struct pt_playout *playout);

    /* Appends a legal action's text, which no other legal action shares. */
    void (*action_text)(pt_context *context, const pt_state *state, pt_action action, pt_text *out);

    /* For a game that is over; `out` arrives zeroed. */
    void (*outcome)(pt_context *context, const pt_state *state, pt_outcome *out);

    /* What `seat` may know. The caller owns the result. */
    json_t *(*observe)(pt_context *context, const pt_state *state, int seat);

    /* Optional: the same knowledge in the game's own layout, for agents written for it. `out` is
     * the state with all secrets wiped, so it can be read but not played on. */
    void (*conceal)(pt_context *context, const pt_state *state, int seat, pt_state *out);

    /* Draws a state that `seat` cannot tell from `state`. The result depends only on `rng` and on
     * what the seat knows. */
    void (*sample)(pt_context *context, const pt_state *state, int seat, pt_rng *rng,
                   pt_state *out);

    /* Optional if the rules declare no categories, counts or cards. */
    void (*facts)(pt_context *context, const pt_state *state, int seat, pt_facts *out);

    /* Optional: each seat's standing from 0 to 1, a rough chance of winning an unfinished game. */
    void (*evaluate)(pt_context *context, const pt_state *state, double *standings);

    /* Optional: fails with the first thing that does not hold. */
    bool (*invariants)(pt_context *context, const pt_state *state, pt_error *error);

    /* The whole state under readable names. `load` trusts nothing in it, and gets a zeroed state.
     */
    json_t *(*save)(pt_context *context, const pt_state *state);
    bool (*load)(pt_context *context, json_t *saved, pt_state *state, pt_error *error);

    /* Of the position, without move counters; the same on every machine. */
    uint64_t (*hash)(pt_context *context, const pt_state *state);

    /* The rest is for people, and optional: see engine/scene.h, and call it through engine/view.h.
     * `seat` may be PT_ALL_SHOWN, and the game may be over. Nothing that these give may differ
     * between states that the seat cannot tell apart. */

    /* Adds panels and items, with hidden things only as backs or counts. */
    void (*view)(pt_context *context, const pt_state *state, int seat, struct pt_scene *out);

    /* Names the items of the mover's view that choose a legal action; `out` arrives empty. */
    void (*picks)(pt_context *context, const pt_state *state, pt_action action,
                  struct pt_picks *out);

    /* Adds a topic for each thing that the seat may ask about, and "me" for its own character. */
    void (*info)(pt_context *context, const pt_state *state, int seat, struct pt_scene *out);

    /* Finds the legal action meant by typed text that is no action's own, or fails with words
     * that tell the mover what is wrong with it. */
    bool (*read_action)(pt_context *context, const pt_state *state, const char *text,
                        pt_action *action, pt_error *error);

    /* For rules that hold what a person is meant to find out, such as a map, which every sample
     * therefore knows. If a legal action might show any of that, this does only what the mover can
     * foresee of it, maybe nothing, and returns true. The state is then fit only for `view`. */
    bool (*foresee)(pt_context *context, pt_state *state, pt_action action);
} pt_game;

/* `conceal` and `sample` for a game with no secrets: both copy the state. */
void pt_conceal_nothing(pt_context *context, const pt_state *state, int seat, pt_state *out);
void pt_sample_nothing(pt_context *context, const pt_state *state, int seat, pt_rng *rng,
                       pt_state *out);

/* Rules outlive their contexts, and contexts their states. Each `create` returns NULL when out of
 * memory, and each `destroy` takes NULL. */
pt_rules *pt_rules_compile(const pt_game *game, json_t *pack, int seats, pt_error *error);
void pt_rules_destroy(pt_rules *rules);
pt_chance *pt_rules_create_chance(const pt_rules *rules);

/* The deck that is a name's group, or -1 if it is no card. */
int pt_deck_of(const pt_rules *rules, int name);

/* Whether a name is content that this use's count should name, sooner or later. */
static inline bool pt_use_covers(const pt_rules *rules, const pt_use *use, int name)
{
    return strcmp(rules->names[name].group, use->group) == 0 && !(use->exempt && use->exempt[name]);
}

pt_context *pt_context_create(const pt_rules *rules);
void pt_context_destroy(pt_context *context);

/* A new state holds no position until it is started, copied to, sampled into or loaded. */
pt_state *pt_state_create(pt_context *context);
void pt_state_destroy(pt_context *context, pt_state *state);
void pt_state_copy(pt_context *context, pt_state *to, const pt_state *from);

/* Whether two states are alike in every respect. A loaded state may differ from its original in
 * ways that mean nothing, so compare positions by their hashes. */
bool pt_state_identical(pt_context *context, const pt_state *a, const pt_state *b);

static inline const pt_game *pt_game_of(const pt_context *context)
{
    return context->rules->game;
}

static inline int pt_who(const pt_state *state)
{
    return state->mover;
}

static inline int pt_turn(const pt_state *state)
{
    return state->turn;
}

static inline int pt_round(const pt_state *state)
{
    return state->round;
}

static inline void pt_start(pt_context *context, pt_state *state, pt_chance *chance,
                            const pt_sink *sink)
{
    pt_game_of(context)->start(context, state, chance, sink);
}

/* `out` has room for rules->max_actions. A finished game has none. */
static inline int pt_actions(pt_context *context, const pt_state *state, pt_action *out)
{
    return pt_who(state) == PT_OVER ? 0 : pt_game_of(context)->actions(context, state, out);
}

/* The fast way to move: in place, and `action` must be legal. */
static inline void pt_apply(pt_context *context, pt_state *state, pt_action action,
                            pt_chance *chance, const pt_sink *sink)
{
    pt_game_of(context)->apply(context, state, action, chance, sink);
}

bool pt_is_legal(pt_context *context, const pt_state *state, pt_action action);

/* State in, state out. An illegal action is refused with `from`, `to` and `chance` untouched. */
bool pt_step(pt_context *context, const pt_state *from, pt_action action, pt_chance *chance,
             const pt_sink *sink, pt_state *to, pt_error *error);

void pt_action_text(pt_context *context, const pt_state *state, pt_action action, pt_text *out);

/* Finds the legal action with this text, in any letter case. */
bool pt_action_parse(pt_context *context, const pt_state *state, const char *text,
                     pt_action *action, pt_error *error);

/* pt_outcome_of in place, since a copy has to wait for the game's stores to land. */
static inline void pt_write_outcome(pt_context *context, const pt_state *state, pt_outcome *out)
{
    static const pt_outcome blank;
    *out = blank;
    pt_game_of(context)->outcome(context, state, out);
}

pt_outcome pt_outcome_of(pt_context *context, const pt_state *state);
json_t *pt_observe(pt_context *context, const pt_state *state, int seat);
void pt_sample(pt_context *context, const pt_state *state, int seat, pt_rng *rng, pt_state *out);
void pt_facts_of(pt_context *context, const pt_state *state, int seat, pt_facts *out);
uint64_t pt_hash(pt_context *context, const pt_state *state);

/* Each seat's standing: its share of the win once the game is over, and even until then in a game
 * that has no evaluation. */
void pt_evaluate(pt_context *context, const pt_state *state, double *standings);
bool pt_invariants(pt_context *context, const pt_state *state, pt_error *error);

/* The caller owns the JSON that pt_save and pt_get return. A failed pt_load or pt_set leaves the
 * state as it was. Paths lead into what pt_save returns: see engine/path.h. */
json_t *pt_save(pt_context *context, const pt_state *state);
bool pt_load(pt_context *context, json_t *saved, pt_state *state, pt_error *error);
json_t *pt_get(pt_context *context, const pt_state *state, const char *path, pt_error *error);
bool pt_set(pt_context *context, pt_state *state, const char *path, const json_t *value,
            pt_error *error);

#endif
