/* What the parts of the conformance check share: the game being played, and room to work in. */
#ifndef PT_TESTS_SUPPORT_CONFORMANCE_TABLE_H
#define PT_TESTS_SUPPORT_CONFORMANCE_TABLE_H

#include "tests/support/conformance.h"

enum { SPARE_STATES = 4 };

typedef struct {
    const conformance_plan *plan;
    const pt_rules *rules;
    pt_context *context;
    pt_error error;
    conformance_tally tally;
    bool has_places[PT_MAX_COUNTS]; /* in any game so far */

    /* The true game. */
    conformance_position position;
    pt_state *state;
    pt_chance *chance;
    pt_action *actions;
    int action_count;
    void *agents[PT_MAX_SEATS];
    pt_rng agent_streams[PT_MAX_SEATS];
    int placed[PT_MAX_SEATS][PT_MAX_COUNTS]; /* how often the sink was given a place in it */
    bool costly;                             /* whether this step gets the costly checks */

    /* The same game, played without a sink and now and then saved and loaded. */
    pt_state *twin;
    pt_chance *twin_chance;
    bool twin_was_loaded;

    /* Any check may overwrite these. */
    pt_rng rng;
    pt_state *spares[SPARE_STATES];
    pt_chance *spare_chance;
    pt_action *spare_actions;
    int *held;
    pt_text text;
} conformance_table;

/* On failure, fills the table's error; it must be closed either way. */
bool conformance_open(conformance_table *table, const conformance_plan *plan);
void conformance_close(conformance_table *table);

/* Records a breach of the contract, and returns false. */
bool conformance_breach(conformance_table *table, const char *format, ...) PT_PRINTF(2, 3);

bool conformance_same_bytes(const conformance_table *table, const pt_state *a, const pt_state *b);
bool conformance_same_position(const conformance_table *table, const pt_state *a,
                               const pt_state *b);
bool conformance_has_true_actions(conformance_table *table, const pt_state *state);

/* Whether the two are equal. Releases both. */
bool conformance_same_json(json_t *a, json_t *b);

/* The checks. Each returns false after a breach. */
bool conformance_check_position(conformance_table *table);
bool conformance_check_end(conformance_table *table);
bool conformance_check_texts(conformance_table *table);
bool conformance_check_refusal(conformance_table *table);
bool conformance_check_facts(conformance_table *table);
bool conformance_check_standings(conformance_table *table);
bool conformance_check_saving(conformance_table *table);
bool conformance_check_secrets(conformance_table *table, int seat);

/* A sink that checks what it hears and passes it on to the plan's. */
pt_sink conformance_sink(conformance_table *table);

#endif
