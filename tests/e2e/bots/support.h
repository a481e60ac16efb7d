/* What the tests of bots share. */
#ifndef PT_TESTS_E2E_BOTS_SUPPORT_H
#define PT_TESTS_E2E_BOTS_SUPPORT_H

#include "tests/e2e/shell.h"

/* For a script: answers the act message in $line with its first action. */
#define FIRST "first=${line##*'\"actions\":['}; echo \"{\\\"action\\\":${first%%,*}}\""

/* A run of bot.sh against random, into the folder r. */
#define WITH_BOT " --seed 1 --out r --force --agent 'exec:sh bot.sh' --agent random "

/* A group's set-up: makes $PROJECT the project's root. */
int export_project(void **state);

/* Writes bot.sh, which runs `on_act` for each act message. In it, $line is the message, $seat its
 * seat, and $games how many games this process has started. */
void write_bot(const char *on_act);

/* A count in the "ends" of r/summary.json. */
int games_ending(const char *end);

#endif
