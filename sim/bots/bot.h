/* A bot: an agent from outside the program, given as exec:COMMAND or plugin:FILE.so. This is the
 * part of one that all threads share. */
#ifndef PT_SIM_BOTS_BOT_H
#define PT_SIM_BOTS_BOT_H

#include "agents/agent.h"
#include "sim/bots/history.h"

#include <pthread.h>

#define PT_STDERR_FILE_FORMAT "agent-%d.stderr"

enum { PT_DEFAULT_MOVE_TIMEOUT = 10, PT_MAX_STDERR = 1 << 20 };

typedef struct pt_bot {
    const pt_agent_type *type;
    pt_text spec;
    const char *argument;       /* the spec after its first colon */
    struct pt_library *library; /* a plugin's */
    int sharers;                /* owners besides the first */

    /* These may be set before play. */
    double move_timeout; /* in seconds */
    pt_text stderr_path; /* if empty, the bot's standard error goes to ours */
    bool holds_stderr;   /* keeps it in `held_stderr` instead, for another process to write */

    pthread_mutex_t lock; /* for all that follows */
    FILE *stderr_file;
    size_t stderr_size;
    pt_text held_stderr;
    pt_history history;
    pt_error trouble; /* a failure of ours, for which the bot is not to blame */
    bool announced;   /* whether the user has heard of its first failure */
} pt_bot;

/* The kinds of bot, which play any game. Ends in NULL. */
extern const pt_agent_type *const pt_bot_types[];

/* Whether `spec` names a bot. It starts and loads nothing. */
bool pt_is_bot_spec(const char *spec);

/* Loads a plugin, but starts no program. `spec` names a bot. */
pt_bot *pt_bot_create(const char *spec, pt_error *error);

/* Gives the bot one more owner. It lasts until each has destroyed it. */
pt_bot *pt_bot_share(pt_bot *bot);
void pt_bot_destroy(pt_bot *bot);

/* Any thread may call the rest. */

/* Keeps the first PT_MAX_STDERR bytes of a run, and drops the rest. */
void pt_bot_keep_stderr(pt_bot *bot, const char *bytes, size_t size);

void pt_bot_note_game(pt_bot *bot, const pt_game_note *note);
void pt_bot_note_trouble(pt_bot *bot, const pt_error *trouble);

#endif
