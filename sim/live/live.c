#include "sim/live/inside.h"

#include "agents/seat.h"
#include "engine/script/script.h"
#include "sim/log/choices.h"

#include <stdlib.h>

static void note_action(void *user, const pt_table *table, pt_action action, int options)
{
    pt_live *live = user;
    live->recording->action(live->recording->user, table, action, options);
    pt_text_add_bytes(&live->steps, (const char *)&action, sizeof action);
    if (options > 1)
        pt_choices_add(&live->choices, action);
    bool was_asked = options > 1 || pt_live_waits(live);
    pt_chronicle_add_action(&live->chronicle, table, action, was_asked);
}

static void note_event(void *user, const pt_event *event)
{
    pt_live *live = user;
    pt_chronicle_add_event(&live->chronicle, live->table, event);
}

pt_live *pt_live_create(pt_live_style style, pt_error *error)
{
    pt_live *live = calloc(1, sizeof *live);
    if (!live) {
        pt_fail_memory(error);
        return NULL;
    }
    live->style = style;
    live->watcher = (pt_watcher){.action = note_action, .event = note_event, .user = live};
    return live;
}

void pt_live_clear(pt_live *live)
{
    pt_recorder_destroy(live->recorder);
    pt_table_destroy(live->table);
    live->recorder = NULL;
    live->table = NULL;
    pt_chronicle_free(&live->chronicle);
    pt_text_free(&live->steps);
    pt_text_free(&live->choices);
    pt_text_free(&live->record);
}

void pt_live_destroy(pt_live *live)
{
    if (!live)
        return;
    pt_live_clear(live);
    pt_match_free(&live->match);
    pt_text_free(&live->fault);
    json_decref(live->command);
    json_decref(live->settings);
    free(live);
}

/* Follows each change to the table's state. */
static bool take_stock(pt_live *live, pt_error *error)
{
    live->options = pt_table_options(live->table);
    if (live->options == 0)
        pt_recorder_write(live->recorder, &live->record);
    pt_chronicle_end_step(&live->chronicle, live->table);
    const char *failure = pt_script_failure(live->table->context);
    if (failure)
        return pt_fail_as(error, PT_CHECK_FAILED, "the script failed: %s", failure);
    bool lost = live->steps.failed || live->choices.failed || live->record.failed ||
                pt_chronicle_failed(&live->chronicle);
    return !lost || pt_fail_memory(error);
}

bool pt_live_deal(pt_live *live, uint64_t deal, pt_error *error)
{
    pt_live_clear(live);
    live->table = pt_table_create(&live->match, error);
    live->recorder = live->table ? pt_recorder_create(live->table, PT_LOG_MOVES, error) : NULL;
    if (!live->recorder)
        return false;
    live->recording = live->table->watcher;
    live->table->watcher = &live->watcher;
    pt_table_start(live->table, 1, deal);
    return take_stock(live, error);
}

void pt_live_forfeit(pt_live *live, pt_failure failure)
{
    pt_table_forfeit(live->table, failure);
    live->options = 0;
    pt_recorder_write(live->recorder, &live->record);
}

bool pt_live_waits(const pt_live *live)
{
    return pt_live_is_person(live, pt_live_mover(live)) &&
           (live->options > 1 || live->style.asks_forced);
}

bool pt_live_act(pt_live *live, pt_action action, pt_error *error)
{
    for (int i = 0; i < live->options; i++) {
        if (live->table->actions[i] == action) {
            pt_table_move(live->table, action, live->options);
            return take_stock(live, error);
        }
    }
    return pt_fail(error, live->options > 0 ? "that action is not legal now" : "the game is over");
}

static bool fail_if_stopped(const atomic_bool *stop, pt_error *error)
{
    return !(stop && atomic_load(stop)) || pt_fail_as(error, PT_INTERRUPTED, "interrupted");
}

static bool ask_agent(pt_live *live, const atomic_bool *stop, pt_error *error)
{
    pt_table *table = live->table;
    int seat = pt_live_mover(live);
    pt_player *player = &table->players[seat];
    if (!player->choose)
        return pt_fail(error, "seat %d has no agent to ask", seat + 1);

    /* A search that is cut short must leave no mark on the agent's stream. */
    pt_rng rng = player->rng;
    pt_seat knowledge = {table->context, table->state, seat, stop};
    pt_decision decision = {&knowledge, seat, live->options, table->actions, &rng};
    int choice = player->choose(player->self, &decision);
    if (!fail_if_stopped(stop, error))
        return false;
    player->rng = rng;
    if (choice >= 0)
        return pt_live_act(live, table->actions[choice], error);
    const pt_agent_type *type = live->match.lineup.agents[table->result.agents[seat]].type;
    pt_live_forfeit(live, type->failure(player->self));
    return true;
}

bool pt_live_step(pt_live *live, const atomic_bool *stop, pt_error *error)
{
    if (!fail_if_stopped(stop, error))
        return false;
    if (live->options > 1)
        return ask_agent(live, stop, error);
    return pt_live_act(live, live->table->actions[0], error);
}

bool pt_live_advance(pt_live *live, const atomic_bool *stop, pt_error *error)
{
    while (live->options > 0 && !pt_live_waits(live)) {
        if (!pt_live_step(live, stop, error))
            return false;
    }
    return true;
}
