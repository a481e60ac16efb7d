#include "sim/check/contract/trial.h"

#include "engine/names.h"

#include <stdlib.h>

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
    if ((event->audience & all_seats) == 0 && event->audience != PT_STORY_ONLY)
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

static void keep_event(pt_heard *heard, const pt_event *event)
{
    if (heard->event_count == heard->capacity) {
        int capacity = 2 * heard->capacity + 32;
        pt_event *events = realloc(heard->events, (size_t)capacity * sizeof *events);
        if (!events) {
            heard->out_of_memory = true;
            return;
        }
        heard->events = events;
        heard->capacity = capacity;
    }
    heard->events[heard->event_count++] = *event;
}

static void hear_event(void *user, const pt_event *event)
{
    pt_heard *heard = user;
    if (heard->flaw)
        return;
    heard->flaw = find_flaw(heard->rules, event);
    if (heard->flaw) {
        heard->flawed_event = heard->rules->event_types[event->type].name;
        return;
    }
    keep_event(heard, event);
    if (heard->onward && heard->onward->event)
        heard->onward->event(heard->onward->user, event);
}

static void hear_draw(void *user, int seat, int card_name, int round)
{
    pt_heard *heard = user;
    if (heard->flaw)
        return;
    if (!is_seat(heard->rules, seat) || !is_name(heard->rules, card_name) || round < 0)
        heard->flaw = "a draw's seat, card or round is out of range";
    else if (pt_deck_of(heard->rules, card_name) < 0)
        heard->flaw = "the group of a card that was drawn is no deck";
    else if (heard->onward && heard->onward->draw)
        heard->onward->draw(heard->onward->user, seat, card_name, round);
}

static void hear_count(void *user, int seat, int count, int where)
{
    pt_heard *heard = user;
    const pt_rules *rules = heard->rules;
    if (heard->flaw)
        return;
    if (!is_seat(rules, seat) || count < 0 || count >= rules->count_count ||
        !is_name(rules, where)) {
        heard->flaw = "a count's seat, number or place is out of range";
        return;
    }
    heard->placed[seat][count]++;
    heard->has_counts = true;
    if (heard->onward && heard->onward->count)
        heard->onward->count(heard->onward->user, seat, count, where);
}

static void hear_part(void *user, int part)
{
    pt_heard *heard = user;
    if (heard->flaw)
        return;
    if (part < 0 || part >= heard->rules->part_count)
        heard->flaw = "a part that was reached is out of range";
    else
        heard->onward->part(heard->onward->user, part);
}

pt_sink pt_listen(pt_heard *heard, const pt_rules *rules, const pt_sink *onward)
{
    if (heard->has_counts)
        memset(heard->placed, 0, sizeof heard->placed);
    heard->has_counts = false;
    heard->rules = rules;
    heard->onward = onward;
    heard->event_count = 0;
    heard->flaw = heard->flawed_event = NULL;
    return (pt_sink){
        .event = hear_event,
        .draw = hear_draw,
        .count = hear_count,
        .part = onward && onward->part ? hear_part : NULL,
        .user = heard,
    };
}

void pt_heard_free(pt_heard *heard)
{
    free(heard->events);
}

/* Who else sees an event is not part of what it tells. */
static uint64_t digest_event(const pt_event *event)
{
    const int fields[] = {event->type,     event->seat,    event->other, event->seat_as,
                          event->other_as, event->subject, event->cause};
    uint64_t digest = 0;
    for (int i = 0; i < PT_COUNT(fields); i++)
        digest = pt_mix(digest, (uint64_t)fields[i]);
    for (int i = 0; i < PT_EVENT_VALUES; i++)
        digest = pt_mix(digest, (uint64_t)event->values[i]);
    return event->text ? pt_mix(digest, pt_name_hash(event->text)) : digest;
}

uint64_t pt_heard_digest(const pt_heard *heard, uint32_t seats)
{
    uint64_t digest = 0;
    for (int i = 0; i < heard->event_count; i++) {
        if (heard->events[i].audience & seats)
            digest = pt_mix(digest, digest_event(&heard->events[i]));
    }
    return digest;
}

/* A sum, so that order does not count. */
static uint64_t digest_unpaired(const pt_heard *heard, int seat)
{
    uint64_t sum = 0;
    for (int i = 0; i < heard->event_count; i++) {
        pt_event what = heard->events[i];
        pt_event who = {.type = what.type, .seat = what.seat, .other = what.other};
        what.seat = what.other = what.seat_as = what.other_as = 0;
        if (what.audience >> seat & 1)
            sum += digest_event(&who) + digest_event(&what);
    }
    return sum;
}

bool pt_heard_same_things(const pt_heard *a, const pt_heard *b, int seat)
{
    return digest_unpaired(a, seat) == digest_unpaired(b, seat);
}

static const pt_event *next_seen(const pt_heard *heard, int seat, int *at)
{
    while (*at < heard->event_count) {
        const pt_event *event = &heard->events[(*at)++];
        if (event->audience >> seat & 1)
            return event;
    }
    return NULL;
}

const pt_event *pt_heard_difference(const pt_heard *a, const pt_heard *b, int seat)
{
    int in_a = 0;
    int in_b = 0;
    for (;;) {
        const pt_event *first = next_seen(a, seat, &in_a);
        const pt_event *second = next_seen(b, seat, &in_b);
        if (!first || !second)
            return first ? first : second;
        if (digest_event(first) != digest_event(second))
            return first;
    }
}
