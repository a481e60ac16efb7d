/* The interface for a game in a shared library, played as: playtest run ./FILE.so
 *
 * A plugin needs this header alone, and links to nothing. It defines one object:
 *
 *     const pt_game_plugin playtest_game = {.version = PT_GAME_VERSION, .name = "mine", ...};
 *
 * A state is a struct of int32_t members and arrays, which playtest copies, saves, loads and
 * hashes. Threads call at the same time, so keep all that changes in the state, and take all luck
 * from pt_play.
 *
 * A later version only adds to the ends of pt_play and pt_game_plugin, and raises PT_GAME_VERSION.
 * So a built plugin keeps working, and a playtest that is too old for one refuses it.
 *
 * Seats count from 1, all else from 0, and text is UTF-8. See docs/game-plugins.md. */
#ifndef PLAYTEST_GAME_H
#define PLAYTEST_GAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PT_GAME_VERSION 1

/* Sets of seats are these, joined by |. */
#define PT_SEAT(seat) (UINT32_C(1) << ((seat)-1))

/* What `conceal` writes over a secret. */
#define PT_HIDDEN INT32_MIN

/* Declarations. A list of them ends in {0}, and a list of strings in NULL. A `name` is lower-case
 * letters, digits, _ and -. */

/* A whole number that --set NAME=VALUE changes. */
typedef struct {
    const char *name;
    int32_t usual, min, max;
    const char *help;
    const char *const *words; /* optional: what users write for min, min + 1, ... max */
} pt_game_setting;

/* A member of the state. Each member needs one, in the order of the struct. */
typedef struct {
    const char *name;
    size_t offset, size; /* in bytes; more than one int32_t makes a list */
    int32_t min, max;
    const char *const *words; /* optional: what saved states show for min, min + 1, ... max */
} pt_game_field;

#define PT_FIELD(type, member, min, max, words)                                       \
    {                                                                                 \
#member, offsetof(type, member), sizeof(((type *)0)->member), min, max, words \
    }

typedef struct {
    const char *name;
    const char *const *cards; /* an id for each copy; a card is its index here */
} pt_game_deck;

/* Something that each seat has one of, which a report groups win rates by. */
typedef struct {
    const char *name;
    const char *const *values;
    bool dealt; /* given before play */
} pt_game_category;

typedef struct {
    const char *name;
    const char *text;      /* with {seat}, {other}, {subject}, {0} to {5}, or {0|life|lives} */
    const char *values[6]; /* what logs call each value that is used */
} pt_game_event;

/* One event as it happens. */
typedef struct {
    int event; /* its index in `events` */
    int seat;
    int other;           /* if the text has {other} */
    const char *subject; /* a card's id or a category's value, if the text has {subject} */
    int32_t values[6];
    uint32_t seen_by; /* a set of seats, or 0 for all */
} pt_game_news;

/* The table that a state is played at, valid during one call. A function that is given a wrong
 * argument ends the game with a rules error. The functions are NULL where `play` is const. */
typedef struct pt_play pt_play;
struct pt_play {
    int players;
    const int32_t *settings; /* in the order declared */
    int seat;                /* to act, at first 1; or 0 once the game is over */
    int turn;                /* the turns begun, from 1 */
    uint32_t winners;        /* once the game is over */

    /* Begins a turn for `seat`. In `start`, it picks who has the first. */
    void (*next_turn)(pt_play *play, int seat);

    /* Has `seat` make the next choice, within the same turn. */
    void (*ask)(pt_play *play, int seat);

    /* Ends the game. `winners` is a set of seats that share the win, or 0 for a draw. */
    void (*finish)(pt_play *play, uint32_t winners);

    /* A die from 1 to `sides`, on the stream of `seat`, or with 0 on that of the set-up. */
    int (*roll)(pt_play *play, int seat, int sides);

    /* A random card of the draw pile, or -1 if that is empty. `places` has a number for each card
     * of the deck, which is 0 for those in the pile; change the drawn one's. Reports credit the
     * draw to `seat`, or with 0 to nobody. */
    int (*draw)(pt_play *play, int seat, int deck, const int32_t *places);

    /* Call it whenever cards go back into the draw pile. */
    void (*shuffle)(pt_play *play, int deck);

    void (*tell)(pt_play *play, const pt_game_news *news);
};

typedef struct {
    int version; /* PT_GAME_VERSION */
    const char *name;
    const char *summary;
    int rules_version; /* raise it when the same seed and choices would play out differently */
    int min_players, max_players;
    int usual_players; /* 0 for min_players */
    int max_actions;   /* no state has more legal actions */
    int turn_limit;    /* where a run stops a game; 0 for 1000 */
    bool endless;      /* play may rightly run to that limit */
    bool no_chance;    /* nothing is rolled or drawn, as perft and alphabeta need */

    size_t state_size;
    const pt_game_field *fields;

    /* Fills in a state that arrives zeroed. */
    void (*start)(pt_play *play, void *state);

    /* Writes the legal actions of play->seat in a fixed order, and returns how many: from 1 to
     * max_actions. Runs record these numbers, so each should keep its meaning. */
    int (*actions)(const pt_play *play, const void *state, uint32_t *out);

    /* Plays a legal action. The same seat acts again, unless this calls next_turn, ask or finish.
     */
    void (*apply)(pt_play *play, void *state, uint32_t action);

    /* Writes a legal action's text, which no other legal action shares, as snprintf would. */
    void (*action_text)(const pt_play *play, const void *state, uint32_t action, char *out,
                        size_t size);

    /* All the rest is optional. */

    const pt_game_setting *settings;
    const pt_game_deck *decks;
    const pt_game_event *events;
    const pt_game_category *categories; /* up to 4 */
    const char *const *counts;          /* the names of up to 16 things that each seat counts */

    /* Each returns NULL, or a constant text that says what is wrong: with these settings and
     * players, or with a state whose fields are in range. The second vets each loaded state, so it
     * must refuse all that the other functions cannot bear. */
    const char *(*check_settings)(const pt_play *play);
    const char *(*check_state)(const pt_play *play, const void *state);

    /* A game with secrets has both. `conceal` gets a copy of the state, and writes PT_HIDDEN over
     * all that `seat` does not know; that is the seat's observation. `sample` gets the result, and
     * fills each hidden value in at random, by `roll` or `draw`. */
    void (*conceal)(const pt_play *play, void *state, int seat);
    void (*sample)(pt_play *play, void *state, int seat);

    /* The seat's points. */
    int32_t (*score)(const pt_play *play, const void *state, int seat);

    /* The seat's standing, 0 or more. Its chance of winning is taken as its share of all seats'
     * standings; a lone seat's is its standing, up to 1. */
    double (*evaluate)(const pt_play *play, const void *state, int seat);

    /* Fills in the seat's value of each category and each count. They arrive zeroed. */
    void (*facts)(const pt_play *play, const void *state, int seat, int32_t *categories,
                  int32_t *counts);

    /* The seat's team: seats that get the same number win together. It is asked once, before play.
     * A team's standing is the mean of its seats'. */
    int (*team)(const pt_play *play, int seat);
} pt_game_plugin;

extern __attribute__((visibility("default"))) const pt_game_plugin playtest_game;

#ifdef __cplusplus
}
#endif

#endif
