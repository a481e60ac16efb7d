/* For tests that every shipped game must pass. */
#ifndef PT_TESTS_SUPPORT_SHIPPED_GAMES_H
#define PT_TESTS_SUPPORT_SHIPPED_GAMES_H

#include "sim/catalogue.h"

/* The catalogue's games and then the shipped scripts; ends in an entry with no game. */
const pt_catalogue_entry *shipped_games(void);

#endif
