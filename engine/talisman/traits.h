/* What holding cards gives a seat, summed up so that play seldom has to look through them. */
#ifndef PT_ENGINE_TALISMAN_TRAITS_H
#define PT_ENGINE_TALISMAN_TRAITS_H

#include "engine/base.h"
#include "engine/talisman/words.h"

enum { TAL_ROLLS = TAL_OTHER_ROLL - TAL_MOVE_ROLL + 1, TAL_TRAIT_SUMS = 16 };

/* A pack is refused if all its cards together could take a sum past this. */
enum { TAL_MAX_TRAIT = 30000 };

/* It has no padding. The unions let it be added a word at a time. */
typedef struct {
    /* Of the abilities that always hold: those with no condition, on cards that are not gear. */
    union {
        struct {
            int16_t bonuses[TAL_BONUSES];
            int16_t roll_adds[TAL_ROLLS];
            int16_t extra_dice[TAL_ROLLS];
            int16_t leeway;
            int16_t objects;
            int16_t lingering; /* how many cards */
        };
        int16_t sums[TAL_TRAIT_SUMS];
    };
    union {
        struct {
            uint32_t wards;    /* see tal_rules.wards */
            uint16_t hooks;    /* of all abilities */
            uint16_t unsummed; /* the hooks of the abilities that are not in the sums */
            uint16_t types;
            uint16_t character;       /* not a mask but a kind, of which a seat has one */
            uint8_t timings;          /* of the cards that can be used */
            uint8_t slots[TAL_STATS]; /* of the gear for each kind of battle */
            uint8_t gates;            /* that the cards open */
        };
        uint64_t masks[2];
    };
} tal_traits;

_Static_assert(offsetof(tal_traits, lingering) == (TAL_TRAIT_SUMS - 1) * sizeof(int16_t),
               "the named sums fill their array");
_Static_assert(offsetof(tal_traits, gates) == sizeof(tal_traits) - 1,
               "the named masks fill their array");

static inline void tal_add_traits(tal_traits *restrict sum, const tal_traits *restrict more)
{
    for (int i = 0; i < TAL_TRAIT_SUMS; i++)
        sum->sums[i] = (int16_t)(sum->sums[i] + more->sums[i]);
    sum->masks[0] |= more->masks[0];
    sum->masks[1] |= more->masks[1];
}

#endif
