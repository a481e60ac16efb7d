#include "sim/table/table.h"

#include "agents/random.h"
#include "agents/seat.h"
#include "sim/table/ending.h"
#include "sim/table/gathering.h"
#include "sim/table/relay.h"

#include <stdlib.h>

static bool equip(pt_table *table, pt_error *error)
{
    const pt_rules *rules = table->match->rules;
    table->context = pt_context_create(rules);
    table->state = table->context ? pt_state_create(table->context) : NULL;
    table->chance = pt_rules_create_chance(rules);
    table->actions = calloc((size_t)rules->max_actions, sizeof *table->actions);
    if (!table->state || !table->chance || !table->actions)
        return pt_fail_memory(error);
    pt_chance_seed(table->chance, table->match->seed, 0);
    json_t *start = table->match->start;
    if (start && !pt_origin_open(&table->origin, table->context, start, error))
        return pt_error_place(error, "the position that games start from");
    return pt_gathering_prepare(table, error);
}

static void prepare_playouts(pt_table *table)
{
    const pt_lineup *lineup = &table->match->lineup;
    table->all_at_random = lineup->agent_count == 1 && lineup->agents[0].type == &pt_random_agent;
    table->account.sink = table->has_lists ? &table->fact_sink : NULL;
    for (int seat = 0; seat < PT_MAX_SEATS; seat++)
        table->account.streams[seat] = &table->players[seat].rng;
}

static bool create_agents(pt_table *table, pt_error *error)
{
    const pt_lineup *lineup = &table->match->lineup;
    for (int i = 0; i < lineup->agent_count; i++) {
        const pt_agent *agent = &lineup->agents[i];
        table->has_followers |= agent->type && agent->type->start;
        if (!agent->type || !agent->type->create)
            continue;
        table->instances[i] = agent->type->create(table->context, &agent->options, error);
        if (!table->instances[i])
            return pt_fail_memory(error);
    }
    return true;
}

pt_table *pt_table_create(const pt_match *match, pt_error *error)
{
    pt_table *table = calloc(1, sizeof *table);
    if (!table) {
        pt_fail_memory(error);
        return NULL;
    }
    table->match = match;
    if (equip(table, error) && create_agents(table, error)) {
        prepare_playouts(table);
        return table;
    }
    pt_table_destroy(table);
    return NULL;
}

void pt_table_destroy(pt_table *table)
{
    if (!table)
        return;
    const pt_lineup *lineup = &table->match->lineup;
    for (int i = 0; i < lineup->agent_count; i++) {
        if (table->instances[i])
            lineup->agents[i].type->destroy(table->instances[i]);
    }
    pt_ledger_close(&table->ledger);
    pt_pacer_free(&table->pacer);
    free(table->actions);
    pt_chance_destroy(table->chance);
    pt_origin_close(&table->origin, table->context);
    pt_state_destroy(table->context, table->state);
    pt_context_destroy(table->context);
    free(table);
}

static void seat_players(pt_table *table, uint64_t game)
{
    const pt_lineup *lineup = &table->match->lineup;
    uint64_t key = pt_stream_key(table->match->seed, game);
    pt_lineup_seat(lineup, game, table->result.agents);
    for (int seat = 0; seat < lineup->seats; seat++) {
        int agent = table->result.agents[seat];
        const pt_agent_type *type = lineup->agents[agent].type;
        table->players[seat] = (pt_player){
            .choose = type ? type->choose : NULL,
            .at_random = type == &pt_random_agent,
            .self = table->instances[agent],
            .rng = pt_rng_stream(key, PT_PURPOSE_AGENT + (uint64_t)seat),
        };
    }
}

void pt_table_deal(pt_table *table, const pt_sink *sink)
{
    if (!table->ignores_chance)
        pt_chance_seed(table->chance, table->match->seed, table->deal);
    if (table->origin.state)
        pt_state_copy(table->context, table->state, table->origin.state);
    else
        pt_start(table->context, table->state, table->chance, sink);
}

void pt_table_start(pt_table *table, uint64_t game, uint64_t deal)
{
    table->deal = deal;
    table->opening = 0;
    table->choices_hash = 0;
    table->result.game = game;
    table->result.steps = 0;
    table->result.decisions = 0;
    table->result.options = 0;
    if (table->has_lists)
        pt_ledger_clear(&table->ledger);
    pt_pacer_clear(&table->pacer);
    seat_players(table, game);
    if (table->has_followers)
        pt_relay_start(table);
    pt_table_deal(table, pt_table_sink(table));
    table->result.rounds = pt_round(table->state);
}

/* For an agent that has failed to choose. Returns false if a stop, not the agent, is to blame. */
static bool forfeit(pt_table *table, const atomic_bool *stop)
{
    if (stop && atomic_load(stop))
        return false;
    int seat = pt_who(table->state);
    const pt_agent_type *type = table->match->lineup.agents[table->result.agents[seat]].type;
    pt_table_forfeit(table, type->failure(table->players[seat].self));
    return true;
}

PT_INLINE int list_options(pt_table *table)
{
    const pt_match *match = table->match;
    bool at_limit = pt_turn(table->state) > match->max_turns ||
                    table->result.steps >= (uint64_t)match->max_actions;
    int options = at_limit ? 0 : pt_actions(table->context, table->state, table->actions);
    if (PT_UNLIKELY(options == 0))
        pt_table_conclude(table);
    return options;
}

/* What an agent is handed. Most of it stays the same from one decision to the next. */
typedef struct {
    pt_seat knowledge;
    pt_decision decision;
} question;

static void prepare_question(question *out, const pt_table *table, const atomic_bool *stop)
{
    out->knowledge = (pt_seat){.context = table->context, .state = table->state, .stop = stop};
    out->decision = (pt_decision){.knowledge = &out->knowledge, .actions = table->actions};
}

/* Returns an index into table->actions, or PT_AGENT_FAILED. */
PT_INLINE int choose(pt_table *table, question *asked, int options)
{
    if (options == 1)
        return 0;
    int seat = pt_who(table->state);
    pt_player *player = &table->players[seat];
    if (player->at_random)
        return pt_random_choice(&player->rng, options);
    asked->knowledge.seat = seat;
    asked->decision.seat = seat;
    asked->decision.count = options;
    asked->decision.rng = &player->rng;
    return player->choose(player->self, &asked->decision);
}

PT_INLINE void move(pt_table *table, pt_action action, int options, const pt_watcher *watcher,
                    const pt_sink *sink)
{
    if (watcher)
        watcher->action(watcher->user, table, action, options);
    if (options > 1) {
        table->choices_hash = pt_digest_choice(table->choices_hash, action);
        table->result.decisions++;
        table->result.options += (unsigned)options;
    }
    table->result.steps++;
    table->result.rounds = pt_round(table->state);
    pt_apply(table->context, table->state, action, table->chance, sink);
}

PT_INLINE bool play(pt_table *table, const atomic_bool *stop, const pt_watcher *watcher,
                    const pt_sink *sink)
{
    question asked;
    prepare_question(&asked, table, stop);
    while (!atomic_load_explicit(stop, memory_order_relaxed)) {
        int options = list_options(table);
        if (options == 0)
            return true;
        int choice = choose(table, &asked, options);
        if (PT_UNLIKELY(choice < 0))
            return forfeit(table, stop);
        move(table, table->actions[choice], options, watcher, sink);
    }
    return false;
}

static void tell_decision(void *user, pt_action action, int options)
{
    pt_table *table = user;
    table->result.decisions = table->account.decisions;
    table->watcher->action(table->watcher->user, table, action, options);
}

/* As `play`, where all seats pick at random and only the table's own watcher may follow. */
static bool play_out(pt_table *table, const atomic_bool *stop)
{
    pt_result *result = &table->result;
    pt_account *account = &table->account;
    account->stop = stop;
    account->decide = table->watcher ? tell_decision : NULL;
    account->user = table;
    account->choices_hash = table->choices_hash;
    account->decisions = result->decisions;
    account->round = result->rounds;
    account->options = result->options;
    pt_playout playout = {
        .actions = table->actions,
        .chance = table->chance,
        .last_turn = table->match->max_turns,
        .steps_left = table->match->max_actions - (int)result->steps,
        .account = account,
    };
    pt_play_out(table->context, table->state, &playout);
    table->choices_hash = account->choices_hash;
    result->decisions = account->decisions;
    result->rounds = account->round;
    result->options = account->options;
    result->steps = (uint64_t)(table->match->max_actions - playout.steps_left);
    if (atomic_load_explicit(stop, memory_order_relaxed))
        return false;
    pt_table_conclude(table);
    return true;
}

bool pt_table_play(pt_table *table, const atomic_bool *stop)
{
    static const atomic_bool never = false;
    const atomic_bool *flag = stop ? stop : &never;
    const pt_watcher *watcher = pt_table_watcher(table);
    /* Each case gets a loop of its own, so that none pays for what it does not use. */
    if (table->all_at_random && (!watcher || watcher->decisions_only))
        return play_out(table, flag);
    if (watcher)
        return play(table, flag, watcher, pt_table_sink(table));
    return play(table, flag, NULL, table->account.sink);
}

bool pt_table_step(pt_table *table)
{
    int options = pt_table_options(table);
    if (options == 0)
        return false;
    question asked;
    prepare_question(&asked, table, NULL);
    int choice = choose(table, &asked, options);
    if (choice < 0)
        forfeit(table, NULL);
    else
        pt_table_move(table, table->actions[choice], options);
    return choice >= 0;
}

int pt_table_options(pt_table *table)
{
    return list_options(table);
}

void pt_table_move(pt_table *table, pt_action action, int options)
{
    move(table, action, options, pt_table_watcher(table), pt_table_sink(table));
}
