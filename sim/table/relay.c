#include "sim/table/relay.h"

#include "sim/bots/bot.h"

static const pt_agent_type *type_at(const pt_table *table, int seat)
{
    return table->match->lineup.agents[table->result.agents[seat]].type;
}

static void pass_event(void *user, const pt_event *event)
{
    const pt_table *table = user;
    const pt_watcher *watcher = table->watcher;
    if (watcher && watcher->event)
        watcher->event(watcher->user, event);
    for (uint32_t seats = table->relay.seats & event->audience; seats; seats &= seats - 1) {
        int seat = pt_lowest_bit(seats);
        type_at(table, seat)->event(table->players[seat].self, seat, event);
    }
}

static void note_decision(pt_table *table, pt_action action)
{
    int seat = pt_who(table->state);
    pt_trail *trail = &table->relay.trail;
    table->relay.last_decision[seat] = table->result.decisions + 1;
    if (trail->length < PT_TRAIL_LENGTH) {
        trail->actions[trail->length] = action;
        trail->seats[trail->length++] = (uint8_t)seat;
    }
}

static void pass_action(void *user, const pt_table *table, pt_action action, int options)
{
    if (options > 1)
        note_decision(user, action);
    if (table->watcher)
        table->watcher->action(table->watcher->user, table, action, options);
}

/* pt_mix can be run backwards, so a seed must not be a stream's state or key. This folds 128 bits
 * of output into 53, which any language holds exactly. */
static uint64_t draw_seed(pt_rng *rng)
{
    uint64_t seed = 0;
    for (int i = 0; i < 4; i++)
        seed = pt_mix(seed, pt_rng_next(rng));
    return seed >> 11;
}

void pt_relay_start(pt_table *table)
{
    table->relay = (pt_relay){
        .watcher = {.action = pass_action, .event = pass_event, .user = table},
    };
    for (int seat = 0; seat < table->match->rules->seats; seat++) {
        const pt_agent_type *type = type_at(table, seat);
        if (!type || !type->start)
            continue;
        pt_player *player = &table->players[seat];
        pt_seating seating = {.seat = seat, .seed = draw_seed(&player->rng)};
        table->relay.seats |= 1U << seat;
        type->start(player->self, &seating);
    }
}

/* A game tells nothing of a bot that was never asked, or whose rival forfeited. */
static void note_for_bot(const pt_table *table, int seat)
{
    const pt_result *result = &table->result;
    const pt_agent *agent = &table->match->lineup.agents[result->agents[seat]];
    bool forfeit = pt_is_forfeit(result->outcome.end);
    bool tells = forfeit ? seat == result->outcome.failed_seat
                         : table->relay.last_decision[seat] > table->opening;
    if (!agent->bot || !tells)
        return;
    pt_game_note note = {
        .game = result->game,
        .deal = table->deal,
        .hash = result->hash,
        .end = result->outcome.end,
        .trail = table->relay.trail,
        .detail = forfeit ? agent->type->failure(table->players[seat].self).detail : NULL,
    };
    pt_bot_note_game(agent->bot, &note);
}

void pt_relay_end(pt_table *table)
{
    uint32_t seats = table->relay.seats;
    table->relay.seats = 0;
    for (; seats; seats &= seats - 1) {
        int seat = pt_lowest_bit(seats);
        note_for_bot(table, seat);
        type_at(table, seat)->end(table->players[seat].self, seat, &table->result.outcome);
    }
}
