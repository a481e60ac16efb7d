/* A scenario as it is written: its own object, over the defaults that it shares with others. */
#ifndef PT_SIM_SCENARIO_SCENARIO_H
#define PT_SIM_SCENARIO_SCENARIO_H

#include "sim/scenario/document.h"

enum { PT_SCENARIO_FORMAT = 1, PT_MAX_LAYERS = 32 };

/* The keys of a scenario, a step and an expectation. Each list ends in NULL. */
extern const char *const pt_scenario_keys[];
extern const char *const pt_step_keys[];
extern const char *const pt_expectation_keys[];

/* A file, a group, an included file or the scenario itself. */
typedef struct {
    pt_node node;
    pt_document *document;
    bool included; /* then it owns its document */
} pt_layer;

/* Start from {0}. Layers are added and taken off as a file is walked. */
typedef struct {
    pt_layer layers[PT_MAX_LAYERS]; /* the outermost first */
    int layer_count;
    pt_error error;      /* all its nodes report here */
    pt_document *in_use; /* where the error's path leads; NULL if its message names its place */
} pt_scenario;

/* Checks the keys of `node`, and adds the files that it includes and then itself. */
bool pt_scenario_push(pt_scenario *scenario, pt_document *document, const pt_node *node);
void pt_scenario_pop_to(pt_scenario *scenario, int layer_count);

/* The value of `key` in one layer, or in the last that has it. Errors are from now on placed in
 * that layer's document. */
pt_node pt_scenario_part(pt_scenario *scenario, int layer, const char *key);
pt_node pt_scenario_value(pt_scenario *scenario, const char *key);

/* Gives an error from code that knows no document the place of `node`. Returns false. */
bool pt_blame_node(const pt_node *node);

/* The names of its groups and its own; nothing if none has one. */
void pt_scenario_add_name(const pt_scenario *scenario, pt_text *out);

/* Holds that its steps have known keys and that it expects something. */
bool pt_scenario_check(pt_scenario *scenario, bool *wants_contract);

#endif
