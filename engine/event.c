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
static bool add_value(const pt_event *event, const char *field, pt_text *out)
{
    if (field[0] < '0' || field[0] >= '0' + PT_EVENT_VALUES)
        return false;
    int value = event->values[field[0] - '0'];
    if (field[1] == '}') {
        pt_text_printf(out, "%d", value);
        return true;
    }
    if (field[1] != '|')
        return false;
    const char *one = field + 2;
    const char *bar = one + strcspn(one, "|}");
    if (*bar != '|')
        return false;
    const char *form = value == 1 ? one : bar + 1;
    pt_text_add_bytes(out, form, strcspn(form, "|}"));
    return true;
}

static bool is_field(const char *field, const char *name)
{
    return strncmp(field, name, strlen(name)) == 0;
}

/* Returns false, adding nothing, if `field` is none that a sentence may have. */
static bool add_field(const pt_rules *rules, const pt_event *event, const char *field, pt_text *out)
{
    if (is_field(field, "seat}"))
        add_seat(rules, event->seat, event->seat_as, out);
    else if (is_field(field, "other}"))
        add_seat(rules, event->other, event->other_as, out);
    else if (is_field(field, "subject}"))
        pt_text_add(out, rules->names[event->subject].title);
    else if (is_field(field, "cause}"))
        pt_text_add(out, rules->names[event->cause].title);
    else if (is_field(field, "text}") && event->text)
        pt_text_add(out, event->text);
    else
        return add_value(event, field, out);
    return true;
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
        const char *end = strchr(cursor, '}');
        if (end && add_field(rules, event, cursor + 1, out))
            cursor = end + 1;
        else
            pt_text_add_char(out, *cursor++);
    }
}
