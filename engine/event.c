#include "engine/event.h"

#include "engine/game.h"

bool pt_event_has_other(const pt_rules *rules, const pt_event *event)
{
    return strstr(rules->event_types[event->type].text, "{other}") != NULL;
}

static void add_seat(const pt_rules *rules, int seat, int name, pt_text *out)
{
    if (name)
        pt_text_printf(out, "%s (%d)", rules->names[name].title, seat + 1);
    else
        pt_text_printf(out, "Seat %d", seat + 1);
}

/* `field` is "0}" or "0|one|many}". */
static void add_value(const pt_event *event, const char *field, pt_text *out)
{
    int value = event->values[field[0] - '0'];
    if (field[1] != '|') {
        pt_text_printf(out, "%d", value);
        return;
    }
    const char *form = field + 2;
    if (value != 1)
        form += strcspn(form, "|") + 1;
    pt_text_add_bytes(out, form, strcspn(form, "|}"));
}

static bool is_field(const char *field, const char *name)
{
    return strncmp(field, name, strlen(name)) == 0;
}

static void add_field(const pt_rules *rules, const pt_event *event, const char *field, pt_text *out)
{
    if (is_field(field, "seat}"))
        add_seat(rules, event->seat, event->seat_as, out);
    else if (is_field(field, "other}"))
        add_seat(rules, event->other, event->other_as, out);
    else if (is_field(field, "subject}"))
        pt_text_add(out, rules->names[event->subject].title);
    else if (is_field(field, "cause}"))
        pt_text_add(out, rules->names[event->cause].title);
    else
        add_value(event, field, out);
}

void pt_event_text(const pt_rules *rules, const pt_event *event, pt_text *out)
{
    const char *cursor = rules->event_types[event->type].text;
    for (;;) {
        size_t plain = strcspn(cursor, "{");
        pt_text_add_bytes(out, cursor, plain);
        cursor += plain;
        if (!*cursor)
            return;
        add_field(rules, event, cursor + 1, out);
        cursor += strcspn(cursor, "}") + 1;
    }
}
