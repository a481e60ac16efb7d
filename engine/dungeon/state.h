/* A position in a dungeon. It holds no secrets: what is in a chest is rolled when it is found out.
 */
#ifndef PT_ENGINE_DUNGEON_STATE_H
#define PT_ENGINE_DUNGEON_STATE_H

#include "engine/dungeon/rules.h"

enum { DUN_MAX_REPORT = 128 };

/* The first four are in a town, and a camp may be in one. */
typedef enum {
    DUN_IN_TOWN,
    DUN_IN_CLINIC,
    DUN_IN_SHOP,
    DUN_IN_GUILD,
    DUN_IN_CAMP,
    DUN_IN_MAZE,
    DUN_IN_FIGHT,
    DUN_AT_CHEST,
    DUN_WON,
    DUN_LOST,
} dun_phase;

/* Unless it says otherwise, a count's place is the deepest level reached so far. */
typedef enum {
    DUN_COUNT_REACHED,
    DUN_COUNT_LOST,
    DUN_COUNT_KILLERS, /* by what struck down the last of a party */
    DUN_COUNT_DEATHS,
    DUN_COUNT_FIGHTS,
    DUN_COUNT_GOLD,
    DUN_COUNT_EXPERIENCE, /* one hero's share */
    DUN_COUNT_LEVELS_GAINED,
    DUN_COUNT_FINDS,
    DUN_COUNT_SLAIN,    /* by monster */
    DUN_COUNT_CASTS,    /* by spell */
    DUN_COUNT_ACQUIRED, /* by item */
    DUN_COUNT_FOUNDERS, /* by profession, as the party first sets out */
    DUN_COUNT_VETERANS, /* by profession, as it first reaches the muster level */
    DUN_COUNTS,
} dun_count;

/* Each ends in NULL. */
extern const char *const dun_phase_words[];
extern const char *const dun_count_words[];

/* What heroes and monsters have alike. With no hit points it is dead, and has no other status. */
typedef struct {
    int hit_points;
    bool poisoned, paralysed;
    int16_t unused; /* states are compared as bytes, so what is assigned whole has no padding */
} dun_body;

/* A place on the roster, which is empty at level 0. The place gives the hero its name. */
typedef struct {
    dun_body body;
    int level, race, profession;
    int experience, spell_points;
    int stats[DUN_STATS];
    int gear[DUN_SLOTS]; /* items, or DUN_NONE */
} dun_hero;

typedef struct {
    int monster;
    int size; /* with its dead */
    dun_body bodies[DUN_MAX_GROUP_SIZE];
} dun_group;

/* All zero outside a fight. */
typedef struct {
    dun_group groups[DUN_MAX_GROUPS];
    int group_count;
    pt_action orders[DUN_MAX_PARTY]; /* by place in the party; 0 until given */
    int protection, blessing;
    bool in_lair;
} dun_fight;

/* One line of the last action's report: an event, kept so that it can be told again. */
typedef struct {
    int16_t type, subject, cause;
    int16_t unused;
    int amount;
} dun_entry;

typedef struct {
    pt_state header;
    dun_phase phase;
    bool sheltered; /* in a town */
    int level, x, y;
    int deepest;
    int town; /* the last one entered */
    int gold;
    int party[DUN_MAX_PARTY]; /* places on the roster, front first */
    int party_size;
    int chest_trap; /* the trap that has been found on the chest, or DUN_NONE */
    int counts[DUN_COUNTS];
    dun_fight fight;
    dun_hero roster[DUN_MAX_ROSTER];
    uint32_t enrolled; /* a bit for each place on it that is taken */
    uint8_t bag[DUN_MAX_ITEMS];
    uint32_t in_bag[DUN_MAX_ITEMS / 32]; /* a bit for each item with a copy there */
    uint32_t cleared[DUN_MAX_LEVELS];    /* a bit for each feature spent or town visited */
    uint32_t seen[DUN_MAX_LEVELS][DUN_MAX_HEIGHT]; /* as dun_level.open */
    int report_size;
    int unreported; /* events past the report's room */
    dun_entry report[DUN_MAX_REPORT];
} dun_state;

/* What queries need. */
typedef struct {
    const dun_rules *rules;
    const dun_state *state;
} dun_view;

static inline dun_view dun_view_of(const pt_context *context, const pt_state *state)
{
    return (dun_view){dun_rules_of(context), (const dun_state *)state};
}

#endif
