/* A position of Talisman: one flat block, and the simplest ways to read it. */
#ifndef PT_ENGINE_TALISMAN_STATE_H
#define PT_ENGINE_TALISMAN_STATE_H

#include "engine/talisman/rules.h"

enum { TAL_NOBODY = 255, TAL_MAX_FRAMES = 48 };

/* One step of the rules pushes fewer frames than this, so the stack is checked between steps. */
enum { TAL_SPARE_FRAMES = 6 };

/* Where a card is. The cards of each place from TAL_IN_PLAY on form a list, sorted by rank. */
enum {
    TAL_IN_DECK,
    TAL_DISCARDED,
    TAL_IN_PLAY,  /* a spell being cast, or a trial being faced */
    TAL_ON_TABLE, /* lingering for everyone */
    TAL_ON_CARD,
    TAL_HOLDINGS,                             /* plus the seat: all that it has face up */
    TAL_HANDS = TAL_HOLDINGS + TAL_MAX_SEATS, /* plus the seat: its spells */
    TAL_BOARD = TAL_HANDS + TAL_MAX_SEATS,    /* plus the space */
    TAL_PLACES = TAL_BOARD + TAL_MAX_SPACES,
};

/* A card's marks go when it moves. */
enum {
    TAL_MARK_MET = 1,      /* in the visit that is going on */
    TAL_MARK_FOE = 2,      /* fighting in the battle that is going on */
    TAL_MARK_DECLARED = 4, /* gear in use in that battle */
    TAL_MARK_USED = 8,     /* in this turn */
    TAL_MARK_LINGERING = 16,
};

typedef struct {
    uint8_t place;
    uint8_t marks;
    uint8_t known; /* of a spell in a hand: a mask of the seats that have seen it */
    uint8_t counters;
    uint16_t next;
    union {
        uint16_t holder;     /* on a card: that card */
        uint16_t turns_left; /* lingering */
        uint16_t age;        /* in a hand: the spell deck's shuffles when it was drawn */
    };
} tal_card;

typedef struct {
    int16_t own[TAL_OWNED]; /* without what cards add; no lives means dead until the turn ends */
    uint16_t spells;
    uint16_t dealt; /* the kind of its first character */
    uint8_t space;
    uint8_t alignment;
    uint8_t missed_turns;
    uint8_t toad_turns;
    uint8_t hand_timings; /* a mask, of its spells: as secret as they are */
    uint8_t casts;        /* in this turn */
    tal_traits traits;    /* of its holdings and the table; kept up to date by state/piles.h */
    int32_t counts[TAL_COUNTS];
} tal_seat;

/* A rule in progress. The table in play/steps.h says what each step keeps in these fields. */
typedef struct {
    uint8_t step;
    uint8_t seat;
    uint8_t other; /* or TAL_NOBODY */
    uint8_t count;
    uint16_t at;
    uint16_t card;
} tal_frame;

enum { TAL_ATTACKER, TAL_DEFENDER, TAL_SIDES_IN_BATTLE };

/* All zero when there is none. */
typedef struct {
    bool raging;
    uint8_t stat;
    uint8_t seats[TAL_SIDES_IN_BATTLE]; /* the defender is TAL_NOBODY against enemies */
    uint8_t space;
    uint8_t result; /* for the attacker */
    uint16_t foe;   /* a conjured enemy's kind; enemy cards bear TAL_MARK_FOE instead */
    int16_t boosts[TAL_SIDES_IN_BATTLE];
} tal_battle;

/* What is forgotten when a turn ends. */
typedef struct {
    uint8_t roll;
    uint8_t leeway;
    uint8_t visits;
    bool moved;
    bool over;       /* the character meets nothing more */
    bool again;      /* the same seat has the next turn */
    bool cards_used; /* some card bears TAL_MARK_USED */
} tal_turn;

enum { TAL_PLAYING, TAL_FINISHED, TAL_TOO_DEEP, TAL_ENDLESS };

typedef struct {
    pt_state base;
    uint8_t status;
    uint8_t winner;
    uint8_t active;
    uint8_t depth;
    uint8_t spellbearers; /* a mask of the seats that hold a spell */
    uint8_t unsettled;    /* a mask of the seats that may be dead or over a limit, or have cast */
    tal_turn turn;
    tal_battle battle;
    uint16_t culprit; /* once effects have run away: the name of the card or space, if known */
    uint16_t spell_shuffles;
    uint16_t deck_sizes[TAL_DECKS];
    tal_seat seats[TAL_MAX_SEATS];
    tal_frame frames[TAL_MAX_FRAMES + TAL_SPARE_FRAMES];
    uint16_t first[TAL_PLACES];
    uint16_t gold_on[TAL_MAX_SPACES];
    tal_card cards[]; /* rules->card_end */
} tal_state;

/* A state to read, with its rules. Passed by value. */
typedef struct {
    const tal_rules *rules;
    const tal_state *state;
} tal_view;

static inline tal_view tal_view_of(const pt_context *context, const pt_state *state)
{
    return (tal_view){tal_rules_of(context), (const tal_state *)state};
}

/* The body must not move `card` and go on. */
#define TAL_EACH_CARD(card, state, place) \
    for (int card = (state)->first[place]; (card); (card) = (state)->cards[card].next)

static inline bool tal_is_alive(const tal_seat *seat)
{
    return seat->own[TAL_LIVES] > 0;
}

static inline bool tal_is_marked(const tal_state *state, int card, unsigned mark)
{
    return state->cards[card].marks & mark;
}

static inline const tal_frame *tal_top(const tal_state *state)
{
    return &state->frames[state->depth - 1];
}

/* The seat `steps` places round the table, for `steps` up to the number of seats. */
static inline int tal_seat_after(const tal_rules *rules, int seat, int steps)
{
    int next = seat + steps;
    return next >= rules->base.seats ? next - rules->base.seats : next;
}

#endif
