#include "sim/live/chronicle.h"

/* Of one step. A script that prints in an endless loop would tell millions. */
enum { MOST_EVENTS = 1000 };

static pt_chronicle_line *line_at(const pt_chronicle *chronicle, size_t index)
{
    void *bytes = chronicle->lines.bytes;
    return (pt_chronicle_line *)bytes + index;
}

static uint32_t all_seats(const pt_table *table)
{
    return (1U << table->match->rules->seats) - 1;
}

size_t pt_chronicle_size(const pt_chronicle *chronicle)
{
    return chronicle->lines.length / sizeof(pt_chronicle_line);
}

/* The line's text has just been added. */
static void end_line(pt_chronicle *chronicle, pt_chronicle_line line)
{
    pt_text_add_char(&chronicle->texts, '\0');
    if (!chronicle->texts.failed)
        pt_text_add_bytes(&chronicle->lines, (const char *)&line, sizeof line);
}

void pt_chronicle_add_seat(const pt_chronicle *chronicle, const pt_rules *rules, int seat,
                           pt_text *out)
{
    int name = chronicle->seat_names[seat];
    if (name)
        pt_text_printf(out, "%s (%d)", rules->names[name].title, seat + 1);
    else
        pt_text_printf(out, "Seat %d", seat + 1);
}

void pt_chronicle_add_action(pt_chronicle *chronicle, const pt_table *table, pt_action action,
                             bool was_asked)
{
    if (!was_asked)
        return;
    int seat = pt_who(table->state);
    pt_chronicle_line line = {
        .kind = PT_LINE_CHOICE,
        .seat = seat,
        .audience = 1U << seat,
        .step = table->result.steps + 1,
        .text_at = chronicle->texts.length,
    };
    pt_chronicle_add_seat(chronicle, table->match->rules, seat, &chronicle->texts);
    pt_text_add(&chronicle->texts, ": ");
    pt_action_text(table->context, table->state, action, &chronicle->texts);
    end_line(chronicle, line);
}

void pt_chronicle_add_event(pt_chronicle *chronicle, const pt_table *table, const pt_event *event)
{
    const pt_rules *rules = table->match->rules;
    if (chronicle->step_events == MOST_EVENTS)
        return;
    chronicle->step_events++;
    pt_chronicle_line line = {
        .kind = rules->event_types[event->type].heading ? PT_LINE_HEADING : PT_LINE_EVENT,
        .audience = event->audience & all_seats(table),
        .stand_in = event->stand_in,
        .step = table->result.steps,
        .text_at = chronicle->texts.length,
    };
    if (event->seat_as && line.audience == all_seats(table))
        chronicle->seat_names[event->seat] = event->seat_as;
    pt_event_text(rules, event, &chronicle->texts);
    end_line(chronicle, line);
}

/* An action's text may name a secret, so rivals learn of it through events. In a game that has no
 * secrets, they read it too, since events need not say all that was done. */
void pt_chronicle_end_step(pt_chronicle *chronicle, const pt_table *table)
{
    size_t first = chronicle->step_start;
    bool was_choice =
        first < pt_chronicle_size(chronicle) && line_at(chronicle, first)->kind == PT_LINE_CHOICE;
    if (was_choice && table->match->rules->no_secrets)
        line_at(chronicle, first)->audience = all_seats(table);
    chronicle->step_start = pt_chronicle_size(chronicle);
    chronicle->step_events = 0;
}

bool pt_chronicle_failed(const pt_chronicle *chronicle)
{
    return chronicle->lines.failed || chronicle->texts.failed;
}

void pt_chronicle_free(pt_chronicle *chronicle)
{
    pt_text_free(&chronicle->lines);
    pt_text_free(&chronicle->texts);
    *chronicle = (pt_chronicle){0};
}

const pt_chronicle_line *pt_chronicle_read(const pt_chronicle *chronicle, size_t index, int seat)
{
    const pt_chronicle_line *line = line_at(chronicle, index);
    bool may_read = seat < 0 ? !line->stand_in : line->audience >> seat & 1;
    return may_read ? line : NULL;
}

const char *pt_chronicle_text(const pt_chronicle *chronicle, const pt_chronicle_line *line)
{
    return chronicle->texts.bytes + line->text_at;
}

size_t pt_chronicle_last_choice(const pt_chronicle *chronicle, int seat)
{
    for (size_t i = pt_chronicle_size(chronicle); i-- > 0;) {
        const pt_chronicle_line *line = line_at(chronicle, i);
        if (line->kind == PT_LINE_CHOICE && (line->seat == seat || seat < 0))
            return i;
    }
    return 0;
}
