/* What a client has set up and played so far. A function here that fails has changed nothing. */
#ifndef PT_SIM_PROTOCOL_SESSION_H
#define PT_SIM_PROTOCOL_SESSION_H

#include "sim/live/live.h"

/* All that a game is dealt from. */
typedef struct {
    json_t *game;   /* as it was given to `load` */
    json_t *flags;  /* [name, value] for each flag that shapes the game, but the seed and agents */
    json_t *agents; /* by seat; a seat past its end is the client's */
    uint64_t seed;
} pt_recipe;

typedef struct {
    pt_recipe recipe;
    pt_live *live; /* NULL until a game is loaded; it is dealt before it starts */
    bool has_started;

    double (*seconds)(void);
    double time_limit; /* 0 for none */
    double asked_at;   /* when the seat to act became so */
    bool has_preaction;
    pt_action preaction;
    bool ran_out; /* the clock has played since the client was last answered without an error */
    pt_text last; /* the latest action of a client's seat, as "Player1 roll" */
} pt_client_session;

typedef enum { PT_NO_GAME, PT_LOADED, PT_STARTED, PT_FINISHED } pt_phase;

extern const char *const pt_phase_names[];

pt_phase pt_phase_of(const pt_client_session *session);

/* Fails in the words of the protocol, such as "game result is Finished". */
bool pt_fail_phase(const pt_client_session *session, pt_error *error);

/* A copy whose lists can be changed. */
pt_recipe pt_recipe_copy(const pt_recipe *recipe);
void pt_recipe_free(pt_recipe *recipe);

/* Adds a flag, in place of an earlier one unless it repeats. */
void pt_recipe_add(pt_recipe *recipe, const pt_flag *flag, const char *value);

/* Takes over the recipe, and makes its game the loaded one. */
bool pt_client_load(pt_client_session *session, pt_recipe recipe, pt_error *error);

/* After a finished game, the next has the next seed. */
bool pt_client_start(pt_client_session *session, pt_error *error);

/* Plays a legal action, and lets the agents answer. */
bool pt_client_act(pt_client_session *session, pt_action action, pt_error *error);

/* Plays for each seat whose time has run out by now. */
bool pt_client_keep_time(pt_client_session *session, pt_error *error);

/* A script that fails spoils its game. This deals it again, and plays its first `steps` actions. */
void pt_client_mend(pt_client_session *session, uint64_t steps);

void pt_client_session_free(pt_client_session *session);

#endif
