/* A dungeon pack, compiled. Things refer to each other by their index within their kind. */
#ifndef PT_ENGINE_DUNGEON_RULES_H
#define PT_ENGINE_DUNGEON_RULES_H

#include "engine/game.h"

enum {
    DUN_NONE = -1,
    DUN_MAX_PARTY = 6,
    DUN_MAX_ROSTER = 18,
    DUN_MAX_GROUPS = 4,
    DUN_MAX_GROUP_SIZE = 9,
    DUN_MAX_RACES = 16,
    DUN_MAX_PROFESSIONS = 16,
    DUN_MAX_SPELL_SETS = 8,
    DUN_MAX_SPELLS = 128,
    DUN_MAX_ITEMS = 256,
    DUN_MAX_OTHERS = 1000, /* of each other kind */
    DUN_MAX_LEVELS = 16,
    DUN_MAX_WIDTH = 32, /* a row of a map is one word of bits */
    DUN_MAX_HEIGHT = 24,
    DUN_MAX_FEATURES = 32, /* on one level */
    DUN_MAX_RANK = 50,
    DUN_MAX_STAT = 30,
    DUN_MAX_COPIES = 99,
    DUN_MAX_NUMBER = PT_MAX_COUNTER, /* gold, experience and counts stop here */
};

typedef enum {
    DUN_STRENGTH,
    DUN_DEXTERITY,
    DUN_AGILITY,
    DUN_VITALITY,
    DUN_INTELLECT,
    DUN_WISDOM,
    DUN_STATS,
} dun_stat;

typedef enum { DUN_WEAPON, DUN_ARMOUR, DUN_SHIELD, DUN_CHARM, DUN_SLOTS } dun_slot;

/* The kinds of named things, in the order of the rules' names. */
typedef enum {
    DUN_RULES,
    DUN_HEROES,
    DUN_SPELL_SETS,
    DUN_RACES,
    DUN_PROFESSIONS,
    DUN_SPELLS,
    DUN_ITEMS,
    DUN_MONSTERS,
    DUN_TRAPS,
    DUN_TOWNS,
    DUN_LEVELS,
    DUN_KINDS,
} dun_kind;

/* The names of kind DUN_RULES, which come right after name 0. */
enum { DUN_NAME_PARTY = 1, DUN_NAME_POISON, DUN_NAME_POOL, DUN_NAME_CHEST, DUN_RULE_NAMES = 4 };

/* Bits, in the order of dun_verb_words. */
enum {
    DUN_DO_DAMAGE = 1 << 0,
    DUN_DO_POISON = 1 << 1,
    DUN_DO_PARALYSE = 1 << 2,
    DUN_DO_RAISE = 1 << 3,
    DUN_DO_HEAL = 1 << 4,
    DUN_DO_PURIFY = 1 << 5,
    DUN_DO_ROUSE = 1 << 6,
    DUN_DO_RESTORE = 1 << 7,
    DUN_DO_PROTECT = 1 << 8,
    DUN_DO_BLESS = 1 << 9,
    DUN_DO_REVEAL = 1 << 10,
    DUN_DO_RECALL = 1 << 11,
    DUN_HARMFUL = DUN_DO_DAMAGE | DUN_DO_POISON | DUN_DO_PARALYSE,
    DUN_FOR_FIGHTS = DUN_HARMFUL | DUN_DO_PROTECT | DUN_DO_BLESS,
    DUN_FOR_THE_MAZE = DUN_DO_REVEAL | DUN_DO_RECALL,
};

typedef enum { DUN_ONE, DUN_GROUP, DUN_ALL } dun_reach;

typedef enum { DUN_POISONED, DUN_PARALYSED, DUN_DEAD, DUN_STATUSES } dun_status;

/* As packs and saved states spell them; each ends in NULL. */
extern const char *const dun_stat_words[];
extern const char *const dun_slot_words[];
extern const char *const dun_kind_words[];
extern const char *const dun_verb_words[];
extern const char *const dun_reach_words[];
extern const char *const dun_status_words[];

typedef struct {
    int count, sides, plus;
} dun_dice;

/* What a spell, an item, a trap or a monster does. With no verbs, it is nothing. */
typedef struct {
    uint32_t verbs;
    dun_reach reach;
    dun_dice amount;
    int chance; /* percent, that poison or paralysis takes hold */
} dun_effect;

typedef struct {
    const int *items;
    int count;
} dun_list;

typedef struct {
    int stats[DUN_STATS];
} dun_race;

typedef struct {
    bool recruited; /* else it comes only by retraining */
    int needs[DUN_STATS];
    int hit_points, spell_points; /* for each level */
    int skill, dodge;             /* percent of a point for each level */
    int extra_blow;               /* levels for each further blow; 0 for none */
    int critical, thievery;
    uint32_t spell_sets;
    int spell_delay;
    uint32_t favours; /* a bit for each stat that may rise with a level */
} dun_profession;

typedef struct {
    int set;
    dun_stat stat; /* its set's */
    int level, cost;
    dun_effect effect;
} dun_spell;

typedef struct {
    int slot;       /* DUN_NONE if it is not worn */
    uint32_t users; /* a bit for each profession */
    int price;      /* 0 if no shop buys it */
    dun_dice damage;
    bool ranged;
    int accuracy, armour;
    dun_effect effect;
} dun_item;

typedef struct {
    int hit_points, armour, skill, speed, blows;
    dun_dice damage, number, gold;
    int experience;
    int resist; /* percent, against poison and paralysis */
    dun_effect touch, power;
    int often; /* percent of its turns in which it uses its power */
} dun_monster;

typedef struct {
    dun_effect effect;
    int difficulty, experience;
} dun_trap;

typedef struct {
    int inn;                 /* a night for the whole party */
    int cures[DUN_STATUSES]; /* for each level of the patient */
    dun_list shop;
    int level, x, y;
} dun_town;

typedef enum { DUN_TOWN, DUN_TRAP, DUN_POOL, DUN_LAIR } dun_feature_type;

/* What a letter on a map stands for, at one cell. */
typedef struct {
    dun_feature_type type;
    int x, y;
    int thing; /* the town or the trap */
    int item;  /* in a pool or a lair; may be DUN_NONE */
    int difficulty, experience;
    dun_dice damage;
    dun_list monsters;
    bool last;
} dun_feature;

typedef struct {
    int x, y;
} dun_cell;

typedef struct {
    int width, height;
    uint32_t open[DUN_MAX_HEIGHT];                    /* bit x of row y: no wall */
    int8_t feature_at[DUN_MAX_HEIGHT][DUN_MAX_WIDTH]; /* or DUN_NONE */
    dun_feature features[DUN_MAX_FEATURES];
    int feature_count;
    dun_cell up, down; /* x is DUN_NONE where there are no such stairs */
    int key;           /* the item that opens the way down, or DUN_NONE */
    int encounters;    /* percent of steps */
    int groups;        /* at most, in one encounter */
    dun_list monsters, loot, chest_traps;
    dun_dice chest_gold;
} dun_level;

/* The numbers under "rules" in a pack. */
typedef struct {
    int monster_strength;
    int party, front_rank, gold, stat_die;
    int first_level, level_growth, top_level;
    int ambush, escape, recovery, parry;
    int chest, chest_trapped, chest_item;
    int resale, retraining, muster_level, turn_limit;
} dun_settings;

typedef struct {
    pt_rules base;
    int first_names[DUN_KINDS + 1];
    const char **texts; /* by name: the pack's description, or "" */
    dun_settings settings;
    int experience[DUN_MAX_RANK + 2]; /* what each character level takes in all */
    dun_stat set_stats[DUN_MAX_SPELL_SETS];
    dun_race *races;
    dun_profession *professions;
    dun_spell *spells;
    dun_item *items;
    dun_monster *monsters;
    dun_trap *traps;
    dun_town *towns;
    dun_level *levels;
    dun_list spellbooks[DUN_MAX_PROFESSIONS]; /* what each may learn, earliest first */
    pt_action recruits[DUN_MAX_PROFESSIONS * DUN_MAX_RACES]; /* what a guild offers */
    int recruit_count;
    int first_town;
} dun_rules;

static inline const dun_rules *dun_rules_of(const pt_context *context)
{
    return (const dun_rules *)context->rules;
}

static inline int dun_size(const dun_rules *rules, dun_kind kind)
{
    return rules->first_names[kind + 1] - rules->first_names[kind];
}

/* A thing's index among all of the rules' names. */
static inline int dun_name(const dun_rules *rules, dun_kind kind, int index)
{
    return rules->first_names[kind] + index;
}

static inline const char *dun_id(const dun_rules *rules, dun_kind kind, int index)
{
    return rules->base.names[dun_name(rules, kind, index)].id;
}

static inline const char *dun_title(const dun_rules *rules, dun_kind kind, int index)
{
    return rules->base.names[dun_name(rules, kind, index)].title;
}

static inline double dun_mean(dun_dice dice)
{
    return dice.count * (dice.sides + 1) / 2.0 + dice.plus;
}

/* A monster's hit points or damage, at the pack's monster strength. */
static inline int dun_scaled(const dun_rules *rules, int amount)
{
    return pt_max((int)(((int64_t)amount * rules->settings.monster_strength + 50) / 100), 1);
}

#endif
