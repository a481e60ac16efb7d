/* The story of a game. The player is told all of it. */
#ifndef PT_ENGINE_CAVES_EVENTS_H
#define PT_ENGINE_CAVES_EVENTS_H

#include "engine/caves/play/play.h"

typedef enum {
    CAV_EVENT_ENTER,
    CAV_EVENT_SAY,
    CAV_EVENT_DESCRIBE,
    CAV_EVENT_DARK,
    CAV_EVENT_SEE,
    CAV_EVENT_HINT,
    CAV_EVENT_WAY,
    CAV_EVENT_CARRY,
    CAV_EVENT_TAKE,
    CAV_EVENT_DROP,
    CAV_EVENT_THROW,
    CAV_EVENT_EAT,
    CAV_EVENT_HELP,
    CAV_EVENT_MEET,
    CAV_EVENT_STRIKE,
    CAV_EVENT_END,
    CAV_EVENT_TYPES,
} cav_event_type;

extern const pt_event_type cav_event_types[CAV_EVENT_TYPES];

/* The name of the game's own rules. */
enum { CAV_NAME_GAME = 1 };

#define CAV_DARK_TEXT "It is too dark to see. You can only feel for the ways out."
#define CAV_HELP_TEXT                                                                              \
    "Use one or two words: go north (or just n), take torch, drop, throw, read, eat, look, help. " \
    "Some things answer to verbs of their own."

void cav_send(const cav_play *play, cav_event_type type, int subject, const char *text);

/* `subject` is also the cause. `text` is for the types that have one. */
static inline void cav_tell(const cav_play *play, cav_event_type type, int subject,
                            const char *text)
{
    if (pt_wants_events(play->sink))
        cav_send(play, type, subject, text);
}

/* Tells of the room: its description if `in_full`, and the things, hints and warnings in it. */
void cav_describe(const cav_play *play, bool in_full);

/* Also tells of the ways out and of what is carried. */
void cav_look(const cav_play *play);

#endif
