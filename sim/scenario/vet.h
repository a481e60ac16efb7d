/* Refuses expectations that are misspelt, or could never fail. */
#ifndef PT_SIM_SCENARIO_VET_H
#define PT_SIM_SCENARIO_VET_H

#include "sim/scenario/witness.h"

/* An expected value. If `is_denied`, the expectation is that nothing matches it. */
bool pt_vet_value(const pt_evidence *evidence, const pt_node *expected, bool is_denied);

/* A number, or a range that holds some. The second is for what is never below 0, such as a size. */
bool pt_vet_number(const pt_node *node);
bool pt_vet_amount(const pt_node *node);

/* A lone value, or a list that is not empty. */
bool pt_vet_list(const pt_node *node);

/* Holds that `id` is one of the rules' names. */
bool pt_vet_name(const pt_rules *rules, const pt_node *place, const char *id);

#endif
