/* Compiles a pack. As with engine/reader.h, the first error is kept and reading goes on. */
#ifndef PT_ENGINE_DUNGEON_LOAD_LOADER_H
#define PT_ENGINE_DUNGEON_LOAD_LOADER_H

#include "engine/dungeon/rules.h"
#include "engine/reader.h"

enum { DUN_MAX_PRICE = 1000000, DUN_MAX_POINTS = 100000, DUN_MAX_MODIFIER = 99 };

bool dun_compile(pt_rules *base, json_t *pack, pt_error *error);

/* The keys that any entry may have. */
extern const char *const dun_common_keys[];

/* The index within its kind of the thing with this id; after a failure, 0. */
int dun_find_id(const dun_rules *rules, dun_kind kind, const char *id, const pt_node *blamed);
int dun_as_thing(const dun_rules *rules, dun_kind kind, const pt_node *id);

/* These give DUN_NONE, no bits or an empty list if the key is left out. */
int dun_read_thing(const dun_rules *rules, dun_kind kind, const pt_node *object, const char *key);
uint32_t dun_read_mask(const dun_rules *rules, dun_kind kind, const pt_node *object,
                       const char *key);
dun_list dun_read_list(dun_rules *rules, dun_kind kind, const pt_node *object, const char *key);

/* A whole number, or text such as "2d6+1". */
dun_dice dun_read_dice(const pt_node *object, const char *key, int fallback);

dun_effect dun_read_effect(const pt_node *object, const char *key, bool must_harm);
void dun_read_stats(const pt_node *object, const char *key, int fallback, int *stats);

/* Each fills in the thing at `index`. */
void dun_read_spell_set(dun_rules *rules, const pt_node *entry, int index);
void dun_read_race(dun_rules *rules, const pt_node *entry, int index);
void dun_read_profession(dun_rules *rules, const pt_node *entry, int index);
void dun_read_spell(dun_rules *rules, const pt_node *entry, int index);
void dun_read_item(dun_rules *rules, const pt_node *entry, int index);
void dun_read_monster(dun_rules *rules, const pt_node *entry, int index);
void dun_read_trap(dun_rules *rules, const pt_node *entry, int index);
void dun_read_town(dun_rules *rules, const pt_node *entry, int index);

/* Also places the towns, and holds that the game can be won. */
void dun_read_levels(dun_rules *rules, const pt_node *root);

/* The counts, uses, breakdowns and parts that analysis is told of. */
void dun_declare_facts(dun_rules *rules, pt_error *error);

#endif
