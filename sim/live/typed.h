/* Actions as people and programs send them: as text, and perhaps twice. */
#ifndef PT_SIM_LIVE_TYPED_H
#define PT_SIM_LIVE_TYPED_H

#include "sim/live/live.h"
#include "sim/live/menu.h"

/* The menu of the seat to act, which is empty once the game has ended. Free it in any case. */
bool pt_live_menu(const pt_live *live, pt_menu *menu, pt_error *error);

/* Finds the legal action that `typed` means, as pt_menu_pick does. */
bool pt_live_read(const pt_live *live, const char *typed, pt_action *action, pt_error *error);

/* For an action that was sent for a position that has passed, after `at` steps. It succeeds if that
 * is what was played there, so the sender need only be answered, and sets `seat` to who played it.
 * Otherwise it fails with PT_CHECK_FAILED, in words that tell nothing of what was played. Unless
 * `seat` arrives as PT_OVER, the action must have been that seat's. */
bool pt_live_check_repeat(const pt_live *live, uint64_t at, const char *typed, int *seat,
                          pt_error *error);

#endif
