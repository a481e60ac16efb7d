/* Finds content by its id, for packs and saved states. An unknown id fails at `node` with the
 * nearest, and gives a number that must not be used as an index. */
#ifndef PT_ENGINE_CAVES_NAMES_H
#define PT_ENGINE_CAVES_NAMES_H

#include "engine/caves/rules.h"
#include "engine/reader.h"

int cav_find_thing(const cav_rules *rules, const pt_node *node, const char *id);
int cav_find_event(const cav_rules *rules, const pt_node *node, const char *id);

/* Gives the counter's variable. */
int cav_find_counter(const cav_rules *rules, const pt_node *node, const char *id);

/* These read the id from the node itself. */
int cav_read_room(const cav_rules *rules, const pt_node *node);
int cav_read_thing(const cav_rules *rules, const pt_node *node);
int cav_read_ending(const cav_rules *rules, const pt_node *node, int first);

/* A room, "carried" or "nowhere", which is also what nothing means. */
int cav_read_place(const cav_rules *rules, const pt_node *node);

/* "ROOM.EVENT"; gives the gate's variable. */
int cav_read_gate(const cav_rules *rules, const pt_node *node);

/* A value within a counter's range; true and false are 1 and 0. */
int cav_read_value(const cav_rules *rules, const pt_node *node, int variable);

/* Whether a word is a built-in verb, or an event, thing, verb or magic word of the pack. */
bool cav_knows_word(const cav_rules *rules, const char *word);

/* Those that every adventure has; ends in NULL. */
extern const char *const cav_verbs[];

#endif
