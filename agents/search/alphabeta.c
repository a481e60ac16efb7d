/* Values are always those of the seat to move, so they change sign only when the mover changes. */
#include "agents/search/alphabeta.h"

#include "agents/search/transpositions.h"

#include <stdlib.h>

enum { OPTION_DEPTH, OPTION_NODES };
enum { MAX_DEPTH = 128, HISTORY_BITS = 10, NODES_BETWEEN_LOOKS = 4096 };

/* The depth of a result that no horizon has touched, and which so holds at any depth. */
enum { SOLVED = UINT8_MAX };

/* A win is worth WIN less the actions that it takes, and always more than an evaluation. */
enum { BEST_STANDING = 10000, SLOWEST_WIN = 20000, WIN = 30000, UNBOUNDED = WIN + 1 };

static const pt_option option_list[] = {
    [OPTION_DEPTH] =
        {.name = "depth",
         .help = "how many actions it looks ahead; given alone, it lifts the limit on nodes",
         .low = 1,
         .high = MAX_DEPTH,
         .whole = true,
         .fallback = MAX_DEPTH},
    [OPTION_NODES] = {.name = "nodes",
                      .help = "how many positions it visits for each decision",
                      .low = 1,
                      .high = 1e12,
                      .whole = true,
                      .budget = true,
                      .fallback = 10000},
};

typedef struct {
    pt_context *context;
    int max_depth;
    uint64_t max_nodes;
    pt_state *states[MAX_DEPTH + 1]; /* by ply */
    pt_action *actions;              /* rules->max_actions for each ply */
    pt_chance *chance;               /* never drawn from */
    pt_transpositions table;

    /* Of the decision in hand. */
    const pt_seat *knowledge;
    uint64_t history[2][1 << HISTORY_BITS]; /* by mover and action: how well it has refuted */
    uint64_t nodes;
    uint64_t horizons; /* how often a line has been cut short of the game's end */
    bool may_stop;
    bool stopped;
} alphabeta;

typedef struct {
    int alpha, beta;
} window;

static bool can_play(const pt_rules *rules, pt_error *error)
{
    const char *game = rules->game->name;
    if (!rules->no_chance || !rules->no_secrets) {
        const char *secrets = rules->no_chance ? "secrets" : "chance and secrets";
        return pt_fail(error, "alphabeta cannot play %s, which has %s; try mcts", game,
                       rules->no_secrets ? "chance" : secrets);
    }
    if (rules->seats != 2)
        return pt_fail(error,
                       "alphabeta cannot play %s with %d player%s, because it takes one "
                       "seat's gain to be the other's loss; try mcts",
                       game, rules->seats, rules->seats == 1 ? "" : "s");
    return true;
}

static void destroy(void *instance)
{
    alphabeta *self = instance;
    if (!self)
        return;
    for (int ply = 0; ply <= self->max_depth; ply++)
        pt_state_destroy(self->context, self->states[ply]);
    pt_transpositions_free(&self->table);
    pt_chance_destroy(self->chance);
    free(self->actions);
    free(self);
}

static bool equip(alphabeta *self, pt_context *context, const pt_options *options)
{
    bool by_depth_alone = options->given[OPTION_DEPTH] && !options->given[OPTION_NODES];
    self->context = context;
    self->max_depth = (int)options->values[OPTION_DEPTH];
    self->max_nodes = by_depth_alone ? UINT64_MAX : (uint64_t)options->values[OPTION_NODES];
    for (int ply = 0; ply <= self->max_depth; ply++) {
        self->states[ply] = pt_state_create(context);
        if (!self->states[ply])
            return false;
    }
    self->actions = calloc((size_t)context->rules->max_actions * MAX_DEPTH, sizeof *self->actions);
    self->chance = pt_rules_create_chance(context->rules);
    return self->actions && self->chance && pt_transpositions_init(&self->table, self->max_nodes);
}

static void *create(pt_context *context, const pt_options *options, pt_error *error)
{
    if (!can_play(context->rules, error))
        return NULL;
    alphabeta *self = calloc(1, sizeof *self);
    if (self && equip(self, context, options))
        return self;
    destroy(self);
    pt_fail_memory(error);
    return NULL;
}

static uint64_t *history_of(alphabeta *self, int mover, pt_action action)
{
    return &self->history[mover][action * UINT32_C(0x9e3779b1) >> (32 - HISTORY_BITS)];
}

static void move_to_front(pt_action *actions, int index)
{
    pt_action moving = actions[index];
    memmove(actions + 1, actions, (size_t)index * sizeof *actions);
    actions[0] = moving;
}

/* The best action of an earlier visit comes first, and then those that have refuted most. */
static void order_actions(alphabeta *self, int mover, pt_action *actions, int count,
                          const pt_transposition *known)
{
    for (int i = 1; i < count; i++) {
        pt_action moving = actions[i];
        uint64_t merit = *history_of(self, mover, moving);
        int at = i;
        for (; at > 0 && *history_of(self, mover, actions[at - 1]) < merit; at--)
            actions[at] = actions[at - 1];
        actions[at] = moving;
    }
    for (int i = 1; known && i < count; i++) {
        if (actions[i] == known->best)
            move_to_front(actions, i);
    }
}

/* The table counts a win's actions from its own position, and the search from the root. */
static int hasten(int value, int plies)
{
    if (value >= SLOWEST_WIN)
        return value + plies;
    return value <= -SLOWEST_WIN ? value - plies : value;
}

static int value_at_end(alphabeta *self, int ply, int seat)
{
    pt_outcome outcome = pt_outcome_of(self->context, self->states[ply]);
    if (outcome.wins[seat] == outcome.wins[1 - seat])
        return 0;
    return outcome.wins[seat] > outcome.wins[1 - seat] ? WIN - ply : ply - WIN;
}

static int value_at_horizon(alphabeta *self, int ply, int seat)
{
    double standings[PT_MAX_SEATS];
    pt_evaluate(self->context, self->states[ply], standings);
    self->horizons++;
    return (int)((standings[seat] - standings[1 - seat]) * BEST_STANDING);
}

/* Counts a node. In a run that has been stopped the choice no longer matters. */
static bool must_stop(alphabeta *self)
{
    if (++self->nodes % NODES_BETWEEN_LOOKS == 0 && pt_seat_is_abandoned(self->knowledge))
        return true;
    return self->nodes > self->max_nodes && self->may_stop;
}

static int search(alphabeta *self, int ply, int depth, window bounds);

/* The value of an action to the mover at `ply`. It means nothing once the search has stopped. */
static int try_action(alphabeta *self, int ply, int depth, pt_action action, window bounds)
{
    if (must_stop(self)) {
        self->stopped = true;
        return 0;
    }
    int mover = pt_who(self->states[ply]);
    pt_state *next = self->states[ply + 1];
    pt_state_copy(self->context, next, self->states[ply]);
    pt_apply(self->context, next, action, self->chance, NULL);
    if (pt_who(next) == PT_OVER)
        return value_at_end(self, ply + 1, mover);
    if (depth == 1)
        return value_at_horizon(self, ply + 1, mover);
    if (pt_who(next) == mover)
        return search(self, ply + 1, depth - 1, bounds);
    return -search(self, ply + 1, depth - 1, (window){-bounds.beta, -bounds.alpha});
}

/* Tries the actions in order, brings the best to the front, and returns its value. If the search
 * stops, that is the best of those that were searched in full. */
static int try_actions(alphabeta *self, int ply, int depth, pt_action *actions, int count,
                       window bounds)
{
    int best = -UNBOUNDED;
    for (int i = 0; i < count && bounds.alpha < bounds.beta; i++) {
        int value = try_action(self, ply, depth, actions[i], bounds);
        if (self->stopped)
            break;
        if (value > best) {
            best = value;
            bounds.alpha = pt_max(bounds.alpha, value);
            move_to_front(actions, i);
        }
    }
    return best;
}

static bool settles(const pt_transposition *known, int ply, int depth, window bounds)
{
    if (!known || known->depth < depth)
        return false;
    int value = hasten(known->value, -ply);
    return known->bound == PT_EXACTLY ||
           (known->bound == PT_AT_LEAST ? value >= bounds.beta : value <= bounds.alpha);
}

static pt_bound bound_of(int value, window bounds)
{
    if (value >= bounds.beta)
        return PT_AT_LEAST;
    return value <= bounds.alpha ? PT_AT_MOST : PT_EXACTLY;
}

static int search(alphabeta *self, int ply, int depth, window bounds)
{
    const pt_state *state = self->states[ply];
    uint64_t hash = pt_hash(self->context, state);
    const pt_transposition *known = pt_transpositions_find(&self->table, hash);
    if (settles(known, ply, depth, bounds)) {
        self->horizons += known->depth != SOLVED;
        return hasten(known->value, -ply);
    }
    pt_action *actions = self->actions + (ptrdiff_t)ply * self->context->rules->max_actions;
    int count = pt_actions(self->context, state, actions);
    if (count == 0)
        return 0; /* a rules error, which nobody wins */
    order_actions(self, pt_who(state), actions, count, known);

    uint64_t horizons = self->horizons;
    int value = try_actions(self, ply, depth, actions, count, bounds);
    if (self->stopped)
        return 0;
    if (value > bounds.alpha)
        *history_of(self, pt_who(state), actions[0]) += (uint64_t)(depth * depth);
    pt_transposition learnt = {
        .hash = hash,
        .best = actions[0],
        .value = (int16_t)hasten(value, ply),
        .depth = (uint8_t)(self->horizons == horizons ? SOLVED : depth),
        .bound = bound_of(value, bounds) & PT_EXACTLY,
    };
    pt_transpositions_store(&self->table, learnt);
    return value;
}

/* The first pass always ends, so that even the smallest budget takes a win that is there. */
static void deepen(alphabeta *self, int count)
{
    self->stopped = false;
    self->nodes = 0;
    for (int depth = 1; depth <= self->max_depth; depth++) {
        self->may_stop = depth > 1;
        self->horizons = 0;
        int value =
            try_actions(self, 0, depth, self->actions, count, (window){-UNBOUNDED, UNBOUNDED});
        /* The table may show a win beyond this depth, and then a quicker one may still be found. */
        bool is_decided = abs(value) >= WIN - depth;
        if (self->stopped || self->horizons == 0 || is_decided)
            return;
    }
}

static int choose(void *instance, const pt_decision *decision)
{
    alphabeta *self = instance;
    self->knowledge = decision->knowledge;
    pt_seat_sample(decision->knowledge, decision->rng, self->states[0]);
    pt_chance_seed_cheap(self->chance, decision->rng);
    pt_transpositions_forget(&self->table);
    memset(self->history, 0, sizeof self->history);

    /* Shuffled, so that equal actions are played equally often. */
    for (int i = 0; i < decision->count; i++) {
        uint32_t place = pt_rng_below(decision->rng, (uint32_t)i + 1);
        self->actions[i] = self->actions[place];
        self->actions[place] = decision->actions[i];
    }
    deepen(self, decision->count);
    int index = 0;
    while (decision->actions[index] != self->actions[0])
        index++;
    return index;
}

const pt_agent_type pt_alphabeta_agent = {
    .name = "alphabeta",
    .summary = "searches every line, for two players in a game without chance or secrets",
    .options = option_list,
    .option_count = PT_COUNT(option_list),
    .create = create,
    .destroy = destroy,
    .choose = choose,
};
