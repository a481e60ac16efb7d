#include "sim/verify/beside.h"

#include "analysis/checks/sections.h"
#include "analysis/json_build.h"
#include "sim/verify/changes.h"

enum { MOST_ACTIONS = 6, MOST_VALUES = 4 };

typedef struct {
    const pt_lockstep *pair;
    json_t *rows;
    pt_text old; /* the row that is being made */
    pt_text new;
} sheet;

void pt_beside_add_row(json_t **rows, const char *old, const char *new, bool differs)
{
    pt_json_append(rows, json_pack("{ss ss sb}", "old", old, "new", new, "differs", differs));
}

static void end_row(sheet *self, bool differs)
{
    pt_beside_add_row(&self->rows, pt_text_string(&self->old), pt_text_string(&self->new), differs);
    pt_text_clear(&self->old);
    pt_text_clear(&self->new);
}

static bool row_reads_alike(sheet *self)
{
    return strcmp(pt_text_string(&self->old), pt_text_string(&self->new)) == 0;
}

static void add_event(const pt_side *side, int index, pt_text *out)
{
    if (index >= pt_side_event_count(side))
        return;
    pt_event event = pt_side_event(side, index);
    pt_event_text(side->table->match->rules, &event, out);
}

/* For two events that differ in what their sentences leave out. */
static void add_ids(const pt_side *side, int index, pt_text *out)
{
    const pt_name *names = side->table->match->rules->names;
    pt_event event = pt_side_event(side, index);
    pt_text_add(out, " [");
    if (event.subject)
        pt_text_printf(out, "subject %s, ", names[event.subject].id);
    pt_text_printf(out, "cause %s]", names[event.cause].id);
}

static void add_events(sheet *self)
{
    const pt_side *old = self->pair->old;
    const pt_side *new = self->pair->new;
    int first = 0;
    while (pt_sides_share_event(old, new, first))
        first++;
    int count = pt_max(pt_side_event_count(old), pt_side_event_count(new));
    int end = pt_min(count, first + PT_ROWS_AFTER);
    for (int i = pt_max(first - PT_ROWS_BEFORE, 0); i < end; i++) {
        bool differs = !pt_sides_share_event(old, new, i);
        add_event(old, i, &self->old);
        add_event(new, i, &self->new);
        if (differs && self->old.length > 0 && row_reads_alike(self)) {
            add_ids(old, i, &self->old);
            add_ids(new, i, &self->new);
        }
        end_row(self, differs);
    }
}

static void add_prospect(const pt_side *side, pt_text *out)
{
    const pt_rules *rules = side->table->match->rules;
    const pt_outcome *outcome = &side->table->result.outcome;
    if (side->options > 0) {
        pt_text_printf(out, "Seat %d is to act", pt_who(side->table->state) + 1);
        return;
    }
    pt_text_printf(out, "The game ends (%s)", pt_end_names[outcome->end]);
    for (int seat = 0; seat < rules->seats; seat++) {
        if (outcome->wins[seat] > 0)
            pt_text_printf(out, "; seat %d wins", seat + 1);
    }
    for (int seat = 0; rules->has_points && seat < rules->seats; seat++)
        pt_text_printf(out, "%s%d", seat == 0 ? "; scores " : ", ", outcome->scores[seat]);
}

static void add_own_actions(const pt_side *side, const pt_side *other, pt_text *out)
{
    int count = 0;
    for (int i = 0; i < side->options; i++) {
        if (pt_side_find_option(other, side, i) < 0 && count++ < MOST_ACTIONS)
            pt_text_printf(out, "%s%s", count == 1 ? "Legal only here: " : ", ",
                           pt_side_option_text(side, i));
    }
    if (count > MOST_ACTIONS)
        pt_text_printf(out, " and %d more", count - MOST_ACTIONS);
}

static void add_what_comes_next(sheet *self)
{
    const pt_side *old = self->pair->old;
    const pt_side *new = self->pair->new;
    if (pt_sides_share_prospect(old, new)) {
        add_own_actions(old, new, &self->old);
        add_own_actions(new, old, &self->new);
    } else {
        add_prospect(old, &self->old);
        add_prospect(new, &self->new);
    }
    if (self->old.length > 0 || self->new.length > 0)
        end_row(self, true);
}

static void add_value(const json_t *change, const char *side, pt_text *out)
{
    pt_text_printf(out, "%s: ", pt_read_text(change, "path"));
    pt_change_add_value(out, json_object_get(change, side));
}

static void add_states(sheet *self)
{
    const pt_lockstep *pair = self->pair;
    json_t *old = pt_save(pair->old->table->context, pair->old->table->state);
    json_t *new = pt_save(pair->new->table->context, pair->new->table->state);
    json_t *changes = json_array();
    pt_list_changes(&(pt_node){.json = old, .error = pair->error}, new, PT_CHANGES_BUT_LAYOUT,
                    changes);
    for (size_t i = 0; i < json_array_size(changes) && i < MOST_VALUES; i++) {
        add_value(json_array_get(changes, i), "old", &self->old);
        add_value(json_array_get(changes, i), "new", &self->new);
        end_row(self, true);
    }
    json_decref(changes);
    json_decref(new);
    json_decref(old);
}

/* Plays as far as the step, and says which it is. */
static json_t *reach_step(const pt_lockstep *pair, uint64_t step)
{
    const pt_state *state = pair->old->table->state;
    json_t *place = json_pack("{so so}", "game", pt_json_whole(pair->record->result.game), "step",
                              pt_json_whole(step));
    if (step == 0) {
        pt_lockstep_agrees_at(pair, 0);
        pt_json_put(&place, "round", json_integer(pt_round(state)));
        return place;
    }
    int option = pt_lockstep_play_up_to(pair, step);
    if (pt_failed(pair->error))
        return place;
    pt_json_put(&place, "round", json_integer(pt_round(state)));
    pt_json_put(&place, "seat", json_integer(pt_who(state) + 1));
    pt_json_put(&place, "action", json_string(pt_side_option_text(pair->old, option)));
    pt_lockstep_move(pair, option);
    return place;
}

json_t *pt_beside_step(const pt_lockstep *pair, uint64_t step)
{
    json_t *example = reach_step(pair, step);
    sheet self = {.pair = pair, .rows = json_array()};
    add_events(&self);
    add_what_comes_next(&self);
    /* Where the step itself shows the difference, the state would only repeat it at length. */
    if (pt_sides_agree(pair->old, pair->new))
        add_states(&self);
    pt_json_put(&example, "rows", self.rows);
    pt_text_free(&self.old);
    pt_text_free(&self.new);
    return example;
}
