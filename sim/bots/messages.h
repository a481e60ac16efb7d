/* What bots are told, as JSON. docs/bots.md is the reference. */
#ifndef PT_SIM_BOTS_MESSAGES_H
#define PT_SIM_BOTS_MESSAGES_H

#include "sim/bots/lookahead.h"

/* The events that a seat has not yet been told. They become JSON only if someone asks for them.
 * Start from {0}, and free `events`. */
typedef struct {
    pt_text events;
} pt_inbox;

static inline void pt_inbox_add(pt_inbox *inbox, const pt_event *event)
{
    pt_text_add_bytes(&inbox->events, (const char *)event, sizeof *event);
}

static inline void pt_inbox_clear(pt_inbox *inbox)
{
    pt_text_clear(&inbox->events);
}

/* Appends a list. */
void pt_inbox_write(const pt_inbox *inbox, const pt_rules *rules, pt_text *out);

/* Appends an observation, and releases it. */
void pt_write_observation(pt_text *out, json_t *observation);

/* Each appends one line. */
void pt_message_start(pt_text *out, const pt_rules *rules, const pt_seating *seating);
void pt_message_act(pt_text *out, const pt_rules *rules, const pt_decision *decision,
                    const pt_inbox *inbox);
void pt_message_end(pt_text *out, const pt_rules *rules, const pt_outcome *outcome,
                    const pt_inbox *inbox);

/* `handle` is valid. `observer` is the seat whose observation to add, or -1. */
void pt_message_state(pt_text *out, pt_lookahead *lookahead, int handle, int observer);

#endif
