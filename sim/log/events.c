#include "sim/log/events.h"

#include "sim/log/write.h"

static void write_values(pt_text *out, const pt_event_type *type, const pt_event *event)
{
    pt_write_key(out, "values");
    pt_text_add_char(out, '{');
    for (int i = 0; i < PT_EVENT_VALUES; i++) {
        if (type->values[i])
            pt_write_int_field(out, type->values[i], event->values[i]);
    }
    pt_text_add_char(out, '}');
}

static void write_audience(pt_text *out, int seats, uint32_t audience)
{
    uint32_t everyone = (1U << seats) - 1;
    if ((audience & everyone) != everyone)
        pt_write_seats(out, "audience", audience & everyone);
}

void pt_write_event(pt_text *out, const pt_rules *rules, const pt_event *event, pt_text *scratch)
{
    const pt_event_type *type = &rules->event_types[event->type];
    pt_write_item(out);
    pt_text_add_char(out, '{');
    pt_write_string_field(out, "event", type->name);
    pt_write_int_field(out, "seat", event->seat + 1);
    if (pt_event_has_other(rules, event))
        pt_write_int_field(out, "other", event->other + 1);
    if (event->subject)
        pt_write_string_field(out, "subject", rules->names[event->subject].id);
    pt_write_string_field(out, "cause", rules->names[event->cause].id);
    write_values(out, type, event);
    write_audience(out, rules->seats, event->audience);
    if (event->stand_in)
        pt_text_add(out, ",\"stand_in\":true");

    pt_text_clear(scratch);
    pt_event_text(rules, event, scratch);
    pt_write_string_field(out, "text", pt_text_string(scratch));
    pt_text_add_char(out, '}');
}

void pt_write_action(pt_text *out, const pt_table *table, pt_action action, int options,
                     pt_text *scratch)
{
    pt_text_clear(scratch);
    pt_action_text(table->context, table->state, action, scratch);
    pt_write_item(out);
    pt_text_add_char(out, '{');
    pt_write_int_field(out, "action", action);
    pt_write_int_field(out, "seat", pt_who(table->state) + 1);
    pt_write_int_field(out, "options", options);
    pt_write_string_field(out, "text", pt_text_string(scratch));
    pt_text_add_char(out, '}');
}
