#include "sim/check/sitting.h"

#include "sim/check/guard.h"
#include "sim/table/match.h"

#include <inttypes.h>
#include <stdlib.h>

/* Streams that no game uses, so that how a game is checked never changes how it goes. */
enum { PURPOSE_RIGOUR = 0xffff, PURPOSE_SEATING = 0xfffe };

/* Every check at every step up to the limit would take long to show that a game is stuck. */
enum { FULL_STEPS_BETWEEN_ENDINGS = 500 };

bool pt_sitting_open(pt_sitting *sitting, const pt_check_table *table, pt_error *error)
{
    const pt_rules *rules = table->rules;
    pt_context *context = pt_context_create(rules);
    *sitting = (pt_sitting){.table = table, .context = context};
    if (!context)
        return pt_fail_memory(error);
    sitting->state = pt_state_create(context);
    sitting->spare = pt_state_create(context);
    sitting->chance = pt_rules_create_chance(rules);
    sitting->legal = calloc((size_t)rules->max_actions, sizeof(pt_action));
    sitting->contract = pt_contract_create(context, table->entry, error);
    if (!sitting->state || !sitting->spare || !sitting->chance || !sitting->legal ||
        !sitting->contract)
        return pt_fail_memory(error);
    for (int i = 0; i < table->agent_count; i++) {
        const pt_agent *agent = &table->agents[i];
        if (!agent->type->create)
            continue;
        sitting->instances[i] = agent->type->create(context, &agent->options, error);
        if (!sitting->instances[i])
            return pt_fail_memory(error);
    }
    return true;
}

void pt_sitting_close(pt_sitting *sitting)
{
    for (int i = 0; i < sitting->table->agent_count; i++) {
        if (sitting->instances[i])
            sitting->table->agents[i].type->destroy(sitting->instances[i]);
    }
    pt_contract_destroy(sitting->contract);
    pt_chance_destroy(sitting->chance);
    pt_state_destroy(sitting->context, sitting->state);
    pt_state_destroy(sitting->context, sitting->spare);
    pt_context_destroy(sitting->context);
    free(sitting->legal);
    free(sitting->played);
}

void pt_mix_agents(const pt_check_table *table, pt_check_game *plan)
{
    pt_rng rng = pt_rng_stream(pt_stream_key(table->seed, plan->game), PURPOSE_SEATING);
    int agents = table->agent_count;
    bool mixed = plan->game % 4 != 0;
    int first = (int)pt_rng_below(&rng, (uint32_t)agents);
    for (int seat = 0; seat < table->rules->seats; seat++)
        plan->seating[seat] = mixed ? (first + seat) % agents : first;
}

/* One game in play. */
typedef struct {
    pt_sitting *sitting;
    const pt_check_game *plan;
    pt_error *error;
    pt_rng agent_streams[PT_MAX_SEATS];
    pt_rng rng;
    bool is_full; /* whether this step has every check */
    int steps_in_turn;
} game_in_play;

static void pick_rigour(game_in_play *game)
{
    int interval = game->plan->full_interval;
    game->is_full = interval > 0 && pt_rng_below(&game->rng, (uint32_t)interval) == 0;
    game->sitting->full_steps += game->is_full;
    pt_contract_set_rigour(game->sitting->contract,
                           game->is_full ? PT_RIGOUR_FULL : PT_RIGOUR_QUICK);
}

static int ask_agent(const game_in_play *game, const pt_state *state, int count, pt_rng *rng)
{
    const pt_sitting *sitting = game->sitting;
    int agent = game->plan->seating[pt_who(state)];
    pt_decision decision = {.count = count, .actions = sitting->legal, .rng = rng};
    return pt_seat_ask(sitting->table->agents[agent].type, sitting->instances[agent],
                       sitting->context, state, decision);
}

static bool blame_agent(const game_in_play *game, const char *fault)
{
    int seat = pt_who(game->sitting->state);
    game->sitting->breach = PT_BREACH_AGENT;
    return pt_fail_as(
        game->error, PT_CHECK_FAILED, "%s: %s in seat %d %s", pt_breach_names[PT_BREACH_AGENT],
        game->sitting->table->agents[game->plan->seating[seat]].type->name, seat + 1, fault);
}

/* A fault of the game's own can make an honest agent seem to peek, so look for one first. */
static bool blame_for_peeking(const game_in_play *game)
{
    pt_sitting *sitting = game->sitting;
    pt_contract_set_rigour(sitting->contract, PT_RIGOUR_EXHAUSTIVE);
    return pt_contract_position(sitting->contract, sitting->state, game->error) &&
           blame_agent(game, "chooses otherwise on the same knowledge");
}

static bool choose(game_in_play *game, pt_action *action)
{
    pt_sitting *sitting = game->sitting;
    int count = pt_actions(sitting->context, sitting->state, sitting->legal);
    *action = sitting->legal[0];
    if (count == 1)
        return true;
    int seat = pt_who(sitting->state);
    pt_rng stream_before = game->agent_streams[seat];
    int choice = ask_agent(game, sitting->state, count, &game->agent_streams[seat]);
    if (choice < 0 || choice >= count)
        return blame_agent(game, "chooses no legal action");
    *action = sitting->legal[choice];
    if (!game->is_full)
        return true;
    pt_rng rng = pt_rng_stream(pt_rng_next(&game->rng), PURPOSE_RIGOUR);
    pt_sample(sitting->context, sitting->state, seat, &rng, sitting->spare);
    return ask_agent(game, sitting->spare, count, &stream_before) == choice ||
           blame_for_peeking(game);
}

static bool note_action(pt_sitting *sitting, pt_action action, pt_error *error)
{
    if (sitting->steps == sitting->capacity) {
        int capacity = 2 * sitting->capacity + 256;
        pt_action *played = realloc(sitting->played, (size_t)capacity * sizeof *played);
        if (!played)
            return pt_fail_memory(error);
        sitting->played = played;
        sitting->capacity = capacity;
    }
    sitting->played[sitting->steps++] = action;
    return true;
}

static bool play_action(game_in_play *game)
{
    pt_sitting *sitting = game->sitting;
    pt_action action;
    if (!choose(game, &action) || !note_action(sitting, action, game->error))
        return false;
    int turn = pt_turn(sitting->state);
    pick_rigour(game);
    if (!pt_contract_apply(sitting->contract, sitting->state, action, sitting->chance,
                           game->plan->sink, game->error))
        return false;
    game->steps_in_turn = pt_turn(sitting->state) == turn ? game->steps_in_turn + 1 : 0;
    return true;
}

static bool has_stopped(const game_in_play *game)
{
    const pt_sitting *sitting = game->sitting;
    const pt_check_game *plan = game->plan;
    int max_turns = plan->max_turns ? plan->max_turns : sitting->table->rules->turn_limit;
    int max_steps = plan->max_steps ? plan->max_steps : PT_MAX_ACTIONS;
    return pt_who(sitting->state) == PT_OVER || pt_turn(sitting->state) > max_turns ||
           sitting->steps >= max_steps || game->steps_in_turn > PT_MAX_STEPS_IN_TURN;
}

/* A game that can end from its limit, given as long again, must also be able to from its start. */
static bool check_ending(const game_in_play *game)
{
    pt_sitting *sitting = game->sitting;
    const pt_check_game *plan = game->plan;
    bool is_due = game->is_full && sitting->full_steps % FULL_STEPS_BETWEEN_ENDINGS == 0;
    if (plan->max_turns || plan->max_steps || pt_who(sitting->state) == PT_OVER ||
        !(sitting->stops || is_due))
        return true;
    if (!pt_contract_ending(sitting->contract, sitting->state, game->error))
        return false;
    if (!sitting->stops)
        return true;
    pt_chance_seed(sitting->chance, sitting->table->seed, plan->game);
    pt_start(sitting->context, sitting->spare, sitting->chance, NULL);
    return pt_contract_ending(sitting->contract, sitting->spare, game->error);
}

static bool start_game(game_in_play *game)
{
    pt_sitting *sitting = game->sitting;
    const pt_check_table *table = sitting->table;
    uint64_t key = pt_stream_key(table->seed, game->plan->game);
    pt_guard_describe("seed %" PRIu64 ", game %" PRIu64 ", %d players", table->seed,
                      game->plan->game, table->rules->seats);
    game->rng = pt_rng_stream(key, PURPOSE_RIGOUR);
    for (int seat = 0; seat < table->rules->seats; seat++)
        game->agent_streams[seat] = pt_rng_stream(key, PT_PURPOSE_AGENT + (uint64_t)seat);
    sitting->game = game->plan->game;
    sitting->steps = sitting->full_steps = 0;
    sitting->breach = PT_HOLDS;
    pt_chance_seed(sitting->chance, table->seed, sitting->game);
    pick_rigour(game);
    return pt_contract_start(sitting->contract, sitting->state, sitting->chance, game->plan->sink,
                             game->error);
}

static bool play_game(game_in_play *game)
{
    pt_sitting *sitting = game->sitting;
    const pt_check_game *plan = game->plan;
    for (bool holds = start_game(game); holds; holds = play_action(game)) {
        sitting->stops = has_stopped(game);
        if (!check_ending(game) || (plan->hook && !plan->hook(plan->user, sitting, game->error)))
            return false;
        if (sitting->stops)
            return pt_contract_finish(sitting->contract, game->error);
    }
    return false;
}

bool pt_sitting_play(pt_sitting *sitting, const pt_check_game *plan, pt_error *error)
{
    game_in_play game = {.sitting = sitting, .plan = plan, .error = error};
    if (play_game(&game))
        return true;
    if (sitting->breach == PT_HOLDS)
        sitting->breach = pt_contract_breach(sitting->contract);
    return false;
}
