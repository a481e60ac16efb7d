/* The parts of a pack that play should reach: cards, spaces, abilities, effects and their branches.
 * Each table below holds a part's index in pt_rules.parts, or TAL_NO_PART. */
#ifndef PT_ENGINE_TALISMAN_PARTS_H
#define PT_ENGINE_TALISMAN_PARTS_H

#include "engine/talisman/rules.h"

enum { TAL_NO_PART = -1 };

/* The branches of an `if`. A dice table's go by their totals, and a choice's by their options. */
enum { TAL_BRANCH_ELSE, TAL_BRANCH_THEN };

typedef struct tal_parts {
    int *of_name;
    int *of_first_ability; /* by kind; the others follow */
    int *of_op;
    int **of_branch; /* by op; NULL if it has no branches, or is no part */
} tal_parts;

/* For rules that have just been compiled from `pack`. */
bool tal_declare_parts(tal_rules *rules, json_t *pack, pt_error *error);

#endif
