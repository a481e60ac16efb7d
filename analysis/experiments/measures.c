#include "analysis/experiments/measures.h"

#include "analysis/breakdowns/tables.h"
#include "analysis/experiments/words.h"

/* The index of the measure of draws, among those of end reasons. */
enum { DRAW = PT_END_COUNT };

typedef struct {
    pt_measures *list;
    pt_arena *arena;
    pt_error *error;
} lister;

#define TEXT(self, ...) pt_words_printf((self)->arena, (self)->error, __VA_ARGS__)

void pt_measure_add_words(pt_text *out, const char *name)
{
    for (; *name; name++)
        pt_text_add_char(out, (char)(*name == '_' ? ' ' : *name));
}

static const char *as_words(lister *self, const char *name)
{
    pt_text text = {0};
    pt_measure_add_words(&text, name);
    return pt_words_keep(self->arena, &text, self->error);
}

static const char *as_title(lister *self, const char *name)
{
    const char *words = as_words(self, name);
    bool is_lower = *words >= 'a' && *words <= 'z';
    return is_lower ? TEXT(self, "%c%s", *words - 'a' + 'A', words + 1) : words;
}

static void add(lister *self, pt_measure measure)
{
    measure.tail = measure.tail ? measure.tail : "";
    self->list->items[self->list->count++] = measure;
}

static void add_win_rate(lister *self, pt_measure measure)
{
    measure.kind = TEXT(self, "%s", measure.kind);
    measure.subject = TEXT(self, "%s", measure.subject);
    measure.title = TEXT(self, "%s", measure.title);
    measure.lead = TEXT(self, "%s wins ", measure.title);
    if (measure.type == PT_OF_GAINED)
        measure.lead = TEXT(self, "As %s, %s", as_words(self, measure.kind), measure.lead);
    add(self, measure);
}

static void add_category(lister *self, const pt_rules *rules, int index)
{
    const pt_category *category = &rules->categories[index];
    for (int value = 0; value < category->size; value++) {
        const pt_name *name = &rules->names[category->first_name + value];
        add_win_rate(self, (pt_measure){.type = category->dealt ? PT_OF_DEALT : PT_OF_GAINED,
                                        .kind = category->name,
                                        .subject = name->id,
                                        .title = name->title,
                                        .seats = PT_CATEGORY_SEATS,
                                        .category = index,
                                        .index = value});
    }
}

static void add_win_rates(lister *self, const pt_side *side)
{
    for (int i = 0; i < side->rules->category_count; i++)
        add_category(self, side->rules, i);
    for (int seat = 0; seat < side->rules->seats; seat++)
        add_win_rate(self, (pt_measure){.type = PT_OF_SEAT,
                                        .kind = "seat",
                                        .subject = TEXT(self, "%d", seat + 1),
                                        .title = TEXT(self, "Seat %d", seat + 1),
                                        .seats = PT_ONE_SEAT,
                                        .index = seat});
    for (int i = 0; i < side->agent_count; i++)
        add_win_rate(self, (pt_measure){.type = PT_OF_AGENT,
                                        .kind = "agent",
                                        .subject = side->agents[i].subject,
                                        .title = side->agents[i].title,
                                        .varied = side->agents[i].varied,
                                        .seats = PT_AGENT_SEATS,
                                        .index = side->agents[i].agent});
}

/* For all seats together, and for each of the win rates that are listed so far. */
static void add_points(lister *self)
{
    int win_rates = self->list->count;
    add(self, (pt_measure){.type = PT_OF_POINTS,
                           .kind = "points",
                           .subject = "all",
                           .title = "Points per player",
                           .lead = "A player scores "});
    for (int i = 0; i < win_rates; i++) {
        pt_measure measure = self->list->items[i];
        bool is_everyone = self->list->seats == 1 && measure.type != PT_OF_DEALT;
        if (measure.type == PT_OF_GAINED || is_everyone)
            continue;
        measure.type = PT_OF_POINTS;
        measure.subject = TEXT(self, "%s.%s", measure.kind, measure.subject);
        measure.kind = "points";
        measure.lead = TEXT(self, "%s scores ", measure.title);
        measure.title = TEXT(self, "Points of %s", measure.title);
        add(self, measure);
    }
}

static void add_end(lister *self, int index, const char *subject, const char *tail)
{
    add(self, (pt_measure){.type = PT_OF_END,
                           .kind = "end",
                           .subject = subject,
                           .title = as_title(self, subject),
                           .lead = "",
                           .tail = tail,
                           .index = index});
}

static void add_course(lister *self, const pt_rules *rules)
{
    add(self, (pt_measure){.type = PT_OF_LENGTH,
                           .kind = "length",
                           .subject = "rounds",
                           .title = "Length in rounds",
                           .lead = "Games last ",
                           .tail = " rounds"});
    add_end(self, PT_END_FINISHED, pt_end_names[PT_END_FINISHED], " of games finish");
    /* In a game for one player, a game with no winner is a loss, which the win rate tells. */
    if (rules->seats > 1)
        add_end(self, DRAW, "draw", " of games are drawn");
    for (int end = PT_END_FINISHED + 1; end < PT_END_COUNT; end++)
        add_end(self, end, pt_end_names[end],
                TEXT(self, " of games end by %s", as_words(self, pt_end_names[end])));
    for (int i = 0; i < rules->count_count; i++) {
        if (pt_count_only_feeds_a_breakdown(rules, i))
            continue;
        const char *title = as_title(self, rules->count_names[i]);
        add(self, (pt_measure){.type = PT_OF_COUNT,
                               .kind = "count",
                               .subject = TEXT(self, "%s", rules->count_names[i]),
                               .title = title,
                               .lead = TEXT(self, "%s come to ", title),
                               .tail = " per player",
                               .index = i});
    }
}

bool pt_measures_list(pt_measures *list, const pt_side *side, pt_arena *arena, pt_error *error)
{
    const pt_rules *rules = side->rules;
    int win_rates = rules->seats + side->agent_count;
    for (int i = 0; i < rules->category_count; i++)
        win_rates += rules->categories[i].size;
    int points = rules->has_points ? win_rates + 1 : 0;
    int most = win_rates + points + 2 + PT_END_COUNT + rules->count_count;
    *list = (pt_measures){.items = pt_arena_take(arena, (size_t)most, sizeof(pt_measure), error),
                          .seats = rules->seats};
    if (!list->items)
        return false;
    lister self = {list, arena, error};
    add_win_rates(&self, side);
    if (rules->has_points)
        add_points(&self);
    add_course(&self, rules);
    return !pt_failed(error);
}

bool pt_measure_equal(const pt_measure *first, const pt_measure *second)
{
    return first->type == second->type && strcmp(first->subject, second->subject) == 0 &&
           strcmp(first->kind, second->kind) == 0;
}

static bool holds_seat(const pt_measure *measure, const pt_result *result, int seat)
{
    switch (measure->seats) {
    case PT_ONE_SEAT:
        return seat == measure->index;
    case PT_AGENT_SEATS:
        return result->agents[seat] == measure->index;
    case PT_CATEGORY_SEATS:
        return result->facts[seat].categories[measure->category] == measure->index;
    default:
        return true;
    }
}

static bool ended_so(const pt_outcome *outcome, int index, int seats)
{
    if (index != DRAW)
        return (int)outcome->end == index;
    bool is_draw = outcome->end == PT_END_FINISHED;
    for (int seat = 0; seat < seats; seat++)
        is_draw = is_draw && outcome->wins[seat] == 0;
    return is_draw;
}

pt_measurement pt_measure_read(const pt_measure *measure, const pt_result *result, int seats)
{
    const pt_outcome *outcome = &result->outcome;
    if (measure->type == PT_OF_LENGTH)
        return (pt_measurement){1, result->rounds};
    if (measure->type == PT_OF_END)
        return (pt_measurement){1, ended_so(outcome, measure->index, seats) ? PT_WIN : 0};
    pt_measurement reading = {0};
    if (measure->type == PT_OF_POINTS && outcome->end != PT_END_FINISHED)
        return reading;
    const int *values = measure->type == PT_OF_POINTS ? outcome->scores : outcome->wins;
    for (int seat = 0; seat < seats; seat++) {
        if (!holds_seat(measure, result, seat))
            continue;
        reading.seats++;
        reading.total += measure->type == PT_OF_COUNT ? result->facts[seat].counts[measure->index]
                                                      : values[seat];
    }
    return reading;
}
