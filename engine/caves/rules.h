/* A compiled pack. A machine's states are rooms here too, and its transitions are passages.
 *
 * A position is a row of one-byte variables: the room, each thing's place, each counter and each
 * gate. So a condition is a list of ranges, and most effects set or add to one variable. */
#ifndef PT_ENGINE_CAVES_RULES_H
#define PT_ENGINE_CAVES_RULES_H

#include "engine/caves/basics.h"
#include "engine/game.h"

/* The things' places follow these, and then the counters. */
enum { CAV_VAR_ROOM, CAV_VAR_ENDING, CAV_VAR_TROLL, CAV_VAR_PLACES };

/* A pack's own endings follow these. */
enum { CAV_PLAYING, CAV_HALTED, CAV_LOOPED, CAV_OWN_ENDINGS };

enum { CAV_COUNT_ROOMS, CAV_COUNT_TAKEN, CAV_COUNT_DEATHS, CAV_COUNT_LOSSES, CAV_COUNT_STUCK };

/* A half-open range of indexes. */
typedef struct {
    int first, end;
} cav_span;

typedef enum {
    CAV_TEST_RANGE, /* `subject` is a variable */
    CAV_TEST_NEAR,  /* `subject` is a thing, which is carried or is in sight */
    CAV_TEST_TROLL,
    CAV_TEST_DARK, /* the room has no light of its own */
} cav_test_kind;

typedef struct {
    cav_test_kind kind;
    int subject;
    uint8_t low, high;
    bool wanted; /* false turns the test round */
    bool brings; /* it asks the player to bring a thing */
} cav_test;

/* Holds if all its tests do. */
typedef struct cav_condition {
    const cav_test *tests;
    int count;
    const struct cav_condition *outer; /* what has held already, wherever this one is asked */
} cav_condition;

typedef enum {
    CAV_OP_SAY,
    CAV_OP_SET,  /* the variable `target` becomes `value` */
    CAV_OP_ADD,  /* the counter in the variable `target` changes by `value`, within its range */
    CAV_OP_DROP, /* the thing `target` comes to the player's room */
    CAV_OP_GIVE,
    CAV_OP_GO,
    CAV_OP_END,
    CAV_OP_IF,
    CAV_OP_PART, /* only reports that the part `target` is reached */
} cav_op_code;

typedef struct cav_op {
    cav_op_code code;
    int target, value;
    const char *text;
    const cav_condition *guard; /* all that holds when it runs; for an `if`, when `then` does */
    const struct cav_op *next, *then, *otherwise;
    const struct cav_op *earlier; /* in the list of all ops that change the position */
} cav_op;

/* A passage, or a deed: a verb on a thing, or a magic word. */
typedef struct {
    pt_action action;
    const char *word;
    int thing; /* or CAV_NONE */
    int site;  /* the one room where it can be made, or CAV_NOWHERE if there are more */
    int to;    /* the room that it leads to, or CAV_NOWHERE */
    const cav_condition *condition;
    cav_things needs; /* what its condition asks the player to bring */
    const cav_op *effects;
    const char *hint;    /* shown at its site while only `needs` may be lacking; may be NULL */
    const char *warning; /* may be NULL */
    bool eats, throws;
    int name; /* the cause of its events */
    int part;
} cav_move;

typedef struct {
    const char *text;
    bool dark;
    bool haunted; /* the troll may come here */
    int x, y;     /* on the drawn map, from 1; 0 if the pack gives none */
    cav_span passages;
    const int *puzzles; /* the deeds whose site this is */
    int puzzle_count;
    const uint8_t *troll_steps; /* where the troll may be a turn after it was here */
    int troll_step_count;
    const cav_op *on_entry, *on_exit;
    int part;
} cav_room;

typedef struct {
    const char *text;
    int counter; /* the variable of its own state, or 0 */
    int points;
    cav_span deeds;
    const cav_op *on_take, *each_turn;
    int part;
} cav_thing;

typedef struct {
    const char *id;
    const char *title; /* NULL if the player is not shown it */
    int owner;         /* the thing whose state it is, or CAV_NONE */
    int most;
    bool is_gate;
} cav_counter;

typedef struct {
    const char *text;
    bool wins;
    int part;
} cav_ending;

typedef struct {
    bool wanders;
    int name;
    const char *text;
    int ambush; /* the chance in 100 that it strikes on meeting */
    const cav_op *strike;
    int part;
} cav_troll;

typedef struct {
    const char *word, *meaning;
} cav_synonym;

typedef struct {
    pt_rules base;
    bool is_adventure;
    const char *intro;
    int carry;

    const cav_room *rooms; /* from 1 */
    const cav_thing *things;
    const cav_counter *counters;
    const cav_ending *endings;
    const cav_move *moves; /* the passages room by room, the things' verbs, the magic words */
    const cav_synonym *synonyms;
    int room_count, thing_count, counter_count, ending_count, event_count, synonym_count;
    int passage_count, move_count;
    cav_span magic_words;
    cav_things portable, lights, restless; /* the last have effects each turn */
    const cav_op *darkness;
    const cav_op *last_change;
    cav_troll troll;

    /* Where each group begins among the names. Rooms and endings are counted from 1. */
    int room_names, thing_names, ending_names, event_names;

    /* The state's bytes: see state/state.h. */
    const uint8_t *start;
    int first_counter, variable_count;
    int sightings, marks;
} cav_rules;

static inline const cav_rules *cav_rules_of(const pt_context *context)
{
    return (const cav_rules *)context->rules;
}

static inline const pt_name *cav_room_name(const cav_rules *rules, int room)
{
    return &rules->base.names[rules->room_names + room];
}

static inline const pt_name *cav_thing_name(const cav_rules *rules, int thing)
{
    return &rules->base.names[rules->thing_names + thing];
}

static inline const pt_name *cav_ending_name(const cav_rules *rules, int ending)
{
    return &rules->base.names[rules->ending_names + ending];
}

static inline const char *cav_event_word(const cav_rules *rules, int event)
{
    return rules->base.names[rules->event_names + event].id;
}

static inline bool cav_is_portable(const cav_rules *rules, int thing)
{
    return rules->portable & cav_thing_bit(thing);
}

#endif
