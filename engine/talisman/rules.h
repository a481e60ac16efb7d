/* A Talisman pack, compiled into flat tables. docs/packs.md describes the JSON behind them.
 *
 * A *kind* is an entry of a deck and a *card* is one copy of it. A kind's number is its index in
 * the table of names. Kind 0, card 0 and op 0 stand for nothing. */
#ifndef PT_ENGINE_TALISMAN_RULES_H
#define PT_ENGINE_TALISMAN_RULES_H

#include "engine/game.h"
#include "engine/talisman/spaces.h"
#include "engine/talisman/traits.h"

enum {
    TAL_MAX_SEATS = 6,
    TAL_MAX_CROSSINGS = 32,
    TAL_MAX_GATES = 4,
    TAL_MAX_KINDS = 4000,
    TAL_MAX_CARDS = 8000,
    TAL_MAX_PARTS = 50000, /* JSON objects in a pack: effects and names have 16-bit numbers */
    TAL_MAX_OPTIONS = 32,
    TAL_MAX_MOVE = 24,

    TAL_MAX_DICE = 4,
    TAL_MAX_AMOUNT = 99,  /* of a number in a pack */
    TAL_MAX_VALUE = 9999, /* of a number in play */
    TAL_SIDES = 6,
    TAL_NOWHERE = 255,
};

/* Kinds and spaces, as a bit for each name. */
typedef const uint64_t *tal_set;

static inline bool tal_in_set(tal_set set, int name)
{
    return set[(unsigned)name / 64] >> ((unsigned)name % 64) & 1;
}

typedef struct {
    uint8_t measure;
    int16_t low, high;
} tal_range;

/* Holds if all of its parts do. A mask of 0, a NULL set and -1 ask for nothing. */
typedef struct {
    uint8_t alignments;
    uint8_t battles;
    uint8_t results;
    int8_t wounded;
    int8_t attacking;
    tal_set at, has, lacks, enemy;
    int range_count;
    tal_range ranges[TAL_MEASURES];
} tal_condition;

typedef enum {
    TAL_OP_END,
    TAL_OP_GAIN,       /* amounts */
    TAL_OP_LOSE,       /* amounts */
    TAL_OP_HEAL,       /* up to `amount` */
    TAL_OP_HEALER,     /* up to `amount`, at `price` each */
    TAL_OP_DRAW,       /* up to `amount` */
    TAL_OP_ROLL,       /* `amount` dice; branches[total] */
    TAL_OP_IF,         /* when, body, otherwise */
    TAL_OP_CHOOSE,     /* branches, optional */
    TAL_OP_FIGHT,      /* kind */
    TAL_OP_SHOP,       /* set; `price` is the mark-up */
    TAL_OP_SELL,       /* set, price */
    TAL_OP_TAKE,       /* kind */
    TAL_OP_GIVE_UP,    /* set */
    TAL_OP_MISS_TURNS, /* amount */
    TAL_OP_EXTRA_TURN,
    TAL_OP_END_TURN,
    TAL_OP_TOAD,
    TAL_OP_ALIGN,    /* `mode` is the alignment */
    TAL_OP_TELEPORT, /* `mode` is the reach; spaces, meet, optional */
    TAL_OP_SCATTER,  /* a teleport to a random space */
    TAL_OP_QUEST,
    TAL_OP_LINGER, /* `mode` is the audience; `amount` turns */
    TAL_OP_AFFECT, /* `mode` is the audience; body */
    TAL_OP_STEAL,  /* `mode` is a mask of loot */
    TAL_OP_PEEK,
    TAL_OP_COUNTERS, /* amount */
    TAL_OP_CLAIM,    /* price, optional */
    TAL_OP_SEIZE,    /* set */
    TAL_OP_DISCARD,
    TAL_OP_BANISH, /* set */
    TAL_OP_BOOST,  /* amount; `mode` is a mask of the character's own stats to add */
    TAL_OP_EVADE,
    TAL_OP_SAVE,
    TAL_OP_CANCEL,
    TAL_OP_TRIAL,
    TAL_OP_WIN,
    TAL_OP_CODES,
} tal_op_code;

enum { TAL_REACH_SET, TAL_REACH_REGION, TAL_REACH_ACROSS };

/* A row of a dice table, or an option of a choice. */
typedef struct {
    uint16_t body;
    uint16_t name;
    int16_t price;
    const tal_condition *when;
} tal_branch;

/* One effect. The last of a branch has the op after the branching one as its `next`, so a place in
 * any nest of effects is one number. The body of `affect` alone ends in op 0. */
typedef struct {
    uint8_t code;
    uint8_t mode;
    bool optional;
    bool meet;
    uint16_t next, body, otherwise;
    uint16_t cause; /* the name of the card or space that it is written on */
    uint16_t kind;
    int16_t amount, price;
    int16_t amounts[TAL_GAINS];
    int16_t branch_count;
    const tal_branch *branches;
    const tal_condition *when;
    tal_set set;
    tal_spaces spaces;
    const char *path; /* in the pack */
} tal_op;

typedef struct {
    int add;
    int extra_dice;
    int rerolls; /* the best of 1 + rerolls counts */
    int fixed;   /* the result, with no dice rolled; or 0 */
    int leeway;  /* how far short of the roll a move may stop */
} tal_roll_change;

typedef struct {
    uint8_t hook;
    bool optional; /* of an immunity */
    bool summed;   /* it is in its kind's traits */
    uint16_t effects;
    int16_t bonuses[TAL_BONUSES];
    tal_roll_change roll;
    tal_set immune;
    const tal_condition *when;
} tal_ability;

/* What casting a spell or using a card does. */
typedef struct {
    uint8_t timings; /* a mask; 0 if it has no use */
    uint8_t target;
    uint16_t effects;
    const tal_condition *when;
} tal_use;

typedef struct {
    int lives, gold, spells;
    int alignment;
    int start;
    int gear_count;
    const uint16_t *gear;
} tal_character;

typedef struct {
    uint8_t deck, type, disposition, priority;
    int8_t slot;
    uint8_t battles; /* of gear: a mask of the stats that it is used with */
    bool optional;   /* of gear: its bearer is always asked */
    bool shared;     /* its effects all fall on a group, so an immune visitor spares only itself */
    uint8_t counters;
    uint8_t holds_deck, holds;
    uint16_t first_card, copies;
    uint16_t effects, won, lost;
    int16_t price;
    int16_t stats[TAL_STATS]; /* of an enemy or character */
    tal_traits traits;
    int ability_count;
    const tal_ability *abilities;
    const tal_condition *when;
    tal_use use;
    const tal_character *character;
} tal_kind;

typedef struct {
    uint16_t name;
    uint16_t effects;
    uint8_t region;
    uint8_t thrown_to; /* or TAL_NOWHERE */
    bool stop;
    bool forbids_spells;
    int16_t enemy_bonus;
    tal_spaces faces;
    tal_spaces region_spaces;
} tal_space;

/* The spaces that one roll reaches on the same terms. */
typedef struct {
    tal_spaces spaces;
    unsigned gates; /* a mask of the gates on the way */
    int toll;
} tal_route;

typedef struct {
    const tal_route *routes; /* cheapest first */
    int count;

    /* Most rolls meet no gate or toll, and need look no further than these. */
    bool all_free;
    tal_spaces free_spaces;
} tal_routes;

typedef struct {
    int experience_cost;
    int carry;
    int spell_limit_count;
    int spell_limits[TAL_MAX_AMOUNT + 1]; /* by craft; the last holds for all higher */
    int casts_in_own_turn, casts_in_rival_turn;
    int toad_turns;
    int visits_per_turn;
} tal_constants;

typedef struct {
    pt_rules base;
    tal_constants constants;
    uint16_t fixed_characters[TAL_MAX_SEATS]; /* kinds; 0 to deal at random */
    bool pause_before_turns;

    const tal_kind *kinds;
    int kind_end;
    int first_kinds[TAL_DECK_FOES + 2]; /* each deck's kinds run up to the next one's first */
    int first_cards[TAL_DECKS + 1];
    int card_end;
    const uint16_t *card_kinds;
    const tal_kind *const *card_details; /* the same kinds, for speed */
    const uint32_t *card_ranks;          /* piles are sorted by this: priority, then id */
    unsigned spell_timings;              /* of all spells together */
    unsigned use_timings;                /* of all other cards */

    /* Each kind with an immunity has one of 32 bits. For each name: the bits of those that guard
     * against it. A seat that has none of them is not immune, which saves a search. */
    const uint32_t *wards;

    const tal_op *ops;
    int op_end;
    const struct tal_parts *parts; /* see parts/parts.h */
    const struct tal_looks *looks; /* see view/looks.h */
    const char *const *faults;     /* see state/culprit.h */

    const tal_space *spaces;
    int space_count;
    const tal_routes *routes;             /* see tal_routes_from */
    uint8_t steps_to_win[TAL_MAX_SPACES]; /* see state/standing.h */
    int gate_count;
    tal_set gates[TAL_MAX_GATES]; /* the cards that open each */
} tal_rules;

static inline const tal_rules *tal_rules_of(const pt_context *context)
{
    return (const tal_rules *)context->rules;
}

static inline const tal_kind *tal_kind_of(const tal_rules *rules, int card)
{
    return rules->card_details[card];
}

static inline const char *tal_id(const tal_rules *rules, int name)
{
    return rules->base.names[name].id;
}

/* The names from TAL_FIRST_KIND up to this are those of kinds and spaces. */
static inline int tal_end_of_causes(const tal_rules *rules)
{
    return rules->spaces[0].name + rules->space_count;
}

/* `distance` is from 1 to TAL_MAX_MOVE. */
static inline const tal_routes *tal_routes_from(const tal_rules *rules, int space, int distance)
{
    return &rules->routes[(distance - 1) * rules->space_count + space];
}

static inline int tal_price_in(const tal_rules *rules, const tal_op *shop, int kind)
{
    return pt_max(rules->kinds[kind].price + shop->price, 0);
}

/* The stat that an enemy card fights with. */
static inline int tal_enemy_stat(const tal_kind *kind)
{
    return kind->type == TAL_TYPE_SPIRIT ? TAL_CRAFT : TAL_STRENGTH;
}

#endif
