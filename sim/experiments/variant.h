/* A variant: a match with some settings changed, and the same seed.
 *
 * A setting is PATH=VALUE as for --set, or one of the table's own:
 *
 *   players=3             the number of seats, if one agent has them all
 *   agent=SPEC            the agent in every seat
 *   agent.OPTION=VALUE    an option of each agent that has it
 *   agent.2=SPEC          the second agent alone, as if --agent were given for each seat
 *   agent.2.OPTION=VALUE */
#ifndef PT_SIM_EXPERIMENTS_VARIANT_H
#define PT_SIM_EXPERIMENTS_VARIANT_H

#include "sim/table/match.h"

/* What variants are made from. */
typedef struct {
    const pt_match *match;
    const pt_catalogue_entry *entry; /* of its game */
    int max_turns;                   /* 0 to let each variant's rules set their own limit */
    double move_timeout;             /* of bots; 0 for the default */
} pt_base;

/* Sets up `variant` from {0}, and checks that its agents can play. Free it with pt_match_free
 * whether or not this succeeds. Settings that the game refuses fail with PT_BAD_INPUT. */
bool pt_variant_create(pt_match *variant, const pt_base *base, const char *const *settings,
                       int count, pt_error *error);

/* Swaps each bot for the same one of `from`, so that its standard error goes to one file, and its
 * first failure is told once. */
void pt_variant_share_bots(pt_lineup *lineup, const pt_lineup *from);

/* Whether a path in lower case, or a setting that starts with one, is the table's own. */
bool pt_variant_is_table_path(const char *path);

/* Likewise, whether it is for whole agents and not for their options. */
bool pt_variant_replaces_agents(const char *path);

/* Whether two matches are sure to play the same games. */
bool pt_variant_is_same(const pt_match *first, const pt_match *second);

#endif
