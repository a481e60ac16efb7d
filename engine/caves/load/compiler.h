/* What the parts of the loader share. All ids are declared first, so that any may name any. */
#ifndef PT_ENGINE_CAVES_COMPILER_H
#define PT_ENGINE_CAVES_COMPILER_H

#include "engine/caves/load/names.h"

/* An object of the pack whose keys are ids. */
typedef struct {
    pt_node node;
    const char **ids; /* in sorted order */
    int count;
} cav_section;

typedef struct {
    cav_rules *rules;
    pt_error *error;
    pt_node root;
    const char *exits_key;
    cav_section room_ids, thing_ids, word_ids, ending_ids;

    /* The rules' tables, while they may still be written. */
    pt_name *names;
    cav_room *rooms;
    cav_thing *things;
    cav_counter *counters;
    cav_move *moves;
    uint8_t *start;
    const char **parts;
    int effect_count;
} cav_compiler;

static inline bool cav_failed(const cav_compiler *compiler)
{
    return pt_failed(compiler->error);
}

/* compiler.c */

/* Zeroed memory that lives as long as the rules; NULL on failure. */
void *cav_take(cav_compiler *compiler, int count, size_t size);

/* A copy of the text under `key`, or NULL if there is none. */
const char *cav_read_text(cav_compiler *compiler, const pt_node *object, const char *key);
const char *cav_as_text(cav_compiler *compiler, const pt_node *node);

/* Holds that `word` can be typed as one word, and gives a copy. */
const char *cav_check_word(cav_compiler *compiler, const pt_node *node, const char *word);

/* The section under `key`, which may be missing. It borrows `parent`. */
cav_section cav_read_section(cav_compiler *compiler, const pt_node *parent, const char *key,
                             int most);

static inline pt_node cav_entry(const cav_section *section, int index)
{
    return pt_child(&section->node, section->ids[index]);
}

/* Makes the node a part that play should reach, and gives its index. */
int cav_add_part(cav_compiler *compiler, const pt_node *node);

/* declare.c */
void cav_declare_all(cav_compiler *compiler);

/* conditions.c. Each gives NULL on failure. */

/* `node` may hold nothing. `first` is a test to put before the others, or NULL. */
cav_condition *cav_read_condition(cav_compiler *compiler, const pt_node *node,
                                  const cav_test *first, const cav_condition *outer);
const cav_condition *cav_only(cav_compiler *compiler, cav_test test);
cav_test cav_test_room(int room);
cav_test cav_test_gate(int variable, bool open);
cav_test cav_test_near(const cav_rules *rules, int thing);
cav_test cav_test_carried(int thing);

/* effects.c: the effects in `list`, which run only where `guard` holds; NULL if there are none. */
const cav_op *cav_read_effects(cav_compiler *compiler, const pt_node *list,
                               const cav_condition *guard);

/* The same, for those under `key`. */
const cav_op *cav_read_hook(cav_compiler *compiler, const pt_node *object, const char *key,
                            cav_test guard);

/* moves.c */
void cav_read_moves(cav_compiler *compiler);

/* troll.c, after the moves. */
void cav_read_troll(cav_compiler *compiler);

#endif
