/* Holds a game to the engine's contract as it is played. docs/check.md lists the properties.
 *
 * Call pt_contract_start and pt_contract_apply in place of pt_start and pt_apply. The game goes
 * just as it would have, forced dice and cards included. The checks take their own luck from the
 * position, so a breach shows again wherever that position is loaded. */
#ifndef PT_SIM_CHECK_CONTRACT_H
#define PT_SIM_CHECK_CONTRACT_H

#include "sim/catalogue.h"

typedef enum {
    PT_HOLDS,
    PT_BREACH_ACTIONS,
    PT_BREACH_TEXTS,
    PT_BREACH_SAVING,
    PT_BREACH_DETERMINISM,
    PT_BREACH_OUTCOME,
    PT_BREACH_SAMPLE,
    PT_BREACH_SECRETS,
    PT_BREACH_ENDING,
    PT_BREACH_INVARIANTS,
    PT_BREACH_RULES_ERROR,
    PT_BREACH_REPORTS,
    PT_BREACH_AGENT,
    PT_BREACH_VIEW,
    PT_BREACH_KINDS,
} pt_breach;

/* As messages and JSON spell them. */
extern const char *const pt_breach_names[PT_BREACH_KINDS];

typedef enum {
    PT_RIGOUR_QUICK,      /* all that needs no saving, samples or texts */
    PT_RIGOUR_FULL,       /* every property but that the game ends, on one draw of luck */
    PT_RIGOUR_EXHAUSTIVE, /* every property, on many draws; nothing waits for pt_contract_finish */
} pt_rigour;

/* Far more than any real turn takes. */
enum { PT_MAX_STEPS_IN_TURN = 10000 };

typedef struct pt_contract pt_contract;

/* Borrows both. The entry's default agent helps to show that a game can end; with NULL, random play
 * alone must. The rigour is exhaustive until it is set, which may be done between any two steps. */
pt_contract *pt_contract_create(pt_context *context, const pt_catalogue_entry *entry,
                                pt_error *error);
void pt_contract_destroy(pt_contract *contract);
void pt_contract_set_rigour(pt_contract *contract, pt_rigour rigour);

/* The functions below fail with PT_CHECK_FAILED and a message that begins with the breach's name.
 * Do not play on after that. */

/* Each checks the step and the position that it leads to. `chance` is seeded or loaded, `action` is
 * legal, and `sink` may be NULL. */
bool pt_contract_start(pt_contract *contract, pt_state *state, pt_chance *chance,
                       const pt_sink *sink, pt_error *error);
bool pt_contract_apply(pt_contract *contract, pt_state *state, pt_action action, pt_chance *chance,
                       const pt_sink *sink, pt_error *error);

/* Checks a position that was loaded or edited. */
bool pt_contract_position(pt_contract *contract, const pt_state *state, pt_error *error);

/* Below exhaustive rigour, steps are repeated on another thread in batches: this does the last. */
bool pt_contract_finish(pt_contract *contract, pt_error *error);

/* Holds that the game can end from here, in as many more turns as the rules' limit. */
bool pt_contract_ending(pt_contract *contract, const pt_state *state, pt_error *error);

/* What the last call found. */
pt_breach pt_contract_breach(const pt_contract *contract);

/* How many samples so far differed from the true state. */
int64_t pt_contract_resampled(const pt_contract *contract);

#endif
