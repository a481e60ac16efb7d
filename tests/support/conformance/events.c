/* Checks of what a game reports to its sink. */
#include "tests/support/conformance/table.h"

static bool is_seat(const pt_rules *rules, int seat)
{
    return seat >= 0 && seat < rules->seats;
}

static bool is_name_or_nothing(const pt_rules *rules, int name)
{
    return name >= 0 && name < rules->name_count;
}

static bool is_name(const pt_rules *rules, int name)
{
    return name != 0 && is_name_or_nothing(rules, name);
}

/* What is wrong with the event, or NULL. */
static const char *find_flaw(const pt_rules *rules, const pt_event *event)
{
    const char *text = rules->event_types[event->type].text;
    uint32_t all_seats = (1U << rules->seats) - 1;
    if (!is_name(rules, event->cause))
        return "has no cause";
    if ((event->audience & all_seats) == 0)
        return "has no audience";
    if (event->stand_in && (event->audience & all_seats) == all_seats)
        return "stands in for a secret that no seat may see";
    if (!is_name_or_nothing(rules, event->subject) || !is_name_or_nothing(rules, event->seat_as) ||
        !is_name_or_nothing(rules, event->other_as))
        return "has a name out of range";
    if ((!is_seat(rules, event->seat) && strstr(text, "{seat}")) ||
        (!is_seat(rules, event->other) && pt_event_has_other(rules, event)))
        return "has a seat out of range";
    return NULL;
}

static const char *find_flaw_in_sentence(conformance_table *table, const pt_event *event)
{
    const pt_event_type *type = &table->rules->event_types[event->type];
    if (event->subject == 0 && strstr(type->text, "{subject}"))
        return "has no subject";
    pt_text_clear(&table->text);
    pt_event_text(table->rules, event, &table->text);
    const char *sentence = pt_text_string(&table->text);
    return !*sentence || strchr(sentence, '{') ? "does not read as a sentence" : NULL;
}

static void hear_event(void *user, const pt_event *event)
{
    conformance_table *table = user;
    const char *flaw = find_flaw(table->rules, event);
    if (!flaw && table->costly)
        flaw = find_flaw_in_sentence(table, event);
    const pt_sink *sink = table->plan->sink;
    if (flaw)
        conformance_breach(table, "the event \"%s\" %s",
                           table->rules->event_types[event->type].name, flaw);
    else if (sink && sink->event)
        sink->event(sink->user, event);
}

static void hear_draw(void *user, int seat, int card_name, int round)
{
    conformance_table *table = user;
    const pt_sink *sink = table->plan->sink;
    if (!is_seat(table->rules, seat) || !is_name(table->rules, card_name) || round < 0)
        conformance_breach(table, "a draw's seat, card or round is out of range");
    else if (pt_deck_of(table->rules, card_name) < 0)
        conformance_breach(table, "the group of a card that was drawn is no deck");
    else if (sink && sink->draw)
        sink->draw(sink->user, seat, card_name, round);
}

static void hear_count(void *user, int seat, int count, int where)
{
    conformance_table *table = user;
    const pt_rules *rules = table->rules;
    const pt_sink *sink = table->plan->sink;
    if (!is_seat(rules, seat) || count < 0 || count >= rules->count_count ||
        !is_name(rules, where)) {
        conformance_breach(table, "a count's seat, number or place is out of range");
        return;
    }
    table->has_places[count] = true;
    table->placed[seat][count]++;
    if (sink && sink->count)
        sink->count(sink->user, seat, count, where);
}

pt_sink conformance_sink(conformance_table *table)
{
    return (pt_sink){.event = hear_event, .draw = hear_draw, .count = hear_count, .user = table};
}
