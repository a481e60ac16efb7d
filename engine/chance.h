/* Chance: the dice and shuffles of one game, kept outside its state.
 *
 * Set-up, each seat's dice and each deck have their own stream, and a deck's order comes from a
 * hash of each card, so that a small change to the rules leaves the rest of the luck alone. */
#ifndef PT_ENGINE_CHANCE_H
#define PT_ENGINE_CHANCE_H

#include "engine/error.h"
#include "engine/rng.h"

#include <jansson.h>

enum { PT_MAX_SCRIPTED = 64 };

/* A deck as the rules declare it. Cards are numbered from 0 within it, one number per copy. */
typedef struct {
    const char *name;
    int size;
    const uint64_t *card_keys;   /* from pt_card_key */
    const char *const *card_ids; /* copies share an id */
} pt_deck;

/* Which cards of a deck may be drawn now: card i may if places[i * stride] is 0. */
typedef struct {
    const uint8_t *places;
    size_t stride;
    int count; /* at least 1 */
} pt_draw_pile;

static inline bool pt_pile_holds(const pt_draw_pile *pile, int card)
{
    return pile->places[(size_t)card * pile->stride] == 0;
}

struct pt_chance;

/* Stands between a game and its chance, to force results or to record them. Each function returns
 * what pt_chance_die or pt_chance_draw is to, and gets what it does not force from
 * pt_chance_own_die or pt_chance_own_draw. A pick on the set-up stream is a die of PT_SETUP_SEAT.
 */
typedef struct {
    int (*die)(void *user, struct pt_chance *chance, int seat, int sides);
    int (*draw)(void *user, struct pt_chance *chance, int deck, const pt_draw_pile *pile);
    int (*waiting)(const void *user); /* how many results it has yet to force; may be NULL */
    void *user;
} pt_dealer;

enum { PT_SETUP_SEAT = -1 };

/* Only this header's functions use the fields. */
typedef struct pt_chance {
    bool cheap;
    bool steered; /* it has a dealer or a script: one test keeps both out of ordinary play */
    const pt_dealer *dealer;
    int seats;
    uint64_t key;
    pt_rng setup;
    pt_rng dice[PT_MAX_SEATS];
    int deck_count;
    struct pt_deck_stream *decks;
    int scripted_die_count;
    int scripted_card_count;
    int scripted_dice[PT_MAX_SCRIPTED];
    const char *scripted_cards[PT_MAX_SCRIPTED];
} pt_chance;

uint64_t pt_card_key(const char *id, int copy);

/* Borrows `decks`. Returns NULL when out of memory. Seed it before use. */
pt_chance *pt_chance_create(const pt_deck *decks, int deck_count, int seats);
void pt_chance_destroy(pt_chance *chance);

/* Makes `to` give just what `from` would. They are two chances of the same rules. */
void pt_chance_copy(pt_chance *to, const pt_chance *from);

/* Starts the streams of one deal of a run, and forgets any script. */
void pt_chance_seed(pt_chance *chance, uint64_t seed, uint64_t deal);

/* For rollouts: all chance comes from one stream split off `source`, and nothing is sorted. */
void pt_chance_seed_cheap(pt_chance *chance, pt_rng *source);

/* Borrows `dealer`, which stays through seeding and loading, until it is replaced by NULL. */
void pt_chance_set_dealer(pt_chance *chance, const pt_dealer *dealer);

/* What the script or else the streams give, without asking the dealer. */
int pt_chance_own_die(pt_chance *chance, int seat, int sides);
int pt_chance_own_draw(pt_chance *chance, int deck, const pt_draw_pile *pile);

int pt_chance_steered_die(pt_chance *chance, int seat, int sides);

/* A die roll, from 1 to `sides`, on a seat's stream. */
static inline int pt_chance_die(pt_chance *chance, int seat, int sides)
{
    if (PT_UNLIKELY(chance->steered))
        return pt_chance_steered_die(chance, seat, sides);
    pt_rng *stream = &chance->dice[chance->cheap ? 0 : seat];
    return 1 + (int)pt_rng_below(stream, (uint32_t)sides);
}

/* A number in [0, bound) on the set-up stream. */
int pt_chance_setup(pt_chance *chance, int bound);

/* The number of a random card of the pile. The caller takes it out of the pile. */
int pt_chance_draw(pt_chance *chance, int deck, const pt_draw_pile *pile);

/* Call whenever cards go back into a deck's draw pile. */
void pt_chance_shuffle(pt_chance *chance, int deck);

/* Scripts come before the streams, in the order given. A scripted die waits for a die with that
 * face, and a scripted card (`id` is borrowed) for a draw from a pile that holds it. Both return
 * false when PT_MAX_SCRIPTED are waiting. */
bool pt_chance_script_die(pt_chance *chance, int face);
bool pt_chance_script_card(pt_chance *chance, const char *id);

/* How many scripted dice and cards are still unused, the dealer's included. */
int pt_chance_script_left(const pt_chance *chance);

/* The stream positions of a seeded chance. The caller owns the result. */
json_t *pt_chance_save(const pt_chance *chance);
bool pt_chance_load(pt_chance *chance, json_t *saved, pt_error *error);

/* One stream's position, also for agents' streams. */
struct pt_node;
json_t *pt_rng_save(const pt_rng *rng);
pt_rng pt_rng_load(const struct pt_node *saved);

#endif
