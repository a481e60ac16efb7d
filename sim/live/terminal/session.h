/* People at one terminal, playing one live game. */
#ifndef PT_SIM_LIVE_TERMINAL_SESSION_H
#define PT_SIM_LIVE_TERMINAL_SESSION_H

#include "sim/live/save.h"
#include "sim/live/show.h"

/* Set the first group of fields, and leave the rest {0}. */
typedef struct {
    const pt_arguments *arguments;
    pt_live *live;
    pt_save_file file; /* with no path, the session chooses one when it has something to keep */
    bool force;        /* whether a run in --out may be replaced */
    const atomic_bool *stop;

    bool chose_file;      /* the name is the session's own, so the file may go when it is spare */
    uint64_t saved_steps; /* of the game that is safe on disk, or that is not worth saving */
    bool warned;          /* of the latest failure to save */
    bool leaving;
    int viewer;                /* whose secrets are on the screen, or PT_OVER */
    size_t told[PT_MAX_SEATS]; /* by seat: the first line of the chronicle that it has not had */
    pt_menu menu;
    pt_screen screen; /* what waits to be printed */
    pt_text line;
} pt_session;

/* Plays until the game ends or the people leave, and keeps it either way. */
bool pt_session_play(pt_session *session, pt_error *error);

/* Also destroys the game. */
void pt_session_free(pt_session *session);

/* The rest is for this folder. */

/* Shows any news, the scene and the actions. */
bool pt_session_show(pt_session *session, pt_error *error);

/* Carries out the line if it is one of play's own commands, and returns whether it was. */
bool pt_session_command(pt_session *session, const char *line, pt_error *error);

/* Adds what the game's own action "help" would tell, or how to play it. */
void pt_session_add_own_help(pt_session *session);

/* Saves if there is anything new. A failure is told, and play goes on. */
void pt_session_autosave(pt_session *session);

/* Saves now: in `path` from now on, unless that is "". */
bool pt_session_save(pt_session *session, const char *path, pt_error *error);

/* Leaves a run if the game has ended, and otherwise a save. */
bool pt_session_close(pt_session *session, pt_error *error);

#endif
