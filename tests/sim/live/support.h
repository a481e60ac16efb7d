#ifndef PT_TESTS_SIM_LIVE_SUPPORT_H
#define PT_TESTS_SIM_LIVE_SUPPORT_H

#include "sim/live/live.h"
#include "tests/sim/scratch.h"

/* A new game from what would follow `playtest play`, played on until it waits. */
pt_live *start_live(const char *const *words, pt_live_style style);

/* Plays what a person types, and then lets the agents play. */
void type_action(pt_live *live, const char *typed);

/* The text of its save, valid until the test ends. */
const char *save_text(const pt_live *live);

#endif
