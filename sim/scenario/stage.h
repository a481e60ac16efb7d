/* A scenario's game in play: its position, its chance, and what has happened so far. */
#ifndef PT_SIM_SCENARIO_STAGE_H
#define PT_SIM_SCENARIO_STAGE_H

#include "sim/check/contract.h"
#include "sim/scenario/forced.h"

enum { PT_KEPT_POSITIONS = 64 };

/* Errors go to the scenario, and one with the status PT_CHECK_FAILED is a failure. */
typedef struct {
    pt_scenario *scenario;
    const pt_rules *rules;
    pt_context *context;
    pt_state *state;
    pt_chance *chance;
    pt_forced forced;
    pt_sink sink;
    pt_contract *contract; /* NULL unless the scenario asks for it; the stage frees it */
    bool skips_forced;
    bool has_acted;

    pt_state *spare; /* these two are for trying things out */
    pt_chance *spare_chance;
    pt_state *kept[PT_KEPT_POSITIONS]; /* the latest positions, in a ring */
    size_t kept_count;

    json_t *events;   /* since the last expectation of events, as pt_event_json gives them */
    json_t *counted;  /* for each count, a list of "SEAT: PLACE" */
    json_t *story;    /* lines */
    json_t *problems; /* the expectations that did not hold */
} pt_stage;

/* Close it whether or not it opens. It must not move in between. */
bool pt_stage_open(pt_stage *stage, pt_scenario *scenario, const pt_rules *rules, bool seeded);
void pt_stage_close(pt_stage *stage);

/* In these, `place` is what a fault is blamed on. */

/* Starts the game. */
bool pt_stage_start(pt_stage *stage, const pt_node *place);

/* Checks a position that was not reached by an action, and keeps it. */
bool pt_stage_arrive(pt_stage *stage, const pt_node *place);

/* Plays a legal action. */
bool pt_stage_act(pt_stage *stage, pt_action action, bool is_listed, const pt_node *place);

/* Whether all the dice and cards that a legal action uses are waiting. */
bool pt_stage_is_supplied(pt_stage *stage, pt_action action);

/* Adds a line to the story. */
void pt_stage_tell(pt_stage *stage, const char *format, ...) PT_PRINTF(2, 3);

/* Notes an expectation that did not hold. `message` may be "", and `actual` NULL for nothing. */
void pt_stage_differs(pt_stage *stage, const pt_node *place, const char *message, json_t *expected,
                      json_t *actual);

/* Whether nothing has gone wrong so far. */
bool pt_stage_is_sound(const pt_stage *stage);

#endif
