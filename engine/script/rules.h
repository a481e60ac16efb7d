/* A script's compiled rules, and its states as C holds them. */
#ifndef PT_ENGINE_SCRIPT_RULES_H
#define PT_ENGINE_SCRIPT_RULES_H

#include "engine/script/vm.h"

enum { PT_MAX_FAULTS = 64, PT_FAULT_SIZE = 400 };

/* An outcome's fault must live as long as the rules, so any thread may add one here. */
typedef struct {
    atomic_int taken;
    atomic_bool written[PT_MAX_FAULTS];
    char lines[PT_MAX_FAULTS][PT_FAULT_SIZE];
} pt_fault_list;

typedef struct {
    pt_rules header;
    const char *pack; /* as JSON text, from which each context builds its VM */
    bool has_turn;    /* in place of actions and apply */
    bool has_facts;
    bool interpreted;
    bool under_test;
    int64_t budget;
    pt_fault_list *faults;
} pt_script_rules;

typedef struct {
    pt_script_status status;
    const char *fault; /* NULL unless the script has failed */
    int32_t wins[PT_MAX_SEATS], scores[PT_MAX_SEATS];
    int32_t slot; /* where the VM keeps the rest */
    pt_action actions[];
} pt_script_state;

static inline const pt_script_rules *pt_script_rules_of(const pt_context *context)
{
    return (const pt_script_rules *)context->rules;
}

/* A question that runs a script's top level, in a VM of its own. */
typedef struct {
    const char *question;
    int number;
    const json_t *pack;             /* the sources, unless there is a finder */
    const pt_script_finder *finder; /* these two may be NULL */
    const pt_onlooker *onlooker;
} pt_script_trial;

/* The caller owns the answer. */
json_t *pt_script_try(pt_script_trial trial, pt_error *error);

/* `header->game` is that of a pt_script. */
bool pt_script_compile(pt_rules *header, json_t *pack, pt_error *error);

/* All but the name, summary, version and seats. */
extern const pt_game pt_script_game;
extern const pt_keeper pt_script_keeper;

/* Ends a state with the failure that its context keeps. */
PT_COLD void pt_script_break(pt_context *context, pt_script_state *state);

/* Makes an error the failure that the context keeps, unless it has one. */
void pt_script_keep_error(pt_context *context, const pt_error *error);

/* Takes the position that Lua has just described in the bridge. */
static inline void pt_script_take_status(const pt_bridge *bridge, pt_script_state *state)
{
    state->status = bridge->status;
    state->fault = NULL;
    memcpy(state->actions, bridge->actions,
           (size_t)bridge->status.action_count * sizeof(pt_action));
    if (PT_UNLIKELY(bridge->status.header.mover == PT_OVER)) {
        memcpy(state->wins, bridge->wins, sizeof state->wins);
        memcpy(state->scores, bridge->scores, sizeof state->scores);
    }
}

#endif
