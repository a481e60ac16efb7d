/* A menu: the legal actions of a position as a person reads and picks them. */
#ifndef PT_SIM_LIVE_MENU_H
#define PT_SIM_LIVE_MENU_H

#include "engine/game.h"

/* It borrows the context and the state, and is valid until the state changes. */
typedef struct {
    pt_context *context;
    const pt_state *state;
    int count;
    pt_action *actions; /* in the game's order, and numbered from 1 */
    const char **texts;
    bool has_numerals; /* some text is a number, so a place in the list must be written "#3" */
    pt_text storage;
} pt_menu;

/* Free it whether or not it opens. */
bool pt_menu_open(pt_menu *menu, pt_context *context, const pt_state *state, pt_error *error);
void pt_menu_free(pt_menu *menu);

typedef struct {
    char text[16];
} pt_menu_number;

/* What to show beside an action: "3" or "#3", or "" if its own text is a number. */
pt_menu_number pt_menu_number_of(const pt_menu *menu, int index);

/* Finds the index of what a person typed. The first of these that fits decides:
 *
 *   1. an action's text, in any letter case and spacing;
 *   2. its number, as "3" or "#3";
 *   3. the game's own reading;
 *   4. the starts of its words, in order, if no other action has them too.
 *
 * A failure says why, with the candidates or the nearest text. */
bool pt_menu_pick(const pt_menu *menu, const char *typed, int *index, pt_error *error);

/* Whether an action's words include ones that start with each of `words`, in order. */
bool pt_menu_matches(const pt_menu *menu, int index, const char *words);

/* Whether `word` is the first word of any action. */
bool pt_menu_has_verb(const pt_menu *menu, const char *word);

#endif
