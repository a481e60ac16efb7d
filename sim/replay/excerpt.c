#include "sim/replay/excerpt.h"

#include "sim/log/choices.h"
#include "sim/replay/replay.h"

static void note_action(void *user, const pt_table *table, pt_action action, int options)
{
    pt_excerpt *excerpt = user;
    pt_text_add_bytes(&excerpt->played, (const char *)&action, sizeof action);
    if (options > 1)
        pt_choices_add(&excerpt->choices, action);
    if (excerpt->listener)
        excerpt->listener->action(excerpt->listener->user, table, action, options);
}

static void pass_event(void *user, const pt_event *event)
{
    const pt_watcher *listener = ((const pt_excerpt *)user)->listener;
    if (listener && listener->event)
        listener->event(listener->user, event);
}

/* Each of these returns whether the game has ended. */

static bool let_agents_play(const pt_excerpt *excerpt)
{
    pt_table *table = excerpt->table;
    pt_table_start(table, excerpt->game, excerpt->deal ? excerpt->deal : excerpt->game);
    pt_state *scratch = excerpt->openings ? pt_state_create(table->context) : NULL;
    if (scratch) {
        table->opening = UINT64_MAX; /* for the story, until its length is known */
        pt_openings_play(excerpt->openings, table, scratch);
    }
    pt_state_destroy(table->context, scratch);
    while (table->result.steps < excerpt->until) {
        if (!pt_table_step(table))
            return true;
    }
    return pt_table_options(table) == 0;
}

static bool follow_record(const pt_excerpt *excerpt)
{
    pt_table *table = excerpt->table;
    const pt_record *record = excerpt->record;
    if (excerpt->until >= record->result.steps)
        return pt_replay_play(table, record, &(pt_error){0});
    const char *choices = record->choices;
    pt_table_start(table, record->result.game, record->deal);
    table->opening = record->opening;
    while (table->result.steps < excerpt->until) {
        int options = pt_table_options(table);
        if (options == 0)
            return true;
        pt_action action = table->actions[0];
        if (options > 1 && !(pt_choices_next(&choices, &action) &&
                             pt_is_legal(table->context, table->state, action)))
            return false;
        pt_table_move(table, action, options);
    }
    return pt_table_options(table) == 0;
}

void pt_excerpt_play(pt_excerpt *excerpt)
{
    pt_table *table = excerpt->table;
    pt_watcher watcher = {.action = note_action, .event = pass_event, .user = excerpt};
    excerpt->listener = table->watcher;
    table->watcher = &watcher;
    excerpt->ended = excerpt->record ? follow_record(excerpt) : let_agents_play(excerpt);
    table->watcher = excerpt->listener;
}

const pt_action *pt_excerpt_undo(const pt_excerpt *excerpt)
{
    pt_table *table = excerpt->table;
    const void *bytes = excerpt->played.bytes;
    const pt_action *actions = bytes;
    size_t count = excerpt->played.length / sizeof *actions;
    if (count == 0)
        return NULL;
    pt_table_deal(table, NULL);
    for (size_t i = 0; i + 1 < count; i++)
        pt_apply(table->context, table->state, actions[i], table->chance, NULL);
    return &actions[count - 1];
}

void pt_excerpt_free(pt_excerpt *excerpt)
{
    pt_text_free(&excerpt->played);
    pt_text_free(&excerpt->choices);
}
