/* The games and opponents that a server offers. */
#ifndef PT_SIM_SERVE_LOBBY_H
#define PT_SIM_SERVE_LOBBY_H

#include "sim/live/live.h"
#include "sim/serve/request.h"

extern const pt_flag pt_flag_opponent;

/* The `games` of docs/serve.md: the command's GAME, which is tried out here with its flags, or else
 * every shipped game. The caller owns the list. */
json_t *pt_lobby_games(const pt_arguments *arguments, pt_error *error);

/* Deals the game that a request has chosen from that list, under the command's flags. */
pt_live *pt_lobby_start(const pt_arguments *arguments, const pt_request *request, pt_error *error);

#endif
