/* The rules that scenarios ask for. Packs are kept as each layer leaves them, and rules as they
 * were compiled, so that scenarios which share settings share the work. */
#ifndef PT_SIM_SCENARIO_SHELF_H
#define PT_SIM_SCENARIO_SHELF_H

#include "sim/scenario/scenario.h"
#include "sim/scenario/suite.h"

enum { PT_SHELF_SIZE = 8 };

typedef struct {
    pt_text key; /* empty if the place is free */
    uint64_t last_use;
    pt_pack pack;
    pt_rules *rules[PT_MAX_SEATS + 1]; /* by the number of seats */
} pt_shelved;

/* Start from {.options}. */
typedef struct {
    const pt_suite_options *options;
    const char *usual_game; /* may be NULL; for scenarios that name none */
    pt_shelved places[PT_SHELF_SIZE];
    uint64_t uses;
    const pt_catalogue_entry *entry; /* of the rules that were last asked for */
} pt_shelf;

/* Valid until the next call. Errors go to the scenario. */
const pt_rules *pt_shelf_rules(pt_shelf *shelf, pt_scenario *scenario);

void pt_shelf_free(pt_shelf *shelf);

#endif
