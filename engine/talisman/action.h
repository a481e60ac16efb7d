/* Talisman's actions: a verb and what it acts on, packed into an id. */
#ifndef PT_ENGINE_TALISMAN_ACTION_H
#define PT_ENGINE_TALISMAN_ACTION_H

#include "engine/talisman/state/state.h"

/* Logs store these numbers: add to the end only. */
typedef enum {
    TAL_PASS,
    TAL_MOVE,       /* a space */
    TAL_EXPLORE,    /* meet the space and not a rival on it */
    TAL_ATTACK,     /* a seat */
    TAL_FIGHT_WITH, /* a stat */
    TAL_DECLARE,    /* a kind */
    TAL_CAST,       /* a kind; the detail is the target seat plus 1, or 0 */
    TAL_USE,        /* as TAL_CAST */
    TAL_TRAIN,      /* a measure to spend experience on */
    TAL_CHOOSE,     /* an option */
    TAL_BUY,        /* a kind */
    TAL_SELL,       /* a kind */
    TAL_HEAL,       /* a number of lives */
    TAL_DROP,       /* a kind */
    TAL_GIVE_UP,    /* a kind */
    TAL_TAKE,       /* a kind, or the name of a measure: a life, a gold or a random spell */
    TAL_BANISH,     /* a kind; the detail is its space */
    TAL_IGNORE,
    TAL_FACE,
} tal_verb;

enum { TAL_VERB_BITS = 5, TAL_OBJECT_BITS = 12 };

static inline pt_action tal_detailed_action(tal_verb verb, int object, int detail)
{
    return verb | (pt_action)(object | detail << TAL_OBJECT_BITS) << TAL_VERB_BITS;
}

static inline pt_action tal_action(tal_verb verb, int object)
{
    return tal_detailed_action(verb, object, 0);
}

static inline tal_verb tal_verb_of(pt_action action)
{
    return (tal_verb)(action & ((1U << TAL_VERB_BITS) - 1));
}

static inline int tal_object_of(pt_action action)
{
    return (int)(action >> TAL_VERB_BITS & ((1U << TAL_OBJECT_BITS) - 1));
}

static inline int tal_detail_of(pt_action action)
{
    return (int)(action >> (TAL_VERB_BITS + TAL_OBJECT_BITS));
}

/* The seat that a cast or use is aimed at, or TAL_NOBODY. */
static inline int tal_target_of(pt_action action)
{
    return tal_detail_of(action) ? tal_detail_of(action) - 1 : TAL_NOBODY;
}

/* The legal actions, as they are collected. */
typedef struct {
    pt_action *actions;
    int count;
} tal_offers;

static inline void tal_offer(tal_offers *offers, pt_action action)
{
    offers->actions[offers->count++] = action;
}

/* For actions on the cards of a pile, where copies of a kind lie side by side. */
static inline void tal_offer_once(tal_offers *offers, pt_action action)
{
    if (!offers->count || offers->actions[offers->count - 1] != action)
        tal_offer(offers, action);
}

static inline void tal_offer_moves(tal_offers *offers, tal_spaces spaces)
{
    pt_action *next = offers->actions + offers->count;
    for (int word = 0; word < PT_COUNT(spaces.words); word++) {
        for (uint64_t bits = spaces.words[word]; bits; bits &= bits - 1)
            *next++ = tal_action(TAL_MOVE, 64 * word + __builtin_ctzll(bits));
    }
    offers->count = (int)(next - offers->actions);
}

void tal_action_text(tal_view view, pt_action action, pt_text *out);

#endif
