/* What the checks share: the step under test, and room to work in. */
#ifndef PT_SIM_CHECK_CONTRACT_CHECKER_H
#define PT_SIM_CHECK_CONTRACT_CHECKER_H

#include "sim/check/contract.h"
#include "sim/check/contract/echo.h"
#include "sim/check/contract/trial.h"

enum { PT_SPARE_STATES = 3 };

struct pt_contract {
    pt_context *context;
    const pt_rules *rules;
    const pt_catalogue_entry *entry;
    pt_rigour rigour;
    int64_t resampled;

    /* Of the call in progress. */
    pt_error *error;
    pt_breach breach;

    /* The legal actions of the position that was last checked. */
    pt_action *actions;
    int action_count;

    /* The position that last had every check: a copy, its saved form, and that loaded again. */
    pt_state *kept;
    json_t *saved;
    pt_state *loaded;

    /* The step under test, which is from `kept` unless it is the start. */
    bool starting;
    pt_action action;
    json_t *luck; /* the chance before it */
    bool uses_chance;
    pt_heard heard;   /* what the true game reported */
    pt_trial model;   /* the step played on a copy, with nothing forced */
    pt_trial variant; /* the same with something changed */

    bool has_places[PT_MAX_COUNTS];
    int counts[PT_MAX_SEATS][PT_MAX_COUNTS]; /* as the facts last gave them */
    pt_echo echo;
    void *finisher; /* the default agent, once it is needed */

    /* Any check may overwrite these. */
    pt_state *spares[PT_SPARE_STATES];
    pt_chance *spare_chance;
    pt_action *spare_actions;
    int *held;
    pt_text text;
};

/* Each records a breach and returns false. The second takes its reason from `cause`. */
bool pt_breached(pt_contract *contract, pt_breach kind, const char *format, ...) PT_PRINTF(3, 4);
bool pt_breached_by(pt_contract *contract, pt_breach kind, const char *what, pt_error *cause);

/* A part of the check of views. `sample` is one of the mover's, or the state itself. */
bool pt_check_typed(pt_contract *contract, const pt_state *state, const pt_state *sample,
                    pt_rng *rng);

/* How many draws of luck a check gets, and the stream for one of them. */
int pt_check_draws(const pt_contract *contract);
pt_rng pt_check_stream(pt_contract *contract, const pt_state *state, int draw);

bool pt_same_position(pt_context *context, const pt_state *a, const pt_state *b);
bool pt_same_trial(pt_context *context, const pt_trial *a, const pt_trial *b);
bool pt_has_checked_actions(pt_contract *contract, const pt_state *state);

/* Whether the two are equal. If not, contract->text is the path of a difference. Releases both. */
bool pt_same_json(pt_contract *contract, json_t *a, json_t *b);

/* Plays the step under test from `from`, on contract->spare_chance as pt_restore_luck leaves it. */
bool pt_restore_luck(pt_contract *contract);
void pt_play_trial(pt_contract *contract, const pt_state *from, pt_trial *trial);

/* The checks. Each returns false after a breach. */

/* position.c */
bool pt_check_basics(pt_contract *contract, const pt_state *state);
bool pt_check_texts(pt_contract *contract, const pt_state *state);
bool pt_check_standings(pt_contract *contract, const pt_state *state);

/* reports.c. `heard` is of the step that led to `state`, or NULL if none did. */
bool pt_check_events(pt_contract *contract, const pt_heard *heard);
bool pt_check_facts(pt_contract *contract, const pt_state *state, const pt_heard *heard);

/* saving.c. The first sets `kept`, `saved` and `loaded`. */
bool pt_check_saving(pt_contract *contract, const pt_state *state);
bool pt_check_loaded_step(pt_contract *contract);

/* Steps are played again on copies, so this comes before a step is blamed for going otherwise. */
bool pt_check_copy(pt_contract *contract, const pt_state *state);

/* repeats.c. The first sets `model`; `state` is where the true step led, or NULL if forced. */
bool pt_check_repeats(pt_contract *contract, const pt_state *state);
bool pt_check_restart(pt_contract *contract);

/* samples.c */
bool pt_check_samples(pt_contract *contract, const pt_state *state);
bool pt_same_observation(pt_contract *contract, int seat, const pt_state *a, const pt_state *b);
bool pt_same_concealed(pt_contract *contract, int seat, const pt_state *a, const pt_state *b);
bool pt_same_samples(pt_contract *contract, int seat, const pt_state *a, const pt_state *b);

/* leaks.c */
bool pt_check_leaks(pt_contract *contract);

/* locals.c. The first compares `model` with `variant`, and the second sets `variant` itself. */
bool pt_check_locals(pt_contract *contract, int seat);
bool pt_check_secret_choice(pt_contract *contract, pt_rng *rng);

/* views.c */
bool pt_check_views(pt_contract *contract, const pt_state *state);

/* ending.c */
bool pt_check_ending(pt_contract *contract, const pt_state *state);

#endif
