/* What a command that plays a batch does about the match's bots. With none, it does nothing. */
#ifndef PT_SIM_CLI_BOT_CARE_H
#define PT_SIM_CLI_BOT_CARE_H

#include "sim/batch/batch.h"

/* Before play: has each bot's standard error kept in the run's folder. */
void pt_bots_use_folder(const pt_match *match, const char *folder);

/* During play, once games 1 to `played` are delivered: tells of each bot's first forfeit, and fails
 * if one has forfeited all of its first PT_HISTORY_GAMES games. */
bool pt_bots_check(const pt_match *match, uint64_t played, pt_error *error);

/* The game with which a bot had done that, or `played` if none has. */
uint64_t pt_bots_given_up_at(const pt_match *match, uint64_t played);

/* After play: fails if a bot forfeited all its games, however few. Otherwise it plays a few games
 * again with fresh bots, and warns of any bot that is not repeatable. */
bool pt_bots_review(const pt_batch *batch, uint64_t played, pt_error *error);

#endif
