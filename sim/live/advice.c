#include "sim/live/advice.h"

#include "agents/options.h"
#include "agents/random.h"
#include "agents/search/mcts.h"
#include "agents/search/simulation.h"
#include "engine/script/script.h"

#include <math.h>
#include <stdlib.h>

/* Imagined games in all, against the iterations of the game's own mcts. That one spends most of
 * them on the best few actions, and here each action needs its score. */
enum { FULL_MULTIPLE = 3, QUICK_DIVISOR = 4 };

/* It has a context of its own, since a script that fails in an imagined game spoils its context. */
typedef struct {
    const pt_live *live;
    const pt_catalogue_entry *entry;
    int seat;
    pt_rng rng;
    pt_context *context;
    pt_state *guess; /* one sample: all that this knows of the game */
    pt_state *sample;
    pt_simulator simulator;
} adviser;

static bool make_guess(adviser *self, pt_error *error)
{
    const pt_table *table = self->live->table;
    self->context = pt_context_create(table->match->rules);
    self->guess = self->context ? pt_state_create(self->context) : NULL;
    self->sample = self->context ? pt_state_create(self->context) : NULL;
    pt_state *drawn = pt_state_create(table->context);
    json_t *saved = NULL;
    if (drawn) {
        pt_sample(table->context, table->state, self->seat, &self->rng, drawn);
        saved = pt_save(table->context, drawn);
    }
    bool made = ((saved && self->guess && self->sample) || pt_fail_memory(error)) &&
                pt_load(self->context, saved, self->guess, error);
    json_decref(saved);
    pt_state_destroy(table->context, drawn);
    return made;
}

static bool prepare_search(adviser *self, pt_advice_effort effort, pt_advice *out, pt_error *error)
{
    const pt_agent_type *mcts = pt_find_agent(self->entry, "mcts", error);
    pt_options options;
    if (!mcts || !pt_options_parse(mcts, "", &options, error))
        return false;
    int usual = (int)options.values[PT_MCTS_ITERATIONS];
    int budget = effort == PT_ADVICE_QUICK ? usual / QUICK_DIVISOR : usual * FULL_MULTIPLE;
    out->games = pt_max(budget / out->count, 1);
    out->in_points = (int)options.values[PT_MCTS_AIM] == PT_MCTS_FOR_POINTS;
    pt_simulation_plan plan = {
        .iterations = out->games * out->count,
        .exploration = (float)options.values[PT_MCTS_EXPLORATION],
        .rollout = options.agent,
        .depth = (int)options.values[PT_MCTS_DEPTH],
        .for_points = out->in_points,
    };
    return pt_simulator_init(&self->simulator, self->context, &plan, error);
}

/* All actions meet the same samples and luck, so that small differences show. */
static bool score_actions(adviser *self, const atomic_bool *stop, pt_advice *out, pt_error *error)
{
    pt_simulator *simulator = &self->simulator;
    simulator->span = 1;
    pt_tree_node *roots =
        pt_tree_plant(&simulator->tree, self->seat, self->live->table->actions, out->count);
    for (int game = 0; game < out->games; game++) {
        if (stop && atomic_load(stop))
            return pt_fail_as(error, PT_INTERRUPTED, "interrupted");
        pt_sample(self->context, self->guess, self->seat, &self->rng, self->sample);
        uint64_t high = pt_rng_next(&self->rng);
        uint64_t luck = high << 32 | pt_rng_next(&self->rng);
        for (int i = 0; i < out->count; i++)
            pt_simulate(simulator, self->sample, &roots[i], luck);
    }
    /* Finer differences are noise, and should not outrank the choice of the game's own agent. */
    for (int i = 0; i < out->count; i++)
        out->actions[i].score = round(roots[i].mean * 1000.0) / 1000 + 0.0;
    return true;
}

static bool faces_the_unseen(adviser *self)
{
    const pt_game *game = pt_game_of(self->context);
    for (int i = 0; game->foresee && i < self->live->options; i++) {
        pt_state_copy(self->context, self->sample, self->guess);
        if (game->foresee(self->context, self->sample, self->live->table->actions[i]))
            return true;
    }
    return false;
}

static bool search(adviser *self, pt_advice_effort effort, const atomic_bool *stop, pt_advice *out,
                   pt_error *error)
{
    return (effort == PT_ADVICE_HINT && faces_the_unseen(self)) ||
           (prepare_search(self, effort, out, error) && score_actions(self, stop, out, error));
}

/* In a puzzle, random games may all be lost alike, where the game's own agent knows the way. */
static bool ask_own_agent(adviser *self, pt_advice *out, pt_error *error)
{
    const pt_agent_type *type = self->entry->agents[0];
    out->adviser = type->name;
    if (type == &pt_random_agent || out->count < 2)
        return true;
    pt_options options;
    if (!pt_options_parse(type, "", &options, error))
        return false;
    void *instance = type->create ? type->create(self->context, &options, error) : NULL;
    if (type->create && !instance)
        return pt_fail_memory(error);
    pt_decision decision = {
        .count = out->count, .actions = self->live->table->actions, .rng = &self->rng};
    /* One that follows games has not seen this one. */
    int choice =
        type->start ? -1 : pt_seat_ask(type, instance, self->context, self->guess, decision);
    if (choice >= 0)
        out->actions[choice].is_advised = true;
    if (instance)
        type->destroy(instance);
    return true;
}

static int best_first(const void *first, const void *second)
{
    const pt_scored_action *a = first;
    const pt_scored_action *b = second;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return a->is_advised != b->is_advised ? b->is_advised - a->is_advised : a->index - b->index;
}

static bool check_script(const adviser *self, pt_error *error)
{
    const char *failure = pt_script_failure(self->context);
    return !failure ||
           pt_fail_as(error, PT_CHECK_FAILED, "the script failed in an imagined game: %s", failure);
}

bool pt_live_advise(const pt_live *live, pt_advice_effort effort, const atomic_bool *stop,
                    pt_advice *out, pt_error *error)
{
    if (live->options == 0)
        return pt_fail(error, "the game is over");
    pt_advice_free(out);
    out->actions = calloc((size_t)live->options, sizeof *out->actions);
    if (!out->actions)
        return pt_fail_memory(error);
    out->count = live->options;
    for (int i = 0; i < out->count; i++)
        out->actions[i].index = i;
    adviser self = {
        .live = live,
        .entry = pt_match_find_game(&live->match, pt_catalogue, error),
        .seat = pt_live_mover(live),
        .rng = pt_rng_stream(0, 0),
    };
    bool advised = self.entry && make_guess(&self, error) &&
                   search(&self, effort, stop, out, error) && ask_own_agent(&self, out, error) &&
                   check_script(&self, error);
    if (advised)
        qsort(out->actions, (size_t)out->count, sizeof *out->actions, best_first);
    pt_simulator_free(&self.simulator);
    pt_state_destroy(self.context, self.sample);
    pt_state_destroy(self.context, self.guess);
    pt_context_destroy(self.context);
    return advised;
}

void pt_advice_free(pt_advice *advice)
{
    free(advice->actions);
    *advice = (pt_advice){0};
}
