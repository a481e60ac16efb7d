/* One playing of a step: where it led, and what it reported on the way. */
#ifndef PT_SIM_CHECK_CONTRACT_TRIAL_H
#define PT_SIM_CHECK_CONTRACT_TRIAL_H

#include "engine/game.h"

/* Start from {0}. */
typedef struct {
    const pt_rules *rules;
    const pt_sink *onward; /* is told all that is sound; may be NULL */
    pt_event *events;
    int event_count, capacity;
    int placed[PT_MAX_SEATS][PT_MAX_COUNTS]; /* how often each count was given a place */
    bool has_counts;
    const char *flaw; /* the first thing that was out of range, or NULL */
    const char *flawed_event;
    bool out_of_memory;
} pt_heard;

typedef struct {
    pt_state *state;
    pt_heard heard;
} pt_trial;

/* Forgets what was heard, and returns a sink that fills `heard` anew. */
pt_sink pt_listen(pt_heard *heard, const pt_rules *rules, const pt_sink *onward);
void pt_heard_free(pt_heard *heard);

/* A hash of the events that any of `seats`, a mask, may see. */
uint64_t pt_heard_digest(const pt_heard *heard, uint32_t seats);

/* Whether `seat` hears of the same seats and the same things in both, however they are paired. */
bool pt_heard_same_things(const pt_heard *a, const pt_heard *b, int seat);

/* The first event that `seat` sees in one and not in the other, or NULL. */
const pt_event *pt_heard_difference(const pt_heard *a, const pt_heard *b, int seat);

#endif
