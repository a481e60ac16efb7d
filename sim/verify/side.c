#include "sim/verify/side.h"

#include <stdlib.h>

static void ignore_action(void *user, const pt_table *table, pt_action action, int options)
{
    (void)user;
    (void)table;
    (void)action;
    (void)options;
}

static void keep_event(void *user, const pt_event *event)
{
    pt_text_add_bytes(&((pt_side *)user)->events, (const char *)event, sizeof *event);
}

pt_side *pt_side_create(const pt_match *match, pt_error *error)
{
    pt_side *side = calloc(1, sizeof *side);
    if (side) {
        side->starts = calloc((size_t)match->rules->max_actions, sizeof *side->starts);
        side->table = pt_table_create(match, error);
    }
    if (!side || !side->starts || !side->table) {
        pt_fail_memory(error);
        pt_side_destroy(side);
        return NULL;
    }
    side->watcher = (pt_watcher){.action = ignore_action, .event = keep_event, .user = side};
    side->table->watcher = &side->watcher;
    return side;
}

void pt_side_destroy(pt_side *side)
{
    if (!side)
        return;
    pt_table_destroy(side->table);
    pt_text_free(&side->events);
    pt_text_free(&side->texts);
    free(side->starts);
    free(side);
}

static void list_options(pt_side *side)
{
    pt_table *table = side->table;
    side->options = pt_table_options(table);
    pt_text_clear(&side->texts);
    for (int i = 0; i < side->options; i++) {
        side->starts[i] = side->texts.length;
        pt_action_text(table->context, table->state, table->actions[i], &side->texts);
        pt_text_add_char(&side->texts, '\0');
    }
}

void pt_side_start(pt_side *side, uint64_t game, uint64_t deal)
{
    pt_text_clear(&side->events);
    pt_table_start(side->table, game, deal);
    list_options(side);
}

void pt_side_move(pt_side *side, int option)
{
    pt_text_clear(&side->events);
    pt_table_move(side->table, side->table->actions[option], side->options);
    list_options(side);
}

bool pt_side_failed(const pt_side *side)
{
    return side->events.failed || side->texts.failed;
}

int pt_side_event_count(const pt_side *side)
{
    return (int)(side->events.length / sizeof(pt_event));
}

pt_event pt_side_event(const pt_side *side, int index)
{
    pt_event event;
    memcpy(&event, side->events.bytes + (size_t)index * sizeof event, sizeof event);
    return event;
}

const char *pt_side_option_text(const pt_side *side, int option)
{
    return side->texts.failed ? "" : side->texts.bytes + side->starts[option];
}

int pt_side_find_option(const pt_side *side, const pt_side *other, int option)
{
    /* The order is nearly always the same, so the search starts at the same place. */
    const char *text = pt_side_option_text(other, option);
    for (int i = 0; i < side->options; i++) {
        int candidate = (option + i) % side->options;
        if (strcmp(pt_side_option_text(side, candidate), text) == 0)
            return candidate;
    }
    return -1;
}

static bool same_name(const pt_rules *rules, int name, const pt_rules *other_rules, int other_name)
{
    if (!name || !other_name)
        return name == other_name;
    const pt_name *a = &rules->names[name];
    const pt_name *b = &other_rules->names[other_name];
    /* A game may cite itself as a cause, and a script's copy has another name. */
    bool are_games =
        strcmp(a->id, rules->game->name) == 0 && strcmp(b->id, other_rules->game->name) == 0;
    return (are_games || strcmp(a->id, b->id) == 0) && strcmp(a->group, b->group) == 0;
}

static bool same_event(const pt_rules *a_rules, const pt_event *a, const pt_rules *b_rules,
                       const pt_event *b)
{
    return strcmp(a_rules->event_types[a->type].name, b_rules->event_types[b->type].name) == 0 &&
           a->seat == b->seat && (a->other == b->other || !pt_event_has_other(a_rules, a)) &&
           a->audience == b->audience && a->stand_in == b->stand_in &&
           memcmp(a->values, b->values, sizeof a->values) == 0 &&
           strcmp(a->text ? a->text : "", b->text ? b->text : "") == 0 &&
           same_name(a_rules, a->subject, b_rules, b->subject) &&
           same_name(a_rules, a->cause, b_rules, b->cause);
}

bool pt_sides_share_event(const pt_side *a, const pt_side *b, int index)
{
    if (index >= pt_side_event_count(a) || index >= pt_side_event_count(b))
        return false;
    pt_event in_a = pt_side_event(a, index);
    pt_event in_b = pt_side_event(b, index);
    return same_event(a->table->match->rules, &in_a, b->table->match->rules, &in_b);
}

bool pt_sides_share_prospect(const pt_side *a, const pt_side *b)
{
    if (a->options > 0 && b->options > 0)
        return pt_who(a->table->state) == pt_who(b->table->state);
    const pt_outcome *first = &a->table->result.outcome;
    const pt_outcome *second = &b->table->result.outcome;
    return a->options == b->options && first->end == second->end &&
           memcmp(first->wins, second->wins, sizeof first->wins) == 0 &&
           memcmp(first->scores, second->scores, sizeof first->scores) == 0;
}

bool pt_sides_agree(const pt_side *a, const pt_side *b)
{
    if (a->events.length != b->events.length || a->options != b->options)
        return false;
    for (int i = 0; i < pt_side_event_count(a); i++) {
        if (!pt_sides_share_event(a, b, i))
            return false;
    }
    for (int i = 0; i < a->options; i++) {
        if (pt_side_find_option(b, a, i) < 0)
            return false;
    }
    return pt_sides_share_prospect(a, b);
}
