#include "sim/table/gathering.h"

/* It stops at the most that a saved game may hold. */
static void add_times(pt_table *table, int count, int where, int times)
{
    pt_occurrence *seen = pt_ledger_occurrence(&table->ledger, count, where);
    seen->times += pt_min(times, INT32_MAX - seen->times);
}

static void note_draw(void *user, int seat, int card_name, int round)
{
    pt_ledger_add_draw(&((pt_table *)user)->ledger, seat, card_name, round);
}

static void note_count(void *user, int seat, int count, int where)
{
    (void)seat;
    add_times(user, count, where, 1);
}

static void note_amount(void *user, int seat, int count, int where, int times)
{
    (void)seat;
    add_times(user, count, where, times);
}

static void pass_event(void *user, const pt_event *event)
{
    const pt_watcher *listener = pt_table_listener(user);
    listener->event(listener->user, event);
}

static void note_pace(void *user, const pt_table *table, pt_action action, int options)
{
    const pt_watcher *listener = pt_table_listener(table);
    pt_pacer_watch(user, table->context, table->state);
    if (listener)
        listener->action(listener->user, table, action, options);
}

bool pt_gathering_prepare(pt_table *table, pt_error *error)
{
    const pt_rules *rules = table->match->rules;
    table->has_lists = rules->deck_count > 0 || rules->count_count > 0;
    table->fact_sink =
        (pt_sink){.draw = note_draw, .count = note_count, .add = note_amount, .user = table};
    table->event_sink = table->fact_sink;
    table->event_sink.event = pass_event;
    table->paced = table->match->metrics && rules->game->evaluate;
    table->pacer.turns_before = table->origin.turns_before;
    table->pace_watcher = (pt_watcher){.action = note_pace, .user = &table->pacer};
    if (!pt_ledger_open(&table->ledger, rules, error))
        return false;
    pt_ledger_lend_held(&table->ledger, &table->result);
    return true;
}

/* A game whose facts are not whole must not pass for one that went well. */
void pt_gathering_finish(pt_table *table)
{
    pt_result *result = &table->result;
    pt_ledger_lend_lists(&table->ledger, result);
    if (table->paced)
        result->pace = pt_pacer_finish(&table->pacer, table->context, table->state, result);
    if (table->ledger.failed || (table->paced && !result->pace))
        result->outcome = (pt_outcome){
            .end = PT_END_RULES_ERROR,
            .fault = "there was no memory left for the game's draws or standings",
        };
}
