/* Events: what happened during an action, for stories, logs and tests. */
#ifndef PT_ENGINE_EVENT_H
#define PT_ENGINE_EVENT_H

#include "engine/text.h"

enum { PT_EVENT_VALUES = 6 };

/* The audience of an event that no seat sees, which only a story tells. */
enum { PT_STORY_ONLY = 1 << 30 };

/* A card, space, rule or other thing that events and facts refer to by its index in the rules'
 * table of names. Index 0 stands for nothing. */
typedef struct {
    const char *id;    /* as a pack and the logs spell it */
    const char *title; /* as a story spells it */
    const char *group; /* the deck it belongs to, "spaces", "rules" and so on */
} pt_name;

typedef struct {
    const char *name;
    /* The sentence. {seat}, {other}, {subject}, {cause}, {text} and {0} to {5} are filled in,
     * and {0|life|lives} picks a form by that value. Other braces stay as they are. */
    const char *text;
    const char *values[PT_EVENT_VALUES]; /* what each value is called in JSON; NULL if unused */
    bool heading;                        /* starts a part of the story, such as a turn */
} pt_event_type;

typedef struct {
    int type;
    int seat;
    int other;             /* a second seat, if the type's text has {other} */
    int seat_as, other_as; /* the names that those seats go by, such as their characters */
    int subject;
    int cause; /* the card, space or rule behind it; never 0 */
    int values[PT_EVENT_VALUES];
    uint32_t audience; /* a bit for each seat that may see it */
    bool stand_in;     /* tells less of a secret event to the seats that may not see that one */
    const char *text;  /* if the type's text has {text}; valid until the next game is over */
} pt_event;

/* Where a game reports to. Any callback may be NULL, and so may the sink itself. Draws and counts
 * have callbacks of their own because analysis wants them without paying for all events. */
typedef struct {
    void (*event)(void *user, const pt_event *event);
    /* The seat drew a card at random from a deck. A card that it picked is no draw. */
    void (*draw)(void *user, int seat, int card_name, int round);
    /* One of the seat's counts rose by 1 at, or because of, the thing named `where`. A game
     * that reports a count's places reports every one, so that they add up to the count. */
    void (*count)(void *user, int seat, int count, int where);
    /* Play has reached one of the rules' parts, for the first time or again. A game may keep
     * this from a sink that takes no events, so that one branch serves for both. */
    void (*part)(void *user, int part);
    void *user;
    /* A quick way to make `times` calls of `count`, for pt_sink_add. */
    void (*add)(void *user, int seat, int count, int where, int times);
} pt_sink;

/* One of the seat's counts rose by any amount, such as a sum of gold. */
static inline void pt_sink_add(const pt_sink *sink, int seat, int count, int where, int times)
{
    if (!sink || !sink->count || times < 1)
        return;
    if (sink->add) {
        sink->add(sink->user, seat, count, where, times);
        return;
    }
    for (int i = 0; i < times; i++)
        sink->count(sink->user, seat, count, where);
}

/* Ask before building an event, so that play with no listener pays one branch. */
static inline bool pt_wants_events(const pt_sink *sink)
{
    return PT_UNLIKELY(sink && sink->event);
}

struct pt_rules;

bool pt_event_has_other(const struct pt_rules *rules, const pt_event *event);

/* Appends the event as a sentence. Titles are a designer's text: escape them where they go. */
void pt_event_text(const struct pt_rules *rules, const pt_event *event, pt_text *out);

#endif
