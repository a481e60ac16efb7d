/* Plays a stretch of a game again on a new thread with a new context. Whatever a game keeps outside
 * its state, in a context, a thread or a global, makes the two part. */
#ifndef PT_SIM_CHECK_CONTRACT_ECHO_H
#define PT_SIM_CHECK_CONTRACT_ECHO_H

#include "sim/check/contract/trial.h"

typedef struct {
    pt_action action;
    bool marked; /* whether `mark` is to be compared */
    uint64_t mark;
} pt_echo_step;

/* Start from {0}. */
typedef struct {
    json_t *state; /* where the stretch begins; NULL if its first step is the start */
    json_t *luck;  /* NULL while there is no stretch */
    bool listens;  /* whether it is played with a sink, and its marks cover the events */
    pt_echo_step *steps;
    int step_count, capacity;
} pt_echo;

/* Takes references of its own, and forgets any stretch in progress. */
void pt_echo_begin(pt_echo *echo, json_t *state, json_t *luck, bool listens);

/* Returns false when out of memory. */
bool pt_echo_add(pt_echo *echo, pt_action action);

/* Notes where the last step led, and what was heard in it. */
void pt_echo_mark(pt_echo *echo, pt_context *context, const pt_state *state, const pt_heard *heard);

/* Plays the stretch and forgets it. Sets `same`, and fails only if the system does. */
bool pt_echo_play(pt_echo *echo, const pt_rules *rules, bool *same, pt_error *error);

void pt_echo_forget(pt_echo *echo);
void pt_echo_free(pt_echo *echo);

#endif
